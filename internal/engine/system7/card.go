package system7

import (
	"fmt"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/speech"
	"s7tui/internal/rulebook"
)

func moveField(d *engine.Draft, u *forces.Unit) speech.Field {
	rate, _ := generic.Allowance(d, u, nil)
	text := d.Rules.Length(rate)
	switch {
	case u.Morale == rulebook.Routed:
		text = "routs " + d.Rules.Length(d.Rules.Troop(u.Type).Rout)
	case d.Did(u, markHalted):
		text = "must stand; " + firesAs(d.State, u)
	case d.Did(u, markUnmeasured):
		text = "moved; " + firesAs(d.State, u)
	case d.Did(u, markSpent):
		text = fmt.Sprintf("%s of %s left; %s", allowanceLeft(d, u), text, firesAs(d.State, u))
	case bonus(d.State, u) > 0:
		text += ", charge " + d.Rules.Length(rate+bonus(d.State, u))
	}
	return speech.Field{Label: "Move", Text: text}
}

func wheelField(d *engine.Draft, u *forces.Unit) speech.Field {
	if d.Rules.Formation(u.Formation).Shape != rulebook.ShapeLine || !slices.Contains(d.Rules.Phase(d.Phase).Verbs, generic.VerbMove) {
		return speech.Field{}
	}
	front := frontage(d.State, u, len(u.Counters))
	return speech.Field{Label: "Wheel", Text: fmt.Sprintf("up to %g° on a front of %s", largestWheel(allowanceLeft(d, u), front), d.Rules.Length(front))}
}

func commandField(d *engine.Draft, u *forces.Unit) speech.Field {
	g, ok := generic.Commander(d.State, u)
	if !ok {
		return speech.Field{}
	}
	reach := commandRange(d.State, g)
	text := fmt.Sprintf("%s, within %s", g.Name, d.Rules.Length(reach))
	if slices.Contains(u.Markers, generic.FactOutOfCommand) {
		text = fmt.Sprintf("beyond %s's %s", g.Name, d.Rules.Length(reach))
	} else if task := d.Brigade(u.Brigade).Order.Task; task != "" {
		text += ": " + string(task)
	}
	return speech.Field{Label: "Command", Text: text}
}
