// Package readout sets a result out to be read aloud: one row to a unit, the weightiest first.
package readout

import (
	"cmp"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/events"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/speech"
	"s7tui/internal/text"
)

// Row is what a result says of one unit, or one thing that it says of none.
type Row struct {
	Unit   forces.UnitID
	Loss   int // strength, or what came back if it is negative
	Weight speech.Weight
	Said   []Saying
	// Share is the unit's distance or outcome, where several each had a move or a test.
	Share *events.Share
}

// Saying is one sentence of a row.
type Saying struct {
	Text   string
	Weight speech.Weight
}

// Of sets out as much of a result as a seat may hear.
func Of(r *engine.Result, seat forces.Seat) (rows []Row) {
	at, named := map[forces.UnitID]int{}, map[forces.UnitID]bool{}
	rowOf := func(id forces.UnitID) *Row {
		if _, has := at[id]; !has || id == 0 {
			at[id], rows = len(rows), append(rows, Row{Unit: id})
		}
		return &rows[at[id]]
	}
	for _, p := range r.Text {
		heard := p.HeardAt(seat)
		if heard == "" {
			continue
		}
		var subject forces.UnitID
		if len(p.Units) > 0 && !p.Joint {
			subject = p.Units[0]
		}
		row := rowOf(subject)
		row.Said, row.Weight = append(row.Said, Saying{text.Clean(heard), p.Weight}), max(row.Weight, p.Weight)
		for _, id := range p.Units {
			named[id] = true
		}
	}
	for _, loss := range r.Losses {
		if named[loss.Unit] {
			row := rowOf(loss.Unit)
			row.Loss, row.Weight = row.Loss+loss.N, max(row.Weight, speech.Notable)
		}
	}
	summed := slices.ContainsFunc(r.Text, func(p speech.Phrase) bool { return p.Joint && p.HeardAt(seat) != "" })
	for i, share := range r.Shares {
		if n, has := at[share.Unit]; has && !summed && (share.Distance > 0 || share.Outcome != "") {
			rows[n].Share = &r.Shares[i]
		}
	}
	slices.SortStableFunc(rows, func(a, b Row) int {
		return cmp.Or(cmp.Compare(b.Weight, a.Weight), cmp.Compare(min(max(b.Loss, 0), 1), min(max(a.Loss, 0), 1)))
	})
	return rows
}

// InOrder is a row for each passage, for a result that must be read as it was said, such as a correction.
func InOrder(r *engine.Result, seat forces.Seat) (rows []Row) {
	for _, passage := range r.Text.Passages(seat) {
		rows = append(rows, Row{Weight: speech.Notable, Said: []Saying{{Text: text.Clean(passage)}}})
	}
	return rows
}
