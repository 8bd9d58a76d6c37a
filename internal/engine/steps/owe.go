package steps

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/terms"
	"s7tui/internal/formula"
	"s7tui/internal/rulebook"
	"s7tui/internal/wording"
)

// debt is something that a step has a unit owe. It is called in when the entry's steps are all done.
type debt struct {
	verb rulebook.Verb
	engine.Owed
	listed bool // it comes with a new phase, whose checklist names it
}

// usualDuties are those of the entries that every game may owe.
var usualDuties = map[rulebook.Verb]rulebook.Duty{
	generic.VerbMorale: generic.OweMorale, generic.VerbRally: generic.OweRally, generic.VerbRisk: generic.OweRisk,
	generic.VerbPursue: generic.OwePursuit, generic.VerbHold: generic.OwePursuit, generic.VerbMelee: generic.OweMelee,
}

func dutyOf(verb rulebook.Verb) rulebook.Duty { return cmp.Or(usualDuties[verb], rulebook.Duty(verb)) }

func (sc scope) owing(at terms.Place, e *effect, name string) {
	verb := rulebook.Verb(name)
	choices := slices.DeleteFunc(sc.Verbs(), func(v rulebook.Verb) bool {
		if slices.Contains(replaceable, v) {
			return usualDuties[v] == "" || v == generic.VerbHold
		}
		return sc.set.action(v) == nil
	})
	switch a := sc.set.action(verb); {
	case !terms.OneOf(sc.Compiler, at, "entry that can be owed", verb, choices...) || a == nil:
	case a.By != rulebook.OnUnit:
		sc.Fault(at, "only an action that a unit takes can be owed, and %s is taken by the %s", verb, a.By)
	case slices.ContainsFunc(a.Steps, func(s rulebook.Step) bool { return s.End == endPhase || s.End == endTurn }):
		sc.Fault(at, "%s may end the phase, so it cannot be owed", verb)
	default:
		a.owed = true
	}
	sc.ownedByUnits(at, e, name)
	party := map[bool]int{true: 1}[e.owner == "target" || e.owner == "foes"]
	e.owes, e.make = verb, func(s *scene, h forces.Holder, v formula.Value) {
		if !v.Holds() {
			return
		}
		o := engine.Owed{Duty: dutyOf(verb), Unit: h.Unit, Other: s.Party(1 - party).ID}
		for _, fact := range s.Party(party).Facts {
			if rulebook.Find(s.Rules.Circumstances, fact) != nil && !slices.Contains(s.Unit(h.Unit).Markers, fact) {
				o.Facts = append(o.Facts, fact)
			}
		}
		if s.Line.Verb == generic.VerbMelee && asSeenBy(s.Me^party, cmp.Or(s.Outcome, s.Share.Outcome)) == generic.Lost {
			o.Facts = append(o.Facts, generic.FactBeaten)
		}
		s.owed = append(s.owed, debt{verb, o, s.Line.Verb == ""})
	}
}

// asSeenBy is an outcome for the unit, which is party 0, or for its target.
func asSeenBy(party int, outcome rulebook.Outcome) rulebook.Outcome {
	if party == 0 {
		return outcome
	}
	return generic.Reversed(outcome)
}

// callIn has units take or owe what the steps have called for, once each, unless they are by now past it.
func (w *set) callIn(d *engine.Draft, debts []debt) {
	for i, one := range debts {
		u, other := d.Unit(one.Unit), d.Unit(one.Other)
		repeated := slices.ContainsFunc(debts[:i], func(earlier debt) bool { return earlier.Duty == one.Duty && earlier.Unit == one.Unit })
		switch a := w.action(one.verb); {
		case repeated || !u.OnTable() || d.Refused():
		case one.verb == generic.VerbMelee:
			generic.FightOn(d, u, other)
		case one.verb == generic.VerbPursue:
			generic.OfferPursuit(d, u, other)
		case one.verb == generic.VerbRisk:
			if _, led := d.GeneralWith(u.ID); led {
				w.demand(d, a, one)
			}
		case engine.Unable(d.State, d.Book.Procedure(one.verb), u, forces.Referee) != nil:
		case a != nil && a.targeted() && (other == nil || !other.OnTable()):
		default:
			w.demand(d, a, one)
		}
	}
}

// demand takes an item at once, unless it is a choice or waits for its phase. The action is nil for a procedure in Go.
func (w *set) demand(d *engine.Draft, a *action, one debt) {
	o := one.Owed
	if a == nil || !a.targeted() {
		o.Other = 0
	}
	if earlier, owed := d.Owes(o.Duty, o.Unit); owed && earlier.Other != o.Other {
		d.Warn("%s, which this takes the place of.", d.Describe(earlier))
	}
	o.Optional = a != nil && a.Waived
	waits := slices.ContainsFunc(d.Rules.Phases, func(p *rulebook.Phase) bool { return slices.Contains(p.Settles, o.Duty) })
	switch {
	case waits || a != nil && (a.Waived || len(a.Inputs) > 0 || a.Any(terms.OfSpan)):
		d.Owe(o)
		if !one.listed {
			d.Announce(o)
		}
	case a != nil && !terms.TakesLuck(d.Rules, a.Action):
		d.Owe(o)
		d.Run(d.Settling(o))
	default:
		d.FollowUp(o)
	}
}

// duty is the kind of item that an action of the rule set's own is owed as.
func (a *action) duty() *engine.DutyKind {
	const urgency = 2 // after a morale test, which may make it needless
	what := strings.ToLower(a.title())
	kind := &engine.DutyKind{ID: dutyOf(a.ID), Verb: a.ID, Text: "owes an entry: " + what, Brief: what, Urgency: urgency}
	switch {
	case a.By != rulebook.OnUnit:
		kind.Text = what + " must be entered"
		kind.Next = func(s *engine.State, _ engine.Owed) engine.Step {
			if awaited := a.awaited(s); len(awaited) > 0 {
				if step := a.offerTo(a.set.sceneAt(engine.Looking(s), a.By, awaited[0]), awaited[0]); !step.Secret || a.By == rulebook.OnSide {
					return step
				}
			}
			return engine.StepTo(what, a.ID)
		}
	case a.Waived:
		kind.Text = "may enter: " + what
	}
	if a.targeted() {
		kind.Text, kind.Brief = kind.Text+", against", kind.Brief+", against"
		kind.Next = func(s *engine.State, o engine.Owed) engine.Step {
			return engine.Step{Text: s.Describe(o).Words, Verb: a.ID, Line: fmt.Sprint(a.ID, " ", o.Unit, " ", o.Other), Side: s.Unit(o.Unit).Side}
		}
	}
	return kind
}

// findCycles finds an entry that owes itself, however far round.
func (c *compiler) findCycles() {
	type link struct {
		to rulebook.Verb
		at terms.Place
	}
	links := map[rulebook.Verb][]link{}
	for _, a := range c.set.actions {
		from := slices.Concat(a.Before, a.After)
		if !a.Rides() {
			from = append(from, a.ID)
		}
		for _, st := range a.steps {
			for _, e := range st.effects {
				// A melee waits for the next turn, and a pursuit for the player.
				for _, verb := range from {
					if e.owes != "" && e.owes != generic.VerbMelee && e.owes != generic.VerbPursue {
						links[verb] = append(links[verb], link{e.owes, st.at.In("owe")})
					}
				}
			}
		}
	}
	done := map[rulebook.Verb]bool{}
	var follow func(chain []rulebook.Verb)
	follow = func(chain []rulebook.Verb) {
		last := chain[len(chain)-1]
		for _, l := range links[last] {
			if start := slices.Index(chain, l.to); start >= 0 {
				c.Fault(l.at, "a cycle: %s owes %s", strings.Join(wording.Strings(chain[start:]), " owes "), l.to)
			} else if !done[l.to] {
				follow(append(slices.Clip(chain), l.to))
			}
		}
		done[last] = true
	}
	for _, verb := range c.Verbs() {
		if !done[verb] {
			follow([]rulebook.Verb{verb})
		}
	}
}
