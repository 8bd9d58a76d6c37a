// Package generic holds the procedures that any table-driven game can use: record, test, fire, charge and melee.
package generic

import (
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/rulebook"
)

// The verbs that procedures call on each other.
const (
	VerbForm    rulebook.Verb = "form"
	VerbReform  rulebook.Verb = "reform"
	VerbMove    rulebook.Verb = "move"
	VerbFire    rulebook.Verb = "fire"
	VerbCharge  rulebook.Verb = "charge"
	VerbReact   rulebook.Verb = "react"
	VerbMelee   rulebook.Verb = "melee"
	VerbMorale  rulebook.Verb = "morale"
	VerbRally   rulebook.Verb = "rally"
	VerbPursue  rulebook.Verb = "pursue"
	VerbHold    rulebook.Verb = "hold"
	VerbOrder   rulebook.Verb = "order"
	VerbRepeat  rulebook.Verb = "repeat"
	verbArrive  rulebook.Verb = "arrive"
	verbRisk    rulebook.Verb = "risk"
	verbWeather rulebook.Verb = "weather"
)

// The tables that the generic procedures read.
const (
	TableMove      rulebook.TableID = "move"
	TableFire      rulebook.TableID = "fire"
	TableArtillery rulebook.TableID = "artillery"
	TableMelee     rulebook.TableID = "melee"
	TableMorale    rulebook.TableID = "morale"
	TableRally     rulebook.TableID = "rally"
	TableRisk      rulebook.TableID = "risk"
	TableWeather   rulebook.TableID = "weather"
)

// Outcomes.
const (
	Passed    rulebook.Outcome = "passed"
	Shaken    rulebook.Outcome = "shaken"
	Routed    rulebook.Outcome = "routed"
	Rallied   rulebook.Outcome = "rallied"
	Failed    rulebook.Outcome = "failed"
	Won       rulebook.Outcome = "won"
	Drawn     rulebook.Outcome = "drawn"
	Lost      rulebook.Outcome = "lost"
	Declared  rulebook.Outcome = "declared"
	FellShort rulebook.Outcome = "short"
	Crossed   rulebook.Outcome = "crossed"
	Stopped   rulebook.Outcome = "stopped"
	Split     rulebook.Outcome = "split"
	Miss      rulebook.Outcome = "miss"
	Unhurt    rulebook.Outcome = "unhurt"
	Wounded   rulebook.Outcome = "wounded"
	Killed    rulebook.Outcome = "killed"
)

// House marks a refusal that is our design rather than an author's.
var House = rulebook.Origin{Source: rulebook.House}

// Published cites an author's rule.
func Published(rule string) rulebook.Origin {
	return rulebook.Origin{Source: rulebook.Published, Rule: rule}
}

// Base is what every game has: recording, the turn sequence, generals and victory. Only its surprises roll.
// The game's own procedures come first, as they do in menus.
func Base(own ...*engine.Procedure) *engine.Book {
	b := &engine.Book{
		Procedures:     own,
		Tables:         map[rulebook.TableID][]rulebook.Outcome{},
		Numbers:        slices.Clone(engine.VerdictNumbers),
		OptionalTables: map[rulebook.TableID][]rulebook.Outcome{tableDelay: {late, onTime}, tableMettle: {worse, asRated, better}},
		OptionalNumbers: []rulebook.NumberID{
			engine.OrdinaryFoot, engine.OrdinaryHorse, engine.OrdinaryGuns, NumberReturning, numberRebuildLosses, numberRebuildPenalty,
			numberAide, numberCavalryFalls, numberEvade, numberFireDisorder, numberFireTest, numberHastySquare,
			numberMoraleFloor, numberPursuit, numberPursuitLoss, numberRecovery, NumberRoutTurns, numberWorn,
		},
		Duties:    slices.Clone(duties),
		Facts:     facts(),
		Standing:  Standing,
		Tidy:      Tidy,
		TakeStock: takeStock,
		Card:      StatusFields,
	}
	b.Add(Formations(Form)...)
	b.Add(records()...)
	b.Add(roster()...)
	b.Add(attach(), set(), next())
	b.Add(victory()...)
	return b
}

// Book is the game that a rule set gets with procedures = "generic".
func Book() *engine.Book {
	b := Base(append([]*engine.Procedure{Fire(nil), Charge(Charging{}), React(nil), melee(), Morale(shake), rally(), move()}, pursuit()...)...)
	b.Add(order(), risk(), weather())
	AddRepeat(b)
	b.Tables[TableFire], b.Tables[TableArtillery], b.Tables[TableMelee] = nil, nil, nil
	b.Tables[TableMorale] = []rulebook.Outcome{Passed, Shaken, Routed}
	b.Tables[TableRally] = []rulebook.Outcome{Rallied, Failed}
	b.Rolled = []rulebook.TableID{TableFire, TableArtillery, TableMelee}
	b.OptionalTables[TableMove], b.OptionalTables[TableWeather] = nil, nil
	b.OptionalTables[TableRisk] = []rulebook.Outcome{Unhurt, Wounded, Killed}
	b.BeginTurn, b.EnterPhase, b.EndTurn = BeginTurn, EnterPhase, EndTurn
	b.Card = func(d *engine.Draft, u *engine.Unit) []engine.Field {
		return Fields(d, u, MoraleField, moveField, RangeField)
	}
	return b
}
