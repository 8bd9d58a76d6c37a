package bertonian

import (
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/luck"
)

// Initiative is how this turn's order of play is being settled.
type Initiative struct {
	Chooser forces.Side  `json:"chooser,omitempty"`
	Last    forces.Side  `json:"last,omitempty"` // who chose the time before
	Bids    [2]luck.Card `json:"bids,omitzero"`  // by army
}

// Bidding remembers it. A bid that is still face down is concealed from the other side.
var Bidding = &engine.Memory[Initiative]{ID: "bidding", Public: true, Reveals: bothBid}

func initiative(s *engine.State) Initiative { return Bidding.Of(s, forces.WholeGame) }

func setInitiative(d *engine.Draft, i Initiative) { Bidding.Set(d, forces.WholeGame, i) }

func bothBid(i Initiative) bool { return i.Bids[0].Rank != 0 && i.Bids[1].Rank != 0 }

// unseenBid finds the army whose bid is face down, if that is not the seat's own.
func unseenBid(s *engine.State, seat forces.Seat) (army int, ok bool) {
	i := initiative(s)
	army = slices.IndexFunc(i.Bids[:], func(c luck.Card) bool { return c.Rank != 0 })
	return army, army >= 0 && !bothBid(i) && army != s.ArmyIndex(seat.Side)
}

func concealBid(d *engine.Draft, seat forces.Seat) {
	if army, ok := unseenBid(d.State, seat); ok {
		i := initiative(d.State)
		i.Bids[army] = luck.Card{}
		setInitiative(d, i)
		d.MoveCards(luck.InDeck, d.Pack.At(luck.Committed)...)
	}
}

func inventBid(d *engine.Draft, real *engine.State, seat forces.Seat) {
	if army, ok := unseenBid(real, seat); ok {
		i := initiative(d.State)
		i.Bids[army] = d.Deal(luck.Committed)
		setInitiative(d, i)
	}
}
