package generic

import (
	"slices"

	"s7tui/internal/engine"
)

// Formations makes the form, limber and unlimber verbs from a game's way of changing formation.
func Formations(change func(*engine.Draft, *engine.Unit, engine.Formation)) []*engine.Procedure {
	do := func(fixed engine.Formation) func(*engine.Draft, engine.Command) {
		return engine.Each(func(d *engine.Draft, u *engine.Unit, c engine.Command) {
			InTurn(d, u)
			if c.Word != "" {
				change(d, u, engine.Formation(c.Word))
			} else {
				change(d, u, fixed)
			}
		})
	}
	guns := func(d *engine.Draft, u *engine.Unit) {
		NotRouted(d, u)
		if d.Arm(u) != engine.Artillery {
			d.Reject("%s has no guns", u)
		}
	}
	units := []engine.Arg{ArgUnits}
	return []*engine.Procedure{
		{Verb: VerbForm, Summary: "Change formation", Args: []engine.Arg{ArgUnits, ArgFormation}, Able: NotRouted, Do: do("")},
		{Verb: "limber", Summary: "Limber guns", Args: units, Able: guns, Do: do(engine.Limbered)},
		{Verb: "unlimber", Summary: "Unlimber guns", Args: units, Able: guns, Do: do(engine.Unlimbered)},
	}
}

// Form changes a unit's formation at no cost.
func Form(d *engine.Draft, u *engine.Unit, f engine.Formation) { Reshape(d, u, f) }

// Reshape changes a unit's formation, and reports whether that was a change.
func Reshape(d *engine.Draft, u *engine.Unit, f engine.Formation) bool {
	troop := d.Rules.Troop(u.Type)
	switch {
	case engine.Find(d.Rules.Formations, f) == nil:
		d.Reject("%s has no formation called %s", d.Rules.Name, f)
	case !slices.Contains(troop.Formations, f):
		d.Forbid(troop.Origin, "%s cannot be in %s, only %s", u, f, engine.Or(troop.Formations))
	case u.Formation == f:
		d.Tell(u, "%s stays %s.", u, Stance(d.Rules, f))
		return false
	}
	d.SetFormation(u.ID, f)
	d.Tell(u, "%s is now %s.", u, Stance(d.Rules, f))
	return true
}

// Stance words a formation to follow "is": "in line", "limbered".
func Stance(r *engine.Rules, f engine.Formation) string {
	rule := r.Formation(f)
	if rule.Shape == engine.ShapeGuns || rule.Shape == engine.ShapeTrain {
		return rule.Title()
	}
	return "in " + rule.Title()
}

// Allowance is a unit's full move as it stands, with the modifiers of the move table.
func Allowance(d *engine.Draft, u *engine.Unit, circumstances []engine.Fact) (engine.Distance, engine.Modifiers) {
	modifiers := d.Rules.Table(TableMove).Applying(d.Situation(u, nil, circumstances))
	base := d.Rules.Troop(u.Type).Move[u.Formation] + engine.Distance(modifiers.Sum())
	return max(0, engine.Distance(modifiers.Scale(float64(base)))), modifiers
}

// Permit tells a unit how far it may go, and refuses a distance taken that is more.
func Permit(d *engine.Draft, u *engine.Unit, c engine.Command, may engine.Distance, rule engine.Origin) {
	d.Measure(may)
	taken := c.Params[KeyDist].Distance()
	switch {
	case taken.Over(may.Rounded()):
		d.Forbid(rule, "%s may move only %s, not %s", u, d.Rules.Length(may), d.Rules.Length(taken))
		fallthrough
	case c.Has(KeyDist):
		d.Tell(u, "%s moves %s %s, of the %s allowed.", u, d.Rules.Length(taken), Way(Heading(c)), d.Rules.Length(may))
	case may == 0:
		d.Tell(u, "%s may not move any further.", u)
	default:
		d.Tell(u, "%s may move up to %s %s.", u, d.Rules.Length(may), Way(Heading(c)))
	}
}

func move() *engine.Procedure {
	return &engine.Procedure{
		Verb: VerbMove, Summary: "Move a unit", Able: NotRouted,
		Args: []engine.Arg{ArgUnits, ArgDirection}, Params: []engine.Arg{ParamTurn, ParamForm, ParamDist},
		Do: engine.Each(func(d *engine.Draft, u *engine.Unit, c engine.Command) {
			InTurn(d, u)
			if c.Has(KeyForm) {
				Form(d, u, engine.Formation(c.Params[KeyForm].Word))
			}
			may, modifiers := Allowance(d, d.Unit(u.ID), c.Facts)
			origin := d.Rules.Troop(u.Type).Origin
			d.Explain(engine.Working{Label: "Move", Unit: u.ID, Modifiers: modifiers, Origin: origin}, "%s", d.Rules.Length(may))
			Permit(d, u, c, may, origin)
			d.Mark(u.ID, MarkMoved, 1)
		}),
	}
}
