// Package system7 holds what UBC System 7 adds to the generic procedures. Comments cite the amendments by number.
package system7

import (
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/generic"
)

const (
	optionChargeBonus engine.OptionID = "charge_bonus"
	optionAbort       engine.OptionID = "abort"
	optionSeeOver     engine.OptionID = "see_over"
	optionSquareCheck engine.OptionID = "square_check"
)

const (
	numberChargeTurn   engine.NumberID = "charge-turn"
	numberDivertArc    engine.NumberID = "divert-arc"
	numberAbortMove    engine.NumberID = "abort-move"
	numberBallShadow   engine.NumberID = "ball-shadow"
	numberBuildingCost engine.NumberID = "building-cost"
	numberReformCost   engine.NumberID = "reform-cost"
	numberGapWidth     engine.NumberID = "gap-width"
	numberFormCost     engine.NumberID = "form-cost"
	numberTurnCost     engine.NumberID = "turn-cost"
	numberAwkwardRate  engine.NumberID = "awkward-rate"
	numberBounceDepth  engine.NumberID = "bounce-depth"
	numberBounceEffect engine.NumberID = "bounce-effect"
	numberCommandRange engine.NumberID = "command-range"
	numberCommandStep  engine.NumberID = "command-step"
)

const (
	tableCross   engine.TableID = "cross"
	tableBalk    engine.TableID = "balk"
	tableUnspike engine.TableID = "unspike"
)

const (
	factBuilding engine.Fact = "building"
	factLoose    engine.Fact = "loose"
	factDownhill engine.Fact = "downhill"
	factSpiked   engine.Fact = "spiked"
	factSplit    engine.Fact = "split" // some counters are stuck behind a wall
)

const marchColumn engine.Formation = "march-column"

// Book is the game that a rule set gets with procedures = "system7".
func Book() *engine.Book {
	b := generic.Book()
	b.Add(fire(), charge(), react(), move(), cross(), generic.Reform(reform), sight())
	b.Add(generic.Formations(func(d *engine.Draft, u *engine.Unit, f engine.Formation) {
		form(d, u, f)
		sayWhatIsLeft(d, u.ID)
	})...)
	b.Add(underWay()...)
	b.Add(detachments()...)
	b.Add(spiking()...)
	generic.AddRepeat(b)

	b.Tables[tableCross] = []engine.Outcome{generic.Crossed, generic.Stopped}
	b.Tables[tableUnspike] = []engine.Outcome{generic.Passed, generic.Failed}
	b.Tables[tableBalk] = nil
	b.Facts = append(b.Facts, factSpiked, factSplit)
	b.Numbers = append(b.Numbers, numberChargeTurn, numberDivertArc, numberAbortMove, numberBallShadow,
		numberBuildingCost, numberReformCost, numberGapWidth, numberFormCost, numberTurnCost, numberAwkwardRate,
		numberBounceDepth, numberBounceEffect, numberCommandRange, numberCommandStep)
	b.EnterPhase, b.LeavePhase = enterPhase, leavePhase
	b.EndTurn = func(d *engine.Draft) {
		generic.Recover(d, func(u *engine.Unit) bool { return !slices.Contains(u.Markers, factSplit) })
	}
	b.Card = func(d *engine.Draft, u *engine.Unit) []engine.Field {
		return generic.Fields(d, u, generic.MoraleField, moveField, generic.RangeField, wheelField, commandField)
	}
	return b
}

func enterPhase(d *engine.Draft, p *engine.Phase) {
	generic.EnterPhase(d, p)
	if slices.Contains(p.Verbs, generic.VerbMove) {
		obeyFormationOrders(d)
	}
}

func leavePhase(d *engine.Draft, p *engine.Phase) {
	if slices.Contains(p.Verbs, generic.VerbCharge) {
		haltUndeclared(d)
	}
	if slices.Contains(p.Verbs, generic.VerbMove) {
		endMovement(d)
	}
}
