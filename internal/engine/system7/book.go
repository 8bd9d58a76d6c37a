// Package system7 holds what UBC System 7 adds to the generic procedures. Comments cite the amendments by number.
package system7

import (
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/generic"
	"s7tui/internal/rulebook"
)

const (
	optionChargeBonus rulebook.OptionID = "charge_bonus"
	optionAbort       rulebook.OptionID = "abort"
	optionSeeOver     rulebook.OptionID = "see_over"
	optionSquareCheck rulebook.OptionID = "square_check"
)

const (
	numberChargeTurn   rulebook.NumberID = "charge-turn"
	numberDivertArc    rulebook.NumberID = "divert-arc"
	numberAbortMove    rulebook.NumberID = "abort-move"
	numberBallShadow   rulebook.NumberID = "ball-shadow"
	numberBuildingCost rulebook.NumberID = "building-cost"
	numberReformCost   rulebook.NumberID = "reform-cost"
	numberGapWidth     rulebook.NumberID = "gap-width"
	numberFormCost     rulebook.NumberID = "form-cost"
	numberTurnCost     rulebook.NumberID = "turn-cost"
	numberAwkwardRate  rulebook.NumberID = "awkward-rate"
	numberBounceDepth  rulebook.NumberID = "bounce-depth"
	numberBounceEffect rulebook.NumberID = "bounce-effect"
	numberCommandRange rulebook.NumberID = "command-range"
	numberCommandStep  rulebook.NumberID = "command-step"
)

const (
	tableCross   rulebook.TableID = "cross"
	tableBalk    rulebook.TableID = "balk"
	tableUnspike rulebook.TableID = "unspike"
)

const (
	factBuilding rulebook.Fact = "building"
	factLoose    rulebook.Fact = "loose"
	factDownhill rulebook.Fact = "downhill"
	factSpiked   rulebook.Fact = "spiked"
	factSplit    rulebook.Fact = "split" // some counters are stuck behind a wall
)

const marchColumn rulebook.Formation = "march-column"

// Book is the game that a rule set gets with procedures = "system7".
func Book() *engine.Book {
	b := generic.Book()
	b.Add(fire(), charge(), react(), move(), cross(), generic.Reform(reform), sight())
	b.Add(generic.Formations(func(d *engine.Draft, u *engine.Unit, f rulebook.Formation) {
		form(d, u, f)
		sayWhatIsLeft(d, u.ID)
	})...)
	b.Add(underWay()...)
	b.Add(detachments()...)
	b.Add(spiking()...)
	generic.AddRepeat(b)

	b.Tables[tableCross] = []rulebook.Outcome{generic.Crossed, generic.Stopped}
	b.Tables[tableUnspike] = []rulebook.Outcome{generic.Passed, generic.Failed}
	b.Tables[tableBalk] = nil
	b.Duties = append(b.Duties, contactDuty)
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

func enterPhase(d *engine.Draft, p *rulebook.Phase) {
	generic.EnterPhase(d, p)
	if slices.Contains(p.Verbs, generic.VerbMove) {
		obeyFormationOrders(d)
	}
}

func leavePhase(d *engine.Draft, p *rulebook.Phase) {
	if slices.Contains(p.Verbs, generic.VerbCharge) {
		haltUndeclared(d)
	}
	if slices.Contains(p.Verbs, generic.VerbMove) {
		endMovement(d)
	}
}
