package steps

import (
	"cmp"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/terms"
	"s7tui/internal/rulebook"
)

// entry makes the procedure of an action that adds a verb to the game.
func (a *action) entry() *engine.Procedure {
	p := &engine.Procedure{Verb: a.ID, Do: a.enter}
	switch a.By {
	case rulebook.OnCommand:
		p.Args = []engine.Arg{{Name: "command", Kind: engine.KindAddressee, Help: "the command", Optional: len(a.At) > 0}}
	case rulebook.OnSide:
		p.Args = []engine.Arg{generic.ArgSide}
		p.Args[0].Optional = len(a.At) > 0
	case rulebook.OnUnit:
		p.Args = a.unitArgs()
	}
	return p
}

func (a *action) unitArgs() []engine.Arg {
	args, target := []engine.Arg{generic.ArgUnits}, generic.ArgTarget
	if a.Target == rulebook.AtFriend {
		target.Kind = engine.KindFriend
	}
	if a.canBeOwed() && len(a.Inputs) == 0 && !a.Any(terms.OfSpan) {
		args[0] = generic.ArgTesting
	}
	if target.Optional = a.canBeOwed(); a.targeted() {
		args = append(args, target)
	}
	if a.Any(terms.OfSpan) {
		args = append(args, generic.ArgDistance)
	}
	return args
}

func (a *action) canBeOwed() bool { return a.owed || len(a.At) > 0 || usualDuties[a.ID] != "" }

func (a *action) enter(d *engine.Draft, c engine.Command) {
	if slices.ContainsFunc(a.steps, (*step).endsPhase) {
		generic.NothingOwed(d, true) // now, since to refuse only the card that ends the turn would give it away
	}
	if c.All {
		c.Units = generic.Owing(d, dutyOf(a.ID))
	}
	holders := terms.HoldersIn(d, a.By, c)
	if len(a.At) > 0 && a.By != rulebook.OnUnit && a.By != rulebook.OnGame && c.Side == "" && c.Brigade == 0 && len(c.Units) == 0 {
		holders = slices.DeleteFunc(a.awaited(d.State), func(h forces.Holder) bool { return !d.By.Commands(h.Side) })
	}
	if len(holders) == 0 && !c.All {
		d.Reject("there is no %s for %s: name one that has units on the table", a.By, a.ID)
	}
	if len(holders) > 1 && a.By != rulebook.OnUnit && slices.ContainsFunc(a.Inputs, func(in *rulebook.Input) bool { return in.Hand != "" }) {
		d.Reject("a card is played for one %s at a time: name that one", a.By)
	}
	var scenes []*scene
	for _, h := range holders {
		scenes = append(scenes, a.begin(a.sceneFor(d, h, c), c))
	}
	if a.By != rulebook.OnUnit && len(a.awaited(d.State)) == 0 {
		d.Settle(dutyOf(a.ID), 0)
	}
	if end := a.perform(d, true, a.announce, scenes...); end.Ending != "" {
		generic.Advance(d, end.Ending == endTurn)
	}
}

// sceneFor sets the scene for one taker of the action, and settles what it owed.
func (a *action) sceneFor(d *engine.Draft, h forces.Holder, c engine.Command) *scene {
	u := d.Unit(h.Unit)
	if u == nil {
		if active := d.Active(); active != "" && h.Side != "" && h.Side != active && !d.Nested() && len(a.At) == 0 {
			d.Foul("Out of turn: it is the %s go.", active)
		}
		_, due := d.Owes(dutyOf(a.ID), 0)
		a.checkDue(d, due && (a.By == rulebook.OnGame || Taken.Of(d.State, h)[a.ID] == awaited))
		a.noteTaken(d, h)
		return a.set.sceneAt(d, a.By, h)
	}
	owed, due := d.Settle(dutyOf(a.ID), u.ID)
	if a.checkDue(d, due); !due {
		generic.InTurn(d, u)
		a.noteTaken(d, h)
	}
	target := d.Unit(cmp.Or(c.Target, owed.Other))
	if target == nil && a.targeted() {
		d.Reject("%s needs a target: name it after the unit", a.ID)
	}
	s := a.set.sceneIn(d, d.Situation(u, target, c.For(u.ID).Facts))
	s.Parties[0].Facts = slices.Concat(s.Parties[0].Facts, owed.Facts)
	_, s.Band, _ = generic.Sight(d.State, u, c)
	return s
}

// sceneAt is scene, but that a side acting as a whole is no command.
func (w *set) sceneAt(d *engine.Draft, level rulebook.Level, h forces.Holder) *scene {
	s := w.sceneFor(d, h)
	if level == rulebook.OnSide {
		s.Command = forces.WholeGame
	}
	return s
}
