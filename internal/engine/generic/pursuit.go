package generic

import (
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/speech"
	"s7tui/internal/rulebook"
)

// mayPursue reports whether a melee's winner could keep up with the loser, and no ban holds it back.
func mayPursue(d *engine.Draft, victor, beaten *forces.Unit) bool {
	if !victor.OnTable() || !beaten.OnTable() || victor.Morale == rulebook.Routed {
		return false
	}
	s := d.Situation(victor, beaten, nil)
	if slices.ContainsFunc(d.Rules.Bans, func(b *rulebook.Ban) bool {
		return slices.Contains(b.Verbs, VerbPursue) && s.Meets(&b.When)
	}) {
		return false
	}
	if d.Arm(victor) == rulebook.Cavalry {
		return true
	}
	return d.Arm(victor) != rulebook.Artillery && victor.Formation != rulebook.Square &&
		d.Arm(beaten) != rulebook.Cavalry && beaten.Morale != rulebook.Routed
}

func pursuit() []*engine.Procedure {
	won := func(d *engine.Draft, u *forces.Unit) {
		if _, ok := d.Owes(OwePursuit, u.ID); !ok {
			d.Reject("%s has not just won a melee with an enemy that it could follow", u)
		}
	}
	chase := Record(VerbPursue, "Follow up a beaten enemy", pursue)
	hold := Record(VerbHold, "Hold a melee's winner back", func(d *engine.Draft, u *forces.Unit) {
		d.Settle(OwePursuit, u.ID)
		d.Say("%s holds its ground.", u)
	})
	chase.Able, hold.Able, chase.FromStrength = won, won, true
	return []*engine.Procedure{chase, hold}
}

func pursue(d *engine.Draft, u *forces.Unit) {
	o, _ := d.Settle(OwePursuit, u.ID)
	beaten := d.Unit(o.Other)
	switch _, charging := d.ChargeBy(u.ID); {
	case charging:
		d.Say("%s is in a charge of its own, and does not pursue.", u)
	case beaten.Morale != rulebook.Routed:
		d.SetCharge(engine.Charge{Unit: u.ID, Target: beaten.ID, Stage: engine.InContact, Facts: []rulebook.Fact{FactFollowUp}})
		d.Owe(engine.Owed{Duty: OweMelee, Unit: u.ID, Other: beaten.ID, Turn: d.Turn + 1})
		d.Say("%s follows %s up: keep them in contact, to fight again next turn.", u, beaten)
	default:
		distance := d.Rules.Number(numberPursuit).Distance()
		loss := Round(float64(u.Strength()) * d.Rules.Number(numberPursuitLoss).Value / 100)
		Disorder(d, u.ID)
		d.Measure(distance)
		d.Say("%s pursues %s and ends %s.", u, d.Rules.Length(distance), d.Rules.Words.Disordered).Weigh(speech.Notable)
		if loss > 0 {
			d.Say("%d loses %s.", beaten.ID, d.Rules.Points(min(loss, beaten.Strength()))).Weigh(speech.Notable)
			Casualties(d, beaten.ID, loss)
		}
	}
}
