package terms

import (
	"slices"
	"strconv"

	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/speech"
	"s7tui/internal/formula"
	"s7tui/internal/rulebook"
)

// SetState puts a unit in a state or a formation, or takes it out, and says so if that is a change.
func SetState(s *Scene, u *forces.Unit, name string, on bool) {
	d := s.Draft
	switch state := rulebook.Find(d.Rules.States, rulebook.Fact(name)); {
	case slices.Contains(rulebook.Morales, rulebook.Morale(name)):
		setMorale(s, u, rulebook.Morale(name), on)
	case name == "disordered" && on:
		if !u.Disordered {
			d.Tell(u, "%d is %s.", u.ID, d.Rules.Words.Disordered).Weigh(speech.Notable)
		}
		generic.Disorder(d, u.ID)
	case name == "disordered" && u.Disordered:
		d.SetDisordered(u.ID, false)
		d.Tell(u, "%d is in good order.", u.ID)
	case name == "destroyed" && on && !u.Gone():
		d.Tell(u, "%d is destroyed%s.", u.ID, d.Field.ByHand(": take it off the table")).Weigh(speech.Grave)
		generic.Remove(d, u.ID)
	case name == "destroyed" && !on && u.Removed:
		d.SetRemoved(u.ID, false)
	case name == "hidden" && !on:
		generic.Reveal(d, u.ID)
	case name == "hidden" && !u.Hidden && !d.InCharge(u.ID):
		d.SetHidden(u.ID, true)
		d.Tell(u, "%s is hidden.", u)
	case state != nil && slices.Contains(u.Markers, state.ID) != on:
		d.SetMarker(u.ID, state.ID, on)
		only := u.Side
		if state.Open && !u.Concealed() {
			only = ""
		}
		if on {
			d.Confide(only, "", "%d is %s.", u.ID, state.Title()).Weigh(speech.Notable)
		} else {
			d.Confide(only, "", "%d is no longer %s.", u.ID, state.Title())
		}
	case state == nil && u.Formation != rulebook.Formation(name) && slices.Contains(d.Rules.Troop(u.Type).Formations, rulebook.Formation(name)):
		generic.Reshape(d, u, rulebook.Formation(name))
	}
}

func setMorale(s *Scene, u *forces.Unit, morale rulebook.Morale, on bool) {
	d := s.Draft
	if !on && u.Morale != morale {
		return
	}
	if !on {
		morale = rulebook.Steady
	}
	if u.Morale == rulebook.Routed && morale == rulebook.Steady && s.set.heldIn(s.set.Scene(d, forces.OfUnit(u.ID)), "shaken") {
		morale = rulebook.Shaken
	}
	switch {
	case morale == u.Morale:
		return
	case morale == rulebook.Routed:
		d.Tell(u, "%d %s.", u.ID, generic.Flight(d, d.Rules.Troop(u.Type).Rout)).Weigh(speech.Grave)
		generic.Rout(d, u.ID)
		return
	case u.Morale == rulebook.Routed:
		d.Tell(u, "%d rallies, and is %s%s.", u.ID, morale, d.Field.ByHand(": halt it, facing the enemy")).Weigh(speech.Notable)
	default:
		d.Tell(u, "%d is %s.", u.ID, morale).Weigh(speech.Notable)
	}
	d.SetMorale(u.ID, morale)
}

// MoveTrack adds to a track or sets it, and tells those who may know.
func (s *Scene) MoveTrack(t *Track, h forces.Holder, n int, absolute bool) {
	if !s.HasTrack(t.Track, h) || n == 0 && !absolute {
		return
	}
	before := s.Track(t.ID, h)
	after, change := s.Clamp(t.Track, h, before+n), s.Draft.AddToTrack
	if absolute {
		after, change = s.Clamp(t.Track, h, n), s.Draft.SetTrack
	}
	if after != before && !t.Quiet {
		name, only := NameOf(s.State, h), SideOf(s.State, h)
		if u := s.Unit(h.Unit); u != nil {
			name.Words = strconv.Itoa(int(u.ID))
		}
		if u := s.Unit(h.Unit); t.Open && !s.Secret && (u == nil || !u.Concealed()) {
			only = ""
		}
		s.Draft.Confide(only, "", "%s: %s now %s.", name, formula.Spaced(t.Title()), t.Show(after))
	}
	change(t.ID, h, n)
}
