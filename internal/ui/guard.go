package ui

import (
	"errors"
	"fmt"
	"runtime/debug"

	tea "github.com/charmbracelet/bubbletea"
)

// guard stands between Bubble Tea and the model. It turns a panic into an orderly end, which restores the terminal.
type guard struct {
	model *model
	open  func() error
	quit  func() // ends the program from where no command can be returned
	panic error  // with its stack
}

// run shows a model until it quits or panics, and then closes its game. It opens the game in Init, once the renderer
// is counting down to its first frame, so that the two waits overlap.
func run(m *model, open func() error, options ...tea.ProgramOption) error {
	g := &guard{model: m, open: open}
	program := tea.NewProgram(g, append(options, tea.WithAltScreen(), tea.WithMouseCellMotion(), tea.WithFPS(framesPerSecond))...)
	g.quit = func() { go program.Quit() }
	_, err := program.Run()
	if g.panic != nil {
		// What is safe comes last, where a long stack cannot push it off the screen.
		safe := errors.New(m.salvage())
		return errors.Join(g.panic, err, m.close(), safe)
	}
	return errors.Join(err, m.failed, m.close())
}

// attempt does some of the model's work, unless it has panicked before and so cannot be trusted.
func (g *guard) attempt(work func()) {
	if g.panic != nil {
		return
	}
	defer func() {
		if cause := recover(); cause != nil {
			g.panic = fmt.Errorf("panic: %v\n\n%s", cause, debug.Stack())
			g.quit()
		}
	}()
	work()
}

func (g *guard) Init() (cmd tea.Cmd) {
	g.attempt(func() {
		if err := g.open(); err != nil {
			g.model.done, g.model.failed, cmd = true, err, tea.Quit
			return
		}
		cmd = g.model.client.wait()
	})
	return cmd
}

func (g *guard) Update(msg tea.Msg) (_ tea.Model, cmd tea.Cmd) {
	g.attempt(func() { cmd = g.model.Update(msg) })
	return g, cmd
}

func (g *guard) View() (frame string) {
	g.attempt(func() { frame = g.model.View() })
	return frame
}
