package steps

import (
	"s7tui/internal/engine"
	"s7tui/internal/engine/events"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/terms"
	"s7tui/internal/rulebook"
)

// additions put an action before or after the entries that it goes with.
func (a *action) additions() (additions []engine.Addition) {
	if len(a.Before) > 0 {
		additions = append(additions, engine.Addition{Verbs: a.Before, Before: a.ride})
	}
	if len(a.After) > 0 {
		additions = append(additions, engine.Addition{Verbs: a.After, Recalls: a.Any(terms.OfStart), After: func(d *engine.Draft, c engine.Command) {
			if !d.OnlyOutcome() {
				a.ride(d, c)
			}
		}})
	}
	return additions
}

func (a *action) ride(d *engine.Draft, c engine.Command) {
	var scenes []*scene
	if shares := d.Shares(c); a.By == rulebook.OnUnit && len(shares) > 0 {
		for _, share := range shares {
			scenes = append(scenes, a.set.sceneOfShare(d, c, share))
		}
	} else {
		for _, h := range terms.HoldersIn(d, a.By, c) {
			s := a.set.sceneAt(d, a.By, h)
			s.Share = d.SoFar()
			scenes = append(scenes, s)
		}
	}
	a.runAside(d, c, scenes)
}

func (w *set) sceneOfShare(d *engine.Draft, c engine.Command, share events.Share) *scene {
	u, target := d.Unit(share.Unit), d.Unit(share.Target)
	c = c.For(u.ID)
	in := d.Situation(u, target, c.Facts)
	if target != nil && len(c.Units) > 0 && d.Unit(c.Units[0]).Side != u.Side {
		in = d.Situation(target, u, c.Facts)
		in.Unit, in.Target = in.Target, in.Unit
	}
	if _, band, shot := generic.Sight(d.State, u, c); c.Verb == generic.VerbFire {
		if in.Range = band; shot != nil {
			in.Unit = in.Unit.With(shot.ID)
		}
	}
	s := w.sceneIn(d, in)
	s.Share = share
	return s
}

// runAside takes an action that is no entry of its own, wherever it applies.
func (a *action) runAside(d *engine.Draft, c engine.Command, scenes []*scene) {
	var debts []debt
	for _, s := range scenes {
		if a.begin(s, c); s.Holds(a.when) {
			a.run(s, nil)
			debts = append(debts, s.owed...)
		}
	}
	a.set.callIn(d, debts)
}
