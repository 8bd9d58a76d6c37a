package view

import (
	"cmp"
	"fmt"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/rulebook"
)

// Progress is where a phase stands in the turn.
type Progress int

// The states of a phase.
const (
	Done Progress = iota
	Current
	Ahead
)

// Phase is one line of the checklist, with what is owed or under way in it.
type Phase struct {
	ID       rulebook.PhaseID
	Label    string
	Text     string // what to do on the table
	Progress Progress
	Items    []engine.Step
}

// mostItems is how many items of one kind a phase lists before it counts the rest.
const mostItems = 12

// Checklist lists the turn's phases.
func (v *View) Checklist() []Phase {
	s := v.state
	now := s.Rules.PhaseIndex(s.Phase)
	owed := map[rulebook.PhaseID][]*engine.Owed{}
	for i, o := range v.owing() {
		phase := s.Phase
		if i >= v.due {
			phase = cmp.Or(o.Phase, phase)
		}
		owed[phase] = append(owed[phase], o)
	}
	solo := s.Field != nil && slices.ContainsFunc(s.Armies, func(a forces.Army) bool { return s.Automated(a.Side) })
	list := make([]Phase, len(s.Rules.Phases))
	for i, p := range s.Rules.Phases {
		words, reminder := p.Text, p.Reminder
		if s.Field.NoFigures() && p.OnScreen != "" {
			words, reminder = p.OnScreen, ""
		} else if solo && p.OnScreen != "" && slices.Contains(p.Verbs, generic.VerbMove) {
			words = "Enter each of your moves: the solo opponent sees only the plan."
		}
		list[i] = Phase{ID: p.ID, Label: s.PhaseTitle(p), Text: words}
		list[i].Items = some(owed[p.ID], "owed", func(o *engine.Owed) engine.Step { return v.owedView(o).Step })
		switch {
		case i == now:
			list[i].Progress = Current
			list[i].Items = append(list[i].Items, v.steps()...)
			if reminder != "" {
				list[i].Items = append(list[i].Items, engine.Step{Text: reminder})
			}
			list[i].Items = append(list[i].Items, some(s.Charges, "charges", func(c forces.Charge) engine.Step { return engine.Step{Text: c.Text()} })...)
		case i > now:
			list[i].Progress = Ahead
		}
	}
	return list
}

func some[T any](items []T, what string, step func(T) engine.Step) (steps []engine.Step) {
	for i, item := range items {
		if i == mostItems {
			return append(steps, engine.Step{Text: fmt.Sprintf("and %d more %s", len(items)-i, what)})
		}
		steps = append(steps, step(item))
	}
	return steps
}

func (v *View) steps() []engine.Step {
	var steps []engine.Step
	if opponent := v.state.Book.Opponent; opponent != nil {
		steps = opponent.Checklist(v.state)
	} else {
		steps = v.state.Steps()
	}
	return slices.DeleteFunc(steps, func(step engine.Step) bool { return step.Secret && !v.Seat.Knows(step.Side) })
}

// Next is what comes next: the solo opponent's move, the first item due, what the phase waits for, or else ending the phase.
func (v *View) Next() engine.Step {
	o, owed := v.FirstDue()
	automated := v.state.Automated(o.Side)
	if step, ok := v.soloStep(); ok && (!owed || v.state.Field != nil || o.Optional || automated && !v.state.Book.Duty(o.Duty).ByTape) {
		return step
	}
	if automated {
		o.Side = "" // whoever moves its figures enters it
	}
	if owed {
		return o.Step
	}
	for _, step := range v.steps() {
		if step.Line != "" {
			return step
		}
	}
	end := engine.StepTo("end "+v.Phase.Title(), engine.EndPhase)
	if side := v.state.Active(); side != "" {
		end.Text = fmt.Sprintf("end the %s go", side)
	}
	end.Ends = true
	return end
}

// OwnNext is Next for someone at the screen: what belongs together is one step, and a side need not wait for the
// other to take a step that both must take.
func (v *View) OwnNext() engine.Step {
	step := v.Next()
	if o, owed := v.FirstDue(); owed && step.Line == o.Line {
		return v.gathered(o, step)
	} else if owed || !v.Others(step) {
		return step
	}
	for _, own := range v.steps() {
		if own.Side == v.Seat.Side && own.Line != "" {
			return own
		}
	}
	return step
}

// Others reports whether a step is for another side than this seat's.
func (v *View) Others(step engine.Step) bool { return step.Side != "" && !v.Seat.Commands(step.Side) }
