package generic

import (
	"fmt"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/rulebook"
)

// Parameters that several games share.
const (
	KeyMoved    engine.Key = "moved"
	KeyTurn     engine.Key = "turn"
	KeyAbout    engine.Key = "about"
	KeyForm     engine.Key = "form"
	KeyDist     engine.Key = "dist"
	KeyThrough  engine.Key = "through"
	KeyCounters engine.Key = "counters"
	KeyAt       engine.Key = "at"
	KeyLoss     engine.Key = "loss"
	KeyTaken    engine.Key = "taken"
	KeyResult   engine.Key = "result"
)

// Arguments and parameters that several verbs share.
var (
	ArgUnits     = engine.Arg{Name: "unit", Kind: engine.KindUnits, Help: "the unit"}
	ArgUnit      = engine.Arg{Name: "unit", Kind: engine.KindUnit, Help: "the unit"}
	ArgTarget    = engine.Arg{Name: "target", Kind: engine.KindTarget, Help: "the target"}
	ArgTargets   = engine.Arg{Name: "target", Kind: engine.KindTarget, Help: "the target", Several: true}
	ArgDistance  = engine.Arg{Name: "distance", Kind: engine.KindSpan, Help: "the distance to the target"}
	ArgSide      = engine.Arg{Name: "side", Kind: engine.KindSide, Help: "the side"}
	ArgTesting   = engine.Arg{Name: "unit", Kind: engine.KindUnitsOrAll, Help: "the unit, or all that owe a test"}
	ArgFormation = engine.Arg{Name: "formation", Kind: engine.KindWord, Help: "the formation", Choices: formations}
	ArgObstacle  = engine.Arg{Name: "obstacle", Kind: engine.KindWord, Help: "the obstacle", Choices: obstacles}
	ArgDirection = engine.Arg{
		Name: "direction", Kind: engine.KindWord, Help: "the direction", Optional: true,
		Choices: engine.Fixed(rulebook.Directions...),
	}

	ParamAt    = engine.Arg{Name: KeyAt, Kind: engine.KindTarget, Help: "which charger it fires on or meets, if not the nearest", Choices: chargers}
	ParamTurn  = engine.Arg{Name: KeyTurn, Kind: engine.KindNumber, Optional: true, Help: "changes facing, by so many degrees"}
	ParamAbout = engine.Arg{Name: KeyAbout, Kind: engine.KindFlag, Help: "faces about"}
	ParamForm  = engine.Arg{Name: KeyForm, Kind: engine.KindWord, Help: "changes formation first", Choices: formations}
	ParamDist  = engine.Arg{Name: KeyDist, Kind: engine.KindLength, Unnamed: true, Help: "the distance taken"}
)

// Optional makes an argument one that may be left out.
func Optional(arg engine.Arg) engine.Arg {
	arg.Optional = true
	return arg
}

// Heading is the direction of a move.
func Heading(c engine.Command) rulebook.Direction {
	if c.Word == "" {
		return rulebook.Forward
	}
	return rulebook.Direction(c.Word)
}

// Turns reports whether a move changes facing by some angle, given or not.
func Turns(c engine.Command) bool { return c.Params[KeyTurn].Bare || c.Params[KeyTurn].Number != 0 }

// Way words a direction for a sentence.
func Way(direction rulebook.Direction) string {
	if direction == rulebook.Sideways {
		return "sideways"
	}
	return string(direction)
}

func formations(s *engine.State, u *forces.Unit) (choices []engine.Choice) {
	open := rulebook.Keys(s.Rules.Formations)
	if u != nil {
		open = s.Rules.Troop(u.Type).Formations
	}
	for _, f := range open {
		choice := engine.Choice{Word: engine.Word(f)}
		if u != nil {
			if f == u.Formation {
				continue
			}
			if move, ok := s.Rules.Troop(u.Type).Move[f]; ok {
				choice.Note = fmt.Sprintf("moves %s", s.Rules.Length(move))
			}
		}
		choices = append(choices, choice)
	}
	return choices
}

func obstacles(s *engine.State, _ *forces.Unit) (choices []engine.Choice) {
	for _, t := range s.Rules.Terrains {
		if t.Obstacle {
			choices = append(choices, engine.Choice{Word: engine.Word(t.ID), Note: t.Label})
		}
	}
	return choices
}

// Offer makes a pick list from a rule set's items.
func Offer[K ~string, T interface {
	rulebook.Keyed[K]
	Title() string
}](items []T) (choices []engine.Choice) {
	for _, item := range items {
		choice := engine.Choice{Word: engine.Word(item.Key())}
		if item.Title() != string(item.Key()) {
			choice.Note = item.Title()
		}
		choices = append(choices, choice)
	}
	return choices
}

// WithChoices gives an argument a pick list.
func WithChoices(arg engine.Arg, choices func(*engine.State, *forces.Unit) []engine.Choice) engine.Arg {
	arg.Choices = choices
	return arg
}
