package engine

import (
	"fmt"
	"math"
)

// The figures that every rule set gives for morale above the unit, and for victory.
const (
	BrigadeWavers NumberID = "brigade-wavers"
	BrigadeBreaks NumberID = "brigade-breaks"
	ArmyWavers    NumberID = "army-wavers"
	ArmyBreaks    NumberID = "army-breaks"
	NarrowVictory NumberID = "narrow-victory"
	ClearVictory  NumberID = "clear-victory"
)

// VerdictNumbers lists them. The engine itself reads these, whatever the procedures.
var VerdictNumbers = []NumberID{BrigadeWavers, BrigadeBreaks, ArmyWavers, ArmyBreaks, NarrowVictory, ClearVictory}

// Tally adds units up in men. Routed and removed units do not count as fighting.
type Tally struct{ Full, Fighting float64 }

// Add counts a unit in.
func (t *Tally) Add(u *Unit) { t.count(u, 1) }

// count works in whole 1024ths of a man, which floats hold exactly, so that a running total cannot drift.
func (t *Tally) count(u *Unit, sign float64) {
	const parts = 1024
	t.Full += sign * float64(u.Men)
	if !u.Removed && u.Morale != Routed {
		t.Fighting += sign * math.Round(u.MenLeft()*parts) / parts
	}
}

// tally keeps the armies' running totals: a unit is counted out before it changes, and in again afterwards.
func (s *State) tally(u *Unit, sign float64) {
	if u == nil {
		return
	}
	if i := s.ArmyIndex(u.Side); i >= 0 && i < len(s.tallies) {
		s.tallies[i].count(u, sign)
	}
}

// Percent is the share still fighting.
func (t Tally) Percent() int {
	if t.Full == 0 {
		return 100
	}
	return int(math.Round(100 * t.Fighting / t.Full))
}

// Spirit is what the tally makes of a command's morale, given the shares lost at which it wavers and breaks.
func (t Tally) Spirit(wavers, breaks *Number) Spirit {
	switch lost := 100 - t.Percent(); {
	case lost >= breaks.Int():
		return Broken
	case lost >= wavers.Int():
		return Wavering
	}
	return Firm
}

// ArmyTallies adds up each side, in the order of Armies.
func (s *State) ArmyTallies() []Tally {
	tallies := make([]Tally, len(s.Armies))
	if s.disguise == nil {
		copy(tallies, s.tallies[:])
		return tallies
	}
	for u := range s.Units() {
		tallies[s.ArmyIndex(u.Side)].Add(u)
	}
	return tallies
}

// BrigadeTallies adds up each command with those under it, indexed by BrigadeID.
func (s *State) BrigadeTallies() []Tally {
	tallies := make([]Tally, len(s.Brigades)+1)
	for u := range s.Units() {
		for b := range s.Chain(u.Brigade) {
			tallies[b.ID].Add(u)
		}
	}
	return tallies
}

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
