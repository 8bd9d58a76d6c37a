package host

import (
	"slices"

	"s7tui/internal/engine/forces"
	"s7tui/internal/ui/battle"
	"s7tui/internal/ui/cards"
	"s7tui/internal/ui/curtain"
	"s7tui/internal/ui/lastseat"
	"s7tui/internal/ui/seated"
	"s7tui/internal/view"
)

// sit builds a seat's screen from nothing.
func (h *Host) sit(seat forces.Seat) *battle.Screen {
	b := battle.New(seated.New(h.theme, h.game, seat), h)
	h.Screen, h.battle = b, b
	h.remember(seat)
	return b
}

func (h *Host) remember(seat forces.Seat) { lastseat.Remember(h.game.Path(), seat, h.playsSolo(seat)) }

// change goes to another seat, through a curtain if it has secrets, and opens any line that is to be finished there.
func (h *Host) change(seat forces.Seat, line string) {
	sit := func() {
		if b := h.sit(seat); line != "" {
			b.FinishInPrivate(line)
		}
	}
	if h.curtainsOff || seated.AtTable(seat) || h.playsSolo(seat) {
		sit()
	} else {
		h.dropCurtain(seat, sit)
	}
}

func (h *Host) dropCurtain(seat forces.Seat, onLift func()) {
	h.Screen, h.battle, h.onLift = curtain.New(h.theme, seat), nil, onLift
}

func (h *Host) switchCurtains() {
	h.curtainsOff = !h.curtainsOff
	if h.curtainsOff {
		h.battle.Say("Curtains are off.")
	} else {
		h.battle.Say("Curtains are on.")
	}
}

// playsSolo reports whether a side's player faces only the solo opponent, and so has nobody to keep secrets from.
func (h *Host) playsSolo(seat forces.Seat) bool {
	v := h.game.View(seat)
	return seat.Side != "" && !slices.ContainsFunc(v.Armies(), func(a view.Army) bool {
		return v.Automated(a.Side) == (a.Side == seat.Side)
	})
}

// showCards opens the cards of a row's command. The referee's are drawn from that side's view.
func (h *Host) showCards(row view.Node) {
	seat := h.battle.Seat
	if !seat.Player {
		seat = seated.SeatNamed(h.game, string(row.Side))
	}
	h.Screen = cards.New(seated.New(h.theme, h.game, seat), row)
}
