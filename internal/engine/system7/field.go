package system7

import (
	"cmp"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/onfield"
	"s7tui/internal/engine/repeat"
	"s7tui/internal/engine/survey"
	"s7tui/internal/field"
	"s7tui/internal/rulebook"
)

// Drill is Rules 10 and 12, and command range, on a plan of the table.
func Drill() onfield.Drill {
	return onfield.Drill{
		Part: &engine.Book{
			BeginTurn: markCommand,
			LeavePhase: func(d *engine.Draft, p *rulebook.Phase) {
				if slices.Contains(p.Verbs, generic.VerbMove) || slices.Contains(p.Verbs, generic.VerbOrder) {
					markCommand(d)
				}
			},
			Additions: []engine.Addition{{Verbs: []rulebook.Verb{generic.VerbMove, generic.VerbForm, "limber", "unlimber", generic.VerbReform}, Around: withinTheTurn}},
		},
		Optics: optics, Pace: pace, Crab: crab, Wheels: wheels, Manner: manner, Note: note, Read: readUnderWay, Loosen: loosen,
		ChargeArc: func(s *engine.State) *rulebook.Number { return s.Rules.Number(numberChargeTurn) },
		Counts:    true, Dodges: true,
	}
}

func optics(s *engine.State) survey.Optics {
	return survey.Optics{
		Gap: field.Measure(s.Rules.Number(numberGapWidth).Value), SeeOver: s.Enabled(optionSeeOver), Slopes: true, Origin: generic.Published("10"),
	}
}

func pace(d *engine.Draft, u *forces.Unit) (move, charge rulebook.Distance) {
	move = allowanceLeft(d, u)
	return move, move + bonus(d.State, u)
}

func crab(d *engine.Draft, u *forces.Unit) field.Length {
	if skirmishing(d.State, u) {
		return field.Measure(allowanceLeft(d, u))
	}
	return field.Measure(allowanceLeft(d, u) * d.Rules.Number(numberAwkwardRate).Distance())
}

// wheels compares the outer counter's path (12 B.3c) with the cost of a turn.
func wheels(d *engine.Draft, u *forces.Unit, by field.Angle) bool {
	rate, _ := generic.Allowance(d, u, nil)
	arc := forces.Frontage(d.Rules, u) * rulebook.Distance(by.Size().Radians())
	// Half of what is left, since the ground may yet halve its rate.
	return !skirmishing(d.State, u) && arc < rate*d.Rules.Number(numberTurnCost).Distance() && arc < allowanceLeft(d, u)/2
}

// manner is 12 F.
func manner(s *engine.State, u *forces.Unit) onfield.Manner {
	m := onfield.UsualManner(s, u)
	m.Origin, m.GoesRound = generic.Published("12 F"), u.Disordered
	m.Passes = func(s *engine.State, own, friend *field.Piece) bool {
		return own.Loose || friend.Loose || s.Unit(forces.UnitID(friend.ID)).Disordered
	}
	return m
}

// withinTheTurn refuses what would otherwise be taken with a warning, since no figures show that the time has run out.
func withinTheTurn(d *engine.Draft, c engine.Command, usual func(*engine.Draft, engine.Command)) {
	before := make([]float64, len(c.Units))
	for i, id := range c.Units {
		before[i] = d.ThisTurn(d.Unit(id), markSpent)
	}
	usual(d, c)
	for i, id := range c.Units {
		if spent := d.ThisTurn(d.Unit(id), markSpent); onfield.OnScreen(d.State) && spent > 1.002 && spent > before[i] {
			d.Forbid(generic.House, "%s has not enough of its move left for that", d.Unit(id))
		}
	}
}

func note(n *onfield.Notes) {
	switch n.Entry.Verb {
	case generic.VerbFire:
		noteBall(n)
	case generic.VerbCharge:
		if n.Run.Turn != 0 {
			n.Set(generic.KeyTurn, engine.Value{Number: float64(n.Run.Turn)})
		}
	case generic.VerbMorale, generic.VerbRally:
		if g, led := generic.Commander(n.State, n.Own()); led && !onfield.OnScreen(n.State) {
			n.Add(generic.FactOutOfCommand, beyond(n.State, g, n.Piece))
		}
	}
}

// noteBall supplies the skirmishers that ball passes through (19 b), and the units behind its target (10 I).
func noteBall(n *onfield.Notes) {
	if _, _, shot := generic.Sight(n.State, n.Own(), n.Entry); shot == nil || !shot.Bounces {
		return
	}
	if lights := n.Line.Skirmishers; lights != 0 {
		last := repeat.LastShot.Of(n.State, forces.OfUnit(lights))
		n.Add(onfield.FactScreened, last.Target == n.Own().ID && last.Turn >= n.Turn-1)
	}
	way := n.Line.From.Towards(n.Line.To)
	through, meets := n.Foe.Cut(field.Segment{From: n.Line.From, To: n.Line.To.Along(way, n.Foe.Width+n.Foe.Depth)})
	if !meets || len(n.Entry.Others) > 0 {
		return
	}
	onward := field.Segment{From: n.Line.From.Along(way, through.Far)}
	onward.To = onward.From.Along(way, field.Measure(n.Rules.Number(numberBounceDepth).Value))
	var behind []forces.Placed
	for p := range n.Board.In(onward.Bounds()) {
		if cut, struck := p.Cut(onward); struck && p.ID != n.Foe.ID && !p.Loose && !slices.Contains(n.Entry.Units, forces.UnitID(p.ID)) {
			behind = append(behind, forces.Placed{Unit: forces.UnitID(p.ID), At: rulebook.Distance(cut.Near.Units())})
		}
	}
	if slices.SortStableFunc(behind, func(a, b forces.Placed) int { return cmp.Compare(a.At, b.At) }); len(behind) > 0 {
		n.Set(keyBehind, engine.Value{Placed: behind})
	}
}

func commandRange(s *engine.State, g forces.General) rulebook.Distance {
	return s.Rules.Number(numberCommandRange).Distance() + rulebook.Distance(g.Rating.Rank())*s.Rules.Number(numberCommandStep).Distance()
}

func beyond(s *engine.State, g forces.General, piece *field.Piece) bool {
	post, there := survey.Post(s, g)
	return there && piece.Range(post) > field.Measure(commandRange(s, g))
}

// markCommand marks the units that are beyond their general's range (11).
func markCommand(d *engine.Draft) {
	if !onfield.OnScreen(d.State) {
		return
	}
	leaders := map[forces.Holder]forces.General{}
	for _, g := range slices.Backward(d.Generals) {
		if g.Fate == "" {
			leaders[forces.OfCommand(g.Side, g.Brigade)] = g
		}
	}
	for u := range d.Units() {
		if u.Piece == nil {
			continue
		}
		// A command with no general of its own is in command.
		g, led := leaders[forces.OfCommand(u.Side, u.Brigade)]
		if out := led && beyond(d.State, g, u.Piece); out != slices.Contains(u.Markers, generic.FactOutOfCommand) {
			d.SetMarker(u.ID, generic.FactOutOfCommand, out)
			if out {
				d.Confide(u.Side, "", "%s is beyond %s's command range.", u, g.Name)
			}
		}
	}
}
