package ui

import (
	"cmp"
	"errors"
	"io/fs"
	"os"

	"s7tui/internal/engine"
	"s7tui/internal/game"
)

// playersMark names the file that says a game was last left at a player's seat. It holds a solo player's side, or nothing.
func playersMark(gamePath string) string { return gamePath + ".table" }

// rememberSeat lets a game be resumed among players without showing them the referee's view. Only a solo player comes
// back to his own side's seat. The game itself does not depend on the mark, so a failure is no reason to stop play.
func rememberSeat(gamePath string, seat engine.Seat, solo bool) {
	switch mark := playersMark(gamePath); {
	case gamePath == "":
	case seat.Player && solo:
		_ = os.WriteFile(mark, []byte(seat.Side), 0o600)
	case seat.Player:
		_ = os.WriteFile(mark, nil, 0o600)
	default:
		_ = os.Remove(mark)
	}
}

func resumingSeat(gamePath string) string {
	side, err := os.ReadFile(playersMark(gamePath))
	if errors.Is(err, fs.ErrNotExist) {
		return game.RefereeSeat
	}
	return cmp.Or(string(side), game.TableSeat)
}

// checkedSeat names the seat at which a game was left, or the table if it has no such seat.
func checkedSeat(gamePath string) string {
	seat := resumingSeat(gamePath)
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
