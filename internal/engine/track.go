package engine

import (
	"s7tui/internal/engine/forces"
	"s7tui/internal/rulebook"
)

func trackKey(id rulebook.TrackID) forces.SlotKey {
	return forces.SlotKey{Name: string(id), Track: true}
}

// Track is where a holder's track stands, or 0 if the book has none of that name.
func (s *State) Track(id rulebook.TrackID, h Holder) int {
	t := s.Book.Track(id)
	if t == nil {
		return 0
	}
	if n, moved := s.load(h, trackKey(id)).(int); moved {
		return n
	}
	return t.Start
}

// Tracks is every track of a holder, or nil if it has none.
func (s *State) Tracks(h Holder) (all map[rulebook.TrackID]int) {
	for _, t := range s.Book.Tracks {
		if t.On != h.level() {
			continue
		}
		if all == nil {
			all = map[rulebook.TrackID]int{}
		}
		all[t.ID] = s.Track(t.ID, h)
	}
	return all
}

func (h Holder) level() rulebook.Level {
	switch {
	case h.Unit != 0:
		return rulebook.OnUnit
	case h.Brigade != 0:
		return rulebook.OnCommand
	case h.Side != "":
		return rulebook.OnSide
	}
	return ""
}

// AddToTrack moves a holder's track up or down as far as its bounds allow, and returns how far that was.
func (d *Draft) AddToTrack(id rulebook.TrackID, h Holder, n int) int {
	t := d.Book.Track(id)
	if t == nil || t.On != h.level() {
		d.Reject("there is no %s track to change there", id)
		return 0
	}
	before := d.Track(id, h)
	// The whole amount is recorded, since more of it may count once an earlier entry has been corrected.
	d.Do(Effect{Kind: DoTrack, Name: string(id), N: n}.For(h))
	return d.Track(id, h) - before
}
