package engine

import (
	"maps"

	"s7tui/internal/engine/forces"
	"s7tui/internal/rulebook"
)

func trackKey(id rulebook.TrackID) forces.SlotKey {
	return forces.SlotKey{Name: string(id), Track: true}
}

// Track is where a holder's track stands, or 0 if the book has none of that name.
func (s *State) Track(id rulebook.TrackID, h forces.Holder) int {
	t := s.Book.Track(id)
	if t == nil {
		return 0
	}
	if n, moved := s.load(h, trackKey(id)).(int); moved {
		return n
	}
	return s.Clamp(t, h, s.Figure(t, t.Start, h))
}

// TrackMoved reports whether anything has changed a holder's track since it was last at its start.
func (s *State) TrackMoved(id rulebook.TrackID, h forces.Holder) bool {
	return s.load(h, trackKey(id)) != nil
}

// Figure is a track's start or its most, for one holder.
func (s *State) Figure(t *rulebook.Track, f rulebook.Formula, h forces.Holder) int {
	if n, plain := f.Whole(); plain || s.Book.Written == nil {
		return n
	}
	return s.Book.Written.Figure(s, t, f, h)
}

// Clamp brings a figure within the bounds of a holder's track.
func (s *State) Clamp(t *rulebook.Track, h forces.Holder, n int) int {
	if t.Most != "" {
		n = min(n, s.Figure(t, t.Most, h))
	}
	return max(min(n, rulebook.MaxTrack), t.Least)
}

// HasTrack reports whether a holder has a track. An army stands as the command of any units that have none.
func (s *State) HasTrack(t *rulebook.Track, h forces.Holder) bool {
	switch {
	case h.Unit != 0:
		return t.On == rulebook.OnUnit && s.Unit(h.Unit) != nil && t.Covers(s.Arm(s.Unit(h.Unit)))
	case h.Brigade != 0:
		return t.On == rulebook.OnCommand
	}
	return h.Side != "" && t.On != rulebook.OnUnit
}

// moveTrack adds to a track or, if the effect is On, sets it. With no holder it puts everyone's back to its start.
func (s *State) moveTrack(e *Effect) bool {
	t, h := s.Book.Track(rulebook.TrackID(e.Name)), e.Holder()
	switch {
	case t == nil:
		return false
	case h != forces.WholeGame && e.On:
		return s.store(h, trackKey(t.ID), s.Clamp(t, h, e.N))
	case h != forces.WholeGame:
		return s.store(h, trackKey(t.ID), s.Clamp(t, h, s.Track(t.ID, h)+e.N))
	}
	for _, u := range s.units {
		if s.load(forces.OfUnit(u.ID), trackKey(t.ID)) != nil {
			s.store(forces.OfUnit(u.ID), trackKey(t.ID), nil)
		}
	}
	s.stored = maps.Clone(s.stored)
	delete(s.stored, trackKey(t.ID))
	return true
}

// AddToTrack moves a holder's track up or down as far as its bounds allow, and returns how far that was.
// The whole amount is recorded, since more of it may count once an earlier entry has been corrected.
func (d *Draft) AddToTrack(id rulebook.TrackID, h forces.Holder, n int) int {
	return d.changeTrack(Effect{Kind: DoTrack, Name: string(id), N: n}.For(h))
}

// SetTrack is AddToTrack for a value that stands whatever went before.
func (d *Draft) SetTrack(id rulebook.TrackID, h forces.Holder, n int) int {
	return d.changeTrack(Effect{Kind: DoTrack, Name: string(id), N: n, On: true}.For(h))
}

func (d *Draft) changeTrack(e Effect) int {
	t, h := d.Book.Track(rulebook.TrackID(e.Name)), e.Holder()
	if t == nil || !d.HasTrack(t, h) {
		d.Reject("there is no %s track to change there", e.Name)
		return 0
	}
	before := d.Track(t.ID, h)
	d.Do(e)
	if d.Book.Written != nil && h.Unit != 0 {
		d.Book.Written.Cross(d, t, h.Unit, before, false)
	}
	return d.Track(t.ID, h) - before
}

// ResetTrack puts a track back to its start for all who have it.
func (d *Draft) ResetTrack(id rulebook.TrackID) {
	d.Do(Effect{Kind: DoTrack, Name: string(id), On: true})
}
