package game

import (
	"cmp"
	"fmt"

	"s7tui/internal/engine"
	"s7tui/internal/engine/speech"
	"s7tui/internal/game/intake"
	"s7tui/internal/journal"
	"s7tui/internal/library"
	"s7tui/internal/rules"
	"s7tui/internal/wording"
)

// fillRules checks that the game's rule set can be played. If it can only with numbers or tables that its bundled
// ancestor has gained since the game began, fillRules returns the entry that adds them.
func (g *Game) fillRules() (*journal.Record, error) {
	fault := rules.Check(g.state.Rules, g.book)
	// A rule set of the user's own descends from the one whose procedures it uses.
	name := cmp.Or(g.state.Rules.Ancestor, g.state.Rules.Procedures)
	if fault == nil || !rules.Bundled(name) {
		return nil, fault
	}
	ancestor, err := library.LoadRules(name)
	if err != nil {
		return nil, err
	}
	filled, keys := intake.FillFrom(*g.state.Rules, ancestor, g.book)
	if len(keys) == 0 {
		return nil, fault
	}
	if err := rules.Check(filled, g.book); err != nil {
		return nil, err
	}
	result, err := engine.Direct(g.state, func(d *engine.Draft) { d.Adopt(filled) })
	result.Text = speech.Sentence{{Text: fmt.Sprintf(
		"This s7tui needs more of the rule set than the game had stored. Added from the bundled %s: %s.",
		ancestor.Name, wording.And(keys))}}
	return &journal.Record{Kind: journal.Entry, Turn: g.state.Turn, Result: result}, err
}

// fills tells that entry from all others, which somebody typed.
func (m made) fills() bool { return m.Kind == journal.Entry && m.Line == "" }
