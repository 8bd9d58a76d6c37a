package generic

import (
	"slices"

	"s7tui/internal/engine"
)

// Surprises are options, mostly for solo play.
const (
	optionLateReserves  engine.OptionID = "late_reserves"
	optionLateOrders    engine.OptionID = "late_orders"
	optionUnknownGrades engine.OptionID = "unknown_grades"

	tableDelay  engine.TableID = "delay"
	tableMettle engine.TableID = "mettle"

	late    engine.Outcome = "late"
	onTime  engine.Outcome = "on-time"
	worse   engine.Outcome = "worse"
	asRated engine.Outcome = "as-rated"
	better  engine.Outcome = "better"

	markTried engine.Mark = "tried"
)

// surprise reads a table by its dice or, in a game with none, by the rank of a card. Only the side learns of it.
func surprise(d *engine.Draft, id engine.TableID, side engine.Side, purpose string) engine.Outcome {
	table := d.Rules.Table(id)
	w := engine.Working{Label: table.Title(), Side: side, Origin: table.Origin}
	var total int
	switch {
	case len(table.Rows) == 0:
		return ""
	case table.Dice.Count == 0:
		w.Card, total = d.Draw(nil, purpose)
	default:
		w.Dice, total = d.Roll(engine.Throw{Dice: table.Dice}, purpose)
	}
	result := table.Row(total).Result
	d.Explain(w, "%d: %s", total, result)
	return result
}

// bringOn has a reserve arrive as its turn begins, or roll for it.
func bringOn(d *engine.Draft, u *engine.Unit) {
	if d.Enabled(optionLateReserves) {
		d.FollowUp(engine.Owed{Duty: engine.OweArrival, Unit: u.ID})
		return
	}
	d.SetArrival(u.ID, 0)
	d.Owe(engine.Owed{Duty: engine.OweArrival, Unit: u.ID, Optional: true})
	d.Tell(u, "%s arrives.", u)
}

func arrive(d *engine.Draft, u *engine.Unit) {
	if _, due := d.Settle(engine.OweArrival, u.ID); due && u.Arrives != 0 && surprise(d, tableDelay, u.Side, Of(u.ID, "arrival")) == late {
		d.SetArrival(u.ID, d.Turn+1)
		d.Tell(u, "%s is late, and may come next turn.", u)
		return
	}
	d.SetArrival(u.ID, 0)
	d.Tell(u, "%s arrives: put it on the table.", u)
}

// orderDelay is how many turns an order loses on its way.
func orderDelay(d *engine.Draft, side engine.Side) int {
	if d.Enabled(optionLateOrders) && surprise(d, tableDelay, side, "the order's delivery") == late {
		d.Confide(side, "", "The aide loses his way.")
		return 1
	}
	return 0
}

func untried(s *engine.State, u *engine.Unit) bool {
	return s.Enabled(optionUnknownGrades) && u.Stamp(markTried).Turn == 0
}

// prove finds a unit's true grade as it takes its first test. Rule sets list their grades from worst to best.
func prove(d *engine.Draft, u *engine.Unit) {
	if !untried(d.State, u) {
		return
	}
	grades := engine.Keys(d.Rules.Grades)
	shift := map[engine.Outcome]int{worse: -1, better: 1}[surprise(d, tableMettle, u.Side, Of(u.ID, "true grade"))]
	if grade := grades[max(0, min(slices.Index(grades, u.Grade)+shift, len(grades)-1))]; grade != u.Grade {
		u = u.Clone()
		u.Grade = grade
		d.Enlist(u)
	}
	d.Mark(u.ID, markTried, 1)
	d.Confide(u.Side, "", "In its first test, %d proves to be %s.", u.ID, d.Rules.Grade(u.Grade).Title())
}
