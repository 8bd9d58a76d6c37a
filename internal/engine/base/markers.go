package base

import (
	"slices"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/rulebook"
	"s7tui/internal/wording"
)

func lasting(s *engine.State, _ *forces.Unit) []engine.Choice {
	return generic.Offer(slices.DeleteFunc(slices.Clone(s.Rules.Circumstances), func(c *rulebook.Circumstance) bool {
		return !c.Lasting
	}))
}

func markersOn(s *engine.State, u *forces.Unit) []engine.Choice {
	if u == nil {
		return nil
	}
	markers, _ := s.Rules.SplitStates(u.Markers)
	return engine.Fixed(markers...)(nil, nil)
}

// markerNamed reads a declared circumstance whatever its case, and keeps free words as they were typed.
func markerNamed(d *engine.Draft, words string) (marker rulebook.Fact, declared *rulebook.Circumstance) {
	declared = rulebook.Find(d.Rules.Circumstances, rulebook.Fact(slug(words)))
	if declared != nil {
		return declared.ID, declared
	}
	return rulebook.Fact(words), nil
}

func mark(d *engine.Draft, u *forces.Unit, c engine.Command) {
	marker, declared := markerNamed(d, c.Text)
	switch {
	case rulebook.Find(d.Rules.States, marker) != nil || rulebook.Find(d.Rules.Specials, marker) != nil:
		d.Reject("%q is one of this game's own states or special rules: overrule it with set %d %s true", marker, u.ID, marker)
	case declared != nil && !declared.Lasting || declared == nil && slices.Contains(d.Book.Facts, marker):
		d.Reject("%q is true of one entry at a time, and cannot be left on a unit", marker)
	case declared == nil && len(lasting(d.State, nil)) > 0:
		d.Warn("%q is only a marker: it is not one of this game's circumstances, and changes no roll.", marker)
	}
	d.SetMarker(u.ID, marker, true)
	if declared != nil {
		d.Tell(u, "%s is marked: %s.", u, marker)
	} else {
		d.Confide(u.Side, "", "%s is marked: %s.", u, marker)
	}
}

func unmark(d *engine.Draft, u *forces.Unit, c engine.Command) {
	named, _ := markerNamed(d, c.Text)
	markers, _ := d.Rules.SplitStates(u.Markers)
	taken := slices.DeleteFunc(markers, func(m rulebook.Fact) bool {
		return c.Text != "" && !strings.EqualFold(string(m), string(named))
	})
	if len(taken) == 0 {
		d.Reject("%s has no such marker", u)
	}
	for _, marker := range taken {
		d.SetMarker(u.ID, marker, false)
	}
	d.Confide(u.Side, "", "%s is no longer marked %s.", u, wording.And(taken))
}
