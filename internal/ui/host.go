package ui

import (
	"s7tui/internal/engine"
	"s7tui/internal/game"
	"s7tui/internal/view"
)

// host owns the open game, and whatever else outlives a change of seat. The screen changes the game only through it.
type host interface {
	// Do makes an entry.
	Do(seat engine.Seat, line string) (game.Reply, error)
	// SaveAs keeps the game in a new file from now on.
	SaveAs(path string) error
	// CarryOver brings along whatever went by the game's old name. It fails if the phones' links are lost.
	CarryOver(oldPath string) error
	Status() hostStatus
}

// hostStatus is what the screen shows of its host.
type hostStatus struct {
	lesson, phonesOn, curtainsOff bool
}

// changeSeat asks for another seat's screen. With a line to finish there, it comes back to the table afterwards.
type changeSeat struct {
	reported
	name, line string
}

// showCards asks for the cards of a row's command to fill the screen.
type showCards struct {
	reported
	row view.Node
}

// showPhones asks for the phones' links.
type showPhones struct{ reported }

// switchCurtains asks for curtains to be switched on if they are off, and off if they are on.
type switchCurtains struct{ reported }
