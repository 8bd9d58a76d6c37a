package onfield

import (
	"errors"
	"fmt"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/rulebook"
)

// records are the entries that only write down what has happened to the figures, or settle something owed.
var records = []rulebook.Verb{
	"loss", "disorder", "rout", verbRemove, verbMark, "unmark", "spike", "assign", generic.VerbGeneral, generic.VerbArrive,
	generic.VerbWeather, generic.VerbMorale, generic.VerbRisk, generic.VerbPursue,
}

// Unfair says why a player may not type an entry in a game that has no figures and so nothing to record, or is nil.
func Unfair(s *engine.State, c engine.Command) error {
	if !c.By.Player || !s.Field.NoFigures() || s.Book.Opponent == nil {
		return nil // a game with no rules of its own is all records
	}
	switch p := s.Book.Procedure(c.Verb); {
	case s.Dice != forces.TableDice && !c.Luck.Empty():
		return fmt.Errorf("the program rolls and draws in this game, so only the referee may type dice or cards for %s", c.Verb)
	case c.Verb == generic.VerbWeather && c.Word != "":
		return fmt.Errorf("only the referee may choose the %s", c.Verb)
	case c.Verb == verbDetach && (c.Has("counters") || c.Has("men") || c.Has("strength")):
		return errors.New("without figures, only the referee may split a unit")
	case c.Verb == generic.VerbReform && !slices.Contains(s.Rules.Phase(s.Phase).Verbs, generic.VerbMove):
		return fmt.Errorf("a unit re-forms when it could move, and this is %s", s.PhaseTitle(s.Rules.Phase(s.Phase)))
	case slices.Contains(records, c.Verb) && !p.Written && !owed(s, c):
		return fmt.Errorf("without figures, only the referee may enter %s when the rules have not called for it", c.Verb)
	}
	return nil
}

// owed reports whether an entry is owed for every unit that it names.
func owed(s *engine.State, c engine.Command) bool {
	by := func(id forces.UnitID) bool {
		return slices.ContainsFunc(s.Owed, func(o engine.Owed) bool { return s.Book.Duty(o.Duty).Verb == c.Verb && (id == 0 || o.Unit == id) })
	}
	return c.All || by(0) && !slices.ContainsFunc(c.Units, func(id forces.UnitID) bool { return !by(id) })
}
