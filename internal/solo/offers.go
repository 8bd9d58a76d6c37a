package solo

import (
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/rulebook"
)

// offered lists the entries of a rule set's own that the phase offers to a side, such as its command rolls.
func offered(s *engine.State, side forces.Side) []engine.Step {
	if !slices.ContainsFunc(s.Rules.Actions, func(a *rulebook.Action) bool { return slices.Contains(a.Offer, rulebook.Moment(s.Phase)) }) {
		return nil
	}
	return slices.DeleteFunc(s.Steps(), func(step engine.Step) bool { return step.For.Side != side && (step.For.Unit == 0 || step.Side != side) })
}

// offer is an entry, and who is to make it.
type offer struct {
	verb rulebook.Verb
	to   forces.Holder
}

// openOffers lists the next offers. The checklist names only a few commands at a time, and is slow to do so in a large
// army, so one that has no condition is put to them all at once.
func (g *general) openOffers(all []command) (open []offer) {
	var everyone []rulebook.Verb
	for _, step := range offered(g.d.State, g.side) {
		if a := rulebook.Find(g.d.Rules.Actions, step.Verb); a.By != rulebook.OnCommand || a.When != "" {
			open = append(open, offer{step.Verb, step.For})
		} else if !slices.Contains(everyone, step.Verb) {
			everyone = append(everyone, step.Verb)
			for _, c := range all {
				open = append(open, offer{step.Verb, forces.OfCommand(g.side, c.Brigade)})
			}
		}
	}
	return open
}

// takeOffers makes each offered entry once. Any that needs the table to be measured is left for the player.
func (g *general) takeOffers() {
	d := g.d
	s := g.known()
	seen, all := enemiesOf(s, g.side), commands(s, g.side)
	byID := map[forces.BrigadeID]command{}
	for _, c := range all {
		byID[c.Brigade] = c
	}
	tried := map[offer]bool{}
	var open []offer
	for !d.Refused() {
		// One entry may change whether the next is on offer.
		if len(open) == 0 || rulebook.Find(s.Rules.Actions, open[0].verb).When != "" {
			open = slices.DeleteFunc(g.openOffers(all), func(o offer) bool { return tried[o] })
		}
		if len(open) == 0 {
			break
		}
		o := open[0]
		open, tried[o] = open[1:], true
		c, by := engine.Command{Verb: o.verb}, byID[o.to.Brigade]
		switch {
		case o.to.Unit != 0:
			c.Units, by = []forces.UnitID{o.to.Unit}, byID[s.Unit(o.to.Unit).Brigade]
		case rulebook.Find(s.Rules.Actions, o.verb).By == rulebook.OnSide || len(by.units) == 0:
			c.Side = g.side
		default:
			c.Units = []forces.UnitID{by.units[0].ID} // a unit stands for its command, and for none under it
		}
		g.fillIn(c, by.guess(seen), all)
	}
	m := memoOf(d.State, g.side, 0)
	m.Offered = d.Step + 1
	remember(d, m)
}

// fillIn completes an offered entry, and makes it with the best choice that the rules take without a warning.
func (g *general) fillIn(c engine.Command, sighting Sighting, all []command) {
	if len(all) == 0 {
		return
	}
	s, p := g.known(), g.d.Book.Procedure(c.Verb)
	choices := func(arg engine.Arg) (words []engine.Word) {
		for _, choice := range arg.Choices(s, s.Unit(all[0].units[0].ID)) {
			words = append(words, choice.Word)
		}
		if i := slices.IndexFunc(words, func(w engine.Word) bool { return slices.Contains(g.Prefer[sighting.Gap], w) }); i > 0 {
			words[0], words[i] = words[i], words[0]
		}
		return words
	}
	words := []engine.Word{""}
	for _, arg := range p.Args {
		switch arg.Kind {
		case engine.KindWord:
			words = choices(arg)
		case engine.KindCount:
			c.Number = 1
		case engine.KindSpan, engine.KindTarget, engine.KindFriend:
			return
		}
	}
	c.Params = map[engine.Key]engine.Value{}
	for _, param := range p.Params {
		if !param.Needed {
			continue
		}
		value := engine.Value{Number: 1}
		if param.Kind == engine.KindWord {
			offered := choices(param)
			if len(offered) == 0 {
				return
			}
			value = engine.Value{Word: offered[0]}
		}
		c.Params[param.Name] = value
	}
	for _, c.Word = range words {
		if r, err := engine.Foresee(s, c); err == nil && len(r.Warnings) == 0 {
			g.d.Run(c)
			return
		}
	}
}
