package system7

import (
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/rulebook"
)

func react() *engine.Procedure {
	p := generic.React(nil)
	answer := p.Do
	p.Do = func(d *engine.Draft, c engine.Command) {
		if u := d.Unit(c.Units[0]); mustCheck(d, u, rulebook.Reaction(c.Word)) {
			if generic.RollMorale(d, u, nil).Result == generic.Passed {
				d.Say("%d passes its square check and does as it is told.", u.ID)
			} else {
				d.Say("%d fails its square check.", u.ID)
				c.Word = engine.Word(rulebook.FormSquare)
				d.Waive(d.Rules.Table(generic.TableFire).Dice)
			}
		}
		answer(d, c)
	}
	return p
}

// mustCheck is 21 c: infantry charged by cavalry tests, unless it is forming square or getting out of reach.
func mustCheck(d *engine.Draft, u *forces.Unit, reaction rulebook.Reaction) bool {
	if !d.Enabled(optionSquareCheck) || d.Arm(u) != rulebook.Infantry || u.Formation == rulebook.Square || u.Disordered ||
		reaction == rulebook.FormSquare || d.Rules.Order(u.Order).IfCharged == rulebook.FormSquare {
		return false
	}
	return slices.ContainsFunc(d.ChargesOn(u.ID), func(c forces.Charge) bool {
		escapes := reaction == rulebook.Evade && (c.Distance + generic.Evasion(d.State, u)).Over(c.Reach)
		return d.Arm(d.Unit(c.Unit)) == rulebook.Cavalry && slices.Contains(c.Against, generic.FactCharged) && !escapes
	})
}
