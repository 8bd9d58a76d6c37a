package steps

import (
	"cmp"
	"math/big"
	"slices"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/luck"
	"s7tui/internal/formula"
	"s7tui/internal/rulebook"
	"s7tui/internal/wording"
)

// begin readies a scene for an action.
func (a *action) begin(s *scene, c engine.Command) *scene {
	s.line, s.secret, s.values = c, a.Secret, make([]formula.Value, 2*len(a.slots))
	for i := range s.parties {
		s.parties[i].fixed = nil // steps read a unit as each finds it
	}
	if a.Rides() || len(a.At) > 0 {
		return s
	}
	for _, placed := range c.Params[keySupport].Placed {
		u, p := s.Unit(placed.Unit), &s.parties[0]
		if u.Side != s.sideOf(0) {
			p = &s.parties[1]
		}
		if !u.OnTable() || u.ID == p.id || slices.Contains(p.units, u.ID) {
			s.d.Reject("%s cannot give support: it must be on the table, and not in the action itself", u)
		}
		p.supporters = append(p.supporters, u.ID)
	}
	a.readInputs(s, c)
	return s
}

// able makes the refusals that need nothing but the unit. What a unit owes, it may always do.
func (a *action) able(d *engine.Draft, u *forces.Unit) {
	if _, owed := d.Owes(dutyOf(a.ID), u.ID); owed && !a.Rides() || a.leading == 0 {
		return
	}
	s := a.set.scene(d, engine.OfUnit(u.ID))
	if a.Rides() && !s.holds(a.when) {
		return
	}
	for _, st := range a.steps[:a.leading] {
		if s.holds(st.when) {
			s.object(a, st)
		}
	}
}

func (s *scene) object(a *action, st *step) {
	if st.refuse != nil {
		s.judge.Forbid(a.Origin, "%s", strings.TrimSuffix(s.words(st.refuse).Words, "."))
	}
	if st.warn != nil {
		s.judge.Warn("%s.", strings.TrimSuffix(s.words(st.warn).Words, "."))
	}
}

// takes notes whether one party takes a step.
func (s *scene) takes(st *step, me int) bool {
	s.me = me
	s.taken[me] = (me == 0 || st.Both && (s.parties[1].id != 0 || s.parties[0].id == 0)) && s.holds(st.when)
	return s.taken[me]
}

// run takes the steps in order. Opening is what is said of an entry whose steps have no words of their own.
func (a *action) run(s *scene, opening func(*scene)) {
	if opening != nil && !a.speaks {
		opening(s)
	}
	var end rulebook.Word
	for _, st := range a.steps[a.leading:] {
		if s.ended || s.judge.Refused() {
			break
		}
		for me := range s.taken {
			if !s.takes(st, me) {
				continue
			}
			if s.object(a, st); st.slot >= 0 {
				s.workOut(a, st)
			}
		}
		s.conclude(a, st)
		if opening != nil && !a.speaks && st.outcomeKind(a) != formula.Any && s.taken[0] {
			a.sayOutcome(s)
		}
		if st.say != nil {
			s.each(func() {
				s.tell(st.say.reads, "%s", s.words(st.say))
				s.spoke = s.spoke || a.Secret || !st.say.any(ownSecret|theirSecret)
			})
		}
		s.affect(st)
		end = st.End
	}
	if opening != nil && a.speaks && !s.spoke {
		opening(s)
		a.sayOutcome(s)
	}
	if s.ended && end != endAction {
		s.ending = end
	}
}

// conclude takes any outcome and distance from a step, and whether it ends the action.
func (s *scene) conclude(a *action, st *step) {
	s.each(func() {
		s.ended = s.ended || st.End != ""
		switch {
		case s.me == 1 && s.taken[0]:
		case st.Result != "":
			s.outcome = asSeenBy(s.me, st.Result)
		case st.outcome != nil:
			s.outcome = asSeenBy(s.me, rulebook.Outcome(written(st.outcome.Kind, s.value(st.outcome))))
		case st.isOutcome && s.me == 0:
			s.outcome = rulebook.Outcome(written(a.slots[st.slot].kind, s.values[2*st.slot]))
		}
		if st.distance != nil && s.me == 0 {
			s.distance, s.measured = rulebook.Distance(max(0, s.value(st.distance).N)), true
		}
	})
}

func (a *action) sayOutcome(s *scene) {
	words := formula.Spaced(string(s.outcome))
	if a.counted {
		words = string(s.outcome)
	}
	if a.counted && a.Counts != "" {
		words = wording.Plural(int(scoreOf(s.outcome)), a.Counts)
	}
	if words != "" {
		s.tell(reads{}, "Result: %s.", words)
	}
}

// perform takes an entry's action in each of its scenes, concludes it, and calls in what it owes. Whole is whether
// nothing else in the entry depends on its effects, so that its odds can do without them.
func (a *action) perform(d *engine.Draft, whole bool, opening func(*scene), scenes ...*scene) (end progress) {
	if a.hasOutcome() {
		d.Counting(a.Counts)
	}
	if e, enumerating := d.Enumerator(); enumerating && whole && d.OnlyOutcome() && a.foreseeable() && len(scenes) > 0 {
		end = luck.Choose(e, func() ([]progress, []*big.Rat) { return a.forecast(d, scenes) })
	} else {
		var debts []debt
		total := 0.0
		for _, s := range scenes {
			a.run(s, opening)
			if d.Conclude(s.outcome); s.measured {
				d.Measure(s.distance)
			}
			if id := s.parties[0].id; id != 0 && !slices.Contains(noteTheirOwnShares, a.ID) {
				d.Took(id, s.parties[1].id)
			}
			s.ending, total, debts = cmp.Or(s.ending, end.ending), total+scoreOf(s.outcome), append(debts, s.owed...)
			end = s.progress
		}
		end.outcome = a.joint(len(scenes), end.outcome, total)
		a.set.callIn(d, debts)
	}
	if d.Conclude(end.outcome); end.measured {
		d.Measure(end.distance)
	}
	return end
}

// noteTheirOwnShares are the entries whose procedures in Go say who had a part in them.
var noteTheirOwnShares = []rulebook.Verb{generic.VerbMelee, generic.VerbMorale, generic.VerbRally, generic.VerbRisk, generic.VerbMove}

// joint is the outcome of an entry that several take: numbers add up, and words do not.
func (a *action) joint(scenes int, last rulebook.Outcome, total float64) rulebook.Outcome {
	switch {
	case a.counted:
		return rulebook.Outcome(written(formula.Number, measure(total)))
	case scenes == 1:
		return last
	}
	return ""
}
