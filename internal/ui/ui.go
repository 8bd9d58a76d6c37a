// Package ui is the root of the terminal program: it reads keys and clicks, gives them to the start screen or the open
// game, and lays help over either. The screens and their parts are the packages under it.
package ui

import (
	"os"

	"s7tui/internal/ui/kit"
	"s7tui/internal/ui/lastseat"
)

// Options say what to open.
type Options struct {
	Path  string // a game file, or "" for the start screen
	Seat  string // a side's name or "table"; "" for the referee
	Addr  string // where the phone pages listen once they are asked for
	ASCII bool   // draw with nothing else
}

const framesPerSecond = 120

// Run takes over the terminal until the user quits.
func Run(o Options) error {
	m := newModel(thisMachine(o.Addr), kit.NewTheme(os.Getenv("NO_COLOR") == ""))
	return run(m, func() error { return m.open(o) })
}

// LastSeat names the seat at which a game was left, or the table if it has no such seat.
func LastSeat(gamePath string) string { return lastseat.Checked(gamePath) }
