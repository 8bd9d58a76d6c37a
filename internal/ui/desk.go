package ui

import (
	"cmp"
	"os"

	"s7tui/internal/engine"
	"s7tui/internal/game"
	"s7tui/internal/web"
)

// desk is an open game and the screen now showing of it. It holds the little that outlives a change of seat:
// all else belongs to a battle, which is thrown away with its seat.
type desk struct {
	screen
	seated    *battle // nil while a curtain is down
	theme     *theme
	game      *game.Game
	addr      string      // where the phone pages are to listen
	phones    *web.Server // nil until they are asked for
	lesson    *lesson     // nil unless the game is one
	uncovered bool        // curtains are switched off
	resumable bool        // the start screen opened it, and so will offer it again
}

// openDesk shows a game from the seat that was asked for.
func openDesk(t *theme, e opened, addr string) (*desk, error) {
	seat, err := e.game.Seat(cmp.Or(e.seat, game.RefereeSeat))
	if err != nil {
		return nil, err
	}
	d := &desk{theme: t, game: e.game, addr: addr, resumable: e.resumable, lesson: e.lesson}
	begin := func() { d.sit(seat).welcome(e.script) }
	if seat.Side == "" {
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
	if d.uncovered || atTable(seat) {
		lift()
	} else {
		d.screen, d.seated = &curtain{desk: d, seat: seat, lift: lift}, nil
	}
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

// playersMark names the empty file that says a game was last left at a player's seat.
func playersMark(gamePath string) string { return gamePath + ".table" }

// remember lets the start screen resume a game among players without showing them the referee's view.
// The game itself does not depend on the mark, so a failure is no reason to stop play.
func (d *desk) remember(seat engine.Seat) {
	switch mark := playersMark(d.game.Path()); {
	case !d.resumable:
	case seat.Player:
		_ = os.WriteFile(mark, nil, 0o600)
	default:
		_ = os.Remove(mark)
	}
}

func resumingSeat(gamePath string) string {
	if _, err := os.Stat(playersMark(gamePath)); err == nil {
		return game.TableSeat
	}
	return game.RefereeSeat
}
