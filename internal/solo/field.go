package solo

import (
	"errors"
	"fmt"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/onfield"
	"s7tui/internal/engine/verdict"
	"s7tui/internal/rulebook"
	"s7tui/internal/solo/tactics"
	"s7tui/internal/view"
)

// OwnPlan is the plan of an opponent on a field that has been given none. It makes its own, and keeps it secret.
const OwnPlan Plan = "own"

// Tally counts the opponent's entries in a battle.
type Tally = tactics.Tally

// Fight plays a battle on a field to its verdict, quietly and in place, with the opponent on both sides. It is the same
// battle that entering solo and next would give. It ends early if stop says so, and an error says that it has stalled.
func Fight(s *engine.State, stop func() bool) (Tally, error) {
	o, plays := s.Book.Opponent.(opponent)
	if !plays || s.Field == nil || len(s.Armies) < 2 {
		return Tally{}, errors.New("the opponent needs two sides, a field and rules to play by")
	}
	return o.game.Fight(s, stop, nil)
}

// OnField is the part of the opponent that a game has only on a field.
func OnField(game *tactics.Game) *engine.Book {
	o := opponent{game: game}
	endings := []rulebook.Verb{engine.EndPhase}
	if game.Cards != nil {
		endings = append(endings, game.Cards.Done)
	}
	return &engine.Book{
		Procedures: []*engine.Procedure{delegate(), o.hint(), reasons()},
		Additions:  []engine.Addition{{Verbs: endings, Around: o.beforeEnding}},
	}
}

func leanOf(s *engine.State, side forces.Side) tactics.Lean { return tactics.Lean(planOf(s, side)) }

func playsAny(s *engine.State) bool {
	return len(s.Armies) > 1 && slices.ContainsFunc(s.Armies, func(a forces.Army) bool { return tactics.Plays(s, a.Side) })
}

func (o opponent) turn(s *engine.State) (tactics.Turn, bool) {
	if !playsAny(s) {
		return tactics.Turn{}, false
	}
	return o.game.Pending(s)
}

// playField has the opponent play for one side, until somebody else must act.
func (o opponent) playField(d *engine.Draft) {
	first, pending := o.turn(d.State)
	switch {
	case !playsAny(d.State):
		d.Reject("the solo opponent has no side: hand it one with opponent SIDE PLAN, or a command with delegate")
	case !pending:
		d.Reject("the solo opponent has nothing to decide just now; what comes next is: %s", view.New(d.State, d.By).Next().Text)
	case !o.playWhile(d, func(next tactics.Turn, started bool) bool { return !started || next.Side == first.Side && !next.Waits }):
		d.Say("The %s side stands fast.", first.Side)
	}
}

// playWhile takes the opponent's turns in this phase for as long as they are wanted, and reports whether it said anything.
func (o opponent) playWhile(d *engine.Draft, wanted func(next tactics.Turn, started bool) bool) bool {
	t, step := newTeller(d), d.Step
	for n := 0; n < tactics.MostTurns(t.game) && !d.Refused() && d.Step == step; n++ {
		next, pending := o.game.Pending(t.game)
		if !pending || !wanted(next, n > 0) || t.stuck || n > 0 && tactics.Conceded(t.game) {
			break
		}
		o.game.Play(t.game, t, next)
		if o.game.Cards == nil && !t.game.Automated(next.Side) && tactics.Acted.Of(t.game, forces.OfSide(next.Side)) == t.game.Step {
			passDelegated(t, next.Side)
		}
	}
	t.flush()
	return t.told
}

// passDelegated keeps space from offering the player a command that its delegate has chosen to leave standing.
func passDelegated(t *teller, side forces.Side) {
	var ids []forces.UnitID
	for u := range t.game.Units() {
		if u.Side == side && u.OnTable() && tactics.Leads(t.game, u) {
			ids = append(ids, u.ID)
		}
	}
	if len(ids) > 0 && t.game.Field.NoFigures() && len(t.game.DueNow()) == 0 {
		t.Enter(engine.Command{Verb: onfield.VerbPass, Units: ids})
	}
}

// beforeEnding lets the opponent have its part in a phase that a player is ending. If that leaves him something to
// answer, the phase goes on.
func (o opponent) beforeEnding(d *engine.Draft, c engine.Command, usual func(*engine.Draft, engine.Command)) {
	was := playsAny(d.State) && verdict.Judge(d.State).Decided
	if playsAny(d.State) && c.Word != "" {
		d.Forbid(generic.House, "the solo opponent has its part in each phase, so end them one at a time")
	}
	if _, pending := o.turn(d.State); pending && !c.Force {
		step, offered := d.Step, d.DueNow()
		o.playWhile(d, func(tactics.Turn, bool) bool { return true })
		if d.Step != step || tactics.Conceded(d.State) && !was || slices.ContainsFunc(d.DueNow(), func(owed engine.Owed) bool {
			return !owed.Optional || !slices.ContainsFunc(offered, func(old engine.Owed) bool { return old.Duty == owed.Duty && old.Unit == owed.Unit })
		}) {
			return
		}
	}
	if usual(d, c); !was && playsAny(d.State) && verdict.Judge(d.State).Decided {
		d.Say("Enter %s to hear why the opponent fought as it did.", verbReasons)
	}
}

// TooLate refuses a player's move in a shared phase once the opponent, whose turn it was to go second, has gone.
// Otherwise he could always see its moves before making his own.
func TooLate(s *engine.State, c engine.Command) error {
	moves := []rulebook.Verb{generic.VerbMove, generic.VerbForm, "limber", "unlimber"}
	if !c.By.Player || !s.Field.NoFigures() || len(s.Armies) < 2 || s.Active() != "" || !slices.Contains(moves, c.Verb) ||
		!slices.Contains(s.Rules.Phase(s.Phase).Verbs, generic.VerbMove) {
		return nil
	}
	second := s.Armies[s.Turn%len(s.Armies)].Side
	if s.Automated(second) && tactics.Acted.Of(s, forces.OfSide(second)) == s.Step {
		return fmt.Errorf("the %s side moves second in this turn, and has moved, so it is too late to %s", second, c.Verb)
	}
	return nil
}

// nextOnField is the opponent's turn as a step for space. A turn that shows nothing is left to the end of the phase.
func (o opponent) nextOnField(s *engine.State) (engine.Step, bool) {
	turn, pending := o.turn(s)
	if !pending || tactics.Conceded(s) {
		return engine.Step{}, false
	}
	if turn.Waits && (len(s.DueNow()) > 0 || slices.ContainsFunc(o.fieldSteps(s), func(step engine.Step) bool { return step.Line != "" })) {
		return engine.Step{}, false
	}
	about, verbs := "their moves", s.Rules.Phase(s.Phase).Verbs
	switch {
	case turn.Owed != nil && turn.Owed.Unit != 0 && s.Unit(turn.Owed.Unit).Concealed():
		about = "something out of sight"
	case turn.Owed != nil:
		about = s.Describe(*turn.Owed).Words
	case o.game.Cards != nil && s.Active() == "":
		about = "the initiative"
	case o.game.Cards != nil && s.Active() != turn.Side:
		return engine.Step{}, false
	case slices.Contains(verbs, generic.VerbMove):
	case slices.Contains(verbs, generic.VerbFire) && inRange(s, turn.Side):
		about = "their fire"
	default:
		return engine.Step{}, false
	}
	if !s.Automated(turn.Side) {
		return engine.StepTo(fmt.Sprintf("The delegated %s commands decide: %s", turn.Side, about), Verb), true
	}
	return engine.StepTo(fmt.Sprintf("The %s side decides: %s", turn.Side, about), Verb), true
}

// inRange reports whether any of a side's units that can be seen has a target.
func inRange(s *engine.State, side forces.Side) bool {
	for u := range s.Units() {
		if u.Side == side && !u.Hidden && len(s.Book.Field.Shots(s, u)) > 0 {
			return true
		}
	}
	return false
}

// fieldSteps is the phase's steps, less those that the opponent takes. The player ends its go, so that he can fire first.
func (opponent) fieldSteps(s *engine.State) []engine.Step {
	steps := slices.DeleteFunc(s.Steps(), func(step engine.Step) bool {
		return TooLate(s, engine.Command{Verb: step.Verb, By: forces.Seat{Player: true}}) != nil
	})
	for i, step := range steps {
		if s.Automated(step.Side) {
			steps[i].Side = ""
			if !step.Ends {
				steps[i].Verb, steps[i].Line = "", ""
			}
		}
	}
	return steps
}
