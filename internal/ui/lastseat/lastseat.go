// Package lastseat remembers, in a file beside a game, the seat at which it was left.
package lastseat

import (
	"cmp"
	"errors"
	"io/fs"
	"os"

	"s7tui/internal/engine/forces"
	"s7tui/internal/game"
)

// markPath names the file that says a game was last left at a player's seat. It holds a solo player's side, or nothing.
func markPath(gamePath string) string { return gamePath + ".table" }

// Remember lets a game be resumed among players without showing them the referee's view. Only a solo player comes
// back to that side's seat. The game itself does not depend on the mark, so a failure is no reason to stop play.
func Remember(gamePath string, seat forces.Seat, solo bool) {
	switch mark := markPath(gamePath); {
	case gamePath == "":
	case seat.Player && solo:
		_ = os.WriteFile(mark, []byte(seat.Side), 0o600)
	case seat.Player:
		_ = os.WriteFile(mark, nil, 0o600)
	default:
		_ = os.Remove(mark)
	}
}

// Marked names the seat at which a game was left, without opening the game.
func Marked(gamePath string) string {
	side, err := os.ReadFile(markPath(gamePath))
	if errors.Is(err, fs.ErrNotExist) {
		return game.RefereeSeat
	}
	return cmp.Or(string(side), game.TableSeat)
}

// Checked names the seat at which a game was left, or the table if it has no such seat.
func Checked(gamePath string) string {
	seat := Marked(gamePath)
	if seat == game.RefereeSeat || seat == game.TableSeat {
		return seat
	}
	g, err := game.Read(gamePath)
	if err == nil {
		_, err = g.Seat(seat)
	}
	if err != nil {
		return game.TableSeat
	}
	return seat
}
