package ui

import (
	"cmp"
	"errors"

	"s7tui/internal/engine"
	"s7tui/internal/game"
	"s7tui/internal/text"
)

func forceable(err error) bool {
	refusal, ok := errors.AsType[*engine.Refusal](err)
	return ok && refusal.Forceable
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
	return text.Capital(seatWord(seat)) + onlyIf(seat.Player, " seat")
}

// seatNamed finds a seat that every game has, or one of its own sides'.
func seatNamed(g *game.Game, name string) engine.Seat {
	seat, err := g.Seat(name)
	if err != nil {
		return engine.Seat{Player: true} // whatever went wrong, it must not show more
	}
	return seat
}
