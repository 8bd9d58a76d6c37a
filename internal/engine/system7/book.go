// Package system7 holds what UBC System 7 adds to the generic procedures. Comments cite the amendments by number.
package system7

import (
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/base"
	"s7tui/internal/engine/called"
	"s7tui/internal/engine/cardlines"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/fuller"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/parts"
	"s7tui/internal/engine/repeat"
	"s7tui/internal/engine/weather"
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

// traitFreeLimber lists the nations whose troops of a type limber or unlimber free (12 B.1).
const traitFreeLimber = "free_limber"

// Book is the game that a rule set gets with procedures = "system7".
func Book() *engine.Book {
	formations := generic.Formations(func(d *engine.Draft, u *forces.Unit, f rulebook.Formation) {
		form(d, u, f)
		sayWhatIsLeft(d, u.ID)
	})
	own := &engine.Book{
		Procedures:   slices.Concat([]*engine.Procedure{cross(), sight()}, underWay(), []*engine.Procedure{recalling()}, spiking()),
		Replacements: append(formations, fire(), charge(), react(), move(), generic.Reform(reform), detaching()),
		Duties:       []*engine.DutyKind{contactDuty},
		Needs: engine.Needs{
			Tables: map[rulebook.TableID][]rulebook.Outcome{
				tableCross: {generic.Crossed, generic.Stopped}, tableUnspike: {generic.Passed, generic.Failed}, tableBalk: nil,
			},
			Numbers: []rulebook.NumberID{
				numberChargeTurn, numberDivertArc, numberAbortMove, numberBallShadow, numberBuildingCost, numberReformCost,
				numberGapWidth, numberFormCost, numberTurnCost, numberAwkwardRate, numberBounceDepth, numberBounceEffect,
				numberCommandRange, numberCommandStep,
			},
			Facts: []rulebook.Fact{factSpiked, factSplit}, Traits: []string{traitFreeLimber},
		},
		EnterPhase: enterPhase, LeavePhase: leavePhase,
	}
	return parts.Compose(
		generic.Combat(), base.Book(), generic.Command(), generic.FixedOrder(), weather.Book(), repeat.Bombardment(), own,
		generic.Recovery(factSplit), cardlines.Of(cardlines.Morale, moveField, cardlines.Range, wheelField, commandField),
		called.Results(generic.Shake), fuller.Charges(), fuller.Trophies(),
	)
}

func enterPhase(d *engine.Draft, p *rulebook.Phase) {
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
