package main

import (
	"bufio"
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"s7tui/internal/entry"
	"s7tui/internal/game"
)

func doCommand() *cobra.Command {
	return withSeat(withJSON(&cobra.Command{
		Use:   "do GAME [LINE]...",
		Short: "Make entries in a game",
		Long: "Make entries in a game, one for each LINE, stopping at the first refusal. With no LINE they are read\n" +
			"from standard input, where blank lines and lines that start with # are passed over.",
		Example: "  s7tui do club-night.s7 \"fire 107 205 4\" next\n" +
			"  s7tui do club-night.s7 --json < turn1.txt",
		Args: takes(math.MaxInt, "GAME"),
		RunE: run(func(c *call, args []string) error { return c.do(args[0], args[1:]) }),
	}))
}

// What do --json prints for a line.
type (
	accepted struct {
		OK    bool `json:"ok"`
		Entry *int `json:"entry,omitempty"`
		game.Reply
	}
	refused struct {
		OK    bool   `json:"ok"`
		Error string `json:"error"`
		Line  int    `json:"line,omitempty"` // counting from 1
	}
)

func (c *call) do(path string, lines []string) error {
	g, err := game.Open(path)
	if err != nil {
		return c.refuse(0, err)
	}
	switch err = c.sit(g); {
	case err != nil:
		err = c.refuse(0, err)
	case len(lines) == 0:
		err = c.enterInput(g)
	default:
		err = c.enterArguments(g, lines)
	}
	return errors.Join(err, g.Close())
}

func (c *call) enterArguments(g *game.Game, lines []string) error {
	for i, line := range lines {
		err := c.enter(g, i+1, line)
		if errors.As(err, new(*game.Incomplete)) && i+1 < len(lines) && !strings.Contains(line, " ") {
			return fmt.Errorf("%w\nEach LINE is one argument: put quotes around it", err)
		}
		if err != nil || c.failed != nil {
			return err
		}
	}
	return nil
}

func (c *call) enterInput(g *game.Game) error {
	// Windows editors and shells write a byte order mark, and sometimes UTF-16.
	input := bufio.NewScanner(transform.NewReader(c.in, unicode.BOMOverride(transform.Nop)))
	n := 1
	for ; c.failed == nil && input.Scan(); n++ {
		if line := strings.TrimSpace(input.Text()); line != "" && !strings.HasPrefix(line, "#") {
			if err := c.enter(g, n, line); err != nil {
				return err
			}
		}
	}
	err := input.Err()
	if errors.Is(err, bufio.ErrTooLong) {
		err = entry.ErrTooLong
	}
	if err != nil {
		return fmt.Errorf("line %d: %w", n, c.refuse(n, err))
	}
	return nil
}

// longestQuote is how much of a refused line its error repeats.
const longestQuote = 60

func (c *call) enter(g *game.Game, n int, line string) error {
	reply, err := g.Do(c.seat, line)
	switch {
	case err != nil:
		return fmt.Errorf("line %d (%.*s): %w", n, longestQuote, line, c.refuse(n, err))
	case c.json:
		reply.Warnings = list(reply.Warnings)
		c.encode(accepted{true, c.number(reply.Entry), reply}, oneLine)
		return nil
	case reply.Entry == 0:
		c.say("%s", reply.Text)
	default:
		c.say("#%d %s", reply.Entry, reply.Text)
	}
	for _, warning := range reply.Warnings {
		c.say("  ! %s", warning)
	}
	return nil
}

// refuse tells a program that is reading the output, and hands the error back.
func (c *call) refuse(line int, err error) error {
	if c.json {
		c.encode(refused{Error: err.Error(), Line: line}, oneLine)
	}
	return err
}
