package verdict

import (
	"fmt"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/rulebook"
	"s7tui/internal/wording"
)

// The options under which trophies are taken, and what each is worth.
const (
	OptionGuns    rulebook.OptionID = "guns_taken"
	OptionColours rulebook.OptionID = "colours_taken"

	GunPoints    rulebook.NumberID = "gun-points"
	ColourPoints rulebook.NumberID = "colour-points"
)

// The kinds of trophy.
const (
	Guns    rulebook.Outcome = "guns"
	Colours rulebook.Outcome = "colours"
)

// Spoil is what the enemy has taken from a unit.
type Spoil struct {
	Kind rulebook.Outcome `json:"kind,omitempty"`
	Guns int              `json:"guns,omitempty"`
}

// Despoiled remembers it for each unit.
var Despoiled = &engine.Memory[Spoil]{ID: "despoiled", Public: true, Describe: func(_ *engine.State, h forces.Holder, s Spoil) string {
	if s.Kind == "" {
		return fmt.Sprintf("%d has back what the enemy took from it", h.Unit)
	}
	return fmt.Sprintf("%d has lost its %s", h.Unit, s.Kind)
}}

// Trophy is something that a side has taken, and what it scores.
type Trophy struct {
	Side forces.Side   `json:"side"`
	From forces.UnitID `json:"from"`
	Spoil
	Text   string `json:"text"`
	Points int    `json:"points"`
}

// Trophies lists all that both sides have taken.
func Trophies(s *engine.State) (all []Trophy) {
	if !s.Enabled(OptionGuns) && !s.Enabled(OptionColours) {
		return nil
	}
	for u := range s.Units() {
		t := Trophy{From: u.ID, Spoil: Despoiled.Of(s, forces.OfUnit(u.ID))}
		switch t.Kind {
		case Guns:
			t.Text, t.Points = wording.Plural(t.Guns, "gun")+" of "+u.Name, t.Guns*s.Rules.Number(GunPoints).Int()
		case Colours:
			t.Text, t.Points = "the colours of "+u.Name, s.Rules.Number(ColourPoints).Int()
		default:
			continue
		}
		t.Side = s.Enemy(u.Side)
		all = append(all, t)
	}
	return all
}
