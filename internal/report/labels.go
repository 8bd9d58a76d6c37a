package report

import (
	"cmp"
	"fmt"

	"s7tui/internal/engine/forces"
	"s7tui/internal/view"
)

// labelSide is one side's labels.
type labelSide struct {
	Side   forces.Side
	Labels []label
}

// label lies where the enemy can read it, so it gives no strength or grade.
type label struct {
	Number     int
	Name, Mark string
	General    bool
}

func labelsOf(v *view.View) (sides []labelSide) {
	for _, a := range armiesOf(v) {
		side := labelSide{Side: a.side}
		for _, g := range generalsOf(v, a.side) {
			side.Labels = append(side.Labels, label{Number: int(g.ID), Name: g.Name, Mark: "Gen.", General: true})
		}
		for _, c := range a.commands {
			for _, u := range c.units {
				side.Labels = append(side.Labels, unitLabels(u)...)
			}
		}
		sides = append(sides, side)
	}
	return sides
}

// unitLabels gives each counter a label, marked with its place in the unit as on the card.
func unitLabels(u view.Unit) (labels []label) {
	if u.Secrets == nil || len(u.Counters) < 2 {
		return []label{{Number: int(u.ID), Name: u.Name}}
	}
	for i, c := range u.Counters {
		labels = append(labels, label{Number: int(u.ID), Name: u.Name, Mark: cmp.Or(string(c.Role), fmt.Sprint(i+1))})
	}
	return labels
}
