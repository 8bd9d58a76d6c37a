package engine

import "fmt"

// changeList words what a correction changes now, and what it leaves standing.
type changeList struct {
	d              *Draft
	changed, stood []change
}

type change struct {
	unit   *Unit // nil if it is about the game
	text   string
	secret bool // even when the unit is in plain sight
}

func (l *changeList) loss(id UnitID, n int) {
	u := l.d.Unit(id)
	switch points := l.d.Rules.Points(max(n, -n)); {
	case n > 0:
		l.changed = append(l.changed, change{unit: u, text: fmt.Sprintf("%s loses %s.", u, points)})
	case n < 0:
		l.changed = append(l.changed, change{unit: u, text: fmt.Sprintf("%s gets %s back.", u, points)})
	}
}

func (l *changeList) set(from, to Effect) {
	if text := l.d.describe(to, from); text != "" {
		l.changed = append(l.changed, change{l.d.Unit(to.Unit), text + ".", to.Kind == DoOrder || to.Kind == DoMarker})
	}
}

func (l *changeList) stands(now, right Effect) {
	if text := l.d.describe(now, right); text != "" && now.Kind != DoOwe && text != l.d.describe(right, now) {
		l.stood = append(l.stood, change{text: text + ", as a later entry left it."})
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
			l.d.Confide(RefereeOnly, "", "%s", c.text)
		case c.secret:
			l.d.Confide(c.unit.Side, "", "%s", c.text)
		default:
			l.d.Tell(c.unit, "%s", c.text)
		}
	}
	for _, c := range l.stood {
		l.d.Confide(RefereeOnly, "", "%s", c.text)
	}
}

// describe words what an effect sets, given the one that it replaces. What never shows on a card has no words.
func (s *State) describe(e, from Effect) string {
	is := func(on bool, yes, no string) string {
		if on {
			return fmt.Sprintf("%d is %s", e.Unit, yes)
		}
		return fmt.Sprintf("%d is %s", e.Unit, no)
	}
	switch e.Kind {
	case DoFormation:
		return fmt.Sprintf("%d's formation is %s", e.Unit, s.Rules.Formation(Formation(e.Name)).Title())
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
	case DoOwe:
		if e.Owed == nil {
			return fmt.Sprintf("%d no longer owes its %s entry", e.Unit, Duty(e.Name).Verb())
		} else if from.Owed == nil {
			return e.Owed.Text()
		}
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
