package main

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/mattn/go-runewidth"

	"s7tui/internal/engine/forces"
	"s7tui/internal/game"
	"s7tui/internal/text"
)

// call is one run of a subcommand: who is asking, and where the answer goes.
type call struct {
	in          io.Reader
	out, errOut io.Writer
	as          *string // the seat asked for, if the subcommand has the flag
	seat        forces.Seat
	json        bool
	ascii       bool
	failed      error // the first write that failed
}

func (c *call) noteWriteError(err error) {
	if c.failed == nil && err != nil {
		c.failed = fmt.Errorf("the output could not be written: %w", err)
	}
}

// say prints one line. Everything plain goes through here, so that no name or note can act on the terminal.
func (c *call) say(format string, args ...any) {
	_, err := fmt.Fprintln(c.out, forTerminal(strings.TrimRight(text.Clean(fmt.Sprintf(format, args...)), " "), c.ascii))
	c.noteWriteError(err)
}

func (c *call) sayLines(lines string) {
	for line := range strings.Lines(strings.TrimRight(text.CleanLines(lines), "\n")) {
		c.say("%s", line)
	}
}

// table prints rows in columns as wide as they look. A row of one cell is a heading, and sets no width.
func (c *call) table(rows [][]string) {
	widths := map[int]int{}
	for _, row := range rows {
		for i, cell := range row[:len(row)-1] {
			widths[i] = max(widths[i], runewidth.StringWidth(text.Clean(cell)))
		}
	}
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = runewidth.FillRight(text.Clean(cell), widths[i])
		}
		c.say("%s", strings.Join(cells, "  "))
	}
}

// The ways to lay JSON out.
const (
	oneLine  = ""
	indented = "  "
)

func (c *call) encode(value any, indent string) {
	encoder := json.NewEncoder(c.out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", indent)
	c.noteWriteError(encoder.Encode(value))
}

// notify passes on what creating or opening a game had to say.
func (c *call) notify(g *game.Game) {
	for _, notice := range g.Notices() {
		fmt.Fprintln(c.errOut, "s7tui:", forTerminal(text.Clean(notice), c.ascii))
	}
}

// takeSeat takes the seat asked for at a game that has just been opened.
func (c *call) takeSeat(g *game.Game) (err error) {
	c.notify(g)
	// An empty --as, as from an unset variable, must not open the referee's view.
	if c.as != nil {
		c.seat, err = g.Seat(*c.as)
	}
	return err
}

// read opens the game in GAME [UNIT] to look at it. The unit is 0 if none is named.
func (c *call) read(args []string) (*game.Game, forces.UnitID, error) {
	g, err := game.Read(args[0])
	if err != nil {
		return nil, 0, err
	}
	if err := c.takeSeat(g); err != nil {
		return nil, 0, err
	}
	if len(args) == 1 {
		return g, 0, nil
	}
	unit, err := g.Find(c.seat, args[1])
	return g, unit, err
}

// number is an entry's number for JSON, which a player is not given.
func (c *call) number(n int) *int {
	if c.seat.Player {
		return nil
	}
	return &n
}

// list keeps an empty list from being written as null.
func list[T any](items []T) []T {
	if items == nil {
		return []T{}
	}
	return items
}
