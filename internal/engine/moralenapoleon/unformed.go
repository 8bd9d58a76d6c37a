package moralenapoleon

import (
	"fmt"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/speech"
	"s7tui/internal/rulebook"
	"s7tui/internal/wording"
)

// activeAgain is the first turn in which an Unformed unit may act (7.0.1 d).
func activeAgain(s *engine.State, u *forces.Unit) int {
	return u.Stamp(generic.MarkDisordered).Turn + s.Rules.Number(numberUnformedTurns).Int()
}

func recovering(s *engine.State, u *forces.Unit) bool {
	return u.Disordered && s.Turn < activeAgain(s, u)
}

// idleWhileUnformed makes the Able of an action that a routed or recovering unit may not take.
func idleWhileUnformed(rule, action string) func(*engine.Draft, *forces.Unit) {
	return func(d *engine.Draft, u *forces.Unit) {
		if u.Morale == rulebook.Routed {
			d.Forbid(generic.Published("7.0.1 c"), "%s is routed, and leaves the table as the next turn begins", u)
		} else if recovering(d.State, u) {
			d.Forbid(generic.Published(rule), "%s is %s and may not %s until turn %d", u, d.Rules.Words.Disordered, action, activeAgain(d.State, u))
		}
	}
}

// reform puts a unit that has sat out its time into line, with no test and no penalty (7.0.1 d), and reports
// whether it did. Guns stay as they are.
func reform(d *engine.Draft, u *forces.Unit) bool {
	if !u.Disordered || recovering(d.State, u) {
		return false
	}
	d.SetDisordered(u.ID, false)
	if slices.Contains(d.Rules.Troop(u.Type).Formations, rulebook.Line) {
		d.SetFormation(u.ID, rulebook.Line)
	}
	d.Tell(u, "%s re-forms, %s.", u, generic.Stance(d.Rules, d.Unit(u.ID).Formation))
	return true
}

func warnIfEarly(d *engine.Draft, u *forces.Unit) {
	if recovering(d.State, u) {
		d.Foul("Early: %s was to stay %s until turn %d (%s).",
			u, d.Rules.Words.Disordered, activeAgain(d.State, u), d.Rules.Number(numberUnformedTurns).Cite())
	}
}

func unformedField(d *engine.Draft, u *forces.Unit) speech.Field {
	field := speech.Field{Label: d.Rules.Words.Disordered, Public: true}
	switch again := activeAgain(d.State, u); {
	case u.Morale == rulebook.Routed:
		field.Label, field.Text = "Routed", "removed as the next turn begins"
	case recovering(d.State, u):
		field.Text = fmt.Sprintf("%s left; acts in turn %d", wording.Plural(again-d.Turn, "turn"), again)
	case u.Disordered:
		field.Text = "may re-form and move now"
	}
	return field
}
