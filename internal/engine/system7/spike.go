package system7

import (
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/rulebook"
)

func spiking() []*engine.Procedure {
	guns := func(spiked bool) func(*engine.Draft, *forces.Unit) {
		return func(d *engine.Draft, u *forces.Unit) {
			switch {
			case d.Arm(u) != rulebook.Artillery:
				d.Reject("%s has no guns", u)
			case spiked && !slices.Contains(u.Markers, factSpiked):
				d.Reject("the guns of %s are not spiked", u)
			case spiked:
				generic.NotRouted(d, u)
			}
		}
	}
	spike := generic.Record("spike", "Record that a battery's guns are spiked", func(d *engine.Draft, u *forces.Unit) {
		d.SetMarker(u.ID, factSpiked, true)
		d.Tell(u, "The guns of %s are spiked, and cannot fire until they are cleared.", u)
	})
	unspike := generic.Record("unspike", "Re-man spiked guns and try to clear them", func(d *engine.Draft, u *forces.Unit) {
		r := generic.Consult(d, tableUnspike, d.Situation(u, nil, nil), generic.RollOf(u.ID, "spiked guns"))
		r.Explain(d, "Clearing the guns", "%s", r.Result)
		d.Conclude(r.Result)
		spend(d, u.ID, 1)
		if r.Result == generic.Passed {
			d.SetMarker(u.ID, factSpiked, false)
			d.Tell(u, "%s spends the turn at its guns, and clears them.", u)
		} else {
			d.Tell(u, "%s spends the turn at its guns, which are still spiked.", u)
		}
	})
	spike.Able, unspike.Able = guns(false), guns(true)
	return []*engine.Procedure{spike, unspike}
}
