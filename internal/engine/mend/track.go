package mend

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/rollcall"
	"s7tui/internal/rulebook"
)

// trackEffects would bring each track of s to where it stands in another telling of the same game.
func trackEffects(s, from *engine.State) (effects []engine.Effect) {
	if len(s.Book.Tracks) == 0 {
		return nil
	}
	for _, h := range rollcall.Holders(s) {
		for _, t := range s.Book.Tracks {
			if n := from.Track(t.ID, h) - s.Track(t.ID, h); n != 0 && from.HasOrNone(h.Unit) && s.HasTrack(t, h) {
				effects = append(effects, engine.Effect{Kind: engine.DoTrack, Name: string(t.ID), N: n}.For(h))
			}
		}
	}
	return effects
}

// recountTracks mends the tracks that end up differing, and then the states that hang on any that either version moved.
func (a *amendment) recountTracks(was, should *engine.State, both []engine.Effect) error {
	before, moved := a.d.Fork(), slices.Clone(both)
	for _, e := range trackEffects(a.d.State, should) {
		if id := rulebook.TrackID(e.Name); was.Track(id, e.Holder()) != should.Track(id, e.Holder()) {
			a.set(e)
			moved = append(moved, e)
		}
	}
	for _, e := range moved {
		track := a.d.Book.Track(rulebook.TrackID(e.Name))
		if e.Kind != engine.DoTrack || e.Unit == 0 || track == nil || a.d.Book.Written == nil {
			continue
		}
		states, err := engine.EffectsOf(a.d.State, func(d *engine.Draft) {
			d.Book.Written.Cross(d, track, e.Unit, before.Track(track.ID, e.Holder()), true)
		})
		if err != nil {
			return err
		}
		for _, state := range states {
			if !reflect.DeepEqual(restate(a.d.State, state), state) {
				a.set(state)
			}
		}
	}
	return nil
}

// trackWords says where a track will stand once an effect has been added to it.
func trackWords(s *engine.State, e engine.Effect) string {
	track, holder := s.Book.Track(rulebook.TrackID(e.Name)), e.Holder()
	whose := cmp.Or(s.Brigade(holder.Brigade).Name, "The "+string(holder.Side)+" side")
	if holder.Unit != 0 {
		whose = fmt.Sprint(holder.Unit)
	}
	return fmt.Sprintf("%s's %s is %s", whose, track.Title(), track.Show(s.Clamp(track, holder, s.Track(track.ID, holder)+e.N)))
}
