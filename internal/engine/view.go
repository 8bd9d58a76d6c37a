package engine

import (
	"fmt"
	"slices"
)

// View is a game as one seat may see it. Everything it returns is built field by field, so a secret stays
// out unless it is put in. It is good until the state changes, and builds only what is asked for.
type View struct {
	Seat    Seat
	Title   string
	Rules   *Rules
	Dice    DiceMode
	Turn    int
	Turns   int
	Phase   *Phase
	Weather Weather
	Roster  int // changes whenever Tree may have

	state *State
	book  *Book

	// Worked out when first wanted.
	owed []*Owed
	due  int
	busy map[UnitID]engagement
}

// NewView looks at a state from a seat.
func NewView(s *State, book *Book, seat Seat) *View {
	return &View{
		Seat: seat, Title: s.Title, Rules: s.Rules, Dice: s.Dice, Turn: s.Turn, Turns: s.Turns, Phase: s.Rules.Phase(s.Phase),
		Weather: s.Weather, Roster: s.roster, state: s, book: book,
	}
}

// Option is the value of one of the game's options.
func (v *View) Option(id OptionID) string { return v.state.Option(id) }

// TurnOf is the turn as it is shown: "3 of 12", or "13" once past the last.
func (v *View) TurnOf() string {
	if v.Turn <= v.Turns {
		return fmt.Sprintf("%d of %d", v.Turn, v.Turns)
	}
	return fmt.Sprint(v.Turn)
}

// ArmyView is a side's standing.
type ArmyView struct {
	Side    Side   `json:"name"`
	Spirit  Spirit `json:"morale"`
	Percent *int   `json:"percent,omitempty"` // still fighting
}

// State is the army's morale and, if that is known, how much of it is fighting.
func (a ArmyView) State() string {
	if a.Percent == nil {
		return string(a.Spirit)
	}
	return fmt.Sprintf("%s, %d%% fighting", a.Spirit, *a.Percent)
}

// Armies lists the sides.
func (v *View) Armies() []ArmyView {
	var armies []ArmyView
	for i, tally := range v.state.ArmyTallies() {
		army := ArmyView{Side: v.state.Armies[i].Side, Spirit: v.state.Armies[i].Spirit}
		if v.Seat.Knows(army.Side) {
			army.Percent = new(tally.Percent())
		}
		armies = append(armies, army)
	}
	return armies
}

// Army returns one of the sides.
func (v *View) Army(side Side) ArmyView { return v.Armies()[v.state.ArmyIndex(side)] }

// Objectives lists the objectives and who holds them.
func (v *View) Objectives() []Objective { return slices.Clone(v.state.Objectives) }

// Verdict judges the battle, for a seat that knows both sides' losses.
func (v *View) Verdict() (Verdict, bool) {
	for _, army := range v.state.Armies {
		if !v.Seat.Knows(army.Side) {
			return Verdict{}, false
		}
	}
	return v.state.Verdict(), true
}

// Hand is a side's cards, if the seat may see them. Turning fog of war off does not show a hand.
func (v *View) Hand(side Side) []Card {
	if v.Seat.Player && v.Seat.Side != side {
		return nil
	}
	return v.state.Pack.At(v.state.HandOf(side))
}
