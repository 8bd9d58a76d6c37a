package library

import (
	"fmt"

	"github.com/BurntSushi/toml"

	"s7tui/internal/engine/forces"
	"s7tui/internal/rulebook"
	"s7tui/scenarios"
)

// Window is something that a lesson may ask the learner to open.
type Window string

// The windows.
const (
	HelpWindow     Window = "help"
	WorkingsWindow Window = "workings"
)

// LessonStep is one thing for a learner to do.
type LessonStep struct {
	Say    string
	Press  string // keys by name, and text to type, between spaces
	Within bool   // it goes on from the line or window that the step before left open

	// It waits for one of these.
	Entry   string
	Selects forces.UnitID
	Types   string
	Opens   Window
	Closes  bool

	// A step against the solo opponent allows any entries. It ends when the game comes to a phase of turn 1, or to
	// turn 2, or sooner with an entry of its Verb or the unit that it Selects.
	Until rulebook.PhaseID
	Verb  rulebook.Verb
}

// Lesson returns the guided turn, and its steps.
func Lesson() (Script, []LessonStep, error) { return readLesson(scenarios.Lesson) }

// SoloLesson returns the guided turn against the solo opponent.
func SoloLesson() (Script, []LessonStep, error) { return readLesson(scenarios.SoloLesson) }

func readLesson(written string) (Script, []LessonStep, error) {
	var lesson struct {
		Script
		Step []LessonStep
	}
	if err := toml.Unmarshal([]byte(written), &lesson); err != nil {
		return Script{}, nil, fmt.Errorf("the lesson cannot be read: %w", err)
	}
	return lesson.Script, lesson.Step, nil
}
