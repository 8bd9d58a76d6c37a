package solo

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/speech"
	"s7tui/internal/engine/verdict"
	"s7tui/internal/rulebook"
)

func bearingOf(intent Intent) bearing {
	switch intent {
	case attack, advance, commit:
		return forward
	case withdraw:
		return back
	}
	return standing
}

// giveOrders decides an intention for every command that has none this turn.
func (g *general) giveOrders() {
	d, s := g.d, g.known()
	seen, all := enemiesOf(s, g.side), commands(s, g.side)
	for i, c := range all {
		if c.Turn != s.Turn && (c.needsAnswer(seen) || !threatens(s.Unit(c.Sighting.Enemy))) {
			all[i].Sighting = c.guess(seen)
		}
	}
	a := g.takeStock(s, seen, all)
	for _, c := range all {
		if c.Turn == s.Turn {
			continue
		}
		c.Intent, c.Reason = g.intend(s, c, a)
		c.Turn, c.Committed = s.Turn, c.Committed || c.Intent == commit || c.Sighting.Gap == closeBy
		c.Tasks = g.tasks(seen, c)
		remember(d, c.Memo)
		g.announce(c)
		g.dispatch(c)
	}
	if m := memoOf(d.State, g.side, 0); !slices.Equal(m.Held, a.held) {
		m.Held = a.held
		remember(d, m)
	}
	if a.givesUp(s) {
		d.Say("The %s side concedes.", g.side).Weigh(speech.Decisive)
		verdict.Concede(d, g.side)
	}
}

// announce reads out a command's orders. Hidden units that are to move or fight come into view.
func (g *general) announce(c command) {
	d := g.d
	hidden := func(id forces.UnitID) bool { return d.Unit(id).Concealed() }
	for _, t := range c.Tasks {
		if hidden(t.Unit) && (bearingOf(c.Intent) == forward || c.Sighting.Gap == closeBy) {
			d.SetHidden(t.Unit, false)
			d.Say("%s comes into view: put it on the table.", d.Unit(t.Unit))
		}
	}
	open, audience := c.briefs(func(id forces.UnitID) bool { return !hidden(id) }), forces.Side("")
	if !slices.ContainsFunc(c.units, func(u *forces.Unit) bool { return !hidden(u.ID) }) {
		audience = g.side
	}
	d.Confide(audience, "", "%s will %s: %s.", c.name, c.Intent, c.Reason)
	for _, line := range open {
		d.Say("%s.", line)
	}
	for _, line := range c.briefs(hidden) {
		d.Confide(g.side, "", "%s.", line)
	}
}

// dispatch sends the written orders that match an intention, where the game has them. A brigade's order takes
// time to act, so a unit that must charge before then gets its own.
func (g *general) dispatch(c command) {
	d, task := g.d, rulebook.Order(c.Intent)
	if d.Book.Procedure(generic.VerbOrder) == nil {
		return
	}
	// An order to attack covers an advance, and is then in force when the enemy is reached.
	b := d.Brigade(c.Brigade)
	sent := cmp.Or(b.Pending.Task, b.Order.Task)
	if bearingOf(c.Intent) == forward {
		task = rulebook.Order(attack)
		if d.Rules.Order(sent).Charge {
			task = sent
		}
	}
	if c.Brigade != 0 && sent != task && rulebook.Find(d.Rules.Orders, task) != nil {
		d.Run(engine.Command{Verb: generic.VerbOrder, Brigade: c.Brigade, Word: engine.Word(task)})
	}
	for _, t := range c.Tasks {
		bound := generic.OrderOf(d.State, d.Unit(t.Unit))
		if own := chargeOrder(d.Rules); t.Charge && own != "" && bound != "" && !d.Rules.Order(bound).Charge {
			d.Run(engine.Command{Verb: generic.VerbOrder, Units: []forces.UnitID{t.Unit}, Word: engine.Word(own)})
		}
	}
}

// chargeOrder is the order that lets one unit charge, or "" if the game needs none.
func chargeOrder(r *rulebook.Rules) rulebook.Order {
	if i := slices.IndexFunc(r.Orders, func(o *rulebook.OrderRule) bool { return o.Unit && o.Charge }); i >= 0 {
		return r.Orders[i].ID
	}
	return ""
}

func (g *general) conditionOf(s *engine.State, c command) condition {
	unfit := 0
	for _, u := range c.units {
		if u.Disordered || u.Morale != rulebook.Steady {
			unfit++
		}
	}
	switch lost := 100 - c.tally.Percent(); {
	case lost >= g.Shattered || s.Brigade(c.Brigade).Spirit == forces.Broken:
		return shattered
	case lost >= g.Worn || 100*unfit > g.Unfit*len(c.units):
		return worn
	}
	return fresh
}

// temperOf is the name and temperament of the general over a unit. It is the same all game.
func (g *general) temperOf(s *engine.State, u *forces.Unit) (string, temper) {
	leader, _ := generic.Commander(s, u)
	chances, total := g.Rating[cmp.Or(leader.Rating, forces.Average)], 0.0
	for _, t := range tempers {
		total += chances[t]
	}
	name, left := cmp.Or(leader.Name, "its commander"), total*whim(s, g.side, "temper", int(leader.ID), int(leader.Brigade))
	for _, t := range tempers {
		left -= chances[t]
		if left < 0 {
			return name, t
		}
	}
	return name, tempers[0]
}

// factor is one row of weights, and the words for it.
type factor struct {
	weights
	words string
}

// intend picks the intention with the highest score, and gives the two things that weighed most for it.
func (g *general) intend(s *engine.State, c command, a army) (Intent, string) {
	state := g.conditionOf(s, c)
	if intent, reason := g.asReserve(s, c, a); intent != "" && state == fresh && a.prospect != beaten {
		return intent, reason
	}
	name, mood := g.temperOf(s, c.units[0])
	gap, enemy := c.Sighting.Gap, "the enemy is "+string(c.Sighting.Gap)
	if c.Sighting.Enemy == 0 {
		gap, enemy = far, "no enemy is in sight"
	}
	factors := []factor{
		{g.Condition[state], "the command is " + string(state)},
		{g.Plan[g.plan()], "the plan is to " + string(g.plan())},
		{g.Temper[mood], fmt.Sprintf("%s is %s", name, mood)},
		{g.Gap[gap], enemy},
		{g.Prospect[a.prospect], a.prospect.words()},
		{g.Aim[c.Aim.Purpose], c.Aim.String()},
	}
	best, top := hold, math.Inf(-1)
	for i, intent := range intents {
		score := g.Whim * whim(s, g.side, "intent", int(c.Brigade), s.Turn, i)
		for _, f := range factors {
			score += f.weights[intent]
		}
		if score > top {
			best, top = intent, score
		}
	}
	factors = slices.DeleteFunc(factors, func(f factor) bool { return f.weights[best] <= 0 })
	slices.SortStableFunc(factors, func(a, b factor) int { return cmp.Compare(b.weights[best], a.weights[best]) })
	var reasons []string
	for _, f := range factors[:min(2, len(factors))] {
		reasons = append(reasons, f.words)
	}
	return best, cmp.Or(strings.Join(reasons, " and "), name+" thinks it best")
}

// asReserve keeps the army's reserve back until it is needed. For any other command it gives no intention.
func (g *general) asReserve(s *engine.State, c command, a army) (Intent, string) {
	rule := g.Reserve[g.plan()]
	if c.Committed || c.Sighting.Gap == closeBy || len(a.commands) < rule.Commands || c.Brigade != a.reserve {
		return "", ""
	}
	switch {
	case a.prospect == ahead:
	case a.crisis != "":
		return commit, a.crisis
	case s.Turn >= rule.Turn:
		return commit, "its hour has come"
	}
	return hold, "it is the reserve"
}

// reserveOf is the command that the scenario calls the reserve, or else the last that has infantry.
func reserveOf(s *engine.State, all []command) forces.BrigadeID {
	last := all[len(all)-1].Brigade
	for _, c := range all {
		if !c.has(s, rulebook.Infantry) {
			continue
		}
		last = c.Brigade
		if strings.Contains(strings.ToLower(c.name), "reserve") {
			break
		}
	}
	return last
}
