package steps

import (
	"reflect"
	"slices"

	"s7tui/internal/engine/pool"
	"s7tui/internal/engine/terms"
	"s7tui/internal/formula"
	"s7tui/internal/rulebook"
	"s7tui/internal/wording"
)

// step is a compiled step.
type step struct {
	*rulebook.Step
	at                       terms.Place
	when, value, least, most *terms.Expr
	outcome, distance        *terms.Expr
	refuse, warn, say        *terms.Sentence
	throw                    *throw
	table                    *lookup
	bag                      *rulebook.Bag
	modifiers                []*terms.Modifier
	effects                  []effect

	slot      int  // of its value, or -1
	roller    int  // the party whose roll it is
	isOutcome bool // its value is the entry's outcome, since no step gives one
	toValue   terms.Reads
	all       terms.Reads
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
		return a.slots[st.slot].Kind
	}
	return formula.Any
}

func (sc scope) step(at terms.Place, rule *rulebook.Step) *step {
	sc.Both = rule.Both
	st := &step{Step: rule, at: at, slot: -1, when: sc.Expr(at.In("when"), rule.When, formula.Truth)}
	st.refuse, st.warn = sc.Sentence(at.In("refuse"), rule.Refuse), sc.Sentence(at.In("warn"), rule.Warn)
	sc.valueOf(st)
	st.outcome, st.distance = sc.Expr(at.In("outcome"), rule.Outcome, formula.Any), sc.Expr(at.In("distance"), rule.Distance, formula.Number)
	st.say = sc.Sentence(at.In("say"), rule.Say)
	st.effects = sc.effects(at, rule)
	if rule.End != "" {
		terms.OneOf(sc.Compiler, at.In("end"), "thing to end", rule.End, endAction, endPhase, endTurn)
	}
	switch idle := (rulebook.Step{Name: rule.Name, Label: rule.Label, When: rule.When, Both: rule.Both}); {
	case reflect.DeepEqual(*rule, idle):
		sc.Fault(at, "this step does nothing: give it dice, a value, a table, or an effect such as add or say")
	case rule.Outcome != "" && rule.Result != "":
		sc.Fault(at.In("result"), "give outcome or result, not both")
	}
	st.all = terms.ReadsOf(st.when, st.outcome, st.distance)
	st.all.Add(st.toValue)
	for _, t := range []*terms.Sentence{st.refuse, st.warn, st.say} {
		if t != nil {
			st.all.Add(t.Reads)
		}
	}
	for _, e := range st.effects {
		st.all.Add(e.Reads)
	}
	if rule.Both {
		st.all.Subject |= terms.OfTarget
	}
	return st
}

// valueOf compiles the part of a step that comes to a value, and gives that its name.
func (sc scope) valueOf(st *step) {
	at, gives := st.at, terms.Slot{Name: string(st.Name), Kind: formula.Number, Both: st.Both}
	if st.Table != "" {
		st.table = sc.lookup(at, st.Step)
	}
	sc.checkKeys(st)
	st.least, st.most = sc.Expr(at.In("least"), st.Least, formula.Number), sc.Expr(at.In("most"), st.Most, formula.Number)
	for _, m := range st.Modifiers {
		compiled := sc.Modifier(at.In("modifier", m.ID), &m.ModifierRule, m.Dice)
		st.modifiers = append(st.modifiers, compiled)
		st.toValue.Add(compiled.Reads)
	}
	switch {
	case st.Draw != "":
		st.bag = sc.Bag(at.In("draw"), st.Draw)
		gives.Kind, gives.Choices = terms.CardsOf(st.bag)
	case terms.Throws(sc.Rules, st.Step):
		st.throw = sc.throw(at, st)
		if own := terms.ReadsOf(st.throw.dice, st.throw.score); own.Any(terms.OfTarget) && !own.Any(terms.OfUnit) {
			st.roller = 1
		}
		st.toValue.Add(terms.ReadsOf(st.throw.dice, st.throw.score, st.throw.rerolls))
		if st.throw.named {
			gives.Kind, gives.Choices = formula.Word, wording.Strings(st.throw.faces)
		}
	case st.Value != "":
		want := formula.Any
		if len(st.Modifiers) > 0 || st.Least != "" || st.Most != "" || st.Table != "" {
			want = formula.Number
		}
		if st.value = sc.Expr(at.In("value"), st.Value, want); st.value != nil {
			st.toValue.Add(st.value.Reads)
			gives.Kind, gives.Choices, gives.Secrets = st.value.Kind, st.value.Choices, st.toValue.Subject&(terms.OwnSecret|terms.TheirSecret)
		}
	case st.Table == "":
		return
	}
	if st.table != nil {
		st.toValue.Add(st.table.Reads)
		gives.Kind, gives.Choices, gives.Secrets = st.table.kind, st.table.choices, 0
	}
	st.toValue.Add(terms.ReadsOf(st.least, st.most))
	st.slot = sc.declare(at.In("name"), gives)
	if st.throw != nil {
		for _, n := range st.Natural[:min(len(st.Natural), pool.MaxTallies)] {
			st.throw.tallies = append(st.throw.tallies, sc.declare(at.In("natural", string(n.ID)), terms.Slot{Name: string(n.ID), Kind: formula.Number, Both: st.Both}))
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
			sc.Fault(st.at.In(idle[0]), "needs %s in the same step", what)
		}
	}
	for _, rivals := range [][]string{given("dice", "value", "draw"), given("draw", "table"), given("succeed", "fail", "under", "count", "read")} {
		if len(rivals) > 1 {
			sc.Fault(st.at.In(rivals[1]), "a step cannot have both %s and %s; make it two steps", rivals[0], rivals[1])
		}
	}
	thrown := terms.Throws(sc.Rules, st.Step)
	needs(thrown, "dice", "die", "succeed", "fail", "under", "count", "read", "reroll", "natural")
	needs(thrown || st.Value != "", "dice or a value", "least", "most", "modifier", "table")
	needs(len(given("dice", "value", "draw", "table")) > 0, "dice, a value, a table or draw", "name")
	needs(len(given("succeed", "fail", "under")) > 0, "succeed, fail or under", "sure")
	needs(len(st.Reroll) > 0, "reroll", "rerolls")
	needs(st.Table != "", "a table", "column")
	for _, m := range st.Modifiers {
		if m.Dice != "" && !thrown {
			sc.Fault(st.at.In("modifier", m.ID, "dice"), "needs dice in the same step")
		}
	}
}
