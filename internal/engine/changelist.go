package engine

import (
	"fmt"

	"s7tui/internal/rulebook"
)

// changeList words what a correction changes now, and what it leaves standing.
type changeList struct {
	d              *Draft
	changed, stood []change
}

type change struct {
	Phrase
	unit   *Unit // nil if it is about the game
	secret bool  // even when the unit is in plain sight
}

func (l *changeList) note(u *Unit, format string, args ...any) {
	l.changed = append(l.changed, change{Phrase: phrase(format, args...), unit: u})
}

func (l *changeList) stand(format string, args ...any) {
	l.stood = append(l.stood, change{Phrase: phrase(format, args...)})
}

func (l *changeList) strength(now, right *Unit) {
	rules := l.d.Rules
	switch lost := now.Strength() - right.Strength(); {
	case lost > 0:
		l.note(now, "%s loses %s.", now, rules.Points(lost))
	case lost < 0:
		l.note(now, "%s gets %s back.", now, rules.Points(-lost))
	}
	if now.Full() != right.Full() {
		l.changed = append(l.changed, change{phrase("%d's full strength is %s.", now.ID, rules.Points(right.Full())), now, true})
	}
}

func (l *changeList) set(to Effect) {
	if text := l.d.describe(to); text != "" {
		l.changed = append(l.changed, change{phrase("%s.", Mention{text, []UnitID{to.Unit}}), l.d.Unit(to.Unit), to.Kind == DoOrder || to.Kind == DoMarker})
	}
}

// owing lists how what is owed differs from before the correction, once all else has been tidied.
func (l *changeList) owing(before *State) {
	for _, old := range before.Owed {
		if now, ok := l.d.Owes(old.Duty, old.Unit); ok && now.Other == old.Other {
			continue
		}
		if old.Unit == 0 {
			l.note(nil, "No %s entry is owed.", l.d.Settling(old).Verb)
		} else {
			l.note(l.d.Unit(old.Unit), "%d no longer owes its %s entry.", old.Unit, l.d.Settling(old).Verb)
		}
	}
	for _, now := range l.d.Owed {
		if old, ok := before.Owes(now.Duty, now.Unit); !ok || old.Other != now.Other {
			l.note(l.d.Unit(now.Unit), "%s.", l.d.Describe(now))
		}
	}
}

func (l *changeList) stands(now, right Effect) {
	if text := l.d.describe(now); text != "" && text != l.d.describe(right) {
		l.stand("%s, as a later entry left it.", Mention{text, []UnitID{now.Unit}})
	}
}

func (l *changeList) say() {
	if len(l.changed) == 0 {
		l.d.Confide(RefereeOnly, "", "Nothing changes on the table.")
	} else {
		l.d.Confide(RefereeOnly, "", "What changes now:")
	}
	for _, c := range l.changed {
		switch {
		case c.unit == nil:
			l.d.Confide(RefereeOnly, "", "%s", Mention{c.Text, c.Units})
		case c.secret:
			l.d.Confide(c.unit.Side, "", "%s", Mention{c.Text, c.Units})
		default:
			l.d.Tell(c.unit, "%s", Mention{c.Text, c.Units})
		}
	}
	for _, c := range l.stood {
		l.d.Confide(RefereeOnly, "", "%s", Mention{c.Text, c.Units})
	}
}

// describe words what an effect sets. What never shows on a card has no words.
func (s *State) describe(e Effect) string {
	is := func(on bool, yes, no string) string {
		if on {
			return fmt.Sprintf("%d is %s", e.Unit, yes)
		}
		return fmt.Sprintf("%d is %s", e.Unit, no)
	}
	switch e.Kind {
	case DoFormation:
		return fmt.Sprintf("%d's formation is %s", e.Unit, s.Rules.Formation(rulebook.Formation(e.Name)).Title())
	case DoDisorder:
		return is(e.On, s.Rules.Words.Disordered, "in good order")
	case DoMorale:
		return is(true, e.Name, "")
	case DoRemove:
		return is(e.On, "off the table", "on the table")
	case DoHide:
		return is(e.On, "hidden", "in sight")
	case DoArrival:
		return is(e.N == 0, "on the table", fmt.Sprint("due in turn ", e.N))
	case DoOrder:
		return is(e.Name != "", "ordered: "+e.Name, "under no order of its own")
	case DoMarker:
		return is(e.On, "marked "+e.Name, "not marked "+e.Name)
	case DoCharge:
		if e.Charge == nil {
			return is(true, "not charging", "")
		}
		return fmt.Sprintf("%d's charge on %d is %s", e.Unit, e.Charge.Target, e.Charge.Stage)
	case DoWeather:
		return "The weather is " + e.Name
	case DoGeneral:
		return e.General.Name + " " + e.General.whereabouts()
	case DoBrigade:
		if order := e.Brigade.Pending; order.Task != "" {
			return fmt.Sprintf("%s's new order is %s", e.Brigade.Name, order)
		}
		return fmt.Sprintf("%s's order is %s", e.Brigade.Name, e.Brigade.Order)
	case DoArmy:
		if e.Army.Conceded {
			return fmt.Sprintf("The %s side has conceded", e.Army.Side)
		}
		if e.Army.Plan != "" {
			return fmt.Sprintf("The solo opponent commands the %s side, with a plan to %s", e.Army.Side, e.Army.Plan)
		}
		return fmt.Sprintf("The %s side fights on", e.Army.Side)
	case DoObjective:
		if e.Objective.Holder == "" {
			return "Nobody holds " + e.Objective.Name
		}
		return fmt.Sprintf("The %s side holds %s", e.Objective.Holder, e.Objective.Name)
	}
	return ""
}

func (g *General) whereabouts() string {
	switch {
	case g.Fate != "":
		return "is " + string(g.Fate)
	case g.With != 0:
		return fmt.Sprint("is with ", g.With)
	}
	return "leads, with no unit"
}
