package onfield

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/speech"
	"s7tui/internal/engine/survey"
	"s7tui/internal/field"
	"s7tui/internal/rulebook"
)

// Reach implements engine.Field.
func (p *plan) Reach(s *engine.State, u *forces.Unit) forces.Reach {
	d, ranges := engine.Looking(s), generic.RangesOf(s, u)
	move, charge := p.Pace(d, u)
	if p.Most != nil {
		move = p.Most(d, u)
		charge = move
	}
	r := forces.Reach{
		Move: field.Measure(move), Short: field.Measure(ranges.Short), Long: field.Measure(ranges.Long),
		Arc: arcOf(s, u, p.FireArc(s)), Shoots: p.Shots(s, u),
	}
	if charging := s.Book.Procedure(generic.VerbCharge); charging != nil && engine.Unable(s, charging, u, forces.Referee) == nil {
		r.Charge = field.Measure(charge)
		r.Charges = p.runs(s, u, r.Charge)
	}
	return r
}

// CanShoot reports whether a piece has another in range, in its arc and in a clear line of fire.
func (g Drill) CanShoot(s *engine.State, u *forces.Unit, piece, foe *field.Piece, reach field.Length) bool {
	if foe.Range(piece.At) > reach {
		return false
	}
	if off, _ := piece.OffFront(&foe.Box); off > arcOf(s, u, g.FireArc(s)) {
		return false
	}
	line := g.Optics(s).Aim(s, piece, foe)
	return !line.Blocked && (line.Friend == 0 || rulebook.Find(s.Rules.Circumstances, FactOverFriends) == nil)
}

// Shots implements engine.Field. Troops that still fight come first, then those in short range, those in close order,
// and the nearest.
func (p *plan) Shots(s *engine.State, u *forces.Unit) (targets []forces.Placed) {
	piece, ranges := pieceOf(s, u.ID), generic.RangesOf(s, u)
	if piece == nil || ranges.Long == 0 || s.Rules.Formation(u.Formation).Fire == 0 {
		return nil
	}
	for foe := range s.Board.Around(piece.At, field.Measure(ranges.Long)) {
		id := forces.UnitID(foe.ID)
		if foe.Army != piece.Army && !foe.Hidden && p.CanShoot(s, u, piece, foe, field.Measure(ranges.Long)) &&
			s.InTheWay(u.ID, id) == 0 && generic.Outflanked(s, u, id) == "" {
			targets = append(targets, forces.Placed{Unit: id, At: rulebook.Distance(foe.Range(piece.At).Units())})
		}
	}
	rank := func(t forces.Placed) (n int) {
		target := s.Unit(t.Unit)
		for _, worse := range [...]bool{target.Morale == rulebook.Routed, t.At.Over(ranges.Short), target.Piece.Loose} {
			if n *= 2; worse {
				n++
			}
		}
		return n
	}
	slices.SortFunc(targets, func(a, b forces.Placed) int {
		return cmp.Or(rank(a)-rank(b), cmp.Compare(a.At, b.At), cmp.Compare(a.Unit, b.Unit))
	})
	return targets
}

// runs lists the enemies that a unit could charge, the nearest first.
func (p *plan) runs(s *engine.State, u *forces.Unit, reach field.Length) (targets []forces.Placed) {
	for foe := range s.Board.Around(u.Piece.At, reach+u.Piece.Width/2) {
		if foe.Army == u.Piece.Army || foe.Hidden {
			continue
		}
		charging := p.charging(s, u, u.Piece, foe)
		run := charging.Best(s)
		if run.Length > reach || !run.Clear() || run.Turn.Size() > charging.Arc {
			continue
		}
		if _, seen := p.Optics(s).Sees(s, u.Piece, foe); seen {
			targets = append(targets, forces.Placed{Unit: forces.UnitID(foe.ID), At: rulebook.Distance(run.Length.Units())})
		}
	}
	slices.SortFunc(targets, func(a, b forces.Placed) int { return cmp.Or(cmp.Compare(a.At, b.At), cmp.Compare(a.Unit, b.Unit)) })
	return targets
}

func (p *plan) card(d *engine.Draft, u *forces.Unit) []speech.Field {
	if u.Piece == nil {
		return nil
	}
	where := []string{whereabouts(d.Field, u.Piece.At), "facing " + u.Piece.Facing.Words()}
	for _, fact := range survey.Around(d.Field, &u.Piece.Box) {
		where = append(where, string(fact))
	}
	fields := []speech.Field{{Label: "Place", Text: strings.Join(where, ", "), Public: true}}
	var targets []string
	const most = 3
	for _, t := range p.Shots(d.State, u) {
		if len(targets) < most {
			targets = append(targets, fmt.Sprintf("%d at %s", t.Unit, d.Rules.Length(t.At)))
		}
	}
	if len(targets) > 0 && u.Morale != rulebook.Routed {
		fields = append(fields, speech.Field{Label: "In range", Text: strings.Join(targets, ", ")})
	}
	return fields
}
