// Package moralenapoleon holds what Morale Napoleon adds to the generic procedures. Comments cite its rules by number.
package moralenapoleon

import (
	"s7tui/internal/engine"
	"s7tui/internal/engine/base"
	"s7tui/internal/engine/called"
	"s7tui/internal/engine/cardlines"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/fuller"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/parts"
	"s7tui/internal/engine/repeat"
	"s7tui/internal/rulebook"
)

const (
	numberUnformedTurns rulebook.NumberID = "unformed-turns"
	numberStopShort     rulebook.NumberID = "stop-short"
	numberSquareRun     rulebook.NumberID = "square-run"
)

// What a unit has done this turn, for the rule set's bans and modifiers.
const (
	factMoved rulebook.Fact = "has-moved"
	factFired rulebook.Fact = "has-fired"
)

// Book is the game that a rule set gets with procedures = "morale-napoleon".
func Book() *engine.Book {
	own := &engine.Book{
		Procedures:   []*engine.Procedure{initiative(), first(), campaignRoll()},
		Replacements: append(formations(), fire(), charge(), react(), move(), generic.Morale(falter), rally(), generic.Reform(warnIfEarly)),
		Memories:     []engine.AnyMemory{OrderSettled, moveRoll, CampaignMorale},
		Needs: engine.Needs{
			Tables: map[rulebook.TableID][]rulebook.Outcome{generic.TableMove: nil, tableInitiative: nil},
			Numbers: []rulebook.NumberID{
				numberUnformedTurns, numberStopShort, numberSquareRun, numberCampaignMorale, numberCampaignDice, numberCampaignWonDice,
			},
			OptionalNumbers: []rulebook.NumberID{numberCampaignMargin}, Facts: []rulebook.Fact{factMoved, factFired},
		},
		BeginTurn: beginTurn, Steps: steps, Standing: standing, Campaign: campaign{},
		Activities: []engine.Activity{{Verb: generic.VerbMove, Done: func(s *engine.State, u *forces.Unit) bool { return s.Did(u, markDiced) || recovering(s, u) }}},
	}
	return parts.Compose(
		generic.Combat(), base.Book(), generic.Command(), repeat.Bombardment(), own,
		cardlines.Of(unformedField, moraleField, moveField, cardlines.Range),
		called.Results(falter), fuller.Charges(), fuller.Trophies(),
	)
}

func standing(s *engine.State, u *forces.Unit) (facts []rulebook.Fact) {
	if s.Did(u, generic.MarkMoved) {
		facts = append(facts, factMoved)
	}
	if s.Did(u, generic.MarkFired) {
		facts = append(facts, factFired)
	}
	return facts
}
