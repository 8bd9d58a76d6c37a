package engine

import (
	"maps"

	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/lists"
	"s7tui/internal/rulebook"
)

type held struct {
	by    forces.Holder
	value any
}

func (s *State) load(h forces.Holder, key forces.SlotKey) any {
	if u := s.Unit(h.Unit); u != nil {
		found, _ := lists.First(u.Slots, func(one forces.Slot) bool { return one.Key == key })
		return found.Value
	}
	found, _ := lists.First(s.stored[key], func(one held) bool { return one.by == h })
	return found.value
}

// store reports whether there is such a holder.
func (s *State) store(h forces.Holder, key forces.SlotKey, value any) bool {
	if h.Unit != 0 {
		return s.alter(h.Unit, func(u *forces.Unit) {
			u.Slots = lists.Put(u.Slots, &forces.Slot{Key: key, Value: value}, func(one forces.Slot) bool { return one.Key == key }, true)
		})
	}
	if h != forces.WholeGame && (s.ArmyIndex(h.Side) < 0 || h.Brigade != 0 && s.Brigade(h.Brigade).Side != h.Side) {
		return false
	}
	all := map[forces.SlotKey][]held{}
	maps.Copy(all, s.stored)
	all[key] = lists.Put(all[key], &held{h, value}, func(one held) bool { return one.by == h }, true)
	s.stored = all
	return true
}

// Stored lists, as the effects that would make them, all the memories and tracks that a holder has.
func (s *State) Stored(h forces.Holder) (effects []Effect) {
	for _, m := range s.Book.Memories {
		if value := s.load(h, memoryKey(m.Name())); value != nil {
			effects = append(effects, Effect{Kind: DoKeep, Name: m.Name(), Kept: &Kept{value: value}}.For(h))
		}
	}
	for _, t := range s.Book.Tracks {
		if n, moved := s.load(h, trackKey(t.ID)).(int); moved {
			effects = append(effects, Effect{Kind: DoTrack, Name: string(t.ID), N: n, On: true}.For(h))
		}
	}
	return effects
}

// Inherit gives a new unit the memories and tracks of the one that it is taken from.
func (d *Draft) Inherit(heir, from forces.UnitID) {
	for _, e := range d.Stored(forces.OfUnit(from)) {
		d.Do(e.For(forces.OfUnit(heir)))
	}
}

// public reports whether every seat may reckon with what is stored under a key.
func (b *Book) public(key forces.SlotKey) bool {
	if t := b.Track(rulebook.TrackID(key.Name)); key.Track {
		return t != nil && t.Open
	}
	m := b.Memory(key.Name)
	return m != nil && m.public()
}
