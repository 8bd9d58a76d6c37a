package engine

import (
	"s7tui/internal/engine/events"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/luck"
	"s7tui/internal/engine/speech"
	"s7tui/internal/rulebook"
)

// Result is everything that deciding an entry produced.
type Result struct {
	Text     speech.Sentence    `json:"text,omitempty"`
	Outcome  rulebook.Outcome   `json:"outcome,omitempty"`
	Distance *rulebook.Distance `json:"distance,omitempty"`
	Warnings []string           `json:"warnings,omitempty"`
	Ruling   bool               `json:"ruling,omitempty"`
	Units    []forces.UnitID    `json:"units,omitempty"` // whose history it belongs in
	Events   []events.Event     `json:"events,omitzero"` // nil only in a result of the first release
	Losses   []events.Loss      `json:"losses,omitempty"`
	Shares   []events.Share     `json:"shares,omitempty"` // where several units each had a move or a test
	Luck     luck.Luck          `json:"luck,omitzero"`
	Workings []speech.Working   `json:"workings,omitempty"`
	Effects  []Effect           `json:"effects,omitempty"`
	Doubted  bool               `json:"-"` // there is a warning, or would be if words were kept
	Counts   *string            `json:"-"` // what a number for an outcome counts; nil for strength
	Profile  *speech.Profile    `json:"-"`
	Strokes  []speech.Stroke    `json:"-"`
}
