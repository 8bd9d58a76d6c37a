package generic

import (
	"strconv"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/luck"
	"s7tui/internal/engine/speech"
	"s7tui/internal/rulebook"
)

// numberMoraleFloor is the best that a basic morale number can be.
const numberMoraleFloor rulebook.NumberID = "morale-floor"

// Reading is one roll on a table.
type Reading struct {
	rulebook.Row
	Table     *rulebook.Table
	Unit      forces.UnitID
	Faces     []int
	Modifiers rulebook.Modifiers
	Rolled    int // the dice as read
	Number    int // the morale number, in a graded table
	Total     int // what picks the row
}

// MoraleNumber is a unit's basic morale number with its permanent modifiers.
func MoraleNumber(r *rulebook.Rules, u *forces.Unit) int {
	number := r.Grade(u.Grade).Morale + u.MoraleModifier
	if floor := rulebook.Find(r.Numbers, numberMoraleFloor); floor != nil {
		return max(number, floor.Int())
	}
	return number
}

// Weigh gathers what a table makes of a situation before any dice are thrown.
func Weigh(d *engine.Draft, table *rulebook.Table, s forces.Situation) Reading {
	r := Reading{Table: table, Modifiers: d.Modifiers(table.ID, s)}
	if u := s.Unit.Unit; u != nil {
		r.Unit = u.ID
		if table.Graded {
			r.Number = MoraleNumber(d.Rules, u)
		}
	}
	return r
}

// Rating is the number that each die must not exceed, in a table of passes.
func (r *Reading) Rating() int { return r.Number + r.Modifiers.Sum() }

func (r *Reading) read(faces []int) {
	r.Faces = faces
	r.Rolled = luck.Throw{Dice: r.Table.Dice, Read: r.Table.Read, Rating: r.Rating()}.Value(faces)
	r.Total = r.Rolled
	if r.Table.Read != rulebook.Passes {
		r.Total += r.Modifiers.Sum() - r.Number
	}
	r.Row = r.Table.Row(r.Total)
}

// Consult rolls on a table.
func Consult(d *engine.Draft, id rulebook.TableID, s forces.Situation, purpose string) Reading {
	r := Weigh(d, d.Rules.Table(id), s)
	if r.Table.Dice.Count == 0 {
		d.Reject("%s has no %s table with dice", d.Rules.Name, id)
		return r
	}
	throw := luck.Throw{Dice: r.Table.Dice, Read: r.Table.Read}
	if throw.Read == rulebook.Passes {
		throw.Rating = r.Rating()
	}
	faces, _ := d.Roll(throw, purpose)
	r.read(faces)
	return r
}

// Explain records the roll, ending with what came of it.
func (r Reading) Explain(d *engine.Draft, label, format string, args ...any) {
	w := speech.Working{Label: label, Unit: r.Unit, Dice: r.Faces, Modifiers: r.Modifiers, Origin: r.Table.Origin}
	w.Guarded = r.Table.ID == TableMelee || d.ReadsSecrets(r.Table.ID) // a melee's margin gives the other side's total away
	sum := r.Modifiers.Sum()
	switch {
	case r.Table.Read == rulebook.Passes:
		d.Explain(w, "%d of %d at or under %d: "+format, append([]any{r.Total, len(r.Faces), r.Rating()}, args...)...)
	case r.Table.Graded:
		d.Explain(w, "%d %+d = %d against morale %d: "+format, append([]any{r.Rolled, sum, r.Rolled + sum, r.Number}, args...)...)
	default:
		d.Explain(w, "%d %+d = %d: "+format, append([]any{r.Rolled, sum, r.Total}, args...)...)
	}
}

// RollOf names what a roll is for, when the table's dice are asked for.
func RollOf(id forces.UnitID, what string) string { return strconv.Itoa(int(id)) + "'s " + what }
