package generic

import (
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/speech"
	"s7tui/internal/rulebook"
	"s7tui/internal/wording"
)

// Formations makes the form, limber and unlimber verbs from a game's way of changing formation.
func Formations(change func(*engine.Draft, *forces.Unit, rulebook.Formation)) []*engine.Procedure {
	do := func(fixed rulebook.Formation) func(*engine.Draft, engine.Command) {
		return engine.Each(func(d *engine.Draft, u *forces.Unit, c engine.Command) {
			InTurn(d, u)
			if c.Word != "" {
				change(d, u, rulebook.Formation(c.Word))
			} else {
				change(d, u, fixed)
			}
		})
	}
	guns := func(d *engine.Draft, u *forces.Unit) {
		NotRouted(d, u)
		if d.Arm(u) != rulebook.Artillery {
			d.Reject("%s has no guns", u)
		}
	}
	units := []engine.Arg{ArgUnits}
	return []*engine.Procedure{
		{Verb: VerbForm, Summary: "Change formation", Args: []engine.Arg{ArgUnits, ArgFormation}, Able: NotRouted, Do: do("")},
		{Verb: "limber", Summary: "Limber guns", Args: units, Able: guns, Do: do(rulebook.Limbered)},
		{Verb: "unlimber", Summary: "Unlimber guns", Args: units, Able: guns, Do: do(rulebook.Unlimbered)},
	}
}

// Form changes a unit's formation at no cost.
func Form(d *engine.Draft, u *forces.Unit, f rulebook.Formation) { Reshape(d, u, f) }

// Reshape changes a unit's formation, and reports whether that was a change.
func Reshape(d *engine.Draft, u *forces.Unit, f rulebook.Formation) bool {
	troop := d.Rules.Troop(u.Type)
	switch {
	case rulebook.Find(d.Rules.Formations, f) == nil:
		d.Reject("%s has no formation called %s", d.Rules.Name, f)
	case !slices.Contains(troop.Formations, f):
		d.Forbid(troop.Origin, "%s cannot be in %s, only %s", u, f, wording.Or(troop.Formations))
	case u.Formation == f:
		d.Tell(u, "%s stays %s.", u, Stance(d.Rules, f))
		return false
	}
	d.SetFormation(u.ID, f)
	d.Tell(u, "%s is now %s.", u, Stance(d.Rules, f))
	return true
}

// Stance words a formation to follow "is": "in line", "limbered".
func Stance(r *rulebook.Rules, f rulebook.Formation) string {
	rule := r.Formation(f)
	if rule.Shape == rulebook.ShapeGuns || rule.Shape == rulebook.ShapeTrain {
		return rule.Title()
	}
	return "in " + rule.Title()
}

// Allowance is a unit's full move as it stands, with the modifiers of the move table.
func Allowance(d *engine.Draft, u *forces.Unit, circumstances []rulebook.Fact) (rulebook.Distance, rulebook.Modifiers) {
	modifiers := d.Modifiers(TableMove, d.Situation(u, nil, circumstances))
	base := d.Rules.Troop(u.Type).Move[u.Formation] + rulebook.Distance(modifiers.Sum())
	return max(0, rulebook.Distance(modifiers.Scale(float64(base)))), modifiers
}

// Permit tells a unit how far it may go, and refuses a distance taken that is more.
func Permit(d *engine.Draft, u *forces.Unit, c engine.Command, may rulebook.Distance, rule rulebook.Origin) {
	d.Measure(may)
	d.Took(u.ID, 0)
	taken := c.Params[KeyDist].Distance()
	if taken.Over(may.Rounded()) {
		d.Forbid(rule, "%s may move only %s, not %s", u, d.Rules.Length(may), d.Rules.Length(taken))
	}
	switch {
	case c.March != nil && d.Book.Field.Walk(d, u, c, may):
	case c.Has(KeyDist):
		d.Tell(u, "%s moves %s %s, of the %s allowed.", u, d.Rules.Length(taken), Way(Heading(c)), d.Rules.Length(may))
	case may == 0:
		d.Tell(u, "%s may not move any further.", u)
	default:
		d.Tell(u, "%s may move up to %s %s.", u, d.Rules.Length(may), Way(Heading(c)))
	}
}

// Move makes the move verb from a game's way of saying how far a unit may go, and under whose rule.
func Move(pace func(*engine.Draft, *forces.Unit, engine.Command) (rulebook.Distance, rulebook.Origin)) *engine.Procedure {
	return &engine.Procedure{
		Verb: VerbMove, Summary: "Move a unit", Able: NotRouted,
		Args: []engine.Arg{ArgUnits, ArgDirection}, Params: []engine.Arg{ParamTurn, ParamForm, ParamDist},
		Do: engine.Each(func(d *engine.Draft, u *forces.Unit, c engine.Command) {
			InTurn(d, u)
			if c.Has(KeyForm) {
				Form(d, u, rulebook.Formation(c.Params[KeyForm].Word))
			}
			may, origin := pace(d, d.Unit(u.ID), c)
			Permit(d, u, c, may, origin)
			d.Mark(u.ID, MarkMoved, 1)
		}),
	}
}

func atAllowance(d *engine.Draft, u *forces.Unit, c engine.Command) (rulebook.Distance, rulebook.Origin) {
	may, modifiers := Allowance(d, u, c.Facts)
	origin := d.Rules.Troop(u.Type).Origin
	d.Explain(speech.Working{Label: "Move", Unit: u.ID, Modifiers: modifiers, Origin: origin}, "%s", d.Rules.Length(may))
	return may, origin
}
