package view

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/several"
)

// gathered widens the step for an owed item to all that should be entered with it.
func (v *View) gathered(o Owed, step engine.Step) engine.Step {
	s := v.state
	switch o.Duty {
	case generic.OweArrival:
		var ids []forces.UnitID
		first := s.Unit(o.Unit)
		for _, other := range v.owing()[:v.due] {
			if u := s.Unit(other.Unit); other.Duty == o.Duty && u.Side == first.Side && u.Brigade == first.Brigade && len(ids) < mostInALine {
				ids = append(ids, u.ID)
			}
		}
		if len(ids) > 1 {
			name := cmp.Or(s.Brigade(first.Brigade).Name, "The "+string(first.Side)+" reserve")
			step.Text = fmt.Sprintf("%s arrives: put its %d units on the table", name, len(ids))
		}
		step.Line, step.Outright = fmt.Sprint(step.Verb, " ", forces.Joined(ids)), true
	case generic.OweMelee:
		if friends, foes := several.InContact(s, o.Unit); len(friends)+len(foes) > 2 && len(friends)+len(foes) <= mostInALine && foes != nil {
			step.Text = fmt.Sprintf("one melee: %s against %s", forces.Joined(friends), forces.Joined(foes))
			step.Line = fmt.Sprint(step.Verb, " ", forces.Joined(friends), " ", forces.Joined(foes))
		}
	case generic.OweReaction:
		if v.Declaring() {
			step.Text = "when all charges are declared, take the reactions: " + strconv.Itoa(int(o.Unit)) + " first"
		}
	}
	return step
}

// mostInALine keeps a line of unit numbers within the limit on an entry's length.
const mostInALine = 100

// Declaring reports whether reactions are owed in a phase for declaring charges, and none has been given.
func (v *View) Declaring() bool {
	o, _ := v.FirstDue()
	return o.Duty == generic.OweReaction && v.state.Active() == "" && slices.Contains(v.Phase.Verbs, generic.VerbCharge) &&
		!slices.ContainsFunc(v.state.Charges, func(c forces.Charge) bool {
			return c.Reaction != "" && c.Stage != forces.InContact && v.state.Rules.Order(v.state.Unit(c.Target).Order).IfCharged == ""
		})
}

// Undeclared lists the charges that are known to be still to come: those ordered, and those of the solo opponent.
func (v *View) Undeclared() (steps []engine.Step) {
	if !v.Declaring() {
		return nil
	}
	steps = slices.DeleteFunc(v.Errands(), func(step engine.Step) bool { return step.Verb != generic.VerbCharge })
	for u := range v.state.Units() {
		ordered := u.Order != "" && v.state.Rules.Order(u.Order).Charge && v.state.Rules.Order(u.Order).IfCharged == ""
		if ordered && u.OnTable() && v.Seat.Knows(u.Side) && v.Seat.Commands(u.Side) && !v.state.Automated(u.Side) && !v.state.Did(u, generic.MarkCharged) {
			steps = append(steps, engine.Step{Text: u.String() + " is ordered to charge", Verb: generic.VerbCharge, Line: fmt.Sprint(generic.VerbCharge, " ", u.ID)})
		}
	}
	return steps
}
