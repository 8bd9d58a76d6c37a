package generic

import (
	"fmt"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/speech"
	"s7tui/internal/wording"
)

// statusFields lists a unit's charges, general, order and markers.
func statusFields(d *engine.Draft, u *forces.Unit) (fields []speech.Field) {
	add := func(label string, public bool, format string, args ...any) {
		fields = append(fields, speech.Field{Label: label, Text: fmt.Sprintf(format, args...), Public: public})
	}
	if c, ok := d.ChargeBy(u.ID); ok {
		for _, id := range c.Targets() {
			on, _ := c.On(id)
			add("Charging", true, "%s, %s", d.Unit(on.Target), on.Stage)
		}
	}
	for _, c := range d.ChargesOn(u.ID) {
		add("Charged", true, "by %s, %s", d.Unit(c.Unit), c.Stage)
	}
	if untried(d.State, u) {
		add("Grade", false, "untried: it may be better or worse")
	}
	if u.Arrives != 0 {
		add("Arrives", false, "turn %d", u.Arrives)
	}
	if g, ok := d.GeneralWith(u.ID); ok {
		add("General", true, "%s is with it", g.Name)
	}
	if u.Order != "" {
		add("Order", false, "%s", d.Rules.Order(u.Order).Title())
	}
	if markers, _ := d.Rules.SplitStates(u.Markers); len(markers) > 0 {
		add("Marked", false, "%s", wording.And(markers))
	}
	if taken := int(u.Stamp(forces.MarkPrisoners).Value); taken > 0 {
		add("Prisoners", false, "%s of its losses", d.Rules.Points(taken))
	}
	return fields
}
