package system7

import (
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/base"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/rollcall"
	"s7tui/internal/rulebook"
)

const (
	skirmishers rulebook.TroopType = "skirmishers"
	verbRecall  rulebook.Verb      = "recall"
)

func detaching() *engine.Procedure {
	out := base.Detach(detach)
	out.Summary = "Send the light company out to skirmish, or detach other counters"
	return out
}

func recalling() *engine.Procedure {
	in := generic.Record(verbRecall, "Bring a light company back to its battalion", recall)
	in.FromStrength = true
	in.Able = func(d *engine.Draft, u *forces.Unit) {
		company, parent := pair(d, u)
		if company == nil || !company.OnTable() || !parent.OnTable() {
			d.Reject("%s has no light company out, or no battalion to rejoin", u)
			return
		}
		generic.NotRouted(d, company)
		generic.NotRouted(d, parent)
	}
	return in
}

func lights(u *forces.Unit) int {
	return slices.IndexFunc(u.Counters, func(c forces.Counter) bool { return c.Role == forces.Lights })
}

// pair finds a detached company and its battalion, given either.
func pair(d *engine.Draft, u *forces.Unit) (company, parent *forces.Unit) {
	if u.Parent != 0 {
		return u, d.Unit(u.Parent)
	}
	for other := range d.Units() {
		if other.Parent == u.ID {
			return other, u
		}
	}
	return nil, u
}

// detach is rule 14: the lights go out to skirmish, and no one takes their place.
func detach(d *engine.Draft, u *forces.Unit, c engine.Command) {
	i := lights(u)
	if i < 0 || u.Parent != 0 || u.Counters[i].Left == 0 || u.Counters[i].Left == u.Strength() || rulebook.Find(d.Rules.Troops, skirmishers) == nil {
		d.Reject("%s has no light company to detach; counters=N detaches others", u)
		return
	}
	company := &forces.Unit{
		Side: u.Side, Brigade: u.Brigade, Name: u.Name + " lights", Type: skirmishers,
		Grade: u.Grade, Nation: u.Nation, Weapon: u.Weapon, MoraleModifier: u.MoraleModifier, Morale: u.Morale,
		Formation: d.Rules.Troop(skirmishers).Formations[0], Hidden: u.Hidden, Parent: u.ID, Apart: u.Apart,
	}
	usual, before := d.MergedInto(u.ID)
	if !before {
		usual = rollcall.FreeNumber(d.State, u.ID)
	}
	if before := d.Unit(usual); before != nil {
		company.Apart = before.Apart
	}
	base.Number(d, company, c, usual)
	if d.Refused() {
		return
	}
	parent := u.Clone()
	forces.Transfer(parent, company, i, 0)
	d.Enlist(parent)
	d.Enlist(company)
	d.Tell(u, "%s sends out its light company, as unit %d. No counter takes its place.", u, company.ID)
}

func recall(d *engine.Draft, u *forces.Unit) {
	company, parent := pair(d, u)
	if company == nil {
		return
	}
	d.Tell(company, "%s rejoins %s, on its left.", company, parent)
	base.Absorb(d, company.ID, parent.ID, 0)
}
