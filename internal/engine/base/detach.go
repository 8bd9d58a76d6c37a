package base

import (
	"cmp"
	"math"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/rollcall"
	"s7tui/internal/rulebook"
)

func unengaged(d *engine.Draft, u *forces.Unit) {
	generic.NotRouted(d, u)
	if d.InCharge(u.ID) {
		d.Forbid(generic.House, "%s is in a charge", u)
	}
}

// Detach makes the detach verb. usual is what the game detaches when nothing more is said, or nil for half.
func Detach(usual func(*engine.Draft, *forces.Unit, engine.Command)) *engine.Procedure {
	return &engine.Procedure{
		Verb: "detach", Summary: "Detach part of a unit as a unit of its own", Able: unengaged, FromStrength: true,
		Args: []engine.Arg{generic.ArgUnits},
		Params: []engine.Arg{
			{Name: generic.KeyCounters, Kind: engine.KindCount, Help: "how many counters go"},
			{Name: keyMen, Kind: engine.KindCount, Help: "or how many men"},
			{Name: keyStrength, Kind: engine.KindCount, Help: "or how much strength"},
			{Name: keyName, Kind: engine.KindText, Help: "the new unit's name"},
			paramID,
		},
		Do: engine.Each(func(d *engine.Draft, u *forces.Unit, c engine.Command) {
			if usual != nil && !slices.ContainsFunc([]engine.Key{generic.KeyCounters, keyMen, keyStrength, keyName}, c.Has) {
				usual(d, u, c)
			} else {
				split(d, u, c)
			}
		}),
	}
}

func split(d *engine.Draft, u *forces.Unit, c engine.Command) {
	parent, part := u.Clone(), u.Clone()
	part.Parent, part.Men, part.Guns, part.Counters = 0, 0, 0, nil
	Number(d, part, c, rollcall.FreeNumber(d.State, u.ID))
	if d.Refused() {
		return
	}
	part.Name = c.Params[keyName].Text
	if part.Name == "" {
		part.Name = u.Name + " detachment"
	} else {
		part.Name = checkedName(d, part.Name)
	}
	part.Stamps = slices.DeleteFunc(part.Stamps, func(s forces.Stamp) bool { return s.Mark == forces.MarkPrisoners || s.Mark == generic.MarkShot })
	counters, strength := int(c.Params[generic.KeyCounters].Number), int(c.Params[keyStrength].Number)
	if men := c.Params[keyMen].Number; men > 0 {
		strength = max(1, int(math.Round(men*float64(u.Full())/float64(max(u.Men, 1)))))
	}
	strength = cmp.Or(strength, u.Strength()/2)
	if c.Has(generic.KeyCounters) {
		for range min(counters, len(u.Counters)) {
			forces.Transfer(parent, part, len(parent.Counters)-1, 0)
		}
	} else if strength > 0 && strength < u.Strength() {
		forces.Carve(parent, part, d.Rules.Troop(u.Type), strength)
	}
	if parent.Strength() == 0 || part.Strength() == 0 {
		d.Reject("that is all of %s or none: some must go and some stay", u)
		return
	}
	d.Enlist(parent)
	d.Enlist(part)
	d.Inherit(part.ID, u.ID)
	d.Tell(u, "%s detaches %s.", u, part)
	d.Confide(u.Side, "", "It takes %s.", d.Rules.Points(part.Strength()))
}

func merge(d *engine.Draft, c engine.Command) {
	u, into := d.Unit(c.Units[0]), d.Unit(c.Target)
	unengaged(d, into)
	if foot := []rulebook.Arm{rulebook.Infantry, rulebook.Skirmishers}; d.Arm(u) != d.Arm(into) &&
		(!slices.Contains(foot, d.Arm(u)) || !slices.Contains(foot, d.Arm(into))) {
		d.Reject("%s is %s, and %s is %s", u, d.Arm(u), into, d.Arm(into))
	}
	if u.Concealed() {
		d.Tell(u, "%s merges into %s.", u, into)
	} else {
		generic.Reveal(d, into.ID)
		d.Say("%s merges into %s%s.", u, into, d.Field.ByHand(": put their figures together"))
	}
	Absorb(d, u.ID, into.ID, len(into.Counters))
}

// Absorb moves all of one unit's counters to a place in another. The first keeps its number, which no other takes.
func Absorb(d *engine.Draft, id, into forces.UnitID, place int) {
	if g, ok := d.GeneralWith(id); ok {
		if _, led := d.GeneralWith(into); !led {
			g.With = into
			d.SetGeneral(g)
		}
	}
	generic.Disengage(d, id)
	u, host := d.Unit(id).Clone(), d.Unit(into).Clone()
	for !u.Merged() {
		forces.Transfer(u, host, len(u.Counters)-1, place)
	}
	d.Enlist(host)
	d.Enlist(u)
}
