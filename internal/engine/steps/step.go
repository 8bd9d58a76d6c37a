package steps

import (
	"reflect"
	"slices"

	"s7tui/internal/engine/pool"
	"s7tui/internal/formula"
	"s7tui/internal/rulebook"
	"s7tui/internal/wording"
)

// step is a compiled step.
type step struct {
	*rulebook.Step
	at                       Place
	when, value, least, most *expr
	outcome, distance        *expr
	refuse, warn, say        *sentence
	throw                    *throw
	table                    *lookup
	bag                      *rulebook.Bag
	modifiers                []*modifier
	effects                  []effect

	slot      int  // of its value, or -1
	roller    int  // the party whose roll it is
	isOutcome bool // its value is the entry's outcome, since no step gives one
	toValue   reads
	all       reads
}

// The words of end.
const (
	endAction rulebook.Word = "action"
	endPhase  rulebook.Word = "phase"
	endTurn   rulebook.Word = "turn"
)

func (st *step) lucky() bool     { return st.throw != nil || st.Draw != "" || len(st.Deal) > 0 }
func (st *step) endsPhase() bool { return st.End == endPhase || st.End == endTurn }

func (st *step) concludes() bool {
	return st.isOutcome || st.Outcome != "" || st.Result != "" || st.Distance != ""
}

func (st *step) onlyRefuses() bool {
	return st.refuse != nil && reflect.DeepEqual(*st.Step, rulebook.Step{Label: st.Label, When: st.When, Refuse: st.Refuse})
}

// outcomeKind is the kind of outcome that the step gives, or Any if it gives none.
func (st *step) outcomeKind(a *action) formula.Kind {
	switch {
	case st.Result != "":
		return formula.Word
	case st.outcome != nil:
		return st.outcome.Kind
	case st.isOutcome:
		return a.slots[st.slot].kind
	}
	return formula.Any
}

func (sc scope) step(at Place, rule *rulebook.Step) *step {
	sc.both = rule.Both
	st := &step{Step: rule, at: at, slot: -1, when: sc.expr(at.in("when"), rule.When, formula.Truth)}
	st.refuse, st.warn = sc.sentence(at.in("refuse"), rule.Refuse), sc.sentence(at.in("warn"), rule.Warn)
	sc.valueOf(st)
	st.outcome, st.distance = sc.expr(at.in("outcome"), rule.Outcome, formula.Any), sc.expr(at.in("distance"), rule.Distance, formula.Number)
	st.say = sc.sentence(at.in("say"), rule.Say)
	st.effects = sc.effects(at, rule)
	if rule.End != "" {
		oneOf(sc.compiler, at.in("end"), "thing to end", rule.End, endAction, endPhase, endTurn)
	}
	switch idle := (rulebook.Step{Name: rule.Name, Label: rule.Label, When: rule.When, Both: rule.Both}); {
	case reflect.DeepEqual(*rule, idle):
		sc.fault(at, "this step does nothing: give it dice, a value, a table, or an effect such as add or say")
	case rule.Outcome != "" && rule.Result != "":
		sc.fault(at.in("result"), "give outcome or result, not both")
	}
	st.all = readsOf(st.when, st.outcome, st.distance)
	st.all.add(st.toValue)
	for _, t := range []*sentence{st.refuse, st.warn, st.say} {
		if t != nil {
			st.all.add(t.reads)
		}
	}
	for _, e := range st.effects {
		st.all.add(e.reads)
	}
	if rule.Both {
		st.all.subject |= ofTarget
	}
	return st
}

// valueOf compiles the part of a step that comes to a value, and gives that its name.
func (sc scope) valueOf(st *step) {
	at, gives := st.at, slot{name: string(st.Name), kind: formula.Number, both: st.Both}
	if st.Table != "" {
		st.table = sc.lookup(at, st.Step)
	}
	sc.checkKeys(st)
	st.least, st.most = sc.expr(at.in("least"), st.Least, formula.Number), sc.expr(at.in("most"), st.Most, formula.Number)
	for _, m := range st.Modifiers {
		compiled := sc.modifier(at.in("modifier", m.ID), &m.ModifierRule, m.Dice)
		st.modifiers = append(st.modifiers, compiled)
		st.toValue.add(compiled.reads)
	}
	switch {
	case st.Draw != "":
		st.bag = sc.bag(at.in("draw"), st.Draw)
		gives.kind, gives.choices = cardsOf(st.bag)
	case throws(sc.rules, st.Step):
		st.throw = sc.throw(at, st)
		if own := readsOf(st.throw.dice, st.throw.score); own.any(ofTarget) && !own.any(ofUnit) {
			st.roller = 1
		}
		st.toValue.add(readsOf(st.throw.dice, st.throw.score, st.throw.rerolls))
		if st.throw.named {
			gives.kind, gives.choices = formula.Word, wording.Strings(st.throw.faces)
		}
	case st.Value != "":
		want := formula.Any
		if len(st.Modifiers) > 0 || st.Least != "" || st.Most != "" || st.Table != "" {
			want = formula.Number
		}
		if st.value = sc.expr(at.in("value"), st.Value, want); st.value != nil {
			st.toValue.add(st.value.reads)
			gives.kind, gives.choices, gives.secrets = st.value.Kind, st.value.Choices, st.toValue.subject&(ownSecret|theirSecret)
		}
	case st.Table == "":
		return
	}
	if st.table != nil {
		st.toValue.add(st.table.reads)
		gives.kind, gives.choices, gives.secrets = st.table.kind, st.table.choices, 0
	}
	st.toValue.add(readsOf(st.least, st.most))
	st.slot = sc.declare(at.in("name"), gives)
	if st.throw != nil {
		for _, n := range st.Natural[:min(len(st.Natural), pool.MaxTallies)] {
			st.throw.tallies = append(st.throw.tallies, sc.declare(at.in("natural", string(n.ID)), slot{name: string(n.ID), kind: formula.Number, both: st.Both}))
		}
	}
}

// checkKeys finds keys that have nothing to act on, or that contradict each other.
func (sc scope) checkKeys(st *step) {
	given := func(keys ...string) (found []string) {
		has := map[string]bool{
			"dice": st.Dice != "", "value": st.Value != "", "draw": st.Draw != "", "table": st.Table != "", "die": st.Die != "",
			"succeed": st.Succeed != "", "fail": st.Fail != "", "under": st.Under != "", "count": len(st.Count) > 0, "read": st.Read != "",
			"sure": st.Sure, "reroll": len(st.Reroll) > 0, "rerolls": st.Rerolls != "", "natural": len(st.Natural) > 0,
			"least": st.Least != "", "most": st.Most != "", "modifier": len(st.Modifiers) > 0, "name": st.Name != "", "column": st.Column != "",
		}
		return slices.DeleteFunc(keys, func(key string) bool { return !has[key] })
	}
	needs := func(has bool, what string, keys ...string) {
		if idle := given(keys...); !has && len(idle) > 0 {
			sc.fault(st.at.in(idle[0]), "needs %s in the same step", what)
		}
	}
	for _, rivals := range [][]string{given("dice", "value", "draw"), given("draw", "table"), given("succeed", "fail", "under", "count", "read")} {
		if len(rivals) > 1 {
			sc.fault(st.at.in(rivals[1]), "a step cannot have both %s and %s; make it two steps", rivals[0], rivals[1])
		}
	}
	thrown := throws(sc.rules, st.Step)
	needs(thrown, "dice", "die", "succeed", "fail", "under", "count", "read", "reroll", "natural")
	needs(thrown || st.Value != "", "dice or a value", "least", "most", "modifier", "table")
	needs(len(given("dice", "value", "draw", "table")) > 0, "dice, a value, a table or draw", "name")
	needs(len(given("succeed", "fail", "under")) > 0, "succeed, fail or under", "sure")
	needs(len(st.Reroll) > 0, "reroll", "rerolls")
	needs(st.Table != "", "a table", "column")
	for _, m := range st.Modifiers {
		if m.Dice != "" && !thrown {
			sc.fault(st.at.in("modifier", m.ID, "dice"), "needs dice in the same step")
		}
	}
}
