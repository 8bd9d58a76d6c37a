package bertonian

import (
	"fmt"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/called"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/luck"
	"s7tui/internal/engine/speech"
	"s7tui/internal/wording"
)

// Activation is the card that the moving side has shown, and how much of it is spent.
type Activation struct {
	Step    int `json:"step"`
	Allowed int `json:"allowed"`
	Used    int `json:"used,omitempty"`
}

// Activating remembers it.
var Activating = &engine.Memory[Activation]{ID: "activation", Public: true}

// activation is the card shown in this go, or a blank one.
func activation(s *engine.State) Activation {
	if a := Activating.Of(s, forces.WholeGame); a.Step == s.Step {
		return a
	}
	return Activation{Step: s.Step}
}

// ActivationsLeft is how many more units the moving side may activate.
func ActivationsLeft(s *engine.State) int { return max(0, activation(s).Allowed-activation(s).Used) }

// Activated reports whether a unit has had its activation in this go.
func Activated(s *engine.State, u *forces.Unit) bool { return s.ThisPhase(u, markActivated) != 0 }

func cardShown(s *engine.State) bool { return activation(s).Allowed > 0 }

func activate() *engine.Procedure {
	return &engine.Procedure{
		Verb: VerbActivate, Summary: "Show a card from hand, to activate that many units",
		Args: []engine.Arg{generic.Optional(argCard)}, Owner: (*engine.State).Active, Secrecy: engine.InHand,
		Do: func(d *engine.Draft, c engine.Command) {
			card, n := showCard(d, c)
			a := activation(d.State)
			if cardShown(d.State) {
				d.Foul("A card has been shown in this go already; this one adds to it.")
			}
			a.Allowed += n
			Activating.Set(d, forces.WholeGame, a)
			d.Explain(speech.Working{Label: "Activation", Card: card, Origin: d.Rules.Deck.Origin}, "%s", wording.Plural(n, "unit"))
			who := "The moving side"
			if side := d.Active(); side != "" {
				who = fmt.Sprintf("The %s side", side)
			}
			d.Say("%s shows %s, and may activate %s.", who, face(card, n), wording.Plural(n, "unit"))
		},
	}
}

// showCard reads the activation number of the card named, or takes the number off a home-made one.
func showCard(d *engine.Draft, c engine.Command) (luck.Card, int) {
	numbers := d.Rules.Deck.Numbers.Get(deckActivation)
	switch {
	case c.Card.Rank != 0 && tracked(d.State) && d.Active() == "":
		d.Reject("it is nobody's go yet: bid for the initiative, or say who is first")
	case c.Card.Rank != 0:
		card := play(d, d.Active(), c.Card, luck.Discarded)
		return card, numbers[card.Rank-1]
	case tracked(d.State) && len(c.Luck.Values) == 0:
		d.Reject("choose a card from the hand, or give its number, as in value=3")
	default:
		card, n := d.Draw(numbers, "the activation")
		if least, most := slices.Min(numbers), slices.Max(numbers); n < least || n > most {
			d.Forbid(generic.Published("Activation"), "a card activates %d to %d units, not %d", least, most, n)
		}
		return card, n
	}
	return luck.Card{}, 0
}

func done() *engine.Procedure {
	return &engine.Procedure{
		Verb: VerbDone, Summary: "End this side's go", Owner: (*engine.State).Active,
		Do: func(d *engine.Draft, _ engine.Command) { generic.Advance(d, false) },
	}
}

// engage spends an activation on a unit, unless it has one already: crossing and assaulting are part of a move.
func engage(d *engine.Draft, u *forces.Unit) {
	if side := d.Active(); side != "" && side != u.Side {
		generic.InTurn(d, u)
		return
	}
	if d.ThisPhase(d.Unit(u.ID), markActivated) != 0 {
		return
	}
	a := activation(d.State)
	if !cardShown(d.State) {
		d.Foul("No activation card has been shown.")
	} else if a.Used >= a.Allowed {
		d.Foul("No activation is left: the card allowed %s.", wording.Plural(a.Allowed, "unit"))
	}
	a.Used++
	Activating.Set(d, forces.WholeGame, a)
	d.Mark(u.ID, markActivated, 1)
}

// engageIfCalled spends the activation of an entry whose result was settled at the table.
func engageIfCalled(d *engine.Draft, u *forces.Unit, c engine.Command) {
	if called.Given(c) {
		engage(d, u)
	}
}

// act is engage for what a unit may do only once in a go. Activation.
func act(d *engine.Draft, u *forces.Unit) {
	engage(d, u)
	if d.ThisPhase(d.Unit(u.ID), markActed) != 0 {
		d.Foul("%s has already used its activation in this go.", u)
	}
	d.Mark(u.ID, markActed, 1)
}

func activationSteps(s *engine.State, side forces.Side) []engine.Step {
	a := activation(s)
	end := engine.Step{Text: "end the go", Verb: VerbDone, Line: string(VerbDone), Side: side, Ends: true}
	switch {
	case cardShown(s):
		left := fmt.Sprintf("Activations: %d of %d left", ActivationsLeft(s), a.Allowed)
		steps := []engine.Step{{Text: left, Side: side}}
		if step, ok := nextToActivate(s, side); ok {
			steps = append(steps, step)
		}
		return append(steps, end)
	case canPlay(s, side):
		return []engine.Step{{Text: "show an activation card", Verb: VerbActivate, Line: string(VerbActivate), Side: side}}
	}
	return []engine.Step{{Text: "no card left to show", Side: side}, end}
}
