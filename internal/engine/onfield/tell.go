package onfield

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/speech"
	"s7tui/internal/field"
	"s7tui/internal/rulebook"
	"s7tui/internal/wording"
)

// sayMove draws a unit's move, and tells it or keeps it to be told with the rest of its body.
func sayMove(d *engine.Draft, u *forces.Unit, c engine.Command, start field.Box, h halt, may rulebook.Distance, paused bool) {
	if d.Quiet() {
		return
	}
	m, other := c.March, d.Unit(h.unit)
	stride := forces.Stride{Unit: u.ID, Gone: c.Params[generic.KeyDist].Distance(), Turned: u.Piece.Facing != start.Facing, Paused: paused, Ground: h.by}
	if other != nil && !other.Concealed() {
		stride.Blocker = other.ID
	}
	if m.InBody() {
		m.Body.Strides = append(m.Body.Strides, stride)
	} else {
		sayStride(d, stride, generic.Way(generic.Heading(c)), may)
	}
	stroke := speech.Stroke{Kind: speech.StrokeMove, Unit: u.ID, Segment: field.Segment{From: start.At, To: u.Piece.At}, Stop: u.Piece.At, By: h.by, End: &u.Piece.Box}
	if m.Far < field.MaxLength {
		stroke.To = m.From.At.Along(m.Way, m.Far)
	}
	if other != nil {
		if stroke.By = other.String(); other.Concealed() {
			d.Confide(u.Side, "", "%d has %s in its way.", u.ID, other)
		}
	}
	d.Trace(stroke)
}

func sayStride(d *engine.Draft, s forces.Stride, way string, may rulebook.Distance) {
	u := d.Unit(s.Unit)
	words := "stays in "
	if s.Gone > 0 {
		allowed := ""
		if may.Over(s.Gone) && field.Measure(may) < field.MaxLength { // rules on paper give the program no limit
			allowed = ", of the " + d.Rules.Length(may) + " allowed,"
		}
		words = fmt.Sprintf("moves %s %s%s to ", d.Rules.Length(s.Gone), way, allowed)
	}
	if words += d.Field.SquareOf(u.Piece.At); s.Turned {
		words += ", facing " + u.Piece.Facing.Words()
	}
	if s.Blocker != 0 {
		d.Tell(u, "%s %s: %s is in its way.", u, words, d.Unit(s.Blocker))
		return
	}
	if d.Tell(u, "%s %s.", u, words); s.Ground != "" {
		d.Tell(u, "It stops at %s.", s.Ground)
	}
}

// inBody has the parts of a move that go anywhere told together.
func inBody(d *engine.Draft, parts []engine.Command) *forces.Body {
	if d.Quiet() {
		return nil
	}
	body := &forces.Body{}
	for _, part := range parts {
		if part.March != nil && part.March.Far > 0 {
			part.March.Body = body
		}
	}
	return body
}

// sayOf says one thing of those units that are in sight, and another to each side of its own that are not.
func sayOf(d *engine.Draft, ids []forces.UnitID, words func([]forces.UnitID) string) {
	if d.Quiet() {
		return
	}
	audiences := []forces.Side{""}
	for _, army := range d.Armies {
		audiences = append(audiences, army.Side)
	}
	for _, side := range audiences {
		some := slices.DeleteFunc(slices.Clone(ids), func(id forces.UnitID) bool {
			u := d.Unit(id)
			return u.Concealed() != (side != "") || side != "" && u.Side != side
		})
		if slices.Sort(some); len(some) > 0 {
			p := d.Confide(side, "", "%s", words(some))
			p.Units, p.Joint = some, true
		}
	}
}

func numbers(ids []forces.UnitID) string {
	const most = 12
	var all []string
	for _, id := range ids[:min(len(ids), most)] {
		all = append(all, fmt.Sprint(id))
	}
	if len(ids) > most {
		all = append(all, fmt.Sprint(len(ids)-most, " more"))
	}
	return wording.And(all)
}

// numbered makes some units the subject of a verb.
func numbered(ids []forces.UnitID, one, several string) string {
	if len(ids) == 1 {
		return numbers(ids) + " " + one
	}
	return numbers(ids) + " " + several
}

// sayBody tells what most of a body did, and then the exceptions: "Leval moves 12 cm to D8. 206 stops at 107 after 3 cm."
func sayBody(d *engine.Draft, c engine.Command, body *forces.Body) {
	var ids []forces.UnitID
	strides := map[forces.UnitID]forces.Stride{}
	for _, s := range body.Strides {
		if d.Unit(s.Unit).Piece != nil {
			ids, strides[s.Unit] = append(ids, s.Unit), s
		}
	}
	sayOf(d, ids, func(ids []forces.UnitID) string {
		lots := sortIntoLots(ids, strides)
		usual := lots[0]
		shared := len(lots) == 1 || 2*len(usual.units) >= len(ids) && len(usual.units) > 1
		shared = shared && usual.Stride == forces.Stride{Gone: usual.Gone}
		verb, far := "move", " to "
		switch {
		case !slices.ContainsFunc(lots, func(l lot) bool { return l.Gone > 0 }):
			verb, far = "stay", " in "
		case shared && usual.Gone > 0:
			far = " " + d.Rules.Length(usual.Gone) + " to "
		default:
			shared = false
		}
		if shared {
			lots = lots[1:]
		}
		said := mover(d, c, ids, verb) + far + ending(d, ids, strides) + "."
		if len(lots) == 0 {
			return said
		}
		const most = 8
		var clauses []string
		for _, l := range lots[:min(len(lots), most)] {
			clauses = append(clauses, l.words(d.Rules))
		}
		if len(lots) > most {
			clauses = append(clauses, "the map shows the rest")
		}
		return said + " " + strings.Join(clauses, "; ") + "."
	})
}

// sayWhoStays names the guns and the units in charges that a command has left behind.
func sayWhoStays(d *engine.Draft, c engine.Command, moved []forces.UnitID) {
	went, commands := map[forces.UnitID]bool{}, map[forces.Holder]bool{}
	for _, id := range moved {
		went[id], commands[forces.OfCommand(d.Unit(id).Side, d.Unit(id).Brigade)] = true, true
	}
	guns := slices.DeleteFunc(slices.Clone(c.Units), func(id forces.UnitID) bool { return went[id] || d.Unit(id).Formation != rulebook.Unlimbered })
	sayOf(d, guns, func(ids []forces.UnitID) string { return numbered(ids, "stays", "stay") + " in action." })
	var engaged []forces.UnitID
	for _, charge := range d.Charges {
		for _, id := range append(charge.Targets(), charge.Unit) {
			if u := d.Unit(id); !went[id] && commands[forces.OfCommand(u.Side, u.Brigade)] && !slices.Contains(engaged, id) && OnScreen(d.State) {
				engaged = append(engaged, id)
			}
		}
	}
	sayOf(d, engaged, func(ids []forces.UnitID) string { return numbered(ids, "is in a charge.", "are in charges.") })
}

// mover is a command's name if the units are all of that one, and otherwise their numbers, with a verb to agree.
func mover(d *engine.Draft, c engine.Command, ids []forces.UnitID, verb string) string {
	first := d.Unit(ids[0])
	if !c.Group || first.Brigade == 0 || first.Concealed() || slices.ContainsFunc(ids, func(id forces.UnitID) bool { return d.Unit(id).Brigade != first.Brigade }) {
		return numbered(ids, verb+"s", verb)
	}
	return d.Brigade(first.Brigade).Name + " " + verb + "s"
}

// ending is the square of the middle of some units, and their facing if they have turned to the same one.
func ending(d *engine.Draft, ids []forces.UnitID, strides map[forces.UnitID]forces.Stride) string {
	var sum field.Point
	facing, turned, alike := d.Unit(ids[0]).Piece.Facing.Words(), false, true
	for _, id := range ids {
		piece := d.Unit(id).Piece
		sum, turned, alike = sum.Plus(piece.At), turned || strides[id].Turned, alike && piece.Facing.Words() == facing
	}
	n := field.Length(len(ids))
	square := d.Field.SquareOf(field.Point{X: sum.X / n, Y: sum.Y / n})
	if turned && alike {
		return square + ", facing " + facing
	}
	return square
}

// lot is the units whose moves read alike.
type lot struct {
	forces.Stride
	units []forces.UnitID
}

// sortIntoLots puts the largest first. Distances are alike to a tenth, which is as fine as a tape reads.
func sortIntoLots(ids []forces.UnitID, strides map[forces.UnitID]forces.Stride) (lots []lot) {
	at := map[forces.Stride]int{}
	for _, id := range ids {
		s := strides[id]
		s.Unit, s.Turned, s.Gone = 0, false, rulebook.Distance(math.Round(10*float64(s.Gone))/10)
		if _, has := at[s]; !has {
			at[s], lots = len(lots), append(lots, lot{Stride: s})
		}
		lots[at[s]].units = append(lots[at[s]].units, id)
	}
	slices.SortStableFunc(lots, func(a, b lot) int { return cmp.Compare(len(b.units), len(a.units)) })
	return lots
}

func (l lot) words(r *rulebook.Rules) string {
	by := l.Ground
	if l.Blocker != 0 {
		by = fmt.Sprint(l.Blocker)
	}
	switch {
	case l.Paused:
		return numbered(l.units, "pauses", "pause") + " after " + r.Length(l.Gone)
	case by != "" && l.Gone == 0:
		return numbered(l.units, "is", "are") + " held up by " + by
	case by != "":
		return numbered(l.units, "stops", "stop") + " at " + by + " after " + r.Length(l.Gone)
	case l.Gone == 0:
		return numbered(l.units, "gets", "get") + " no further"
	}
	return numbered(l.units, "goes", "go") + " " + r.Length(l.Gone)
}
