package format1

import (
	"slices"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/repeat"
	"s7tui/internal/rulebook"
)

// Marks that have become memories. A battery had one more for each word that was typed with its last shot.
const (
	markOpening  forces.Mark = "opening" // 1, plus 1 if disordered, plus 2 for each step down in morale
	markAim      forces.Mark = "aim"
	markAimRange forces.Mark = "aim-range"
	aimWord                  = "aim "
)

func isOld(s forces.Stamp) bool {
	return s.Mark == markOpening || s.Mark == markAim || s.Mark == markAimRange || strings.HasPrefix(string(s.Mark), aimWord)
}

func hasOldStamp(e engine.Effect) bool {
	return e.Kind == engine.DoStamp && e.Stamp != nil && isOld(*e.Stamp) ||
		e.Kind == engine.DoMuster && e.Payload != nil && e.Muster != nil && slices.ContainsFunc(e.Muster.Stamps, isOld)
}

// restamper turns one entry's old stamps into memories. A shot is put together from several.
type restamper struct {
	state      *engine.State
	correction bool
	batteries  []forces.UnitID
	aimed      map[forces.UnitID]*repeat.Shot
}

func (r *restamper) convert(e engine.Effect) (effects []engine.Effect) {
	if e.Kind == engine.DoStamp {
		return r.read(e.Unit, *e.Stamp)
	}
	u, stamps := e.Muster, slices.Clone(e.Muster.Stamps)
	u.Stamps = slices.DeleteFunc(u.Stamps, isOld)
	effects = append(effects, e)
	// A unit that is already in the game keeps its memories, and a new one inherits them.
	if r.state.Unit(u.ID) == nil {
		for _, stamp := range stamps {
			effects = append(effects, r.read(u.ID, stamp)...)
		}
	}
	return effects
}

func (r *restamper) read(id forces.UnitID, stamp forces.Stamp) []engine.Effect {
	if stamp.Mark == markOpening {
		var footing generic.Footing
		if packed := int(stamp.Value) - 1; packed >= 0 {
			footing = generic.Footing{Step: stamp.Step, Disordered: packed%2 == 1, Morale: rulebook.Morales[packed/2%len(rulebook.Morales)]}
		}
		return []engine.Effect{generic.BeforeFire.Effect(forces.OfUnit(id), footing)}
	}
	if isOld(stamp) {
		aim(r.shot(id), stamp)
	}
	return nil
}

func (r *restamper) shot(id forces.UnitID) *repeat.Shot {
	if r.aimed == nil {
		r.aimed = map[forces.UnitID]*repeat.Shot{}
	}
	if r.aimed[id] == nil {
		r.aimed[id], r.batteries = &repeat.Shot{}, append(r.batteries, id)
		if r.correction {
			*r.aimed[id] = repeat.LastShot.Of(r.state, forces.OfUnit(id))
		}
	}
	return r.aimed[id]
}

func aim(shot *repeat.Shot, stamp forces.Stamp) {
	word := strings.TrimPrefix(string(stamp.Mark), aimWord)
	typed := stamp.Turn == shot.Turn && forces.UnitID(stamp.Value) == shot.Target
	switch band := rulebook.Band(word); {
	case stamp.Mark == markAim:
		shot.Turn, shot.Target = stamp.Turn, forces.UnitID(stamp.Value)
	case stamp.Mark == markAimRange:
		shot.Length = rulebook.Distance(stamp.Value)
	case band != rulebook.Short && band != rulebook.Long:
		shot.Facts = slices.DeleteFunc(slices.Clone(shot.Facts), func(f rulebook.Fact) bool { return string(f) == word })
		if typed {
			shot.Facts = append(shot.Facts, rulebook.Fact(word))
		}
	case typed:
		shot.Band = band
	case shot.Band == band:
		shot.Band = ""
	}
}

func (r *restamper) shots() (effects []engine.Effect) {
	for _, id := range r.batteries {
		effects = append(effects, repeat.LastShot.Effect(forces.OfUnit(id), *r.aimed[id]))
	}
	return declared(r.state, effects...)
}
