package tactics

import (
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/survey"
	"s7tui/internal/field"
	"s7tui/internal/rulebook"
)

const verbAttach rulebook.Verb = "attach"

// takeOffers makes the entries of a rule set's own that the phase offers the side, such as its command rolls.
func (p *player) takeOffers() {
	if p.s.Book.Written == nil || !slices.ContainsFunc(p.s.Rules.Actions, func(a *rulebook.Action) bool { return len(a.Offer) > 0 }) {
		return
	}
	tried := map[string]bool{}
	for again := true; again && !p.interrupted(); {
		again = false
		for _, step := range p.s.Steps() {
			if step.Side != p.side || step.Line == "" || tried[step.Line] || !p.s.Book.Procedure(step.Verb).Written || step.Verb == generic.VerbMove || step.Verb == generic.VerbFire {
				continue
			}
			tried[step.Line] = true
			if c, ok := p.read(step.Line); ok && p.leadsAll(c) && p.attempt(c) {
				again = true
			}
		}
	}
}

func (p *player) leadsAll(c engine.Command) bool {
	if len(c.Units) > 0 {
		return Leads(p.s, p.s.Unit(c.Units[0]))
	}
	return p.s.Automated(p.side) || delegation(p.s, p.side, c.Brigade).Task != ""
}

// giveOrders writes the orders that leave its units free to charge, where a game holds them to their orders, and posts the generals.
func (p *player) giveOrders() {
	if p.skill == Stand {
		return
	}
	p.postGenerals()
	r := p.s.Rules
	own := slices.IndexFunc(r.Orders, func(o *rulebook.OrderRule) bool { return o.Unit && o.Charge })
	whole := slices.IndexFunc(r.Orders, func(o *rulebook.OrderRule) bool { return !o.Unit && o.Charge })
	if own < 0 || whole < 0 {
		return
	}
	barred := func(task rulebook.Order) bool { return task != "" && !r.Order(task).Charge }
	bound := false
	for _, b := range p.s.Brigades {
		if b.Side != p.side || !barred(b.Order.Task) {
			continue
		}
		if bound = true; p.s.Automated(p.side) && (b.Pending.Task == "" || barred(b.Pending.Task)) {
			p.enter(engine.Command{Verb: generic.VerbOrder, Brigade: b.ID, Word: engine.Word(r.Orders[whole].ID)})
		}
	}
	if !bound || !p.s.Automated(p.side) {
		return
	}
	// A command's new order takes a turn to act.
	for _, o := range p.onsets() {
		for _, run := range o.runs {
			if barred(generic.OrderOf(p.s, p.s.Unit(run.t.id))) {
				c := order(generic.VerbOrder, run.t.id)
				c.Word = engine.Word(r.Orders[own].ID)
				p.enter(c)
			}
		}
	}
}

// postGenerals puts each general with the unit of his that has most need of him: one that must rally, or else the
// strongest that is close to the enemy.
func (p *player) postGenerals() {
	if p.skill == Stand || p.skill == Rush || p.skill == Easy {
		return
	}
	p.look()
	need := map[forces.UnitID]float64{}
	var room [24]*troop
	for _, t := range p.own {
		near := p.nearest(t.At, p.musket+2*p.stride, p.enemy(), 1, room[:0])
		if len(near) > 0 && t.led && !t.Hidden && !t.routed() && (t.arm == rulebook.Infantry || t.arm == rulebook.Cavalry) {
			need[t.id] = t.men * (1 + float64(t.look.Worn)/3) * fade(float64(near[0].Range(t.At)), 0, 2*(p.musket+2*p.stride))
		}
	}
	for _, g := range slices.Backward(p.s.Generals) {
		post, there := survey.Post(p.s, g)
		if g.Side != p.side || !there || len(need) == 0 || !p.s.Automated(p.side) && (g.Brigade == 0 || delegation(p.s, p.side, g.Brigade).Task == "") {
			continue
		}
		best, most := g.With, 1.3*need[g.With]
		for _, t := range p.nearest(post, float64(field.Measure(p.s.Field.Measures.Ride))/2, p.army(), 12, room[:0]) {
			_, attended := p.s.GeneralWith(t.id)
			if need[t.id] > most && !attended && (g.Brigade == 0 || p.s.Under(p.s.Unit(t.id), g.Brigade)) && t.Range(post) < field.Measure(p.s.Field.Measures.Ride)/2 {
				best, most = t.id, need[t.id]
			}
		}
		if best != g.With {
			p.attempt(engine.Command{Verb: verbAttach, General: g.ID, Units: []forces.UnitID{best}})
		}
	}
}
