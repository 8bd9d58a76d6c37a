package game

import (
	"errors"
	"fmt"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/luck"
	"s7tui/internal/library"
	"s7tui/internal/solo"
	"s7tui/internal/text"
	"s7tui/internal/wording"
)

// Solo is the entry that has the solo opponent make its move.
const Solo = solo.Verb

// Plans lists the battle plans that it can be given. The first is the default.
var Plans = engine.Plans

// BothSides in Settings.Solo hands over the whole battle.
const BothSides = "both"

// HasOpponent reports whether the solo opponent can play this game's rules.
func (g *Game) HasOpponent() bool { return g.book.Solo != nil }

// handOver gives the solo opponent its sides and their plans.
func (s Settings) handOver(setup *engine.Setup) error {
	var names []string
	for _, army := range setup.Armies {
		names = append(names, string(army.Side))
	}
	var armies []int
	for _, name := range s.Solo {
		switch i := slices.IndexFunc(names, func(side string) bool { return text.Fold(side) == text.Fold(name) }); {
		case i >= 0:
			armies = append(armies, i)
		case text.Fold(name) == BothSides:
			armies = append(armies, 0, len(names)-1)
		default:
			names = append(names, BothSides)
			return fmt.Errorf("the solo opponent can take %s, not %q%s", wording.Or(names), name, text.Suggest(name, names))
		}
	}
	switch {
	case len(s.Plans) > len(armies):
		return errors.New("there are more plans than sides for the solo opponent: name each with --solo SIDE")
	case len(armies) > 0 && library.Books[setup.Rules.Procedures].Solo == nil:
		return fmt.Errorf("%s only keeps the books, so the solo opponent has no rules to play by", setup.Rules.Name)
	}
	for n, i := range armies {
		plan := engine.Plans[0]
		if len(s.Plans) > 0 {
			plan = engine.Plan(text.Fold(s.Plans[min(n, len(s.Plans)-1)]))
		}
		if !slices.Contains(engine.Plans, plan) {
			return fmt.Errorf("the plan must be %s, not %q%s", wording.Or(engine.Plans), plan, text.Suggest(string(plan), engine.Plans))
		}
		setup.Armies[i].Plan = plan
	}
	return nil
}

// previewSolo keeps the opponent's choice to itself, and tells only what the table must roll for it.
func (g *Game) previewSolo(c engine.Command) (Preview, error) {
	p := Preview{Text: "The solo opponent makes its move."}
	_, err := engine.Decide(g.state, c, nil)
	missing, short := luck.IsMissingLuck(err)
	if err != nil && !short {
		return Preview{}, err
	}
	if g.state.Dice == engine.TableDice {
		p.Missing = missing
	}
	return p, nil
}
