package ui

import (
	"errors"

	"s7tui/internal/engine"
	"s7tui/internal/game"
	"s7tui/internal/web"
)

// Do makes an entry.
func (d *desk) Do(seat engine.Seat, line string) (game.Reply, error) { return d.game.Do(seat, line) }

// SaveAs keeps the game in a new file from now on. A lesson that is saved becomes an ordinary game.
func (d *desk) SaveAs(path string) error {
	if err := d.game.SaveAs(path); err != nil {
		return err
	}
	d.lesson = nil
	return nil
}

// CarryOver brings the seat and the phones' links along from the game's old name.
func (d *desk) CarryOver(oldPath string) error {
	d.remember(d.battle.seat)
	if d.phones != nil {
		return d.phones.Follow(d.game.Path())
	}
	return web.CopyLinks(oldPath, d.game.Path())
}

// Close stops the phone pages and closes the game. If its file has been lost, closing makes a copy, which is marked
// with the seat.
func (d *desk) Close() error {
	old := d.game.Path()
	err := errors.Join(d.stopPhones(), d.game.Close())
	switch {
	case d.game.Path() == old:
	case d.battle != nil:
		d.remember(d.battle.seat)
	default:
		d.remember(seatNamed(d.game, game.TableSeat))
	}
	return err
}
