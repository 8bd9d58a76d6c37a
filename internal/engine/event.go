package engine

import (
	"s7tui/internal/engine/events"
	"s7tui/internal/engine/forces"
	"s7tui/internal/rulebook"
)

// Report records something that some units did to others.
func (d *Draft) Report(kind events.Kind, units, foes []forces.UnitID, outcome rulebook.Outcome) {
	d.Record(events.Event{Kind: kind, Side: d.Unit(units[0]).Side, Units: units, Foes: foes, Outcome: outcome})
}

// Record adds an event to the result.
func (d *Draft) Record(e events.Event) {
	if !d.quiet {
		d.result.Events = append(d.result.Events, e)
	}
}
