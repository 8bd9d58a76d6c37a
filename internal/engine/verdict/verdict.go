// Package verdict judges who is winning a battle.
package verdict

import (
	"fmt"

	"s7tui/internal/engine"
	"s7tui/internal/engine/events"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/speech"
	"s7tui/internal/rulebook"
)

// The figures that every rule set gives for morale above the unit, and for victory.
const (
	BrigadeWavers rulebook.NumberID = "brigade-wavers"
	BrigadeBreaks rulebook.NumberID = "brigade-breaks"
	ArmyWavers    rulebook.NumberID = "army-wavers"
	ArmyBreaks    rulebook.NumberID = "army-breaks"
	NarrowVictory rulebook.NumberID = "narrow-victory"
	ClearVictory  rulebook.NumberID = "clear-victory"
)

// Numbers lists them. The engine itself reads these, whatever the procedures.
var Numbers = []rulebook.NumberID{BrigadeWavers, BrigadeBreaks, ArmyWavers, ArmyBreaks, NarrowVictory, ClearVictory}

// Verdict is who is winning, and why.
type Verdict struct {
	Winner   forces.Side      `json:"winner,omitempty"`
	Decisive bool             `json:"clear"`
	Margin   rulebook.Outcome `json:"-"`
	Text     string           `json:"text"`
	Reason   string           `json:"reason"`
	Scores   []int            `json:"scores"` // by army
	Decided  bool             `json:"decided"`
}

// Judge judges the battle as it stands. A side scores the percentage of the enemy that is out of the fight,
// and the points of its objectives and trophies. Conceding, or breaking while the enemy has not, loses outright.
func Judge(s *engine.State) Verdict {
	if len(s.Armies) < 2 {
		return Verdict{Text: Words("", ""), Reason: "there is only one side"}
	}
	r, tallies := s.Rules, s.ArmyTallies()
	v := Verdict{Scores: []int{100 - tallies[1].Percent(), 100 - tallies[0].Percent()}}
	from := "enemy losses and objectives"
	for _, t := range Trophies(s) {
		v.Scores[s.ArmyIndex(t.Side)] += t.Points
		from = "enemy losses, objectives and trophies"
	}
	var beaten [2]string
	for i, army := range s.Armies {
		for _, o := range s.Objectives {
			if o.Holder == army.Side {
				v.Scores[i] += o.Points
			}
		}
		if tallies[i].Spirit(r.Number(ArmyWavers), r.Number(ArmyBreaks)) == forces.Broken {
			beaten[i] = fmt.Sprintf("the %s army is broken, with %d%% still fighting", army.Side, tallies[i].Percent())
		}
	}
	for i, army := range s.Armies {
		if army.Conceded {
			beaten[i], beaten[1-i] = fmt.Sprintf("the %s side has conceded", army.Side), ""
		}
	}
	lead, margin := 0, v.Scores[0]-v.Scores[1]
	if margin < 0 {
		lead, margin = 1, -margin
	}
	v.Reason = fmt.Sprintf("%s %d points, %s %d, from %s",
		s.Armies[0].Side, v.Scores[0], s.Armies[1].Side, v.Scores[1], from)
	v.Decided = beaten != [2]string{} || s.Turns > 0 && s.Turn > s.Turns
	switch {
	case beaten[0] != "" && beaten[1] == "":
		v.Winner, v.Decisive, v.Reason = s.Armies[1].Side, true, beaten[0]
	case beaten[1] != "" && beaten[0] == "":
		v.Winner, v.Decisive, v.Reason = s.Armies[0].Side, true, beaten[1]
	case margin >= r.Number(NarrowVictory).Int():
		v.Winner, v.Decisive = s.Armies[lead].Side, margin >= r.Number(ClearVictory).Int()
	}
	switch {
	case v.Winner == "":
		v.Margin = Draw
	case v.Decisive:
		v.Margin = ClearWin
	default:
		v.Margin = NarrowWin
	}
	v.Text = Words(v.Winner, v.Margin)
	return v
}

func (v Verdict) String() string { return v.Text + ": " + v.Reason }

// Pronounce gives the referee the verdict with its figures. The players hear only who has won, and only if it is given out.
func Pronounce(d *engine.Draft, givenOut bool) {
	v, heard := Judge(d.State), ""
	event := events.Event{Kind: events.Judged, Side: v.Winner, Outcome: v.Margin, Only: forces.RefereeOnly}
	if givenOut {
		heard, event.Only = "Verdict: "+v.Text+".", ""
	}
	d.Confide(forces.RefereeOnly, heard, "Verdict: %s.", v).Weigh(speech.Decisive)
	d.Record(event)
}

// The margins of a verdict. A battle with only one side has none.
const (
	Draw      rulebook.Outcome = "draw"
	NarrowWin rulebook.Outcome = "narrow"
	ClearWin  rulebook.Outcome = "clear"
)

// Words says who has won, and by what margin.
func Words(winner forces.Side, margin rulebook.Outcome) string {
	switch margin {
	case "":
		return "No verdict"
	case Draw:
		return "A draw"
	}
	return fmt.Sprintf("A %s %s victory", margin, winner)
}

// Concede has a side give up the battle, and gives the verdict.
func Concede(d *engine.Draft, side forces.Side) {
	for _, army := range d.Armies {
		army.Conceded = army.Side == side
		d.SetArmy(army)
	}
	Pronounce(d, true)
}
