package system7

import (
	"fmt"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/speech"
	"s7tui/internal/rulebook"
	"s7tui/internal/wording"
)

func cross() *engine.Procedure {
	return &engine.Procedure{
		Verb: "cross", Summary: "Cross a wall or earthwork, counter by counter",
		Args: []engine.Arg{generic.ArgUnits, generic.ArgObstacle}, Do: engine.Each(crossWall),
		Able: func(d *engine.Draft, u *forces.Unit) {
			canMove(d, u)
			if d.Arm(u) == rulebook.Artillery {
				d.Forbid(generic.House, "%s cannot take its guns over a wall", u)
			}
		},
	}
}

// crossWall is 23 c: counters roll one by one until one balks, and it and the rest stop there.
func crossWall(d *engine.Draft, u *forces.Unit, c engine.Command) {
	s, over := d.Situation(u, nil, c.Facts), 0
	d.Mark(u.ID, generic.MarkMoved, 1)
	for i, counter := range u.Counters {
		if counter.Left == 0 {
			continue
		}
		name := fmt.Sprintf("counter %d", i+1)
		r := generic.Consult(d, tableCross, s, generic.RollOf(u.ID, name))
		r.Explain(d, "Crossing, "+name, "%s", r.Result)
		if r.Result == generic.Stopped {
			balk(d, u, c, i, over)
			return
		}
		over++
	}
	d.Conclude(generic.Crossed)
	d.Tell(u, "%s crosses the %s.", u, c.Word)
}

func balk(d *engine.Draft, u *forces.Unit, c engine.Command, counter, over int) {
	if over == 0 {
		d.Conclude(generic.Stopped)
		d.Tell(u, "%s balks at the %s and stops there.", u, c.Word)
	} else {
		d.Conclude(generic.Split)
		generic.Disorder(d, u.ID)
		d.SetMarker(u.ID, factSplit, true)
		d.Tell(u, "%s gets %s over the %s. The rest stop there, disordered until they rejoin and re-form.",
			u, wording.Plural(over, "counter"), c.Word)
	}
	r := generic.Consult(d, tableBalk, d.Situation(u, nil, nil), generic.RollOf(u.ID, "counter that balked"))
	r.Explain(d, "Balking", "%s", generic.LossWords(d, r.Loss))
	if r.Loss > 0 {
		d.LoseFrom(u.ID, counter, r.Loss)
		d.Tell(u, "Counter %d loses %s.", counter+1, d.Rules.Points(r.Loss)).Weigh(speech.Notable)
		if d.Unit(u.ID).Gone() {
			generic.Disengage(d, u.ID)
		}
	}
}
