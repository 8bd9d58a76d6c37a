// Package generic holds the procedures that any table-driven game can use: test, fire, charge, melee and the turn.
// Each function that returns a Book gives one part of a game, for parts.Compose.
package generic

import (
	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/verdict"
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
	VerbArrive  rulebook.Verb = "arrive"
	VerbGeneral rulebook.Verb = "general"
	VerbRisk    rulebook.Verb = "risk"
	VerbWeather rulebook.Verb = "weather"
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
	Captured  rulebook.Outcome = "captured"
)

// House marks a refusal that is our design rather than an author's.
var House = rulebook.Origin{Source: rulebook.House}

// Published cites an author's rule.
func Published(rule string) rulebook.Origin {
	return rulebook.Origin{Source: rulebook.Published, Rule: rule}
}

// Core is what the procedures of this package take for granted: their duties, facts and memories, and the hooks that
// keep them in order. It has no entries.
func Core() *engine.Book {
	return &engine.Book{
		Duties: duties, Memories: []engine.AnyMemory{BeforeFire},
		Needs: engine.Needs{
			Facts: facts(), Numbers: verdict.Numbers,
			OptionalTables: map[rulebook.TableID][]rulebook.Outcome{tableDelay: {late, onTime}, tableMettle: {worse, asRated, better}},
			OptionalNumbers: []rulebook.NumberID{
				forces.OrdinaryFoot, forces.OrdinaryHorse, forces.OrdinaryGuns, NumberReturning, NumberRebuildLosses, NumberRebuildPenalty,
				NumberAide, numberCavalryFalls, numberEvade, numberFireDisorder, numberFireTest, numberHastySquare,
				numberMoraleFloor, numberPursuit, numberPursuitLoss, numberRecovery, NumberRoutTurns, numberWorn,
			},
		},
		Standing: standing, Tidy: Tidy, TakeStock: takeStock, Card: statusFields, Activities: activities,
	}
}

// Combat is fire, charges, melee, morale and movement, each read from the rule set's tables.
func Combat() *engine.Book {
	own := []*engine.Procedure{Fire(Firing{}), Charge(Charging{}), React(nil), Melee(fight), Morale(Shake), rally(), Move(atAllowance)}
	return &engine.Book{
		Procedures: append(own, pursuit()...), EnterPhase: EnterPhase,
		Needs: engine.Needs{
			Tables: map[rulebook.TableID][]rulebook.Outcome{
				TableFire: nil, TableArtillery: nil, TableMelee: nil, TableMorale: {Passed, Shaken, Routed},
			},
			Rolled:         []rulebook.TableID{TableFire, TableArtillery, TableMelee},
			OptionalTables: map[rulebook.TableID][]rulebook.Outcome{TableMove: nil, TableWeather: nil},
		},
	}
}

// Command is written orders, and the risk to generals.
func Command() *engine.Book {
	return &engine.Book{
		Procedures: []*engine.Procedure{order(), risk()},
		Needs:      engine.Needs{OptionalTables: map[rulebook.TableID][]rulebook.Outcome{TableRisk: {Unhurt, Wounded, Killed}}},
	}
}

// The figures for the time between battles. A rule set may leave any of them out.
const (
	NumberReturning      rulebook.NumberID = "returning"       // percent of losses that come back
	NumberRebuildLosses  rulebook.NumberID = "rebuild-losses"  // percent lost, from which rebuilding costs morale
	NumberRebuildPenalty rulebook.NumberID = "rebuild-penalty" // the permanent modifier that it costs
)
