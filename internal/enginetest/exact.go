package enginetest

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
)

// Worlds is every way that a run of entries can have gone, each with its exact chance.
type Worlds struct {
	b   *Battle
	all []world
}

type world struct {
	state  *engine.State
	chance *big.Rat
}

// Exactly starts from the battle as it stands.
func (b *Battle) Exactly() Worlds { return Worlds{b, []world{{b.State, big.NewRat(1, 1)}}} }

// Then enters a line over every roll, in each world where it is accepted.
func (w Worlds) Then(lines ...string) Worlds {
	for _, line := range lines {
		w = w.branch(w.b.Command(line), func(*engine.State) bool { return true })
	}
	return w
}

// Tested takes the morale tests that the units owe.
func (w Worlds) Tested(ids ...forces.UnitID) Worlds {
	for _, id := range ids {
		w = w.branch(w.b.Command(fmt.Sprint("morale ", id)), func(s *engine.State) bool {
			_, owes := s.Owes(generic.OweMorale, id)
			return owes
		})
	}
	return w
}

func (w Worlds) branch(c engine.Command, applies func(*engine.State) bool) Worlds {
	next, seen := Worlds{b: w.b}, map[string]*big.Rat{}
	add := func(s *engine.State, chance *big.Rat) {
		if key := fingerprint(s); seen[key] != nil {
			seen[key].Add(seen[key], chance)
		} else {
			seen[key] = new(big.Rat).Set(chance)
			next.all = append(next.all, world{s, seen[key]})
		}
	}
	for _, from := range w.all {
		if !applies(from.state) || engine.Branches(from.state, c, func(r engine.Result, chance *big.Rat) {
			after := from.state.Fork()
			w.b.must("applying", after.Apply(r.Effects...))
			add(after, chance.Mul(chance, from.chance))
		}) != nil {
			add(from.state, from.chance)
		}
	}
	return next
}

// fingerprint is the same for two worlds that will play on alike.
func fingerprint(s *engine.State) string {
	key := fmt.Append(nil, s.Turn, s.Phase)
	for _, o := range s.Owed {
		key = fmt.Append(key, o.Duty, o.Unit, o.Facts)
	}
	if len(s.Charges) > 0 {
		key = fmt.Append(key, s.Charges)
	}
	for _, place := range s.Pack {
		key = append(key, byte(place))
	}
	for u := range s.Units() {
		key = strconv.AppendInt(append(key, ';'), int64(u.Hits), 10)
		key = strconv.AppendBool(strconv.AppendBool(append(append(key, u.Formation...), u.Morale...), u.Disordered), u.Removed)
		key = fmt.Append(key, u.Markers)
		for _, t := range s.Book.Tracks {
			key = strconv.AppendInt(append(key, ','), int64(s.Track(t.ID, forces.OfUnit(u.ID))), 10)
		}
		var marks []string
		for _, m := range u.Stamps {
			if m.Turn == s.Turn {
				marks = append(marks, string(m.Mark)+strconv.FormatFloat(m.Value, 'g', -1, 64))
			}
		}
		slices.Sort(marks)
		key = append(key, strings.Join(marks, ",")...)
	}
	return string(key)
}

// Split parts the worlds in which something holds from the rest.
func (w Worlds) Split(holds func(*engine.State) bool) (yes, no Worlds) {
	yes.b, no.b = w.b, w.b
	for _, one := range w.all {
		if holds(one.state) {
			yes.all = append(yes.all, one)
		} else {
			no.all = append(no.all, one)
		}
	}
	return yes, no
}

// Chance is the chance that something holds.
func (w Worlds) Chance(holds func(*engine.State) bool) float64 {
	sum := 0.0
	for _, one := range w.all {
		if holds(one.state) {
			p, _ := one.chance.Float64()
			sum += p
		}
	}
	return sum
}
