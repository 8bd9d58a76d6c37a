package steps

import (
	"cmp"
	"fmt"

	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/pool"
	"s7tui/internal/engine/speech"
	"s7tui/internal/engine/terms"
	"s7tui/internal/formula"
	"s7tui/internal/rulebook"
	"s7tui/internal/text"
	"s7tui/internal/wording"
)

// prospect is all that a step's value depends on but the dice.
type prospect struct {
	pool      pool.Pool
	modifiers rulebook.Modifiers
	score     int           // that each die needs, with its modifiers
	base      formula.Value // of a step with no dice
	rating    int           // the morale number that a graded table takes off
	column    int
}

func (s *scene) prospect(st *step) (p prospect) {
	p.modifiers, p.base = s.Applying(st.modifiers, st.roller), s.Value(st.value)
	if t := st.table; t != nil {
		p.modifiers, p.column = append(s.Draft.Modifiers(t.ID, s.Situation()), p.modifiers...), s.columnOf(t)
		if u := s.UnitOf(0); t.Graded && u != nil {
			p.rating = generic.MoraleNumber(s.Rules, u)
		}
	}
	switch t := st.throw; {
	case t == nil && len(st.modifiers) == 0 && st.table == nil && st.least == nil && st.most == nil:
	case t == nil:
		p.base = s.bounded(st, p.modifiers.Scale(p.base.N+float64(p.modifiers.Sum())))
	case t.reading == atMost:
		p.score, p.rating = s.Value(t.score).Whole()+p.modifiers.Sum()+p.rating, 0
		p.pool = s.handful(st, p.modifiers, p.score)
	default:
		p.score = s.Value(t.score).Whole() - p.modifiers.Sum()
		p.pool = s.handful(st, p.modifiers, p.score)
	}
	return p
}

// total is what the dice come to, before any table.
func (p *prospect) total(st *step, dice pool.Reading) formula.Value {
	switch t := st.throw; {
	case t == nil:
		return p.base
	case t.named:
		return terms.Word(t.faces[dice.Score])
	case t.reading == matching:
		return formula.Of(max(0, dice.Score+p.modifiers.Sum()))
	case t.counts():
		return formula.Of(dice.Score)
	}
	return terms.Measure(p.modifiers.Scale(float64(dice.Score + p.modifiers.Sum())))
}

// settle records what a step comes to with some dice.
func (p *prospect) settle(st *step, dice pool.Reading, me int, values []formula.Value) {
	v := p.total(st, dice)
	if st.table != nil {
		v = st.table.read(v.Whole()-p.rating, p.column)
	}
	st.keep(st.slot, v, me, values)
	if st.throw != nil {
		for i, slot := range st.throw.tallies {
			st.keep(slot, formula.Of(dice.Tallies[i]), me, values)
		}
	}
}

// keep records a value for the party that took the step or, unless both take it, for either to read.
func (st *step) keep(slot int, v formula.Value, me int, values []formula.Value) {
	if values[2*slot+me] = v; !st.Both {
		values[2*slot+1] = v
	}
}

// workOut gives a step its value, and records the working.
func (s *scene) workOut(a *action, st *step) {
	who := s.Actor(st.roller)
	w := speech.Working{Label: st.heading(a), Unit: who.Unit, Side: terms.SideOf(s.State, who), Origin: a.Origin, Guarded: st.toValue.Any(terms.SecretOf(1 - st.roller))}
	if a.By == rulebook.OnGame && !st.Both && !st.toValue.Any(terms.OwnSecret) {
		w.Side = ""
	}
	if st.bag != nil {
		s.drawFor(st, w)
		return
	}
	p := s.prospect(st)
	w.Modifiers = p.modifiers
	var dice pool.Reading
	if st.throw != nil {
		dice = s.roll(st, p.pool, &w)
	}
	p.settle(st, dice, s.Me, s.Values)
	if who.Unit == 0 && w.Side != "" {
		w.Label += ", for " + terms.NameOf(s.State, who).Words
	}
	if p.pool.Dice > 0 || len(p.modifiers) > 0 || st.throw == nil && (st.table != nil || st.Label != "") {
		s.Draft.Explain(w, "%s", p.reading(a, st, dice, s.Values[2*st.slot+s.Me]))
	}
}

func (st *step) heading(a *action) string {
	return text.Capital(cmp.Or(st.Label, formula.Spaced(string(st.Name)), a.title()))
}

// reading words how a value was reached.
func (p *prospect) reading(a *action, st *step, dice pool.Reading, value formula.Value) string {
	kind, t := a.slots[st.slot].Kind, st.throw
	words := terms.Written(formula.Number, p.total(st, dice))
	switch {
	case t == nil && st.table == nil, t != nil && t.named:
		words = terms.Written(kind, value)
	case t == nil:
	case t.reading == atLeast:
		words = fmt.Sprintf("%d of %d make %d+", dice.Score, p.pool.Dice, p.score)
	case t.reading == short:
		words = fmt.Sprintf("%d of %d miss %d+", dice.Score, p.pool.Dice, p.score)
	case t.reading == atMost:
		words = fmt.Sprintf("%d of %d at or under %d", dice.Score, p.pool.Dice, p.score)
	case t.reading == matching:
		words = fmt.Sprintf("%d of %d show %s", dice.Score, p.pool.Dice, wording.Or(st.Count))
	case len(p.modifiers) > 0:
		words = fmt.Sprintf("%d %+d = %s", dice.Score, p.modifiers.Sum(), words)
	}
	if st.table == nil {
		return words
	}
	if p.rating != 0 {
		words += fmt.Sprint(" against morale ", p.rating)
	}
	if st.table.column != nil {
		words += fmt.Sprint(", in column ", st.table.Columns[p.column])
	}
	return words + ": " + cmp.Or(terms.Written(kind, value), "no effect")
}

// drawFor gives a step the value of a card. A command's card makes that the action's command.
func (s *scene) drawFor(st *step, w speech.Working) {
	face, command := s.Draw(st.bag, st.bag.Title())
	terms.Spend(s.Draft, st.bag.ID, face)
	kind, _ := terms.CardsOf(st.bag)
	value := terms.FaceValue(kind, face)
	if command != forces.WholeGame {
		value, s.Side = terms.Word(terms.ACommand), command.Side
	}
	if st.bag.Commands > 0 {
		s.Command = command
	}
	st.keep(st.slot, value, s.Me, s.Values)
	w.Faces = []rulebook.Face{face}
	s.Draft.Explain(w, "drawn from %s", st.bag.Title())
}
