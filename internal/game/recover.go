package game

import (
	"errors"
	"slices"

	"s7tui/internal/disk"
	"s7tui/internal/journal"
)

// Recovery says how much of a game was copied.
type Recovery struct {
	Game         string `json:"game"`
	Entries      int    `json:"entries"`
	Turn         int    `json:"turn"`
	LeftOut      int    `json:"lines_left_out"`
	FirstLeftOut int    `json:"first_left_out,omitempty"` // the number of the first damaged line
}

// Recover copies a game, as far as its first damaged line, to a new file. Later lines rest on that one, so they
// are left out too. It never overwrites a file, and never changes the original.
func Recover(from, to string) (Recovery, error) {
	c, err := journal.Salvage(disk.OS, from)
	if err != nil {
		return Recovery{}, err
	}
	g, leftOut := &Game{path: from}, c.Unread
	// A line can be whole and still not fit the game.
	for err := g.load(&c.Contents); err != nil; err = g.load(&c.Contents) {
		damage, ok := errors.AsType[*journal.Damage](err)
		if !ok || damage.Header {
			return Recovery{}, err
		}
		good := slices.IndexFunc(c.Records, func(r journal.Record) bool { return r.FileLine == damage.Line })
		for _, r := range c.Records[good:] {
			leftOut = append(leftOut, r.FileLine)
		}
		c.Records = c.Records[:good]
	}
	if err := c.SaveAs(disk.OS, to, len(c.Records)); err != nil {
		return Recovery{}, err
	}
	r := Recovery{Game: to, Entries: g.Entries(), Turn: g.state.Turn, LeftOut: len(leftOut)}
	if len(leftOut) > 0 {
		r.FirstLeftOut = slices.Min(leftOut)
	}
	return r, nil
}
