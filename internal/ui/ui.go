// Package ui is the terminal screen. It reaches a game only through package game, and knows no rules.
package ui

import (
	"errors"
	"os"
	"runtime/debug"
	"time"

	tea "github.com/charmbracelet/bubbletea"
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
	first := &opening{open: func() (*model, error) { return newModel(o, newTheme(os.Getenv("NO_COLOR") == "")) }}
	_, err := tea.NewProgram(first, tea.WithAltScreen(), tea.WithMouseCellMotion(), tea.WithFPS(framesPerSecond)).Run()
	if first.model == nil {
		return errors.Join(first.err, err)
	}
	return errors.Join(err, first.model.failed, first.model.close())
}

// putOffCollecting keeps the garbage collector out of the first few frames. Its first cycle otherwise falls while
// the game is being read, which is enough to miss a frame.
func putOffCollecting() {
	const frames = 4
	usual := debug.SetGCPercent(-1)
	time.AfterFunc(frames*time.Second/framesPerSecond, func() { debug.SetGCPercent(usual) })
}

// opening stands in for the model while the game is read. That happens in Init, once the renderer is counting down
// to its first frame, so the two waits overlap.
type opening struct {
	open  func() (*model, error)
	model *model
	err   error
}

func (o *opening) Init() tea.Cmd {
	if o.model, o.err = o.open(); o.err != nil {
		o.model = nil
		return tea.Quit
	}
	return o.model.Init()
}

func (o *opening) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if o.model == nil {
		return o, nil
	}
	return o.model.Update(msg)
}

func (o *opening) View() string { return "" }
