package seated

import (
	"cmp"
	"errors"

	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/speech"
	"s7tui/internal/game"
	"s7tui/internal/text"
	"s7tui/internal/ui/kit"
)

// Forceable reports whether the referee could overrule a refusal.
func Forceable(err error) bool {
	refusal, ok := errors.AsType[*speech.Refusal](err)
	return ok && refusal.Forceable
}

// AtTable reports whether a seat is the one that both players share.
func AtTable(seat forces.Seat) bool { return seat.Player && seat.Side == "" }

// SeatWord is the name by which a seat is asked for.
func SeatWord(seat forces.Seat) string {
	if !seat.Player {
		return game.RefereeSeat
	}
	return cmp.Or(string(seat.Side), game.TableSeat)
}

// SeatName is a seat as a title names it.
func SeatName(seat forces.Seat) string {
	return text.Capital(SeatWord(seat)) + kit.OnlyIf(seat.Player, " seat")
}

// SeatNamed finds a seat that every game has, or one of its own sides'.
func SeatNamed(g *game.Game, name string) forces.Seat {
	seat, err := g.Seat(name)
	if err != nil {
		return forces.Seat{Player: true} // whatever went wrong, it must not show more
	}
	return seat
}
