package onfield

import (
	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/survey"
	"s7tui/internal/field"
	"s7tui/internal/rulebook"
)

// Drill is what one game's rules say about a field. Any part may be left out, and is then our own design.
type Drill struct {
	Part   *engine.Book            // what the game has only on a field
	Loosen func(*engine.Procedure) // makes optional what Read supplies
	Optics func(*engine.State) survey.Optics
	// FireArc and ChargeArc are how far off its front a unit may attack.
	FireArc, ChargeArc func(*engine.State) *rulebook.Number

	// Pace is how far a unit can still move and charge, or 0 where that is diced.
	Pace func(d *engine.Draft, u *forces.Unit) (move, charge rulebook.Distance)
	// Most is the furthest that its dice could take it.
	Most func(d *engine.Draft, u *forces.Unit) rulebook.Distance
	// Crab is how far off a place may be for the unit to go there back or sideways, without turning.
	Crab func(d *engine.Draft, u *forces.Unit) field.Length
	// Wheels reports whether a unit does better to wheel through an angle than to turn.
	Wheels func(d *engine.Draft, u *forces.Unit, by field.Angle) bool
	// Manner is how a unit moves among others.
	Manner func(s *engine.State, u *forces.Unit) Manner
	// Movers is how many more units may be moved, in a game that rations them.
	Movers func(s *engine.State) int
	// Interrupt cuts a move short. Moved is then told whether it did.
	Interrupt func(d *engine.Draft, u *forces.Unit, m *forces.March, far field.Length) field.Length
	Moved     func(d *engine.Draft, u *forces.Unit, c engine.Command, interrupted bool)

	// Resume is where a unit whose move was interrupted goes on to.
	Resume func(s *engine.State, u *forces.Unit) (field.Point, bool)

	// Settled is told when an entry has left every piece where it is to stay.
	Settled func(d *engine.Draft)

	// Note adds to what the plan supplies for one unit's move, fire or charge.
	Note func(n *Notes)
	// Read supplies an entry with anything else.
	Read func(d *engine.Draft, c *engine.Command)

	Counts   bool // the game keeps count of how far each unit has moved
	Strict   bool // units move straight ahead, after any turn
	Dodges   bool // a charge's target may move before it is struck
	Diced    bool // a move with no distance only rolls
	Paperish bool // the rules are on paper, so a move with no distance goes nowhere
}

// Manner is how a unit moves among others.
type Manner struct {
	// Passes reports whether it may go through a friend, given the move to get wholly clear.
	Passes                         func(s *engine.State, u, friend *field.Piece) bool
	ShortOfFriends, ShortOfEnemies field.Length
	GoesRound                      bool // friends that it cannot pass through
	ChargesThrough                 bool // friends
	rulebook.Origin
}

// UsualManner lets skirmishers and their friends through each other, and nobody else.
func UsualManner(s *engine.State, _ *forces.Unit) Manner {
	return Manner{
		Passes:         func(_ *engine.State, u, friend *field.Piece) bool { return u.Loose || friend.Loose },
		ShortOfEnemies: field.Measure(s.Field.Measures.Contact), Origin: generic.House,
	}
}

// Filled is the drill with our own design in place of whatever it leaves out.
func (g Drill) Filled() Drill {
	arc := func(s *engine.State) *rulebook.Number {
		return &rulebook.Number{Value: s.Field.Measures.Arc, Item: rulebook.Item[rulebook.NumberID]{Origin: s.Field.Measures.Origin}}
	}
	if g.Part == nil {
		g.Part = &engine.Book{}
	}
	if g.Optics == nil {
		g.Optics = func(*engine.State) survey.Optics { return survey.Optics{Origin: generic.House} }
	}
	if g.FireArc == nil {
		g.FireArc = arc
	}
	if g.ChargeArc == nil {
		g.ChargeArc = arc
	}
	if g.Pace == nil {
		g.Pace = usualPace
	}
	if g.Manner == nil {
		g.Manner = UsualManner
	}
	if g.Crab == nil {
		g.Crab = func(d *engine.Draft, u *forces.Unit) field.Length {
			move, _ := g.Pace(d, u)
			return field.Measure(move)
		}
	}
	return g
}

func usualPace(d *engine.Draft, u *forces.Unit) (move, charge rulebook.Distance) {
	full, _ := generic.Allowance(d, u, nil)
	return max(0, full-rulebook.Distance(d.ThisPhase(u, markGone))), full
}
