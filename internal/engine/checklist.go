package engine

import "fmt"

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

// Checklist lists the turn's phases.
func (v *View) Checklist() []PhaseView {
	s := v.state
	now, owed := s.Rules.PhaseIndex(s.Phase), v.Owed()
	list := make([]PhaseView, len(s.Rules.Phases))
	for i, p := range s.Rules.Phases {
		list[i] = PhaseView{ID: p.ID, Label: s.PhaseTitle(p), Text: p.Text}
		for _, o := range owed {
			if o.Phase == p.ID {
				list[i].Items = append(list[i].Items, o.Step)
			}
		}
		switch {
		case i == now:
			list[i].Progress = Current
			list[i].Items = append(list[i].Items, v.steps()...)
			if p.Reminder != "" {
				list[i].Items = append(list[i].Items, Step{Text: p.Reminder})
			}
			for _, c := range s.Charges {
				list[i].Items = append(list[i].Items, Step{Text: c.Text()})
			}
		case i > now:
			list[i].Progress = Ahead
		}
	}
	return list
}

// PhaseTitle names a phase, with the side whose go it is or the weather that it settled.
func (s *State) PhaseTitle(p *Phase) string {
	if side := s.SideOf(p); side != "" {
		return fmt.Sprintf("%s: %s", p.Title(), side)
	}
	if weather := Find(s.Rules.Weathers, s.Weather); weather != nil && p.ID == "weather" {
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

// Next is what comes next: the first item due, or what the phase waits for, or else ending the phase.
func (v *View) Next() Step {
	if owed := v.Owed(); len(owed) > 0 && owed[0].Due {
		return owed[0].Step
	}
	for _, step := range v.steps() {
		if step.Line != "" {
			return step
		}
	}
	return Step{Text: "end " + v.Phase.Title(), Line: "next"}
}
