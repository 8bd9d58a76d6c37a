package tactics

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/luck"
	"s7tui/internal/engine/onfield"
	"s7tui/internal/engine/speech"
	"s7tui/internal/wording"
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

var deeds = map[Script]string{
	Assault: "assault %s", Firefight: "engage %s with fire", Outflank: "turn the flank of %s", Hold: "hold %s",
	Screen: "watch %s from a distance", Withdraw: "withdraw towards %s", Reserve: "wait in reserve before %s",
}

var becauses = map[Reason]string{
	Stronger: "with the odds in its favour", Weaker: "not having the odds for an assault", Behind: "with points needed and time short",
	Ahead: "with no need to risk a lead", Unguarded: "which the enemy had left open", Ours: "which its side already had",
	Preparing: "to let the guns prepare the way", Supporting: "while others came at the front", Unneeded: "until the rest had need of it",
	Shattered: "being too worn to go on", Ordered: "as it was told", Foreseen: "which came out best when it played the battle ahead",
}

// Words is an order and its reason, to follow "should" or "was to".
func Words(s *engine.State, o Order) string {
	place := cmp.Or(o.Site, s.Field.SquareOf(o.At))
	if o.Site == "" && o.Script != Hold && o.Script != Withdraw && o.Why != Ordered {
		place = "the enemy at " + place
	}
	return fmt.Sprintf(cmp.Or(deeds[o.Script], "go to %s"), place) + ", " + becauses[o.Why]
}

// Line is one of the opponent's entries as a player would type it.
func Line(s *engine.State, c engine.Command) string {
	words := []string{string(c.Verb)}
	add := func(given bool, word string) {
		if given {
			words = append(words, word)
		}
	}
	add(c.General != 0, fmt.Sprint(c.General))
	add(c.Side != "", speech.Typed(c.Side))
	add(c.Brigade != 0, speech.Typed(s.Brigade(c.Brigade).Name))
	add(len(c.Units) > 0, forces.Joined(c.Units))
	add(c.Target != 0, fmt.Sprint(c.Target))
	add(c.Word != "", string(c.Word))
	add(c.Text != "", speech.Typed(c.Text))
	add(c.Card.Rank != 0, c.Card.Code())
	add(c.Has(generic.KeyForm), "form="+string(c.Params[generic.KeyForm].Word))
	add(c.Has(onfield.KeyTo), "to="+c.Params[onfield.KeyTo].Place.At.String())
	add(c.Has(onfield.KeyFace), fmt.Sprint("face=", c.Params[onfield.KeyFace].Number))
	add(c.Has(generic.KeyDist), "dist=0")
	return strings.Join(append(words, wording.Strings(c.Facts)...), " ")
}
