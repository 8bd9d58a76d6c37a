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

// remember lets a game be resumed among players without showing them the referee's view.
// The game itself does not depend on the mark, so a failure is no reason to stop play.
func (d *desk) remember(seat engine.Seat) {
	switch mark := playersMark(d.game.Path()); {
	case d.game.Path() == "":
	case seat.Player:
		_ = os.WriteFile(mark, []byte(unless(!d.alone(seat), string(seat.Side))), 0o600)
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

// LastSeat names the seat at which a game was left, or the table if it has no such seat.
func LastSeat(gamePath string) string {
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

// resume opens a saved game at the seat where it was left.
func resume(gamePath string) (event, error) {
	g, err := game.Open(gamePath)
	if err != nil {
		return nil, err
	}
	return opened{game: g, seat: LastSeat(gamePath)}, nil
}
