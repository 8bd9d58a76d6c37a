package engine

import (
	"fmt"
	"strings"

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

// VerdictNumbers lists them. The engine itself reads these, whatever the procedures.
var VerdictNumbers = []rulebook.NumberID{BrigadeWavers, BrigadeBreaks, ArmyWavers, ArmyBreaks, NarrowVictory, ClearVictory}

// Verdict is who is winning, and why.
type Verdict struct {
	Winner  Side   `json:"winner,omitempty"`
	Clear   bool   `json:"clear"`
	Text    string `json:"text"`
	Reason  string `json:"reason"`
	Scores  []int  `json:"scores"` // by army
	Decided bool   `json:"decided"`
}

// Verdict judges the battle as it stands. A side scores the percentage of the enemy that is out of the fight,
// and the points of its objectives. Conceding, or breaking while the enemy has not, loses outright.
func (s *State) Verdict() Verdict {
	if len(s.Armies) < 2 {
		return Verdict{Text: "No verdict", Reason: "there is only one side"}
	}
	r, tallies := s.Rules, s.ArmyTallies()
	v := Verdict{Scores: []int{100 - tallies[1].Percent(), 100 - tallies[0].Percent()}}
	var beaten [2]string
	for i, army := range s.Armies {
		for _, o := range s.Objectives {
			if o.Holder == army.Side {
				v.Scores[i] += o.Points
			}
		}
		if tallies[i].Spirit(r.Number(ArmyWavers), r.Number(ArmyBreaks)) == Broken {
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
	v.Reason = fmt.Sprintf("%s %d points, %s %d, from enemy losses and objectives",
		s.Armies[0].Side, v.Scores[0], s.Armies[1].Side, v.Scores[1])
	v.Decided = beaten != [2]string{} || s.Turns > 0 && s.Turn > s.Turns
	switch {
	case beaten[0] != "" && beaten[1] == "":
		v.Winner, v.Clear, v.Reason = s.Armies[1].Side, true, beaten[0]
	case beaten[1] != "" && beaten[0] == "":
		v.Winner, v.Clear, v.Reason = s.Armies[0].Side, true, beaten[1]
	case margin >= r.Number(NarrowVictory).Int():
		v.Winner, v.Clear = s.Armies[lead].Side, margin >= r.Number(ClearVictory).Int()
	}
	switch {
	case v.Winner == "":
		v.Text = "A draw"
	case v.Clear:
		v.Text = fmt.Sprintf("A clear %s victory", v.Winner)
	default:
		v.Text = fmt.Sprintf("A narrow %s victory", v.Winner)
	}
	return v
}

func (v Verdict) String() string { return v.Text + ": " + v.Reason }

// verdictLead marks a verdict among an entry's phrases. It is part of the game file's format.
const verdictLead = "Verdict: "

// Pronounce gives the referee the verdict with its figures. The players hear only who has won, and only if it is given out.
func (d *Draft) Pronounce(givenOut bool) {
	v, heard := d.Verdict(), ""
	if givenOut {
		heard = verdictLead + v.Text + "."
	}
	d.Confide(RefereeOnly, heard, "%s%s.", verdictLead, v)
}

// Pronounced is the last verdict that the sentence gave out, or "".
func (s Sentence) Pronounced() (verdict string) {
	for _, p := range s {
		if heard, ok := strings.CutPrefix(p.Else, verdictLead); ok && p.Only == RefereeOnly {
			verdict = strings.TrimSuffix(heard, ".")
		}
	}
	return verdict
}
