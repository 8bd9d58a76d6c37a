package game

import (
	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/luck"
	"s7tui/internal/solo"
)

// Solo is the entry that has the solo opponent make its move.
const Solo = solo.Verb

// HasOpponent reports whether the solo opponent can play this game's rules.
func (g *Game) HasOpponent() bool { return g.book.Opponent != nil }

// previewSolo keeps the opponent's choice to itself, and tells only what the table must roll for it.
func (g *Game) previewSolo(c engine.Command) (Preview, error) {
	p := Preview{Text: "The solo opponent makes its move."}
	if g.state.Field != nil && g.state.Dice != forces.TableDice {
		return p, nil // it may think for seconds
	}
	_, err := engine.Decide(g.state, c, nil)
	missing, short := luck.IsMissingLuck(err)
	if err != nil && !short {
		return Preview{}, err
	}
	if g.state.Dice == forces.TableDice {
		p.Missing = missing
	}
	return p, nil
}
