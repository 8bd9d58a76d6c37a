package sequel

import (
	"math"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/verdict"
	"s7tui/internal/rulebook"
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
		if verdict.Despoiled.Of(s, forces.OfUnit(u.ID)).Kind == verdict.Guns && !between.Rebuilt[u.ID] {
			one.Men, one.Strength, one.Guns = 0, 0, 0
		}
		// Rebuilding after heavy losses costs morale for good, unless it is done well.
		if heavy := rulebook.Find(s.Rules.Numbers, generic.NumberRebuildLosses); heavy != nil && u.LostPercent() >= heavy.Int() && back > 0 && !between.Trained[u.ID] {
			one.Penalty = s.Rules.Number(generic.NumberRebuildPenalty).Modifier()
		}
		survivors = append(survivors, one)
	}
	return survivors
}

// returning lists who leads in the next battle. A wounded general is back, and whoever stepped up for him goes back too.
func returning(generals []forces.General) (leaders []forces.General) {
	seat := func(g forces.General) int {
		return slices.IndexFunc(leaders, func(l forces.General) bool { return l.Side == g.Side && l.Brigade == g.Brigade })
	}
	for _, g := range generals {
		if i := seat(g); (g.Fate == "" || g.Fate == generic.Wounded) && (i < 0 || leaders[i].Fate == "" && g.Fate == "") {
			leaders = append(leaders, g)
		}
	}
	for _, g := range generals {
		displaced := func(later forces.General) bool {
			return later.Fate == "" && later.Name == g.Name && later.Side == g.Side && !slices.Contains(leaders, later)
		}
		if i := seat(g); g.Fate == forces.Relieved && i >= 0 && slices.ContainsFunc(generals, displaced) {
			leaders[i] = g
		}
	}
	return leaders
}
