// Package generic holds the procedures that any table-driven game can use: record, test, fire, charge and melee.
package generic

import (
	"slices"

	"s7tui/internal/engine"
)

// The verbs that procedures call on each other.
const (
	VerbForm   engine.Verb = "form"
	VerbReform engine.Verb = "reform"
	VerbMove   engine.Verb = "move"
	VerbFire   engine.Verb = "fire"
	VerbCharge engine.Verb = "charge"
	VerbReact  engine.Verb = "react"
	VerbMelee  engine.Verb = "melee"
	VerbMorale engine.Verb = "morale"
	VerbRally  engine.Verb = "rally"
)

// The tables that the generic procedures read.
const (
	TableMove      engine.TableID = "move"
	TableFire      engine.TableID = "fire"
	TableArtillery engine.TableID = "artillery"
	TableMelee     engine.TableID = "melee"
	TableMorale    engine.TableID = "morale"
	TableRally     engine.TableID = "rally"
	TableRisk      engine.TableID = "risk"
	TableWeather   engine.TableID = "weather"
)

// Outcomes.
const (
	Passed    engine.Outcome = "passed"
	Shaken    engine.Outcome = "shaken"
	Routed    engine.Outcome = "routed"
	Rallied   engine.Outcome = "rallied"
	Failed    engine.Outcome = "failed"
	Won       engine.Outcome = "won"
	Drawn     engine.Outcome = "drawn"
	Lost      engine.Outcome = "lost"
	Declared  engine.Outcome = "declared"
	FellShort engine.Outcome = "short"
	Crossed   engine.Outcome = "crossed"
	Stopped   engine.Outcome = "stopped"
	Split     engine.Outcome = "split"
	Miss      engine.Outcome = "miss"
	Unhurt    engine.Outcome = "unhurt"
	Wounded   engine.Outcome = "wounded"
	Killed    engine.Outcome = "killed"
)

// House marks a refusal that is our design rather than an author's.
var House = engine.Origin{Source: engine.House}

// Published cites an author's rule.
func Published(rule string) engine.Origin { return engine.Origin{Source: engine.Published, Rule: rule} }

// Base is what every game has: recording, the turn sequence, generals and victory. Only its surprises roll.
// The game's own procedures come first, as they do in menus.
func Base(own ...*engine.Procedure) *engine.Book {
	b := &engine.Book{
		Procedures:     own,
		Tables:         map[engine.TableID][]engine.Outcome{},
		Numbers:        slices.Clone(engine.VerdictNumbers),
		OptionalTables: map[engine.TableID][]engine.Outcome{tableDelay: {late, onTime}, tableMettle: {worse, asRated, better}},
		OptionalNumbers: []engine.NumberID{
			engine.OrdinaryFoot, engine.OrdinaryHorse, engine.OrdinaryGuns, NumberReturning, numberRebuildLosses, numberRebuildPenalty,
			numberAide, numberCavalryFalls, numberEvade, numberFireDisorder, numberFireTest, numberHastySquare,
			numberMoraleFloor, numberPursuit, numberPursuitLoss, numberRecovery, NumberRoutTurns, numberWorn,
		},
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
	b.Tables[TableMorale] = []engine.Outcome{Passed, Shaken, Routed}
	b.Tables[TableRally] = []engine.Outcome{Rallied, Failed}
	b.Rolled = []engine.TableID{TableFire, TableArtillery, TableMelee}
	b.OptionalTables[TableMove], b.OptionalTables[TableWeather] = nil, nil
	b.OptionalTables[TableRisk] = []engine.Outcome{Unhurt, Wounded, Killed}
	b.BeginTurn, b.EnterPhase, b.EndTurn = BeginTurn, EnterPhase, EndTurn
	b.Card = func(d *engine.Draft, u *engine.Unit) []engine.Field {
		return Fields(d, u, MoraleField, moveField, RangeField)
	}
	return b
}
