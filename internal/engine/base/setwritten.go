package base

import (
	"cmp"
	"maps"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/rulebook"
)

// settingsOf is the usual settings and those of the rules that a rule set writes, whose names take the place of any others.
func settingsOf(r *rulebook.Rules) []setting {
	var own []setting
	for _, t := range r.Tracks {
		own = append(own, setting{engine.Word(t.ID), "the " + string(t.On) + "'s track", t.Open, func(d *engine.Draft, u *forces.Unit, value string) {
			setTrack(d, t, forces.OfUnit(u.ID), value)
		}})
	}
	for _, state := range r.States {
		own = append(own, setting{engine.Word(state.ID), "true or false", state.Open, func(d *engine.Draft, u *forces.Unit, value string) {
			d.SetMarker(u.ID, state.ID, truth(d, value))
		}})
	}
	for _, stat := range r.Stats {
		own = append(own, setting{engine.Word(stat.ID), "a stat", false, func(d *engine.Draft, u *forces.Unit, value string) {
			before, u := d.Fork(), u.Clone()
			u.Stats = with(u.Stats, stat.ID, count(d, value, -mostStrength, mostStrength))
			d.Enlist(u)
			for _, t := range r.Tracks {
				if h := forces.OfUnit(u.ID); d.HasTrack(t, h) {
					d.Book.Written.Cross(d, t, u.ID, before.Track(t.ID, h), false)
				}
			}
		}})
	}
	for _, special := range r.Specials {
		own = append(own, setting{engine.Word(special.ID), "true or false", false, profile(func(d *engine.Draft, u *forces.Unit, value string) {
			u.Special = with(u.Special, special.ID, truth(d, value))
		})})
	}
	usual := slices.DeleteFunc(slices.Clone(settings), func(s setting) bool {
		return slices.ContainsFunc(own, func(mine setting) bool { return mine.field == s.field })
	})
	return append(own, usual...)
}

func with[K comparable, V any](old map[K]V, key K, value V) map[K]V {
	changed := map[K]V{}
	maps.Copy(changed, old)
	changed[key] = value
	return changed
}

func setTrack(d *engine.Draft, t *rulebook.Track, h forces.Holder, value string) {
	if !d.HasTrack(t, h) {
		d.Reject("%s has no %s", d.Unit(h.Unit), t.Title())
		return
	}
	n := t.Least + slices.IndexFunc(t.Words, func(word string) bool { return slug(word) == slug(value) })
	if n < t.Least {
		n = count(d, value, t.Least, d.Clamp(t, h, rulebook.MaxTrack))
	}
	d.SetTrack(t.ID, h, n)
}

// setHigherTrack sets the track of each command or side that the units named belong to.
func setHigherTrack(d *engine.Draft, t *rulebook.Track, c engine.Command) {
	done := map[forces.Holder]bool{}
	for _, id := range c.Units {
		h := forces.OfSide(d.Unit(id).Side)
		if t.On == rulebook.OnCommand {
			h.Brigade = d.Unit(id).Brigade
		}
		if done[h] {
			continue
		}
		done[h] = true
		setTrack(d, t, h, c.Text)
		only := h.Side
		if t.Open {
			only = ""
		}
		d.Confide(only, "", "Ruling: %s of %s is set to %s.", t.ID, cmp.Or(d.Brigade(h.Brigade).Name, "the "+string(h.Side)+" side"), c.Text)
	}
}
