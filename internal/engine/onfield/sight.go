package onfield

import (
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/survey"
	"s7tui/internal/rulebook"
)

// The outcomes of a ruling on sight.
const (
	SightClear   rulebook.Outcome = "clear"
	SightBlocked rulebook.Outcome = "blocked"
)

func (p *plan) sight() *engine.Procedure {
	return &engine.Procedure{
		Verb: VerbSight, Summary: "Measure the range and the line of sight", Query: true,
		Args: []engine.Arg{generic.ArgUnit, generic.ArgTarget}, Do: p.measureSight,
	}
}

// eitherSight lets a game's own ruling from typed figures be measured as well.
func (p *plan) eitherSight(typed engine.Procedure) *engine.Procedure {
	either := p.sight()
	either.Args = []engine.Arg{generic.Optional(generic.ArgUnit), generic.Optional(generic.ArgTarget)}
	either.Params = slices.Clone(typed.Params)
	for i := range either.Params {
		either.Params[i].Needed = false
	}
	either.Do = func(d *engine.Draft, c engine.Command) {
		missing := slices.IndexFunc(typed.Params, func(param engine.Arg) bool { return param.Needed && !c.Has(param.Name) })
		switch {
		case len(c.Units) > 0 && c.Target != 0:
			p.measureSight(d, c)
		case len(c.Params) == 0:
			d.Reject("name a unit and its target, as in sight 107 205")
		case missing >= 0:
			d.Reject("sight is missing %s= (%s)", typed.Params[missing].Name, typed.Params[missing].Help)
		default:
			typed.Do(d, c)
		}
	}
	return either
}

func (p *plan) measureSight(d *engine.Draft, c engine.Command) {
	u, target := d.Unit(c.Units[0]), d.Unit(c.Target)
	if u.Piece == nil || target.Piece == nil {
		d.Reject("%d or %d is not on the plan", u.ID, target.ID)
		return
	}
	optics := p.Optics(d.State)
	line, seen := optics.Sees(d.State, u.Piece, target.Piece)
	far := target.Piece.Range(u.Piece.At)
	off, _ := u.Piece.OffFront(&target.Piece.Box)
	traceSight(d, u.ID, line, 0)
	d.Measure(rulebook.Distance(far.Units()))
	if seen {
		d.Conclude(SightClear)
		d.Say("Sight is clear (%s).", optics.Cite())
	} else {
		d.Conclude(SightBlocked)
		d.Say("Sight is blocked by %s (%s).", line.By(d.State), optics.Cite())
	}
	if off == 0 {
		d.Say("%s is %s straight ahead of %d.", target, length(d.State, far), u.ID)
	} else {
		d.Say("%s is %s from %d, and %d° off its front.", target, length(d.State, far), u.ID, off)
	}
	if survey.Flanks(d.State, u.Piece.At, target, &target.Piece.Box) {
		d.Say("%d is on its flank or rear.", u.ID)
	}
}
