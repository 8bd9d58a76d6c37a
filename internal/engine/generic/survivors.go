package generic

import (
	"math"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/rulebook"
)

// The figures for the time between battles. A rule set may leave any of them out.
const (
	NumberReturning      rulebook.NumberID = "returning"       // percent of losses that come back
	numberRebuildLosses  rulebook.NumberID = "rebuild-losses"  // percent lost, from which rebuilding costs morale
	numberRebuildPenalty rulebook.NumberID = "rebuild-penalty" // the permanent modifier that it costs
)

// Interlude is what happens to the armies between two battles.
type Interlude struct {
	Returning float64                // percent of the losses, other than prisoners, that come back
	Rebuilt   map[forces.UnitID]bool // brought back to full strength
	Trained   map[forces.UnitID]bool // rebuilt in a training area, or with better troops
}

// Survivor is a unit as it will take the field again.
type Survivor struct {
	*forces.Unit  // as the battle left it, with its light company back
	Men, Strength int
	Guns          int
	Penalty       rulebook.Modifier // added to its permanent morale modifier
}

// Survivors lists every unit, including those of which nothing is left. Men who fled the field count as safe.
func Survivors(s *engine.State, between Interlude) (survivors []Survivor) {
	companies := map[forces.UnitID]*forces.Unit{}
	for u := range s.Units() {
		if parent := s.Unit(u.Parent); parent != nil && !parent.Merged() {
			companies[u.Parent] = u
		}
	}
	for u := range s.Units() {
		if companies[u.Parent] == u {
			continue
		}
		prisoners := u.Stamp(forces.MarkPrisoners).Value
		if company := companies[u.ID]; company != nil {
			prisoners += company.Stamp(forces.MarkPrisoners).Value
			for u, company = u.Clone(), company.Clone(); !company.Merged(); {
				forces.Transfer(company, u, 0, 0)
			}
		}
		back := max(0, float64(u.Losses())-prisoners) * between.Returning / 100
		if between.Rebuilt[u.ID] {
			back = float64(u.Losses())
		}
		share := (float64(u.Strength()) + back) / float64(u.Full())
		round := func(full int) int { return int(math.Round(float64(full) * share)) }
		one := Survivor{Unit: u, Men: round(u.Men), Strength: round(u.Full()), Guns: int(math.Ceil(float64(u.Guns)*share - 1e-9))}
		// Rebuilding after heavy losses costs morale for good, unless it is done well.
		if heavy := rulebook.Find(s.Rules.Numbers, numberRebuildLosses); heavy != nil && u.LostPercent() >= heavy.Int() && back > 0 && !between.Trained[u.ID] {
			one.Penalty = s.Rules.Number(numberRebuildPenalty).Modifier()
		}
		survivors = append(survivors, one)
	}
	return survivors
}
