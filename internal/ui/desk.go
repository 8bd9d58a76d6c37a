package ui

import (
	"cmp"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/game"
	"s7tui/internal/view"
)

// desk is an open game and the screen now showing of it. It holds the little that outlives a change of seat:
// all else belongs to a battle, which is thrown away with its seat.
type desk struct {
	screen
	seated    *battle // nil while a curtain is down
	theme     *theme
	game      *game.Game
	machine   *machine
	phones    phoneServer // nil until they are asked for
	lesson    *lesson     // nil unless the game is one
	uncovered bool        // curtains are switched off
}

// openDesk shows a game from the seat that was asked for.
func openDesk(t *theme, e opened, on *machine) (*desk, error) {
	seat, err := e.game.Seat(cmp.Or(e.seat, game.RefereeSeat))
	if err != nil {
		return nil, err
	}
	d := &desk{theme: t, game: e.game, machine: on, lesson: e.lesson}
	begin := func() { d.sit(seat).welcome(e.script) }
	if seat.Side == "" || d.alone(seat) {
		begin()
	} else {
		d.screen = &curtain{desk: d, seat: seat, lift: begin}
	}
	return d, nil
}

// seat finds a seat that every game has, or one of its own sides'.
func (d *desk) seat(name string) engine.Seat {
	seat, err := d.game.Seat(name)
	if err != nil {
		return engine.Seat{Player: true} // whatever went wrong, it must not show more
	}
	return seat
}

// sit builds a seat's screen from nothing.
func (d *desk) sit(seat engine.Seat) *battle {
	b := newBattle(d, seat)
	d.screen, d.seated = b, b
	d.remember(seat)
	return b
}

// trying reports whether the game is the lesson or a battle being watched, which leave for the start screen.
func (d *desk) trying() bool { return d.lesson != nil || d.seated != nil && d.seated.watch != nil }

func (d *desk) toTable() { d.sit(d.seat(game.TableSeat)) }

// change goes to another seat, through a curtain if it has secrets. With a line to enter there, it comes back
// to the table afterwards.
func (d *desk) change(seat engine.Seat, errand string) {
	lift := func() {
		if b := d.sit(seat); errand != "" {
			b.onErrand = true
			b.openOwed(errand)
		}
	}
	if d.uncovered || atTable(seat) || d.alone(seat) {
		lift()
	} else {
		d.screen, d.seated = &curtain{desk: d, seat: seat, lift: lift}, nil
	}
}

// alone reports whether a side's player faces only the solo opponent, and so has nobody to keep secrets from.
func (d *desk) alone(seat engine.Seat) bool {
	v := d.game.View(seat)
	return seat.Side != "" && !slices.ContainsFunc(v.Armies(), func(a view.Army) bool {
		return v.Automated(a.Side) == (a.Side == seat.Side)
	})
}

func atTable(seat engine.Seat) bool { return seat.Player && seat.Side == "" }

// seatWord is the name by which a seat is asked for.
func seatWord(seat engine.Seat) string {
	if !seat.Player {
		return game.RefereeSeat
	}
	return cmp.Or(string(seat.Side), game.TableSeat)
}

func seatName(seat engine.Seat) string {
	return capital(seatWord(seat)) + unless(!seat.Player, " seat")
}
