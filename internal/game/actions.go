package game

import (
	"cmp"
	"errors"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/onfield"
	"s7tui/internal/engine/speech"
	"s7tui/internal/entry"
	"s7tui/internal/rulebook"
	"s7tui/internal/solo"
	"s7tui/internal/view"
)

// Action is one line of the action menu.
type Action struct {
	Verb         rulebook.Verb
	Summary      string
	Usage        string
	Words        []engine.Choice // the circumstances that may be said of it
	Prose        bool            // it ends in free text
	TakesUnit    bool            // the acting unit comes straight after the verb
	TakesGeneral bool            // or a general does
	Unable       error           // why the unit cannot do it
}

var unitKinds = []engine.Kind{engine.KindUnits, engine.KindUnitsOrAll, engine.KindUnit, engine.KindAddressee}

// Actions lists the game's verbs, with the reason for each that the unit cannot use. With unit 0 it lists only
// those that need no unit.
func (g *Game) Actions(seat forces.Seat, unit forces.UnitID) []Action {
	var actions []Action
	for _, p := range g.state.Book.Procedures {
		a := Action{Verb: p.Verb, Summary: p.Summary, Usage: entry.Usage(p)}
		for _, c := range g.state.Rules.Circumstances {
			if slices.Contains(c.Verbs, p.Verb) {
				a.Words = append(a.Words, engine.Choice{Word: engine.Word(c.ID), Note: c.Label})
			}
		}
		a.Prose = len(p.Args) > 0 && p.Args[len(p.Args)-1].Kind == engine.KindText && p.Args[len(p.Args)-1].Choices == nil
		a.TakesUnit = len(p.Args) > 0 && slices.Contains(unitKinds, p.Args[0].Kind)
		a.TakesGeneral = len(p.Args) > 0 && p.Args[0].Kind == engine.KindGeneral
		switch {
		case p.Ruling && seat.Player, a.TakesUnit && !g.sees(seat, unit):
			continue
		case a.TakesUnit:
			a.Unable = g.unable(seat, p, unit)
		}
		actions = append(actions, a)
	}
	return actions
}

// NameFor is how an army or command is typed after a verb, or "" if the verb does not take one.
func (g *Game) NameFor(seat forces.Seat, verb rulebook.Verb, n view.Node) string {
	_, err := g.parse(seat, string(verb))
	switch lacks, ok := errors.AsType[*Incomplete](err); {
	case !ok:
	case lacks.Want.Kind == engine.KindSide && n.Brigade == 0:
		return speech.Quoted(n.Side)
	case slices.Contains([]engine.Kind{engine.KindUnits, engine.KindUnitsOrAll, engine.KindAddressee}, lacks.Want.Kind):
		return entry.Name(g.context(seat), verb, n.Side, n.Brigade)
	}
	return ""
}

// Able reports whether the game has a verb, and one of the seat's units could use it.
func (g *Game) Able(seat forces.Seat, verb rulebook.Verb, unit forces.UnitID) bool {
	p := g.state.Book.Procedure(verb)
	return p != nil && g.sees(seat, unit) && g.unable(seat, p, unit) == nil
}

func (g *Game) unable(seat forces.Seat, p *engine.Procedure, unit forces.UnitID) error {
	u := g.state.Unit(unit)
	if !seat.Commands(u.Side) && !g.state.Automated(u.Side) || seat.Player && g.keptByOpponent(p, u.Side) {
		return errors.New("that is not this side's unit")
	}
	c := engine.Command{Verb: p.Verb, Units: []forces.UnitID{unit}, By: seat}
	if err := cmp.Or(onfield.Unfair(g.state, c), solo.TooLate(g.state, c)); err != nil {
		return err
	}
	return engine.Unable(g.state, p, u, seat)
}
