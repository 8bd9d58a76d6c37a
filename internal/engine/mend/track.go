package mend

import (
	"cmp"
	"fmt"

	"s7tui/internal/engine"
	"s7tui/internal/rulebook"
)

// trackEffects would bring each track of s to where it stands in another telling of the same game.
func trackEffects(s, from *engine.State) (effects []engine.Effect) {
	if len(s.Book.Tracks) == 0 {
		return nil
	}
	var holders []engine.Holder
	for u := range s.Units() {
		if from.Unit(u.ID) != nil {
			holders = append(holders, engine.OfUnit(u.ID))
		}
	}
	for _, b := range s.Brigades {
		holders = append(holders, engine.OfCommand(b.Side, b.ID))
	}
	for _, army := range s.Armies {
		holders = append(holders, engine.OfSide(army.Side))
	}
	for _, h := range holders {
		for _, t := range s.Book.Tracks {
			if n := from.Track(t.ID, h) - s.Track(t.ID, h); n != 0 {
				effects = append(effects, engine.Effect{Kind: engine.DoTrack, Name: string(t.ID), N: n}.For(h))
			}
		}
	}
	return effects
}

func (a *amendment) recountTracks(was, should *engine.State) {
	for _, e := range trackEffects(a.d.State, should) {
		if id := rulebook.TrackID(e.Name); was.Track(id, e.Holder()) != should.Track(id, e.Holder()) {
			a.set(e)
		}
	}
}

// trackWords says where a track will stand once an effect has been added to it.
func trackWords(s *engine.State, e engine.Effect) string {
	track, holder := s.Book.Track(rulebook.TrackID(e.Name)), e.Holder()
	whose := cmp.Or(s.Brigade(holder.Brigade).Name, "The "+string(holder.Side)+" side")
	if holder.Unit != 0 {
		whose = fmt.Sprint(holder.Unit)
	}
	return fmt.Sprintf("%s's %s is %d", whose, track.Title(), track.Clamp(s.Track(track.ID, holder)+e.N))
}
