// Package moralenapoleon holds what Morale Napoleon adds to the generic procedures. Comments cite its rules by number.
package moralenapoleon

import (
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/generic"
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
	b := generic.Book()
	b.Add(fire(), charge(), react(), move(), generic.Morale(falter), rally(), generic.Reform(warnIfEarly), initiative(), first())
	b.Add(formations()...)
	b.Procedures = slices.DeleteFunc(b.Procedures, func(p *engine.Procedure) bool { return p.Verb == "weather" })

	delete(b.Tables, generic.TableRally)
	b.Tables[generic.TableMove], b.Tables[tableInitiative] = nil, nil
	b.Facts = append(b.Facts, factMoved, factFired)
	b.Numbers = append(b.Numbers, numberUnformedTurns, numberStopShort, numberSquareRun)
	b.Add(campaign())
	b.Numbers = append(b.Numbers, numberCampaignMorale, numberCampaignDice, numberCampaignWonDice)
	b.OptionalNumbers, b.Aftermath = append(b.OptionalNumbers, numberCampaignMargin), aftermath
	generic.AddRepeat(b)
	b.BeginTurn, b.EndTurn, b.Steps, b.Standing = beginTurn, nil, steps, standing
	b.Card = func(d *engine.Draft, u *engine.Unit) []engine.Field {
		return generic.Fields(d, u, unformedField, moraleField, moveField, generic.RangeField)
	}
	return b
}

func standing(s *engine.State, u *engine.Unit) []rulebook.Fact {
	facts := generic.Standing(s, u)
	if s.Did(u, generic.MarkMoved) {
		facts = append(facts, factMoved)
	}
	if s.Did(u, generic.MarkFired) {
		facts = append(facts, factFired)
	}
	return facts
}
