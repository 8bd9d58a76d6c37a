package solo

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/luck"
	"s7tui/internal/engine/onfield"
	"s7tui/internal/engine/speech"
	"s7tui/internal/field"
	"s7tui/internal/rulebook"
	"s7tui/internal/wording"
)

// teller is the table at which the opponent makes many entries as one. It tells its moves a command to a line.
type teller struct {
	d     *engine.Draft
	game  *engine.State // keeps step with the draft, and is cheaper to decide on
	moves []step
	later speech.Sentence // what came of them
	told  bool
	stuck bool // an entry has been refused
}

// step is what one unit has done with its move.
type step struct {
	unit      *forces.Unit
	from, to  field.Pose
	formation rulebook.Formation // if that has changed
}

func newTeller(d *engine.Draft) *teller { return &teller{d: d, game: d.Clone()} }

func (t *teller) Keep(e engine.Effect) {
	t.d.Join(engine.Result{Effects: []engine.Effect{e}})
	_ = t.game.Apply(e) // the draft has just taken it
}

func (t *teller) Draw(purpose string) luck.Card {
	card, _ := t.d.Draw(nil, purpose)
	if card.Rank == 0 {
		t.d.Reject("a bid needs the card itself, as in card=7h")
	}
	return card
}

func (t *teller) Enter(c engine.Command) bool {
	if t.d.Refused() {
		return false
	}
	r, err := t.d.Apart(t.game, c)
	if err != nil {
		t.d.Warn("The solo opponent could not make its %s entry.", c.Verb)
		t.stuck = true
		return false
	}
	var was forces.Unit
	moves := c.Verb == generic.VerbMove || c.Verb == generic.VerbForm || c.Verb == generic.VerbReform
	if moves {
		was = *t.game.Unit(c.Units[0])
	}
	_ = t.game.Apply(r.Effects...) // Join fails the draft if they do not fit
	switch {
	case c.Verb == onfield.VerbPass || c.Verb == generic.VerbOrder:
		r.Text = nil
	case moves:
		t.note(&was, t.game.Unit(was.ID))
		t.later = append(t.later, slices.DeleteFunc(r.Text, func(p speech.Phrase) bool { return p.Weight == speech.Routine })...)
		r.Text = nil
	default:
		t.flush()
	}
	t.told = t.told || r.Text.Reaches(t.d.By)
	t.d.Join(r)
	return true
}

func (t *teller) note(was, now *forces.Unit) {
	if was.Pose == nil || now.Pose == nil {
		return
	}
	if was.Disordered && !now.Disordered {
		t.later = append(t.later, t.phrase(now, "%s re-forms.", now))
	}
	one := step{unit: now, from: *was.Pose, to: *now.Pose}
	if was.Formation != now.Formation {
		one.formation = now.Formation
	}
	if one.from != one.to || one.formation != "" {
		t.moves = append(t.moves, one)
	}
}

func (t *teller) phrase(about *forces.Unit, format string, args ...any) speech.Phrase {
	p := speech.NewPhrase(format, args...)
	if about.Concealed() {
		p.Only = about.Side
	}
	return p
}

// flush tells the moves that have been made since it last did.
func (t *teller) flush() {
	type body struct {
		side    forces.Side
		brigade forces.BrigadeID
		hidden  bool
	}
	bodies := map[body][]step{}
	var inOrder []body
	slices.SortStableFunc(t.moves, func(a, b step) int { return cmp.Compare(a.unit.ID, b.unit.ID) })
	for _, m := range t.moves {
		b := body{m.unit.Side, m.unit.Brigade, m.unit.Concealed()}
		if bodies[b] == nil {
			inOrder = append(inOrder, b)
		}
		bodies[b] = append(bodies[b], m)
	}
	var text speech.Sentence
	for _, b := range inOrder {
		name := cmp.Or(t.game.Brigade(b.brigade).Name, string(b.side))
		line := t.phrase(bodies[b][0].unit, "%s: %s.", name, t.line(bodies[b]))
		line.Joint = true // it is read out under the command's name, not its first unit's
		text = append(text, line)
	}
	text = append(text, t.later...)
	t.d.Join(engine.Result{Text: text})
	t.moves, t.later, t.told = nil, nil, t.told || text.Reaches(t.d.By)
}

// line words a command's moves, those that go the same way together: "205 and 206 forward 12 cm, to F4; 212 unlimbers".
func (t *teller) line(moves []step) speech.Mention {
	var line speech.Mention
	alike := map[string][]step{}
	var kinds, clauses []string
	for _, m := range moves {
		line.Units = append(line.Units, m.unit.ID)
		for _, kind := range []string{t.way(m), t.newFacing(m), string(m.formation)} {
			if kind != "" && alike[kind] == nil {
				kinds = append(kinds, kind)
			}
			alike[kind] = append(alike[kind], m)
		}
	}
	for _, kind := range kinds {
		group := alike[kind]
		var numbers []string
		var far field.Length
		var sum field.Point
		for _, m := range group {
			numbers, far, sum = append(numbers, fmt.Sprint(m.unit.ID)), far+m.from.At.To(m.to.At), sum.Plus(m.to.At)
		}
		n := field.Length(len(group))
		clause := wording.And(numbers) + " "
		if len(group) == len(moves) && len(moves) > 2 && len(group) == t.strength(group[0].unit) {
			clause = ""
		}
		switch {
		case string(group[0].formation) == kind:
			clause += "now " + generic.Stance(t.game.Rules, group[0].formation)
		case strings.HasPrefix(kind, facing):
			clause += kind
		default:
			gone := rulebook.Distance(max(1, (far/n+25)/50)) / 2
			clause += fmt.Sprintf("%s %s, to %s", kind, t.game.Rules.Length(gone), t.game.Field.SquareOf(field.Point{X: sum.X / n, Y: sum.Y / n}))
		}
		clauses = append(clauses, clause)
	}
	line.Words = strings.Join(clauses, "; ")
	return line
}

// strength is how many units of a unit's command are in sight.
func (t *teller) strength(of *forces.Unit) (n int) {
	for u := range t.game.Units() {
		if u.Side == of.Side && u.Brigade == of.Brigade && u.OnTable() && u.Concealed() == of.Concealed() {
			n++
		}
	}
	return n
}

const facing = "facing "

func (t *teller) stays(m step) bool {
	return m.from.At.To(m.to.At) < field.Measure(t.game.Field.Measures.Rank)/4
}

// newFacing is told of a unit that turns where it stands, and of one whose figures must be set down facing another way.
func (t *teller) newFacing(m step) string {
	if t.stays(m) && m.from.Facing != m.to.Facing || !t.game.Field.NoFigures() && m.from.Facing.Words() != m.to.Facing.Words() {
		return facing + m.to.Facing.Words()
	}
	return ""
}

// way is the direction of a move, as the unit stood before it.
func (t *teller) way(m step) string {
	if t.stays(m) {
		return ""
	}
	switch off := m.from.Facing.Turn(m.from.At.Bearing(m.to.At)); {
	case off.Size() <= 45:
		return "forward"
	case off.Size() >= 135:
		return "back"
	case off > 0:
		return "to the right"
	}
	return "to the left"
}
