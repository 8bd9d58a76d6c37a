package system7

import (
	"math"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/rulebook"
	"s7tui/internal/wording"
)

// frontage is the width of so many of a unit's counters, as they now stand.
func frontage(s *engine.State, u *forces.Unit, counters int) rulebook.Distance {
	return forces.Frontage(s.Rules, u) * rulebook.Distance(counters) / rulebook.Distance(len(u.Counters))
}

// largestWheel is the angle at which the outer counter has gone its whole allowance (12 B.3c).
func largestWheel(allowance, front rulebook.Distance) float64 {
	return min(360, math.Floor(float64(allowance/max(front, 0.01))*180/math.Pi+1e-9))
}

func wheel(d *engine.Draft, u *forces.Unit, c engine.Command, rate rulebook.Distance) {
	counters, all := len(u.Counters), len(u.Counters)
	if c.Has(generic.KeyCounters) {
		counters = int(c.Params[generic.KeyCounters].Number)
	}
	if counters < 1 || counters > all {
		d.Reject("%s has %s", u, wording.Plural(all, "counter"))
		return
	}
	degrees, front := math.Abs(c.Params[keyWheel].Number), frontage(d.State, u, counters)
	arc := front * rulebook.Distance(degrees*math.Pi/180)
	may := rate * rulebook.Distance(left(d.State, u))
	if arc.Over(may) {
		d.Forbid(generic.Published("12 B.3c"), "%s may wheel at most %g° on a front of %s", u, largestWheel(may, front), d.Rules.Length(front))
	}
	// 12 B.3d: counters that have not moved at all keep their fire.
	still := float64(all - counters)
	if d.Did(u, markSpent) || d.Did(u, markUnmeasured) {
		still = min(still, d.ThisTurn(u, markStill))
	}
	if arc > 0 {
		spend(d, u.ID, float64(arc/max(rate, arc)))
		d.Mark(u.ID, markStill, still)
	}
	d.Tell(u, "%d wheels %g°.", u.ID, degrees)
	d.Confide(u.Side, "", "With %d of its %s it could wheel %g°; the outer one moves %s.",
		counters, wording.Plural(all, "counter"), largestWheel(may, front), d.Rules.Length(arc))
}
