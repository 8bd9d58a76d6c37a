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
var Plans = solo.Plans

// BothSides in Settings.Solo hands over the whole battle.
const BothSides = "both"

// HasOpponent reports whether the solo opponent can play this game's rules.
func (g *Game) HasOpponent() bool { return g.book.Opponent != nil }

// plans gives each army's plan, which is none unless the solo opponent is to command it.
func (s Settings) plans(setup *engine.Setup) ([]solo.Plan, error) {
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
			return nil, fmt.Errorf("the solo opponent can take %s, not %q%s", wording.Or(names), name, text.Suggest(name, names))
		}
	}
	switch {
	case len(s.Plans) > len(armies):
		return nil, errors.New("there are more plans than sides for the solo opponent: name each with --solo SIDE")
	case len(armies) > 0 && library.Books[setup.Rules.Procedures].Opponent == nil:
		return nil, fmt.Errorf("%s only keeps the books, so the solo opponent has no rules to play by", setup.Rules.Name)
	}
	plans := make([]solo.Plan, len(setup.Armies))
	for n, i := range armies {
		plan := solo.Plans[0]
		if len(s.Plans) > 0 {
			plan = solo.Plan(text.Fold(s.Plans[min(n, len(s.Plans)-1)]))
		}
		if !slices.Contains(solo.Plans, plan) {
			return nil, fmt.Errorf("the plan must be %s, not %q%s", wording.Or(solo.Plans), plan, text.Suggest(string(plan), solo.Plans))
		}
		plans[i] = plan
	}
	return plans, nil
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
