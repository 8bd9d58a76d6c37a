package steps

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/agnivade/levenshtein"

	"s7tui/internal/engine/generic"
	"s7tui/internal/formula"
	"s7tui/internal/rulebook"
	"s7tui/internal/wording"
)

// action is a compiled list of steps.
type action struct {
	*rulebook.Action
	set     *set
	steps   []*step
	leading int // how many steps at its start refuse a unit whatever else is typed, so that a menu can say so
	slots   []slot
	when    *expr
	reads
	counted bool // its outcome is a number
	speaks  bool // it has words of its own, for all who hear of it
	owed    bool // something can owe it

	toOutcome, toNext []move // what its odds must work out: for the last unit named, and for those before
}

// slot is where a value is kept.
type slot struct {
	name    string
	kind    formula.Kind
	choices []string
	secrets subject
	both    bool
}

// replaceable are the entries whose place an action can take.
var replaceable = []rulebook.Verb{
	generic.VerbFire, generic.VerbMelee, generic.VerbMorale, generic.VerbRally, generic.VerbMove, generic.VerbCharge,
	generic.VerbPursue, generic.VerbHold, generic.VerbRisk,
}

// reserved are the words that begin a line and are no book's entries.
var reserved = []rulebook.Verb{"undo", "redo", "fix", "strike", "adopt", "solo"}

// takesLuck reports whether an action throws dice or draws cards.
func takesLuck(r *rulebook.Rules, a *rulebook.Action) bool {
	return slices.ContainsFunc(a.Steps, func(s rulebook.Step) bool { return throws(r, &s) || s.Draw != "" || len(s.Deal) > 0 })
}

// isEntry reports whether an action can be typed. One that happens by itself can, if the table may have to roll for it.
func isEntry(r *rulebook.Rules, a *rulebook.Action) bool {
	return !a.Rides() && (len(a.At) == 0 || len(a.Offer) > 0 || takesLuck(r, a))
}

func (w *set) action(verb rulebook.Verb) *action { return rulebook.Find(w.actions, verb) }

func (a *action) title() string { return cmp.Or(a.Label, formula.Spaced(string(a.ID))) }

func (c *compiler) compileActions() {
	if len(c.rules.Actions) > MaxItems {
		c.fault(Place{"action"}, "past the limit of %d", MaxItems)
		return
	}
	for _, rule := range c.rules.Actions {
		c.actions = append(c.actions, &action{Action: rule, set: c.set})
	}
	for _, a := range c.actions {
		at := Place{"action", string(a.ID)}
		sc := scope{compiler: c, action: a}
		c.checkHeading(at, a)
		a.when = sc.expr(at.in("when"), a.When, formula.Truth)
		for _, input := range a.Inputs {
			sc.input(at.in("input", input.ID), input)
		}
		for i := range a.Steps[:min(len(a.Steps), MaxSteps)] {
			a.steps = append(a.steps, sc.step(at.in("step", strconv.Itoa(i)), &a.Steps[i]))
		}
		c.finish(at, a)
	}
}

func (c *compiler) checkHeading(at Place, a *action) {
	oneOf(c, at.in("by"), "taker", a.By, rulebook.OnUnit, rulebook.OnCommand, rulebook.OnSide, rulebook.OnGame)
	if a.Target != "" {
		oneOf(c, at.in("target"), "kind of target", a.Target, rulebook.AtEnemy, rulebook.AtFriend)
	}
	for key, verbs := range map[string][]rulebook.Verb{"before": a.Before, "after": a.After} {
		for _, verb := range verbs {
			oneOf(c, at.in(key), "entry", verb, c.verbs()...)
		}
	}
	phases := keys(c.rules.Phases)
	for _, moment := range a.At {
		oneOf(c, at.in("at"), "phase", string(moment), append(phases, string(rulebook.TurnStart), string(rulebook.TurnEnd))...)
	}
	for _, moment := range a.Offer {
		oneOf(c, at.in("offer"), "phase", string(moment), phases...)
	}
	builtIn := c.base.Procedure(a.ID) != nil || slices.Contains(reserved, a.ID) || c.base.Duty(rulebook.Duty(a.ID)).Verb != ""
	timed := len(a.At)+len(a.Offer) > 0
	switch {
	case len(a.Steps) == 0:
		c.fault(at, "needs at least one step, each headed [[action.%s.step]]", a.ID)
	case len(a.Steps) > MaxSteps:
		c.fault(at.in("step"), "past the limit of %d steps", MaxSteps)
	case a.Rides() && timed:
		c.fault(at, "an action with before or after cannot have at or offer too")
	case len(a.Inputs) > 0 && (a.Rides() || len(a.At) > 0):
		c.fault(at.in("input"), "nobody types this action, so it can take no input; have it owe another that does")
	case a.When != "" && !a.Rides() && !timed:
		c.fault(at.in("when"), "goes only with before, after, at or offer; to forbid the entry, begin with a step that has refuse")
	case !isEntry(c.rules, a.Action):
	case builtIn && !slices.Contains(replaceable, a.ID):
		c.fault(at, "%s cannot be replaced: call the action something else, and give it before or after if it is to go with that entry", a.ID)
	case slices.Contains(replaceable, a.ID) && a.By != rulebook.OnUnit:
		c.fault(at.in("by"), "%s is always taken by a unit", a.ID)
	default:
		c.checkName(at, string(a.ID))
	}
}

// declare gives a value a slot: that of an earlier one of the same name, whose place it then takes.
func (sc scope) declare(at Place, s slot) int {
	a := sc.action
	i := slices.IndexFunc(a.slots, func(old slot) bool { return old.name == s.name && s.name != "" })
	switch {
	case slices.Contains(owners, s.name) || slices.Contains([]string{"units", "supporters", "foes", "and", "or", "not", "in", "if", "else", "let", "true", "false"}, s.name):
		sc.fault(at, "%q already means something in an expression; choose another name", s.name)
	case i >= 0 && a.slots[i].kind != s.kind:
		sc.fault(at, "%s is %s in an earlier step, and %s here", s.name, a.slots[i].kind, s.kind)
	case i >= 0:
		old := &a.slots[i]
		if old.secrets, old.both = old.secrets|s.secrets, old.both || s.both; old.choices != nil && s.choices != nil {
			old.choices = slices.Concat(old.choices, s.choices)
		} else {
			old.choices = nil
		}
		return i
	case len(a.slots) == MaxNames:
		sc.fault(at, "past the limit of %d values in one action", MaxNames)
		return 0
	case s.name != "":
		sc.checkName(at, s.name)
	}
	a.slots = append(a.slots, s)
	return len(a.slots) - 1
}

// finish works out what follows from the steps as a whole.
func (c *compiler) finish(at Place, a *action) {
	a.add(readsOf(a.when))
	concludes, last := false, -1
	for i, st := range a.steps {
		a.add(st.all)
		a.speaks, concludes = a.speaks || st.say != nil && (a.Secret || !st.say.any(ownSecret|theirSecret)), concludes || st.concludes()
		if st.refuse != nil && last >= 0 {
			c.fault(st.at.in("refuse"), "a refusal must come before any dice or cards")
		}
		if st.lucky() || st.table != nil {
			last = i
		}
		if i == a.leading && st.onlyRefuses() && !st.all.any(ofLine|ofTarget) && a.By == rulebook.OnUnit && len(a.After) == 0 && !readsOf(a.when).any(ofLine|ofTarget) {
			a.leading++
		}
		if st.concludes() && !isEntry(c.rules, a.Action) {
			c.fault(st.at, "only an action that is an entry of its own can give an outcome, result or distance")
		}
		c.checkOutcomes(a, st)
		if st.endsPhase() && (a.Rides() || len(a.At) > 0 || slices.Contains(replaceable, a.ID)) {
			c.fault(st.at.in("end"), "only a new entry that the players make themselves can end the phase or the turn")
		}
	}
	if !concludes && last >= 0 && !a.Rides() && a.steps[last].slot >= 0 && a.ID != generic.VerbMove && a.ID != generic.VerbCharge {
		a.steps[last].isOutcome = true
	}
	a.counted = slices.ContainsFunc(a.steps, func(st *step) bool { return st.outcomeKind(a) == formula.Number }) &&
		!slices.ContainsFunc(a.steps, func(st *step) bool { return st.outcomeKind(a) > formula.Number })
	if a.targeted() && (len(a.At) > 0 || slices.Contains([]rulebook.Verb{generic.VerbMove, generic.VerbMorale, generic.VerbRally, generic.VerbRisk}, a.ID)) {
		c.fault(at, "this action has no target, so its steps cannot name one or be taken by both")
	}
	a.toOutcome = a.plan(false)
	a.toNext = a.plan(slices.ContainsFunc(a.toOutcome, func(m move) bool { return m.on.any(ofState) }))
}

// usualOutcomes are the words that cards and the battle's story look for.
var usualOutcomes = map[rulebook.Verb][]rulebook.Outcome{
	generic.VerbMelee: {generic.Won, generic.Drawn, generic.Lost}, generic.VerbMorale: {generic.Passed}, generic.VerbRally: {generic.Rallied},
}

// checkOutcomes finds an outcome that is a slip for one of them: a letter out, or the letters in another order.
func (c *compiler) checkOutcomes(a *action, st *step) {
	words := []string{string(st.Result)}
	if st.outcome != nil {
		words = st.outcome.Choices
	} else if st.slot >= 0 && st.Result == "" {
		words = a.slots[st.slot].choices
	}
	letters := func(word string) []rune { return slices.Sorted(slices.Values([]rune(word))) }
	for _, usual := range wording.Strings(usualOutcomes[a.ID]) {
		for _, word := range distinct(words) {
			if word != usual && (levenshtein.ComputeDistance(word, usual) == 1 || slices.Equal(letters(word), letters(usual))) {
				c.fault(st.at, "this can come to %q; did you mean %q, which the program reads in %s?", word, usual, a.ID)
			}
		}
	}
}

// targeted reports whether the entry must name a second unit.
func (a *action) targeted() bool {
	return a.By == rulebook.OnUnit && !a.Rides() && (a.Target != "" || a.any(ofTarget))
}
