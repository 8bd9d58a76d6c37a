package engine

import (
	"cmp"
	"fmt"
	"slices"
)

// Progress is where a phase stands in the turn.
type Progress int

// The states of a phase.
const (
	Done Progress = iota
	Current
	Ahead
)

// PhaseView is one line of the checklist, with what is owed or under way in it.
type PhaseView struct {
	ID       PhaseID
	Label    string
	Text     string // what to do on the table
	Progress Progress
	Items    []Step
}

// mostItems is how many items of one kind a phase lists before it counts the rest.
const mostItems = 12

// Checklist lists the turn's phases.
func (v *View) Checklist() []PhaseView {
	s := v.state
	now := s.Rules.PhaseIndex(s.Phase)
	owed := map[PhaseID][]*Owed{}
	for i, o := range v.owing() {
		phase := s.Phase
		if i >= v.due {
			phase = cmp.Or(o.Phase, phase)
		}
		owed[phase] = append(owed[phase], o)
	}
	list := make([]PhaseView, len(s.Rules.Phases))
	for i, p := range s.Rules.Phases {
		list[i] = PhaseView{ID: p.ID, Label: s.PhaseTitle(p), Text: p.Text}
		list[i].Items = some(owed[p.ID], "owed", func(o *Owed) Step { return v.owedView(o).Step })
		switch {
		case i == now:
			list[i].Progress = Current
			list[i].Items = append(list[i].Items, v.steps()...)
			if p.Reminder != "" {
				list[i].Items = append(list[i].Items, Step{Text: p.Reminder})
			}
			list[i].Items = append(list[i].Items, some(s.Charges, "charges", func(c Charge) Step { return Step{Text: c.Text()} })...)
		case i > now:
			list[i].Progress = Ahead
		}
	}
	return list
}

func some[T any](items []T, what string, step func(T) Step) (steps []Step) {
	for i, item := range items {
		if i == mostItems {
			return append(steps, Step{Text: fmt.Sprintf("and %d more %s", len(items)-i, what)})
		}
		steps = append(steps, step(item))
	}
	return steps
}

// PhaseTitle names a phase, with the side whose go it is or the weather that it settled.
func (s *State) PhaseTitle(p *Phase) string {
	if side := s.SideOf(p); side != "" {
		return fmt.Sprintf("%s: %s", p.Title(), side)
	}
	if weather := Find(s.Rules.Weathers, s.Weather); weather != nil && slices.Contains(p.Settles, OweWeather) {
		return fmt.Sprintf("%s: %s", p.Title(), weather.Title())
	}
	return p.Title()
}

// Text is the charge and its stage.
func (c Charge) Text() string { return fmt.Sprintf("Charge %d→%d %s", c.Unit, c.Target, c.Stage) }

func (v *View) steps() []Step {
	if v.book.Steps == nil {
		return nil
	}
	return v.book.Steps(v.state)
}

// Next is what comes next: the solo opponent's move, the first item due, what the phase waits for, or else ending the phase.
func (v *View) Next() Step {
	o, owed := v.FirstDue()
	automated := v.state.Automated(o.Side)
	if step, ok := v.soloStep(); ok && (!owed || o.Optional || automated && o.Duty != OweContact) {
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
	if side := v.state.Active(); side != "" {
		return Step{Text: fmt.Sprintf("end the %s go", side), Line: "next", Ends: true}
	}
	return Step{Text: "end " + v.Phase.Title(), Line: "next", Ends: true}
}

// OwnNext is Next for someone at the screen: a side need not wait for the other to take a step that both must take.
func (v *View) OwnNext() Step {
	step := v.Next()
	if _, owed := v.FirstDue(); owed || !v.Others(step) {
		return step
	}
	if own, ok := first(v.steps(), func(item Step) bool { return item.Side == v.Seat.Side && item.Line != "" }); ok {
		return own
	}
	return step
}

// Others reports whether a step is for another side than this seat's.
func (v *View) Others(step Step) bool { return step.Side != "" && !v.Seat.Commands(step.Side) }
