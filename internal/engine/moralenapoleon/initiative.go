package moralenapoleon

import (
	"cmp"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/rulebook"
)

const (
	tableInitiative rulebook.TableID = "initiative"
	verbInitiative  rulebook.Verb    = "initiative"
)

// beginTurn dices for the order of play. With the players' own dice the last order stands until they change it.
func beginTurn(d *engine.Draft) {
	if d.Dice == forces.TableDice {
		OrderSettled.Set(d, forces.WholeGame, false)
		return
	}
	diceForOrder(d)
}

// OrderSettled remembers whether this turn's order has been diced for or declared.
var OrderSettled = &engine.Memory[bool]{ID: "order-settled", Public: true}

func settled(s *engine.State) bool { return OrderSettled.Of(s, forces.WholeGame) }

func steps(s *engine.State) []engine.Step {
	switch {
	case s.Rules.PhaseIndex(s.Phase) > 0:
		return nil
	case settled(s):
		return []engine.Step{{Text: string(s.First) + " go first"}}
	}
	return []engine.Step{engine.StepTo("dice for who goes first", verbInitiative)}
}

func initiative() *engine.Procedure {
	return &engine.Procedure{
		Verb: verbInitiative, Summary: "Dice for which side goes first",
		Do: func(d *engine.Draft, _ engine.Command) {
			if settled(d.State) {
				d.Foul("This turn's order was already settled.")
			}
			d.Conclude(rulebook.Outcome(diceForOrder(d)))
		},
	}
}

func first() *engine.Procedure {
	return &engine.Procedure{
		Verb: "first", Summary: "Say which side goes first", Args: []engine.Arg{generic.ArgSide},
		Do: func(d *engine.Draft, c engine.Command) {
			if d.By.Player && d.Field.NoFigures() {
				d.Reject("without figures the sides dice for who goes first, and only the referee may say otherwise")
			}
			goFirst(d, c.Side)
		},
	}
}

// diceForOrder gives the first go to the higher roll. A tie keeps the last order.
func diceForOrder(d *engine.Draft) forces.Side {
	side := cmp.Or(d.First, d.Armies[0].Side)
	totals := map[forces.Side]int{}
	for _, army := range d.Armies {
		var s forces.Situation
		if ablyLed(d.State, army.Side) {
			s.Unit.Facts = []rulebook.Fact{generic.FactAbleGeneral}
		}
		r := generic.Consult(d, tableInitiative, s, "the "+string(army.Side)+" initiative")
		r.Explain(d, "Initiative", "%s", army.Side)
		totals[army.Side] = r.Total
	}
	if enemy := d.Enemy(side); totals[enemy] > totals[side] {
		side = enemy
	}
	goFirst(d, side)
	return side
}

func ablyLed(s *engine.State, side forces.Side) bool {
	return slices.ContainsFunc(s.Generals, func(g forces.General) bool {
		return g.Side == side && g.Brigade == 0 && g.Fate == "" && g.Rating.Able()
	})
}

func goFirst(d *engine.Draft, side forces.Side) {
	d.SetFirst(side)
	OrderSettled.Set(d, forces.WholeGame, true)
	d.Say("The %s side goes first.", side)
}
