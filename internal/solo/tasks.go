package solo

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/rulebook"
)

// blown is the state that the option fatigue gives to horse that has charged.
const blown rulebook.Fact = "blown"

// foe is the enemy that a unit is set against, which may be nil, and how far off that is.
type foe struct {
	*forces.Unit
	gap    Gap
	beyond bool // it is not the command's nearest
}

// tasks says what a command's intention means for each of its units. Those in a charge or a melee have enough to do.
func (g *general) tasks(seen *enemies, c command) (tasks []Task) {
	s := seen.s
	idle := slices.DeleteFunc(slices.Clone(c.units), func(u *forces.Unit) bool { return s.InCharge(u.ID) })
	fit := slices.DeleteFunc(slices.Clone(idle), func(u *forces.Unit) bool { return u.Morale == rulebook.Routed || u.Disordered || winded(s, u) })
	nearest := foe{gap: far}
	if enemy := s.Unit(c.Sighting.Enemy); threatens(enemy) {
		nearest = foe{Unit: enemy, gap: c.Sighting.Gap}
	}
	against, facing := func(*forces.Unit) foe { return nearest }, fit
	if nearest.gap != far && bearingOf(c.Intent) != back {
		if sent, spare := g.detail(seen, fit, nearest.Unit); spare {
			rest := foe{seen.beyond(nearest.Unit), near, true}
			facing = slices.DeleteFunc(slices.Clone(fit), func(u *forces.Unit) bool { return !sent[u.ID] })
			against = func(u *forces.Unit) foe {
				if sent[u.ID] {
					return nearest
				}
				return rest
			}
		}
	}
	squares := g.squares(seen, c, fit, nearest.Unit)
	chargers := g.chargers(s, c, facing, nearest.Unit)
	for _, u := range idle {
		switch {
		case u.Morale == rulebook.Routed:
			tasks = append(tasks, Task{Unit: u.ID, Text: "run, and rally when allowed"})
		case u.Disordered && bearingOf(c.Intent) != back:
			tasks = append(tasks, g.recover(s, u))
		case winded(s, u) && bearingOf(c.Intent) != back:
			tasks = append(tasks, Task{Unit: u.ID, Text: "stand and rest the horses"})
		case slices.Contains(chargers, u.ID):
			tasks = append(tasks, g.charge(c, u, nearest.Unit))
		case slices.Contains(squares, u.ID):
			tasks = append(tasks, g.task(s, c, u, nearest, true))
		default:
			tasks = append(tasks, g.task(s, c, u, against(u), false))
		}
	}
	return tasks
}

// winded reports whether a unit is cavalry that is blown, or that fought in the last turn.
func winded(s *engine.State, u *forces.Unit) bool {
	fought := u.Stamp(generic.MarkFought).Turn
	return s.Arm(u) == rulebook.Cavalry && (slices.Contains(u.Markers, blown) || fought > 0 && fought >= s.Turn-1)
}

// charge is the task of going in. The command still has last turn's tasks, which say who was sent round the flank.
func (g *general) charge(c command, u, enemy *forces.Unit) Task {
	text := fmt.Sprintf("charge %s", enemy)
	if g.d.Book.Procedure(generic.VerbCharge) == nil {
		text = fmt.Sprintf("close with and assault %s", enemy)
	}
	if slices.ContainsFunc(c.Tasks, func(t Task) bool { return t.Unit == u.ID && t.Flank }) {
		text += ", in the flank if it can"
	}
	return Task{Unit: u.ID, Text: text, Target: enemy.ID, Charge: true, Moves: true}
}

// heading words where an advance is going.
func heading(c command, enemy foe) string {
	switch {
	case c.Aim.Objective != "":
		return c.Aim.Objective
	case c.Aim.Enemy != 0:
		return fmt.Sprint(c.Aim.Enemy)
	case enemy.Unit != nil:
		return fmt.Sprint(enemy.ID)
	}
	return "the nearest objective"
}

// recover has a disordered unit re-form, once the rules let it change formation at all.
func (g *general) recover(s *engine.State, u *forces.Unit) Task {
	if _, ok := g.after(s, formCommand(u.ID, u.Formation)); ok {
		return Task{Unit: u.ID, Text: "re-form", Form: u.Formation}
	}
	return Task{Unit: u.ID, Text: "stand and recover"}
}

func (g *general) task(s *engine.State, c command, u *forces.Unit, enemy foe, square bool) Task {
	t, arm, gap := Task{Unit: u.ID, Beyond: enemy.beyond}, s.Arm(u), enemy.gap
	f := g.formation(s, c, u, gap, square)
	var parts []string
	if f != u.Formation {
		t.Form = f
		parts = append(parts, cmp.Or(map[rulebook.Formation]string{rulebook.Limbered: "limber", rulebook.Unlimbered: "unlimber"}[f],
			"form "+s.Rules.Formation(f).Title()))
	}
	shape, way := s.Rules.Formation(f).Shape, bearingOf(c.Intent)
	footing := "stand"
	switch {
	case way == back:
		footing, t.Moves = "retire as fast as allowed", true
	case shape == rulebook.ShapeGuns:
		footing = ""
	case u.Morale == rulebook.Shaken, shape == rulebook.ShapeSquare:
	case t.Form != "" && g.cards != nil: // the change takes its activation
		footing = ""
	case c.Intent == screen && gap == closeBy:
		footing, t.Moves = "give ground to long range", true
	case c.Intent == screen && arm == rulebook.Skirmishers:
		footing, t.Moves = "go forward to long range", true
	case way != forward && c.Aim.Purpose == keep:
		footing = "hold " + c.Aim.Objective
	case way != forward:
	case c.Aim.Purpose == flank && gap != closeBy:
		footing, t.Moves, t.Flank = "go round the open flank towards "+heading(c, enemy), true, true
	case arm == rulebook.Cavalry && gap != far && !enemy.beyond && s.Arm(enemy.Unit) != rulebook.Cavalry:
		footing, t.Moves, t.Flank = fmt.Sprintf("ride round the flank of %d", enemy.ID), true, true
	case arm == rulebook.Cavalry:
		footing, t.Moves = "keep level on the flank", gap != closeBy
	case gap == closeBy:
		footing, t.Moves = "close to short range", true
	default:
		footing, t.Moves = "advance on "+heading(c, enemy), true
	}
	parts = append(parts, footing)
	formed := u.Clone()
	formed.Formation = f
	shoots := engine.Unable(s, g.d.Book.Procedure(generic.VerbFire), formed, forces.Referee) == nil
	if shoots && enemy.Unit != nil && gap != far && way != back && arm != rulebook.Cavalry && s.InTheWay(u.ID, enemy.ID) == 0 {
		t.Target = enemy.ID
		// With cards, only the side that is waiting fires.
		switch waits := g.cards != nil; {
		case waits:
			t.Fire = fmt.Sprintf("fire on %d in its go", enemy.ID)
		case enemy.beyond && arm == rulebook.Artillery:
			t.Fire = fmt.Sprintf("fire on %d if in range", enemy.ID)
		case gap == closeBy || arm == rulebook.Artillery:
			t.Fire = fmt.Sprintf("fire on %d", enemy.ID)
		default:
			t.Fire = "fire if in range"
		}
	}
	t.Text = strings.Join(slices.DeleteFunc(parts, func(p string) bool { return p == "" }), ", ")
	if t.String() == "" {
		t.Text = "stand"
	}
	return t
}

// formation is the one that the tables want for a unit, if it can take it up without coming to harm.
func (g *general) formation(s *engine.State, c command, u *forces.Unit, gap Gap, square bool) rulebook.Formation {
	shape := g.Shape[bearingOf(c.Intent)][s.Arm(u)][gap]
	switch has := s.Rules.Formation(u.Formation).Shape; {
	case square:
		shape = rulebook.ShapeSquare
	case shape == "" && (has == rulebook.ShapeSquare || has == rulebook.ShapeFile && gap != far):
		shape = rulebook.ShapeColumn
	}
	for _, f := range s.Rules.Troop(u.Type).Formations {
		if s.Rules.Formation(f).Shape != shape || s.Rules.Formation(u.Formation).Shape == shape {
			continue
		}
		after, ok := g.after(s, formCommand(u.ID, f))
		if ok && (gap != closeBy || u.Disordered == after.Unit(u.ID).Disordered) {
			return f
		}
	}
	return u.Formation
}

func formCommand(id forces.UnitID, f rulebook.Formation) engine.Command {
	return engine.Command{Verb: generic.VerbForm, Units: []forces.UnitID{id}, Word: engine.Word(f)}
}

// chargers picks the units to go in: of the strongest few, those whose odds their general will accept.
func (g *general) chargers(s *engine.State, c command, units []*forces.Unit, enemy *forces.Unit) (ids []forces.UnitID) {
	if enemy == nil || bearingOf(c.Intent) != forward || c.Sighting.Gap != closeBy {
		return nil
	}
	fit := slices.DeleteFunc(slices.Clone(units), func(u *forces.Unit) bool {
		arm := s.Arm(u)
		return u.Morale != rulebook.Steady || u.Formation == rulebook.Square ||
			arm != rulebook.Cavalry && (arm != rulebook.Infantry || s.Arm(enemy) == rulebook.Cavalry)
	})
	punch := func(u *forces.Unit) float64 { return u.MenLeft() * cmp.Or(s.Rules.Troop(u.Type).Weight, 1) }
	slices.SortStableFunc(fit, func(a, b *forces.Unit) int { return cmp.Compare(punch(b), punch(a)) })
	for i, u := range fit {
		if len(ids) >= g.Chargers || i >= g.Weighed*g.Chargers {
			break
		}
		if gain, ok := g.chargeGain(s, u, enemy); ok && g.dares(s, u, gain) {
			ids = append(ids, u.ID)
		}
	}
	return ids
}

// mustForm reports whether any of a side's units has yet to take up the formation that it was given.
func mustForm(s *engine.State, side forces.Side) bool {
	return slices.ContainsFunc(tasksOf(s, side), func(t Task) bool { return reshapes(s, t) })
}

func tasksOf(s *engine.State, side forces.Side) (tasks []Task) {
	for holder, m := range Noted.All(s) {
		if holder.Side == side && m.Turn == s.Turn {
			tasks = append(tasks, m.Tasks...)
		}
	}
	return slices.DeleteFunc(tasks, func(t Task) bool { return !s.Unit(t.Unit).OnTable() || inMelee(s, t.Unit) })
}

// reshapes reports whether a task's change of formation is still wanted: a charge since then overrides it.
func reshapes(s *engine.State, t Task) bool {
	u := s.Unit(t.Unit)
	_, charging := s.ChargeBy(u.ID)
	if t.Form == u.Formation && s.Did(u, markSent) {
		return false // it has spent its move, and re-forms next turn
	}
	return t.Form != "" && (t.Form != u.Formation || u.Disordered && !s.Did(u, generic.MarkDisordered)) &&
		u.Morale != rulebook.Routed && !charging && len(s.ChargesOn(u.ID)) == 0
}

// formUp enters the changes of formation that the turn's orders call for.
func (g *general) formUp() {
	d, s := g.d, g.known().Clone()
	for _, t := range tasksOf(d.State, g.side) {
		if reshapes(d.State, t) && !g.reshape(s, t) {
			d.Tell(d.Unit(t.Unit), "%s cannot change formation now.", d.Unit(t.Unit))
		}
	}
	m := memoOf(d.State, g.side, 0)
	m.Acted = d.Step
	remember(d, m)
}

// reshape carries out a task's change of formation, and reports whether it could.
func (g *general) reshape(s *engine.State, t Task) bool {
	c := formCommand(t.Unit, t.Form)
	if after, ok := g.after(s, c); ok && after.Unit(t.Unit).Disordered && g.d.Unit(t.Unit).Formation == t.Form {
		c = engine.Command{Verb: generic.VerbReform, Units: c.Units}
	}
	return g.attempt(s, c)
}

// attempt makes an entry if the rules allow it, and reports whether they did. It tries it first on s, a clone of what
// the side knows, which it keeps in step: taking that afresh for each unit would cost as much as all the units before.
func (g *general) attempt(s *engine.State, c engine.Command) bool {
	r, err := engine.Foresee(s, c)
	ok := err == nil && s.Apply(r.Effects...) == nil
	if ok {
		g.d.Run(c)
	}
	return ok
}
