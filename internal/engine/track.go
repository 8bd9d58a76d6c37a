package engine

import (
	"s7tui/internal/engine/forces"
	"s7tui/internal/rulebook"
)

func trackKey(id rulebook.TrackID) forces.SlotKey {
	return forces.SlotKey{Name: string(id), Track: true}
}

// TrackChange is all that has been added to a holder's track. A correction can take that past the track's bounds.
func (s *State) TrackChange(id rulebook.TrackID, h Holder) int {
	n, _ := s.load(h, trackKey(id)).(int)
	return n
}

// Track is where a holder's track stands, or 0 if the book has none of that name.
func (s *State) Track(id rulebook.TrackID, h Holder) int {
	t := s.Book.Track(id)
	if t == nil {
		return 0
	}
	return t.Clamp(t.Start + s.TrackChange(id, h))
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
	after := t.Clamp(before + n)
	if after != before {
		d.Do(Effect{Kind: DoTrack, Name: string(id), N: after - t.Start - d.TrackChange(id, h)}.For(h))
	}
	return after - before
}
