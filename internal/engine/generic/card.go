package generic

import (
	"fmt"
	"math"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/odds"
	"s7tui/internal/engine/speech"
	"s7tui/internal/rulebook"
	"s7tui/internal/wording"
)

// FieldMaker works out one line of a unit's card. A line with no text is left off.
type FieldMaker func(*engine.Draft, *forces.Unit) speech.Field

// CardLines is the part of a game that adds its own lines to a unit's card.
func CardLines(makers ...FieldMaker) *engine.Book {
	return &engine.Book{Card: func(d *engine.Draft, u *forces.Unit) (fields []speech.Field) {
		for _, maker := range makers {
			if field := maker(d, u); field.Text != "" && !u.Gone() {
				fields = append(fields, field)
			}
		}
		return fields
	}}
}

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

// ChanceOf is the chance, in percent, that a unit's test has an outcome.
func ChanceOf(d *engine.Draft, verb rulebook.Verb, u *forces.Unit, outcome rulebook.Outcome) int {
	chances, _ := odds.Of(d.State, engine.Command{Verb: verb, Units: []forces.UnitID{u.ID}, Force: true})
	if i := slices.IndexFunc(chances, func(l odds.Likelihood) bool { return l.Outcome == outcome }); i >= 0 {
		return int(math.Round(100 * chances[i].P()))
	}
	return 0
}

// MoraleField says what a unit needs to pass its next test.
func MoraleField(d *engine.Draft, u *forces.Unit) speech.Field {
	label, verb, table, good := "Test", VerbMorale, TableMorale, Passed
	if u.Morale == rulebook.Routed {
		label, verb, table, good = "Rally", VerbRally, TableRally, Rallied
	}
	if d.Book.Procedure(verb) == nil {
		return speech.Field{}
	}
	if d.Book.Procedure(verb).Written {
		if chance := ChanceOf(d, verb, u, good); chance > 0 {
			return speech.Field{Label: label, Text: fmt.Sprintf("%s %d%% of the time", good, chance)}
		}
		return speech.Field{}
	}
	owed, _ := d.Owes(OweMorale, u.ID)
	r := weigh(d, d.Rules.Table(table), Testing(d, u, owed.Facts))
	chance := ChanceOf(d, verb, u, good)
	if r.Table.Read == rulebook.Passes {
		return speech.Field{Label: label, Text: fmt.Sprintf("%s, each %d or less (%d%%)", r.Table.Dice, r.rating(), chance)}
	}
	need := fmt.Sprintf("rated %d", r.rating())
	if i := slices.IndexFunc(r.Table.Rows, func(row rulebook.Row) bool { return row.Result == good }); i >= 0 {
		shift := r.Number - r.Modifiers.Sum()
		if row := r.Table.Rows[i]; row.From != nil {
			need = fmt.Sprintf("needs %d+", *row.From+shift)
		} else if row.To != nil {
			need = fmt.Sprintf("needs %d or less", *row.To+shift)
		}
	}
	return speech.Field{Label: label, Text: fmt.Sprintf("%s on %s (%d%%)", need, r.Table.Dice, chance)}
}

// MoveField gives a unit's full move.
func MoveField(d *engine.Draft, u *forces.Unit) speech.Field {
	may, _ := Allowance(d, u, nil)
	return speech.Field{Label: "Move", Text: d.Rules.Length(may)}
}

// RangeField gives a unit's range bands.
func RangeField(d *engine.Draft, u *forces.Unit) speech.Field {
	reach := RangesOf(d.State, u)
	if reach.Long == 0 {
		return speech.Field{}
	}
	text := fmt.Sprintf("short %s, long %s", reach.Short, d.Rules.Length(reach.Long))
	if canister := d.Gun(u).Canister; d.Arm(u) == rulebook.Artillery && canister > 0 {
		text = fmt.Sprintf("canister %s, %s", canister, text)
	}
	field := speech.Field{Label: "Range", Text: text, Lasting: text}
	if d.Did(u, MarkFired) {
		field.Text += "; has fired"
	}
	return field
}
