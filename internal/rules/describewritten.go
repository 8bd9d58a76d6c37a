package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"s7tui/internal/formula"
	"s7tui/internal/rulebook"
	"s7tui/internal/text"
	"s7tui/internal/wording"
)

func amount(r *rulebook.Rules, f rulebook.Formula) string {
	return when(f != "", glossary(r).Amount(string(f)))
}

func condition(r *rulebook.Rules, f rulebook.Formula) string {
	return when(f != "", glossary(r).Condition(string(f)))
}

func glossary(r *rulebook.Rules) formula.Glossary {
	g := formula.Glossary{
		"general": "led by a general", "able-general": "led by an able general", "impetus": "charging with impetus",
		"brigade-wavering": "in a wavering brigade", "brigade-broken": "in a broken brigade", "army-wavering": "in a wavering army",
		"first-volley": "firing its first volley", "half-move": "has made a half move", "full-move": "has made a full move",
		"stood-and-fired": "has stood and fired", "hasty-square": "in a hasty square", "follow-up": "following up",
		"heavy-fire": "under heavy fire", "lost": "percentage lost",
	}
	for _, c := range r.Circumstances {
		g[string(c.ID)] = "marked " + string(c.ID)
	}
	for _, id := range slices.Concat(wording.Strings(rulebook.Keys(r.Stats)), wording.Strings(rulebook.Keys(r.Tracks))) {
		delete(g, id)
	}
	return g
}

// sentences makes a sentence of each clause that is not empty.
func sentences(clauses ...string) string {
	var all []string
	for _, clause := range clauses {
		if clause != "" {
			all = append(all, text.Capital(strings.TrimSuffix(clause, "."))+".")
		}
	}
	return strings.ReplaceAll(strings.Join(all, " "), `.".`, `."`)
}

func under(o rulebook.Optional) string { return named("only with the option %s", o.Option) }

func until(e rulebook.Expiry) string {
	if e == rulebook.UntilPhase || e == rulebook.UntilTurn {
		return "at the end of the " + string(e)
	}
	return named("after its next %s entry", e)
}

func describeProfile(r *rulebook.Rules, p rulebook.Profile) string {
	var all []string
	for _, stat := range p.Stats {
		if _, plain := stat.Value.Whole(); plain {
			all = append(all, formula.Spaced(stat.ID)+" "+string(stat.Value))
		} else {
			all = append(all, formula.Spaced(stat.ID)+" becomes "+amount(r, stat.Value))
		}
	}
	return phrases(append(all, wording.Strings(p.Special)...)...)
}

func describeWritten(p *outline, r *rulebook.Rules) {
	listing(p, TopicStats, "Stat|Usually|Meaning", r.Stats, func(s *rulebook.Stat) []string {
		return []string{string(s.ID), cmp.Or(amount(r, s.Value), "0"), phrases(s.Label, under(s.Optional))}
	})
	listing(p, TopicSpecials, "Rule|Meaning", r.Specials, func(s *rulebook.Special) []string {
		return []string{string(s.ID), phrases(s.Label, s.Text, under(s.Optional))}
	})
	listing(p, TopicStates, "State|Notes", r.States, func(s *rulebook.StateRule) []string {
		return []string{string(s.ID), phrases(s.Label, when(s.Open, "the enemy can see it"), named("ends %s", until(s.Until)), under(s.Optional))}
	})
	for _, t := range r.Tracks {
		describeTrack(p, r, t)
	}
	listing(p, "Dice", "Die|Faces", r.Dice, func(d *rulebook.Die) []string { return []string{string(d.ID), phrases(wording.Strings(d.Faces)...)} })
	listing(p, "Bags", "Bag|Cards", r.Bags, func(b *rulebook.Bag) []string {
		cards := []string{figure("%s for each command", b.Commands)}
		for _, c := range b.Cards {
			cards = append(cards, fmt.Sprintf("%s × %d", c.ID, c.Count))
		}
		return []string{string(b.ID), phrases(append(cards, under(b.Optional))...)}
	})
	for _, a := range r.Actions {
		describeAction(p, r, a)
	}
}

func describeTrack(p *outline, r *rulebook.Rules, t *rulebook.Track) {
	clauses := []string{
		under(t.Optional), fmt.Sprintf("each %s%s has one", t.On, named(" of %s", wording.Or(t.Arms))),
		phrases("it starts at "+cmp.Or(amount(r, t.Start), "0"), fmt.Sprint("and runs from ", t.Least, cmp.Or(named(" to %s", amount(r, t.Most)), " up"))),
		named("it goes back to its start %s", until(t.Until)), when(t.Open, "the enemy can see it"),
	}
	for _, state := range t.Thresholds() {
		clauses = append(clauses, fmt.Sprintf("the unit is %s when %s", formula.Spaced(state.ID), condition(r, state.Value)))
	}
	modifiers := rowsOf(t.Modifiers, func(m *rulebook.TrackModifier) []string {
		return append(describeModifier(r, &m.ModifierRule, ""), phrases(wording.Strings(m.Tables)...))
	})
	p.add(Section{Topic: TopicTrack, Name: string(t.ID), Source: t.Cite(), Text: sentences(clauses...)}, gridOf("By|"+ModifierColumn+"|When|On|"+SourceColumn, modifiers))
}

func describeAction(p *outline, r *rulebook.Rules, a *rulebook.Action) {
	var moments []string
	for _, m := range a.At {
		moments = append(moments, cmp.Or(map[rulebook.Moment]string{rulebook.TurnStart: "as each turn begins", rulebook.TurnEnd: "as each turn ends"}[m],
			"as the "+string(m)+" phase begins"))
	}
	timing := phrases(named("it comes before %s", wording.Or(a.Before)), named("it follows %s", wording.Or(a.After)),
		named("it happens %s", wording.And(moments)), named("it is offered in the %s phase", wording.Or(a.Offer)))
	clauses := []string{
		a.Label, under(a.Optional), a.Text, when(a.By == rulebook.OnCommand || a.By == rulebook.OnSide, "a "+string(a.By)+" takes it"),
		timing + named(", if %s", condition(r, a.When)), when(a.Secret, "it is secret"), when(a.Waived, "it may be passed over"),
		when(a.OnlyOwed, "it is entered only when it is owed"),
	}
	for _, in := range a.Inputs {
		clauses = append(clauses, fmt.Sprintf("the player gives %s: %s%s", formula.Spaced(in.ID),
			cmp.Or(wording.Or(in.Choices), named("a card held from %s", in.Hand), "a number"), named(", or else it is %s", in.Default)))
	}
	var steps, modifiers [][]string
	for i, step := range a.Steps {
		steps = append(steps, []string{strconv.Itoa(i + 1), describeStep(r, &step)})
		modifiers = append(modifiers, rowsOf(step.Modifiers, func(m *rulebook.StepModifier) []string {
			return append([]string{strconv.Itoa(i + 1)}, describeModifier(r, &m.ModifierRule, m.Dice)...)
		})...)
	}
	p.add(Section{Topic: TopicAction, Name: string(a.ID), Source: a.Cite(), Text: sentences(clauses...)},
		gridOf(StepColumn+"|What happens", steps), gridOf(StepColumn+"|"+modifierHead, modifiers))
}

// describeStep tells a step in plain sentences. What it says aloud is left out, since that changes nothing.
func describeStep(r *rulebook.Rules, s *rulebook.Step) string {
	clauses := slices.Concat([]string{
		named(`the entry is refused: "%s"`, glossary(r).Sentence(string(s.Refuse))), named(`there is a warning: "%s"`, glossary(r).Sentence(string(s.Warn))),
	}, describeValue(r, s), []string{
		named("the outcome is %s", cmp.Or(amount(r, s.Outcome), formula.Spaced(string(s.Result)))), named("the distance is %s", amount(r, s.Distance)),
		named("the cards go back in %s", s.Shuffle),
	}, describeEffects(r, s), []string{
		named("the %s goes first", s.First), named("the %s gives up the battle", s.Concede), named("the %s ends", s.End),
	})
	clauses = slices.DeleteFunc(clauses, func(clause string) bool { return clause == "" })
	if len(clauses) == 0 {
		clauses = []string{named(`say: "%s"`, glossary(r).Sentence(string(s.Say)))}
	}
	clauses[0] = phrases(when(s.Both, "for each side"), named("if %s", condition(r, s.When)), clauses[0])
	return sentences(clauses...)
}

func describeValue(r *rulebook.Rules, s *rulebook.Step) (clauses []string) {
	called := named(", and call that %s", formula.Spaced(string(s.Name)))
	bounds := named(" (%s)", phrases(named("at least %s", amount(r, s.Least)), named("at most %s", amount(r, s.Most))))
	lookup := named(", and look that up in the table %s", s.Table) + named(" under %s", amount(r, s.Column))
	switch {
	case s.Draw != "":
		return []string{"draw a card from " + string(s.Draw) + called}
	case s.Value != "" && s.Table == "" && s.Name != "":
		return []string{formula.Spaced(string(s.Name)) + " is " + amount(r, s.Value) + when(len(s.Modifiers) > 0, ", with the modifiers below") + bounds}
	case s.Value != "":
		return []string{"take " + amount(r, s.Value) + when(len(s.Modifiers) > 0, " with the modifiers below") + bounds + lookup + called}
	case s.Dice == "" && s.Table != "":
		return []string{"roll " + r.Table(s.Table).Dice.String() + " on the table " + string(s.Table) + named(" under %s", amount(r, s.Column)) + called}
	case s.Dice == "":
		return nil
	}
	clauses = []string{"throw " + describeDice(r, s) + bounds + describeReading(r, s) + lookup + called}
	if len(s.Reroll) > 0 {
		clauses = append(clauses, "throw any "+wording.Or(s.Reroll)+" again, once"+named(", up to %s of them", amount(r, s.Rerolls)))
	}
	for _, n := range s.Natural {
		clauses = append(clauses, fmt.Sprintf("%s is how many show %s", formula.Spaced(string(n.ID)), wording.Or(n.Faces)))
	}
	return append(clauses, when(s.Sure, "the highest and lowest faces always count as they are, whatever the modifiers"))
}

func describeDice(r *rulebook.Rules, s *rulebook.Step) string {
	var dice rulebook.Dice
	die := named("%s ", s.Die)
	if _, numbered := s.Die.Number(); numbered {
		die = string(s.Die) + "-sided "
	}
	switch n, plain := s.Dice.Whole(); {
	case dice.UnmarshalText([]byte(s.Dice)) == nil:
		return dice.String()
	case plain && n == 1:
		return "one " + die + "die"
	case plain:
		return fmt.Sprint(n, " ", die, "dice")
	}
	return "as many " + die + "dice as " + amount(r, s.Dice)
}

func describeReading(r *rulebook.Rules, s *rulebook.Step) string {
	reading := cmp.Or(
		named(", count those that reach %s", amount(r, s.Succeed)), named(", count those that fall short of %s", amount(r, s.Fail)),
		named(", count those at or under %s", amount(r, s.Under)), named(", count those that show %s", wording.Or(s.Count)),
		when(s.Read != "sum", named(", take the %s", s.Read)), when(s.Dice != "1" && !strings.HasPrefix(string(s.Dice), "1d") && !strings.HasPrefix(string(s.Dice), "d"), ", add them up"))
	return reading + when(len(s.Modifiers) > 0, " with the modifiers below")
}

func describeEffects(r *rulebook.Rules, s *rulebook.Step) (clauses []string) {
	each := func(pairs []*rulebook.Pair, word func(whom, whose, name string, f rulebook.Formula) string) {
		for _, p := range pairs {
			owner, name, dotted := strings.Cut(p.ID, ".")
			whom, whose := formula.Whom(owner), formula.Whom(owner)+"'s "
			if strings.HasSuffix(whom, "s") {
				whom, whose = "each of "+whom, whom+"' "
			}
			if !dotted {
				whom, whose, name = "it", "", owner
			}
			clauses = append(clauses, word(whom, whose, formula.Spaced(name), p.Value))
		}
	}
	provided := func(f rulebook.Formula) string { return when(f != "true", " if "+condition(r, f)) }
	each(s.Deal, func(whom, _, name string, f rulebook.Formula) string {
		return fmt.Sprintf("%s draws up to %s cards from %s", strings.Replace(whom, "it", "the side", 1), amount(r, f), name)
	})
	each(s.Add, func(_, whose, name string, f rulebook.Formula) string {
		if n, plain := f.Whole(); plain && n < 0 {
			return fmt.Sprintf("take %d from %s%s", -n, whose, name)
		}
		if taken, negative := strings.CutPrefix(amount(r, f), "minus "); negative && !strings.ContainsAny(string(f[1:]), "+-?") {
			return fmt.Sprintf("take %s from %s%s", taken, whose, name)
		}
		return fmt.Sprintf("add %s to %s%s", amount(r, f), whose, name)
	})
	each(s.Set, func(_, whose, name string, f rulebook.Formula) string {
		return fmt.Sprintf("set %s%s to %s", whose, name, amount(r, f))
	})
	each(s.Become, func(whom, _, name string, f rulebook.Formula) string { return whom + " becomes " + name + provided(f) })
	each(s.Clear, func(whom, _, name string, f rulebook.Formula) string {
		return whom + " is no longer " + name + provided(f)
	})
	each(s.Retire, func(_, _, name string, f rulebook.Formula) string {
		return formula.Whom(name) + when(strings.HasSuffix(name, "s"), " each") + " must fall back " + amount(r, f)
	})
	each(s.Owe, func(whom, _, name string, f rulebook.Formula) string {
		return whom + " owes the entry " + name + provided(f)
	})
	return clauses
}
