package ui

import (
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/view"
)

// sit builds a seat's screen from nothing.
func (d *desk) sit(seat engine.Seat) *battle {
	b := newBattle(newSession(d.theme, d.game, seat), d)
	d.screen, d.battle = b, b
	d.remember(seat)
	return b
}

func (d *desk) remember(seat engine.Seat) { rememberSeat(d.game.Path(), seat, d.alone(seat)) }

// change goes to another seat, through a curtain if it has secrets, and opens any line that is to be finished there.
func (d *desk) change(seat engine.Seat, line string) {
	sit := func() {
		if b := d.sit(seat); line != "" {
			b.FinishInPrivate(line)
		}
	}
	if d.curtainsOff || atTable(seat) || d.alone(seat) {
		sit()
	} else {
		d.dropCurtain(seat, sit)
	}
}

func (d *desk) dropCurtain(seat engine.Seat, onLift func()) {
	d.screen, d.battle, d.onLift = newCurtain(d.theme, seat), nil, onLift
}

func (d *desk) switchCurtains() {
	d.curtainsOff = !d.curtainsOff
	if d.curtainsOff {
		d.battle.say("Curtains are off.")
	} else {
		d.battle.say("Curtains are on.")
	}
}

// alone reports whether a side's player faces only the solo opponent, and so has nobody to keep secrets from.
func (d *desk) alone(seat engine.Seat) bool {
	v := d.game.View(seat)
	return seat.Side != "" && !slices.ContainsFunc(v.Armies(), func(a view.Army) bool {
		return v.Automated(a.Side) == (a.Side == seat.Side)
	})
}

// showCards opens the cards of a row's command. The referee's are drawn from that side's view.
func (d *desk) showCards(row view.Node) {
	seat := d.battle.seat
	if !seat.Player {
		seat = seatNamed(d.game, string(row.Side))
	}
	d.screen = newCardGrid(newSession(d.theme, d.game, seat), row)
}
