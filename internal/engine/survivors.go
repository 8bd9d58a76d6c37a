package engine

import "math"

// VerbCampaign is the entry that settles campaign morale, in a game that has it.
const VerbCampaign Verb = "campaign"

// MarkPrisoners is the strength that a unit has lost as prisoners, in the whole game.
const MarkPrisoners Mark = "prisoners"

// The figures for the time between battles. A rule set may leave any of them out.
const (
	Returning      NumberID = "returning"       // percent of losses that come back
	RebuildLosses  NumberID = "rebuild-losses"  // percent lost, from which rebuilding costs morale
	RebuildPenalty NumberID = "rebuild-penalty" // the permanent modifier that it costs
)

// Interlude is what happens to the armies between two battles.
type Interlude struct {
	Returning float64         // percent of the losses, other than prisoners, that come back
	Rebuilt   map[UnitID]bool // brought back to full strength
	Trained   map[UnitID]bool // rebuilt in a training area, or with better troops
}

// Survivor is a unit as it will take the field again.
type Survivor struct {
	*Unit         // as the battle left it, with its light company back
	Men, Strength int
	Guns          int
	Penalty       int // added to its permanent morale modifier
}

// Survivors lists every unit, including those of which nothing is left. Men who fled the field count as safe.
func (s *State) Survivors(between Interlude) (survivors []Survivor) {
	companies := map[UnitID]*Unit{}
	for u := range s.Units() {
		if parent := s.Unit(u.Parent); parent != nil && !parent.Merged() {
			companies[u.Parent] = u
		}
	}
	for u := range s.Units() {
		if companies[u.Parent] == u {
			continue
		}
		prisoners := u.Stamp(MarkPrisoners).Value
		if company := companies[u.ID]; company != nil {
			prisoners += company.Stamp(MarkPrisoners).Value
			for u, company = u.Clone(), company.Clone(); !company.Merged(); {
				Transfer(company, u, 0, 0)
			}
		}
		back := max(0, float64(u.Losses())-prisoners) * between.Returning / 100
		if between.Rebuilt[u.ID] {
			back = float64(u.Losses())
		}
		share := (float64(u.Strength()) + back) / float64(u.Full())
		round := func(full int) int { return int(math.Round(float64(full) * share)) }
		one := Survivor{Unit: u, Men: round(u.Men), Strength: round(u.Full()), Guns: int(math.Ceil(float64(u.Guns)*share - 1e-9))}
		// System 7's 21 b: rebuilding after heavy losses costs morale for good, unless it is done well.
		if heavy := Find(s.Rules.Numbers, RebuildLosses); heavy != nil && u.LostPercent() >= heavy.Int() && back > 0 && !between.Trained[u.ID] {
			one.Penalty = s.Rules.Number(RebuildPenalty).Int()
		}
		survivors = append(survivors, one)
	}
	return survivors
}
