package engine_test

import (
	"testing"

	"s7tui/internal/engine/events"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/speech"
	"s7tui/internal/engine/verdict"
	"s7tui/internal/rulebook"
)

type units = []forces.UnitID

func TestAResultSaysWhatHappened(t *testing.T) {
	b := battle(t)
	for _, step := range []struct {
		line string
		want []events.Event
	}{
		{"move 101", nil},
		{"fire 103 202 12 roll=1,1", []events.Event{{Kind: events.Fired, Side: "British", Units: units{103}, Foes: units{202}}}},
		{"charge 101 202 30", []events.Event{{Kind: events.FellShort, Side: "British", Units: units{101}, Foes: units{202}, Outcome: generic.FellShort}}},
		{"charge 102 201 3", []events.Event{{Kind: events.Charged, Side: "British", Units: units{102}, Foes: units{201}}}},
		{"react 201 stand", []events.Event{{Kind: events.Reacted, Side: "French", Units: units{201}, Foes: units{102}, Reaction: rulebook.Stand}}},
		{"melee 102 roll=6,6,1,1", []events.Event{
			{Kind: events.Fought, Side: "British", Units: units{102}, Foes: units{201}, Outcome: generic.Won},
			{Kind: events.Routed, Side: "French", Units: units{201}},
		}},
		{"loss 203 99", []events.Event{{Kind: events.Destroyed, Side: "French", Units: units{203}, Only: "French"}}},
		{"concede French", []events.Event{{Kind: events.Conceded, Side: "French"}, {Kind: events.Judged, Side: "British", Outcome: verdict.ClearWin}}},
	} {
		if got := b.Do(step.line).Events; len(got)+len(step.want) > 0 {
			same(t, step.line, got, step.want)
		}
	}
}

func TestAPhraseHasItsUnitsAndItsWeight(t *testing.T) {
	b := battle(t)
	for line, want := range map[string]speech.Phrase{
		"form 101 square":  {Units: units{101}, Weight: speech.Routine},
		"charge 102 201 3": {Units: units{102, 201}, Weight: speech.Notable},
		"rout 202":         {Units: units{202}, Weight: speech.Grave},
	} {
		got := b.Do(line).Text[0]
		got.Text = ""
		same(t, line, got, want)
	}
}
