package fuller

import (
	"cmp"
	"fmt"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/speech"
	"s7tui/internal/engine/verdict"
	"s7tui/internal/rulebook"
)

const (
	numberShelterTurns rulebook.NumberID = "shelter-turns" // counting the one in which the gunners leave
	markSheltering     forces.Mark       = "sheltering"
)

func backInTurn(s *engine.State, u *forces.Unit) int {
	return u.Stamp(markSheltering).Turn + s.Rules.Number(numberShelterTurns).Int()
}

func sheltering(s *engine.State, u *forces.Unit) bool {
	return u.Stamp(markSheltering).Value != 0 && s.Turn < backInTurn(s, u)
}

// shelter saves the gunners from a melee. Horsemen can do nothing with the guns, but men on foot can take them.
func shelter(d *engine.Draft, u *forces.Unit) {
	if u.Formation != rulebook.Unlimbered {
		d.Reject("%s has no guns in action to leave", u)
	}
	charges := d.ChargesOn(u.ID)
	generic.Answer(d, u.ID, rulebook.Shelter)
	d.Mark(u.ID, markSheltering, 1)
	shelter := cmp.Or(d.Field.ByHand("put the gunners in shelter"), "the gunners shelter")
	d.Say("%s leaves its guns: %s until turn %d.", u, shelter, backInTurn(d.State, d.Unit(u.ID))).Weigh(speech.Notable)
	var captor *forces.Unit
	for _, c := range charges {
		if generic.EndChargeOn(d, c) {
			d.Say("%d halts among the guns.", c.Unit)
		}
		if charger := d.Unit(c.Unit); d.Arm(charger) != rulebook.Cavalry {
			captor = cmp.Or(captor, charger)
		}
	}
	if captor != nil && d.Enabled(verdict.OptionGuns) {
		takeGuns(d, d.Unit(u.ID), captor)
	}
}

func refuseSheltering(d *engine.Draft, u *forces.Unit, _ engine.Command) {
	if sheltering(d.State, u) {
		d.Forbid(generic.House, "the gunners of %s are in shelter until turn %d", u, backInTurn(d.State, u))
	}
}

func shelterField(d *engine.Draft, u *forces.Unit) speech.Field {
	if !sheltering(d.State, u) {
		return speech.Field{}
	}
	return speech.Field{Label: "Gunners", Text: fmt.Sprint("in shelter until turn ", backInTurn(d.State, u)), Public: true, Pressing: true}
}
