package generic

import (
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/luck"
	"s7tui/internal/engine/speech"
	"s7tui/internal/rulebook"
)

// Surprises are options, mostly for solo play.
const (
	optionLateReserves  rulebook.OptionID = "late_reserves"
	optionLateOrders    rulebook.OptionID = "late_orders"
	optionUnknownGrades rulebook.OptionID = "unknown_grades"

	tableDelay  rulebook.TableID = "delay"
	tableMettle rulebook.TableID = "mettle"

	late    rulebook.Outcome = "late"
	onTime  rulebook.Outcome = "on-time"
	worse   rulebook.Outcome = "worse"
	asRated rulebook.Outcome = "as-rated"
	better  rulebook.Outcome = "better"

	markTried forces.Mark = "tried"
)

// surprise reads a table by its dice or, in a game with none, by the rank of a card. Only the side learns of it.
func surprise(d *engine.Draft, id rulebook.TableID, side forces.Side, purpose string) rulebook.Outcome {
	table := d.Rules.Table(id)
	w := speech.Working{Label: table.Title(), Side: side, Origin: table.Origin}
	var total int
	switch {
	case len(table.Rows) == 0:
		return ""
	case table.Dice.Count == 0:
		w.Card, total = d.Draw(nil, purpose)
	default:
		w.Dice, total = d.Roll(luck.Throw{Dice: table.Dice}, purpose)
	}
	result := table.Row(total).Result
	d.Explain(w, "%d: %s", total, result)
	return result
}

// bringOn has a reserve arrive as its turn begins, or roll for it.
func bringOn(d *engine.Draft, u *forces.Unit) {
	if d.Enabled(optionLateReserves) {
		d.FollowUp(engine.Owed{Duty: OweArrival, Unit: u.ID})
		return
	}
	d.SetArrival(u.ID, 0)
	d.Owe(engine.Owed{Duty: OweArrival, Unit: u.ID, Optional: true})
	d.Tell(u, "%s arrives.", u).Weigh(speech.Notable)
}

// Arrive brings a reserve on, unless it rolls to be late.
func Arrive(d *engine.Draft, u *forces.Unit) {
	if _, due := d.Settle(OweArrival, u.ID); due && u.Arrives != 0 && surprise(d, tableDelay, u.Side, RollOf(u.ID, "arrival")) == late {
		d.SetArrival(u.ID, d.Turn+1)
		d.Tell(u, "%s is late, and may come next turn.", u)
		return
	}
	d.SetArrival(u.ID, 0)
	d.Tell(u, "%s arrives%s.", u, d.Field.ByHand(": put it on the table")).Weigh(speech.Notable)
}

// orderDelay is how many turns an order loses on its way.
func orderDelay(d *engine.Draft, side forces.Side) int {
	if d.Enabled(optionLateOrders) && surprise(d, tableDelay, side, "the order's delivery") == late {
		d.Confide(side, "", "The aide loses his way.")
		return 1
	}
	return 0
}

func untried(s *engine.State, u *forces.Unit) bool {
	return s.Enabled(optionUnknownGrades) && u.Stamp(markTried).Turn == 0
}

// findTrueGrade finds a unit's true grade as it takes its first test. Rule sets list their grades from worst to best.
func findTrueGrade(d *engine.Draft, u *forces.Unit) {
	if !untried(d.State, u) {
		return
	}
	grades := rulebook.Keys(d.Rules.Grades)
	shift := map[rulebook.Outcome]int{worse: -1, better: 1}[surprise(d, tableMettle, u.Side, RollOf(u.ID, "true grade"))]
	if grade := grades[max(0, min(slices.Index(grades, u.Grade)+shift, len(grades)-1))]; grade != u.Grade {
		u = u.Clone()
		u.Grade = grade
		d.Enlist(u)
	}
	d.Mark(u.ID, markTried, 1)
	d.Confide(u.Side, "", "In its first test, %d proves to be %s.", u.ID, d.Rules.Grade(u.Grade).Title())
}
