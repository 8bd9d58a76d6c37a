package system7

import (
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/generic"
)

func react() *engine.Procedure {
	p := generic.React(nil)
	answer := p.Do
	p.Do = func(d *engine.Draft, c engine.Command) {
		if u := d.Unit(c.Units[0]); mustCheck(d, u, engine.Reaction(c.Word)) {
			if generic.RollMorale(d, u, nil).Result == generic.Passed {
				d.Say("%d passes its square check and does as it is told.", u.ID)
			} else {
				d.Say("%d fails its square check.", u.ID)
				c.Word = engine.Word(engine.FormSquare)
				d.Waive(d.Rules.Table(generic.TableFire).Dice)
			}
		}
		answer(d, c)
	}
	return p
}

// mustCheck is 21 c: infantry charged by cavalry tests, unless it is forming square or getting out of reach.
func mustCheck(d *engine.Draft, u *engine.Unit, reaction engine.Reaction) bool {
	if !d.Enabled(optionSquareCheck) || d.Arm(u) != engine.Infantry || u.Formation == engine.Square || u.Disordered ||
		reaction == engine.FormSquare || d.Rules.Order(u.Order).IfCharged == engine.FormSquare {
		return false
	}
	return slices.ContainsFunc(d.ChargesOn(u.ID), func(c engine.Charge) bool {
		escapes := reaction == engine.Evade && (c.Distance + generic.Evasion(d.State, u)).Over(c.Reach)
		return d.Arm(d.Unit(c.Unit)) == engine.Cavalry && slices.Contains(c.Against, generic.FactCharged) && !escapes
	})
}
