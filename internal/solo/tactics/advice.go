package tactics

import (
	"cmp"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/luck"
)

// Advise plays a side's part in the phase on a game that is only imagined, and gives its plan and its entries.
func (g *Game) Advise(world *engine.State, side forces.Side) (orders []Order, entries []engine.Command) {
	t := &unattended{s: world, dice: luck.Generator{Seed: world.Seed}, heard: func(c engine.Command, _ engine.Result, err error) {
		if err == nil {
			entries = append(entries, c)
		}
	}}
	t.Keep(g.Hand(side))
	t.Keep(Skilled.Effect(forces.OfSide(side), Normal))
	t.Keep(Schemed.Effect(forces.OfSide(side), Scheme{}))
	p := g.newPlayer(world, t, side)
	p.plan()
	due := world.DueNow()
	if i := slices.IndexFunc(due, func(o engine.Owed) bool { return o.Unit != 0 && world.Unit(o.Unit).Side == side }); i >= 0 {
		p.settle(due[i])
	} else if t.Keep(Acted.Effect(forces.OfSide(side), 0)); !p.conceded && g.hasPart(world, side) {
		p.phase()
	}
	return p.scheme.Orders, entries
}

// Account is every order that a side has given, in order of time.
func Account(s *engine.State, side forces.Side) []Order {
	scheme := Schemed.Of(s, forces.OfSide(side))
	all := slices.Concat(scheme.Earlier, scheme.Orders)
	slices.SortStableFunc(all, func(a, b Order) int { return cmp.Or(a.Turn-b.Turn, cmp.Compare(a.Brigade, b.Brigade)) })
	return all
}
