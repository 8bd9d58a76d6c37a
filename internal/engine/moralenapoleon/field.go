package moralenapoleon

import (
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/luck"
	"s7tui/internal/engine/onfield"
	"s7tui/internal/engine/survey"
	"s7tui/internal/field"
	"s7tui/internal/rulebook"
)

// commanderNear is how many inches from a unit its commander must be (7.0.2 b).
const commanderNear = 3.0

// Drill is 7.0.1 and 7.0.2 on a plan of the table. The move table has a column for each direction, so a unit keeps
// its facing unless it is told to change it.
func Drill() onfield.Drill {
	return onfield.Drill{
		Pace: func(*engine.Draft, *forces.Unit) (move, charge rulebook.Distance) { return 0, 0 },
		Crab: func(*engine.Draft, *forces.Unit) field.Length { return 2 * field.MaxLength },
		Most: most, Manner: manner, Note: note, Counts: true, Diced: true,
	}
}

// most is what is left of a unit's roll or, before that, the best that it could roll.
func most(d *engine.Draft, u *forces.Unit) rulebook.Distance {
	dice, roll := d.Rules.Table(generic.TableMove).Dice, rollOf(d.State, u.ID)
	faces := roll.Dice
	if faces == nil {
		faces = slices.Repeat([]int{dice.Sides}, dice.Count)
	}
	if u.Morale == rulebook.Routed || recovering(d.State, u) || len(faces) == 0 {
		return 0
	}
	return max(0, rulebook.Distance(luck.Throw{Dice: dice, Read: rate(d.State, u, rulebook.Forward)}.Value(faces))-roll.Gone)
}

// manner is 7.0.1 a.
func manner(s *engine.State, _ *forces.Unit) onfield.Manner {
	short := s.Rules.Number(numberStopShort)
	return onfield.Manner{
		Passes:         func(*engine.State, *field.Piece, *field.Piece) bool { return true },
		ShortOfFriends: field.Measure(short.Value), ShortOfEnemies: field.Measure(short.Value), ChargesThrough: true, Origin: short.Origin,
	}
}

func note(n *onfield.Notes) {
	if n.Entry.Verb != generic.VerbMove && n.Entry.Verb != generic.VerbCharge {
		return
	}
	n.Add(onfield.FactWithCommander, withCommander(n.State, n.Own()))
	if float64(n.Run.Turn.Size()) > n.Field.Measures.Drift {
		n.Set(generic.KeyTurn, engine.Value{Number: float64(n.Run.Turn)})
	}
}

// withCommander is 7.0.2 b. We count as a division any command that is directly under the army, or has others under it.
func withCommander(s *engine.State, u *forces.Unit) bool {
	for _, g := range s.Generals {
		if g.Side != u.Side {
			continue
		}
		post, there := survey.Post(s, g)
		if !there || u.Piece.Range(post) > field.Measure(commanderNear) ||
			s.Brigade(g.Brigade).Parent != 0 && !slices.ContainsFunc(s.Brigades, func(b forces.Brigade) bool { return b.Parent == g.Brigade }) {
			continue
		}
		// The unit that he stands among does not hide him.
		var among *field.Piece
		for p := range s.Board.Around(post, 0) {
			if p.Range(post) == 0 {
				among = p
			}
		}
		if among == u.Piece || !(survey.Optics{}).Along(s, field.Segment{From: u.Piece.Nearest(post), To: post}, u.Piece, among).Blocked {
			return true
		}
	}
	return false
}
