package engine

import (
	"maps"

	"s7tui/internal/engine/forces"
	"s7tui/internal/rulebook"
)

// Holder is whose a memory or a track is: a unit's, a side's, one of a side's commands' or, if blank, the game's.
type Holder struct {
	Unit    forces.UnitID    `json:"-"`
	Side    forces.Side      `json:"side"`
	Brigade forces.BrigadeID `json:"brigade,omitempty"`
}

// WholeGame holds what belongs to neither side.
var WholeGame = Holder{}

// OfUnit is a unit as a holder.
func OfUnit(id forces.UnitID) Holder { return Holder{Unit: id} }

// OfSide is an army as a holder.
func OfSide(side forces.Side) Holder { return Holder{Side: side} }

// OfCommand is one of a side's commands as a holder.
func OfCommand(side forces.Side, id forces.BrigadeID) Holder { return Holder{Side: side, Brigade: id} }

// Holders lists every unit, command and side.
func (s *State) Holders() (all []Holder) {
	for u := range s.Units() {
		all = append(all, OfUnit(u.ID))
	}
	for _, b := range s.Brigades {
		all = append(all, OfCommand(b.Side, b.ID))
	}
	for _, army := range s.Armies {
		all = append(all, OfSide(army.Side))
	}
	return all
}

type held struct {
	by    Holder
	value any
}

func (s *State) load(h Holder, key forces.SlotKey) any {
	if u := s.Unit(h.Unit); u != nil {
		found, _ := first(u.Slots, func(one forces.Slot) bool { return one.Key == key })
		return found.Value
	}
	found, _ := first(s.stored[key], func(one held) bool { return one.by == h })
	return found.value
}

// store reports whether there is such a holder.
func (s *State) store(h Holder, key forces.SlotKey, value any) bool {
	if h.Unit != 0 {
		return s.alter(h.Unit, func(u *forces.Unit) {
			u.Slots = put(u.Slots, &forces.Slot{Key: key, Value: value}, func(one forces.Slot) bool { return one.Key == key }, true)
		})
	}
	if h != WholeGame && (s.ArmyIndex(h.Side) < 0 || h.Brigade != 0 && s.Brigade(h.Brigade).Side != h.Side) {
		return false
	}
	all := map[forces.SlotKey][]held{}
	maps.Copy(all, s.stored)
	all[key] = put(all[key], &held{h, value}, func(one held) bool { return one.by == h }, true)
	s.stored = all
	return true
}

// Stored lists, as the effects that would make them, all the memories and tracks that a holder has.
func (s *State) Stored(h Holder) (effects []Effect) {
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
	for _, e := range d.Stored(OfUnit(from)) {
		d.Do(e.For(OfUnit(heir)))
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
