package game

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/luck"
	"s7tui/internal/entry"
	"s7tui/internal/library"
	"s7tui/internal/roster"
	"s7tui/internal/rulebook"
	"s7tui/internal/text"
)

// Sequel says how the survivors of a battle are made ready for the next.
type Sequel struct {
	Name      string
	Returning *float64 // percent; the rule set's own figure if nil
	// Units, commands or sides, as an entry names them.
	Rebuilt, Trained []string
	Roll             string // the table's own dice for campaign morale, as after roll=
}

// NextBattle writes the survivors out as a scenario, and says what became of them. The game is not changed.
func (g *Game) NextBattle(sequel Sequel) (*roster.Scenario, []string, error) {
	between, err := g.interlude(sequel)
	if err != nil {
		return nil, nil, err
	}
	s, notes, err := g.reckoned(sequel.Roll)
	if err != nil {
		return nil, nil, err
	}
	verdict := s.Verdict()
	next := &roster.Scenario{
		Name: cmp.Or(text.Clean(sequel.Name), fmt.Sprintf("After %.190s", s.Title)), Rules: s.Rules.ID, Credits: g.header.Scenario.Credits,
		Briefing: fmt.Sprintf("The survivors of %s, with %g%% of their losses back. %s.", s.Title, between.Returning, verdict),
	}
	if _, err := library.LoadRules(next.Rules); err != nil {
		next.Rules = s.Rules.Ancestor
		notes = append(notes, fmt.Sprintf("%s is not among your rule sets: begin the next battle with --rules and its file.", s.Rules.Name))
	}
	manned := map[engine.Side]map[engine.BrigadeID]bool{}
	for _, u := range generic.Survivors(s, between) {
		if u.Men == 0 || u.Strength == 0 {
			notes = append(notes, fmt.Sprintf("%s is no more.", u.Unit))
			continue
		}
		if u.Penalty.Value != 0 {
			notes = append(notes, fmt.Sprintf("%s is rebuilt after losing %d%%: a permanent %+d to its morale number (%s).",
				u.Unit, u.LostPercent(), u.Penalty.Value, u.Penalty.Cite()))
		}
		if manned[u.Side] == nil {
			manned[u.Side] = map[engine.BrigadeID]bool{0: true}
		}
		for b := range s.Chain(u.Brigade) {
			manned[u.Side][b.ID] = true
		}
		next.Units = append(next.Units, veteran(s, u))
	}
	for _, army := range s.Armies {
		morale := campaignMorale(g.header.Scenario, army.Side)
		if s.Book.Campaign != nil {
			morale = s.Book.Campaign.Morale(s, army.Side)
		}
		if manned[army.Side] != nil {
			next.Sides = append(next.Sides, roster.Side{Name: army.Side, Nation: army.Nation, CampaignMorale: morale})
		}
	}
	for _, general := range s.Generals {
		if general.Fate == "" && manned[general.Side][general.Brigade] {
			next.Generals = append(next.Generals, roster.General{
				ID: general.ID, Side: general.Side, Command: s.Path(general.Brigade), Name: general.Name, Rating: roster.Rating(general.Rating),
			})
		}
	}
	return next, cleanAll(notes), nil
}

// campaignMorale is what a scenario gives a side, or 0.
func campaignMorale(scenario *roster.Scenario, side engine.Side) int {
	if i := slices.IndexFunc(scenario.Sides, func(s roster.Side) bool { return s.Name == side }); i >= 0 {
		return scenario.Sides[i].CampaignMorale
	}
	return 0
}

func veteran(s *engine.State, u generic.Survivor) roster.Unit {
	troop := s.Rules.Troop(u.Type)
	unit := roster.Unit{
		ID: u.ID, Side: u.Side, Command: s.Path(u.Brigade), Name: u.Name, Type: u.Type, Grade: u.Grade, Men: u.Men,
		RangeBonus: u.RangeBonus, MoraleModifier: u.MoraleModifier + u.Penalty.Value,
	}
	// A strength that did not come from men, or that a rule set's bounds would put back, is carried as it is.
	if s.Rules.Scale.Strength(u.Men, troop.Arm) != u.Strength {
		unit.Strength = u.Strength
	}
	if u.Nation != s.Armies[s.ArmyIndex(u.Side)].Nation {
		unit.Nation = u.Nation
	}
	if u.Weapon != troop.Weapon && rulebook.Find(s.Rules.Weapons, u.Weapon) != nil {
		unit.Weapon = u.Weapon
	}
	if troop.Arm == rulebook.Artillery {
		unit.Guns, unit.Calibre = u.Guns, roster.Calibre(u.Calibre)
	}
	return unit
}

func (g *Game) interlude(sequel Sequel) (generic.Interlude, error) {
	between := generic.Interlude{Returning: g.state.Rules.Number(generic.NumberReturning).Value}
	if sequel.Returning != nil {
		between.Returning = *sequel.Returning
	}
	if !(between.Returning >= 0 && between.Returning <= 100) {
		return between, fmt.Errorf("the share of losses that returns is a percentage, from 0 to 100, not %g", between.Returning)
	}
	var errRebuilt, errTrained error
	between.Rebuilt, errRebuilt = g.named(sequel.Rebuilt)
	between.Trained, errTrained = g.named(sequel.Trained)
	return between, errors.Join(errRebuilt, errTrained)
}

// named finds units by number or name, or all of a command or side, whether or not they are still on the table.
func (g *Game) named(names []string) (map[engine.UnitID]bool, error) {
	found := map[engine.UnitID]bool{}
	for _, name := range names {
		whole := false
		for u := range g.state.Units() {
			member := strings.EqualFold(name, "all") || text.Fold(name) == text.Fold(string(u.Side))
			for b := range g.state.Chain(u.Brigade) {
				member = member || text.Fold(name) == text.Fold(b.Name)
			}
			found[u.ID], whole = found[u.ID] || member, whole || member
		}
		if !whole {
			id, err := g.Find(engine.Referee, name)
			if err != nil {
				return nil, err
			}
			found[id] = true
		}
	}
	return found, nil
}

// reckoned is the game once campaign morale has been rolled, in a game that has it and has not yet done so.
func (g *Game) reckoned(roll string) (*engine.State, []string, error) {
	line := ""
	if g.book.Campaign != nil {
		line = string(g.book.Campaign.Due(g.state))
	}
	if line == "" {
		if roll != "" {
			return nil, nil, errors.New("there is no campaign morale to roll for in this game")
		}
		return g.state, nil, nil
	}
	if roll != "" {
		line += " roll=" + roll
	}
	c, err := entry.Parse(g.context(engine.Referee), line)
	if err != nil {
		return nil, nil, err
	}
	result, err := engine.Play(g.state, c)
	if missing, ok := luck.IsMissingLuck(err); ok {
		return nil, nil, fmt.Errorf("roll %s for %s, and give all the dice with --roll, the first side's first", missing.Dice, missing.For)
	} else if err != nil {
		return nil, nil, err
	}
	after := g.state.Fork()
	return after, []string{result.Text.For(engine.Referee)}, after.Apply(result.Effects...)
}
