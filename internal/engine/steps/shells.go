package steps

import (
	"cmp"
	"slices"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/speech"
	"s7tui/internal/engine/terms"
	"s7tui/internal/formula"
	"s7tui/internal/rulebook"
	"s7tui/internal/text"
)

// An action that takes the place of one of the usual entries keeps what is not a matter of dice: its arguments,
// ranges, charges and reactions, what is owed, and the events of the battle's story.

func (a *action) procedure() *engine.Procedure {
	var p *engine.Procedure
	switch a.ID {
	case generic.VerbFire:
		p = a.fire()
	case generic.VerbMelee:
		p = a.melee()
	case generic.VerbMorale, generic.VerbRally, generic.VerbRisk:
		p = a.test()
	case generic.VerbMove:
		p = generic.Move(a.pace)
	case generic.VerbCharge:
		p = a.charge()
	default:
		p = a.entry()
	}
	return a.withInputs(p.Refusing(a.able))
}

// announce is the opening words of an entry that has none of its own.
func (a *action) announce(s *scene) {
	switch what := strings.ToLower(a.title()); {
	case a.By == rulebook.OnGame:
		s.Tell(terms.Reads{}, "%s.", text.Capital(what))
	case s.UnitOf(1) != nil:
		s.Tell(terms.Reads{Subject: terms.OfTarget}, "%s, against %s: %s.", s.UnitOf(0), s.UnitOf(1), what)
	default:
		s.Tell(terms.Reads{}, "%s: %s.", terms.NameOf(s.State, s.Actor(0)), what)
	}
}

func (a *action) fire() *engine.Procedure {
	p := generic.Fire(generic.Firing{InOrder: true})
	p.Do = func(d *engine.Draft, c engine.Command) {
		var scenes []*scene
		altered := c.Has(generic.KeyLoss) || c.Part.Of > 1
		if altered && a.harm() == nil {
			d.Reject("this game's fire does not come to one number, so it cannot be split or given a loss")
		}
		for _, id := range c.Units {
			generic.InTurn(d, d.Unit(id))
			v := generic.Aim(d, d.Unit(id), d.Unit(c.Target), c)
			v.Open(d)
			scenes = append(scenes, a.begin(a.set.sceneIn(d, v.Moving()), c))
		}
		a.perform(d, !altered, func(s *scene) { s.Tell(terms.Reads{}, "%s fires on %s.", s.UnitOf(0), s.UnitOf(1)) }, scenes...)
		for _, id := range c.Units {
			d.Mark(id, generic.MarkFired, 1)
		}
	}
	return p
}

// harm is the step whose value is a volley's outcome, or nil if no one step's is.
func (a *action) harm() (found *step) {
	if a.ID != generic.VerbFire || !a.counted {
		return nil
	}
	var name rulebook.Word
	for _, st := range slices.Backward(a.steps) {
		name = cmp.Or(name, rulebook.Word(text.Slug(string(st.Outcome))))
		if st.isOutcome || name != "" && st.Name == name && !st.Both {
			return st
		}
	}
	return nil
}

// workOutVolley is workOut for fire that is split, or whose loss was settled at the table and so throws no dice.
func (s *scene) workOutVolley(a *action, st *step) {
	harm := a.harm()
	called, ruled := generic.CalledLoss(s.Line, s.Parties[0].ID)
	switch part := s.Line.Part; {
	case ruled && st == harm:
		st.keep(st.slot, formula.Of(called), s.Me, s.Values)
	case ruled && st.lucky() && slices.Index(a.steps, st) < slices.Index(a.steps, harm):
	case part.Of > 1 && st == harm:
		s.workOut(a, st)
		// The first targets take the odd points, so that on average the shares add up to one volley.
		share := (s.Values[2*st.slot].Whole() + part.Of - 1 - part.Index) / part.Of
		st.keep(st.slot, formula.Of(share), s.Me, s.Values)
		s.Draft.Explain(speech.Working{Label: "Split fire", Unit: s.Parties[0].ID, Origin: generic.House}, "this target's share is %d", share)
	default:
		s.workOut(a, st)
	}
}

func (a *action) melee() *engine.Procedure {
	return generic.Melee(func(d *engine.Draft, c engine.Command, f generic.Fight) {
		s := a.set.sceneIn(d, f.Attack)
		s.Parties[0].Units, s.Parties[1].Units = f.Sides()
		a.begin(s, c)
		f.Join(d)
		end := a.perform(d, true, func(s *scene) { s.Tell(terms.Reads{}, "%s fights %s.", s.UnitOf(0), s.UnitOf(1)) }, s)
		f.Conclude(d, end.Outcome)
	})
}

func (a *action) test() *engine.Procedure {
	p := generic.Tests(a.ID, dutyOf(a.ID), "", nil)
	p.Do = func(d *engine.Draft, c engine.Command) {
		generic.Tests(a.ID, dutyOf(a.ID), "", func(d *engine.Draft, u *forces.Unit, facts []rulebook.Fact) {
			if _, owed := d.Owes(dutyOf(a.ID), u.ID); !owed {
				a.noteTaken(d, forces.OfUnit(u.ID))
			}
			s := a.begin(a.set.sceneIn(d, generic.Testing(d, u, facts)), c)
			a.perform(d, len(c.Units) == 1, a.announce, s)
		}).Do(d, c)
	}
	if a.ID == generic.VerbMorale {
		p.Able = generic.NotRouted
	}
	return p
}

// pace is how far a unit may move: the distance that the steps give, or else its allowance.
func (a *action) pace(d *engine.Draft, u *forces.Unit, c engine.Command) (rulebook.Distance, rulebook.Origin) {
	a.noteTaken(d, forces.OfUnit(u.ID))
	s := a.begin(a.set.sceneIn(d, d.Situation(u, nil, c.Facts)), c)
	if end := a.perform(d, len(c.Units) == 1, nil, s); end.Measured {
		return end.Distance, a.Origin
	}
	return s.Allowance(), a.Origin
}

// charge lets the steps set how far the charge can run. With no distance at all, or no one left to charge, it is off.
func (a *action) charge() *engine.Procedure {
	p := generic.Charge(generic.Charging{})
	p.Do = func(d *engine.Draft, c engine.Command) {
		var end terms.Progress
		generic.Charge(generic.Charging{Reach: func(d *engine.Draft, u *forces.Unit, c engine.Command, charge *forces.Charge) {
			generic.ByAllowance(d, u, c, charge)
			generic.Reveal(d, u.ID, c.Target)
			s := a.begin(a.set.sceneIn(d, d.Situation(u, d.Unit(c.Target), c.Facts)), c)
			if end = a.perform(d, len(c.Units) == 1 && a.hasOutcome(), nil, s); end.Measured {
				charge.Reach = end.Distance
			}
			if u = d.Unit(u.ID); end.Measured && end.Distance == 0 || !u.OnTable() || u.Morale == rulebook.Routed || !d.Unit(c.Target).OnTable() {
				charge.Stage = ""
				d.Tell(u, "%s does not close with %s.", u, d.Unit(c.Target))
			}
		}}).Do(d, c)
		if end.Outcome != "" {
			d.Conclude(end.Outcome)
		}
	}
	return p
}

func (a *action) hasOutcome() bool {
	return slices.ContainsFunc(a.steps, func(st *step) bool { return st.outcomeKind(a) != formula.Any })
}
