package engine

import "maps"

// Holder is whose a memory or a track is: a unit's, a side's, one of a side's commands' or, if blank, the game's.
type Holder struct {
	Unit    UnitID    `json:"-"`
	Side    Side      `json:"side"`
	Brigade BrigadeID `json:"brigade,omitempty"`
}

// WholeGame holds what belongs to neither side.
var WholeGame = Holder{}

// OfUnit is a unit as a holder.
func OfUnit(id UnitID) Holder { return Holder{Unit: id} }

// OfSide is an army as a holder.
func OfSide(side Side) Holder { return Holder{Side: side} }

// OfCommand is one of a side's commands as a holder.
func OfCommand(side Side, id BrigadeID) Holder { return Holder{Side: side, Brigade: id} }

// storeKey names a memory or a track. Only Memory and the track methods know what type is stored under it.
type storeKey struct {
	name  string
	track bool
}

type (
	stored struct {
		key   storeKey
		value any
	}
	held struct {
		by    Holder
		value any
	}
)

func (s *State) load(h Holder, key storeKey) any {
	if u := s.Unit(h.Unit); u != nil {
		found, _ := first(u.stored, func(one stored) bool { return one.key == key })
		return found.value
	}
	found, _ := first(s.stored[key], func(one held) bool { return one.by == h })
	return found.value
}

// store reports whether there is such a holder.
func (s *State) store(h Holder, key storeKey, value any) bool {
	if h.Unit != 0 {
		return s.alter(h.Unit, func(u *Unit) {
			u.stored = put(u.stored, &stored{key, value}, func(one stored) bool { return one.key == key }, true)
		})
	}
	if h != WholeGame && (s.ArmyIndex(h.Side) < 0 || h.Brigade != 0 && s.Brigade(h.Brigade).Side != h.Side) {
		return false
	}
	all := map[storeKey][]held{}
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
		if n := s.TrackChange(t.ID, h); n != 0 {
			effects = append(effects, Effect{Kind: DoTrack, Name: string(t.ID), N: n}.For(h))
		}
	}
	return effects
}

// Inherit gives a new unit the memories and tracks of the one that it is taken from.
func (d *Draft) Inherit(heir, from UnitID) {
	for _, e := range d.Stored(OfUnit(from)) {
		d.Do(e.For(OfUnit(heir)))
	}
}

// public reports whether every seat may reckon with what is stored under a key.
func (b *Book) public(key storeKey) bool {
	m := b.Memory(key.name)
	return !key.track && m != nil && m.public()
}
