package solo

import (
	"fmt"
	"slices"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/rulebook"
	"s7tui/internal/wording"
)

// markSent says that a unit's move or charge has been entered. The games' own marks count a change of formation too.
const markSent forces.Mark = "sent"

func noteSent(d *engine.Draft, u *forces.Unit, _ engine.Command) {
	if d.Automated(u.Side) {
		d.Mark(u.ID, markSent, 1)
	}
}

// Errands lists the charges, moves and fire that the turn's orders call for in this phase, and that nobody has entered.
// With cards it lists only fire, since the activation names the units that move.
func (o opponent) Errands(s *engine.State) []engine.Step {
	var charges, moves, volleys []engine.Step
	cards := o.cards != nil
	for _, army := range s.Armies {
		// With cards, only the side that is waiting fires.
		if active := s.Active(); !s.Automated(army.Side) || active != "" && (active == army.Side) == cards {
			continue
		}
		var movers []string
		engaged := map[forces.BrigadeID]bool{}
		for holder, m := range Noted.All(s) {
			if holder.Side == army.Side {
				engaged[holder.Brigade] = m.Sighting.Gap == closeBy
			}
		}
		for _, t := range tasksOf(s, army.Side) {
			u, target := s.Unit(t.Unit), s.Unit(t.Target)
			if u.Concealed() || s.InCharge(u.ID) {
				continue
			}
			errand := func(verb rulebook.Verb, what string) engine.Step {
				return engine.Step{Text: fmt.Sprintf("%s %s %s", u, what, target), Verb: verb, Line: fmt.Sprintf("%s %d %d", verb, u.ID, t.Target)}
			}
			switch {
			case cards || s.Did(u, markSent):
			case t.Charge && threatens(target) && !s.Did(u, generic.MarkCharged) && o.open(s, generic.VerbCharge, u):
				charges = append(charges, errand(generic.VerbCharge, "charges"))
			case t.Moves && !t.Charge && o.open(s, generic.VerbMove, u):
				movers = append(movers, fmt.Sprint(u.ID))
			}
			// Muskets that are still some way off fire only if the table allows, which is for the player to notice.
			inRange := s.Arm(u) == rulebook.Artillery || engaged[u.Brigade] && !t.Beyond
			if t.safe(s).Fire != "" && inRange && threatens(target) && !s.Did(u, generic.MarkFired) && o.open(s, generic.VerbFire, u) {
				volleys = append(volleys, errand(generic.VerbFire, "fires on"))
			}
		}
		if movers != nil {
			moves = append(moves, engine.Step{Text: wording.And(movers) + ", as their cards say", Verb: generic.VerbMove, Line: fmt.Sprintf("%s %s", generic.VerbMove, strings.Join(movers, "+"))})
		}
	}
	return slices.Concat(charges, moves, volleys)
}

// open reports whether an entry belongs in this phase, and the unit could make it.
func (o opponent) open(s *engine.State, verb rulebook.Verb, u *forces.Unit) bool {
	return slices.Contains(s.Rules.Phase(s.Phase).Verbs, verb) && engine.Unable(s, s.Book.Procedure(verb), u, forces.Referee) == nil
}
