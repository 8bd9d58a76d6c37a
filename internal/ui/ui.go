// Package ui is the terminal screen. It reaches a game only through package game, and knows no rules.
package ui

import (
	"os"
	"runtime/debug"
	"time"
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
	putOffCollecting()
	m := newModel(thisMachine(o.Addr), newTheme(os.Getenv("NO_COLOR") == ""))
	return run(m, func() error { return m.open(o) })
}

// putOffCollecting keeps the garbage collector out of the first few frames. Its first cycle otherwise falls while
// the game is being read, which is enough to miss a frame.
func putOffCollecting() {
	const frames = 4
	usual := debug.SetGCPercent(-1)
	time.AfterFunc(frames*time.Second/framesPerSecond, func() { debug.SetGCPercent(usual) })
}
