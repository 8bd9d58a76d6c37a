package mend_test

import (
	"errors"
	"testing"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/mend"
	"s7tui/internal/engine/parts"
	"s7tui/internal/enginetest"
	"s7tui/internal/rulebook"
)

var (
	fatigue = &rulebook.Track{Item: rulebook.Item[rulebook.TrackID]{ID: "fatigue"}, On: rulebook.OnUnit, Most: "6"}
	banner  = &engine.Memory[int]{ID: "banner"}
)

func counting(verb rulebook.Verb, do func(d *engine.Draft, h forces.Holder, n int)) *engine.Procedure {
	return &engine.Procedure{
		Verb: verb, Args: []engine.Arg{generic.ArgUnit, {Name: "n", Kind: engine.KindCount}},
		Do: func(d *engine.Draft, c engine.Command) { do(d, forces.OfUnit(c.Units[0]), int(c.Number)) },
	}
}

// mended plays some lines, and then replaces the first of them, or with no line strikes it.
func mended(t *testing.T, instead string, lines ...string) *engine.State {
	b := enginetest.New(t, "tracker", enginetest.Units("101 British men=600", "102 British men=600", "201 French men=600"))
	b.State.Book = parts.Compose(b.State.Book, &engine.Book{
		Tracks: []*rulebook.Track{fatigue}, Memories: []engine.AnyMemory{banner},
		Procedures: []*engine.Procedure{
			counting("tire", func(d *engine.Draft, h forces.Holder, n int) { d.AddToTrack("fatigue", h, n) }),
			counting("rest", func(d *engine.Draft, h forces.Holder, n int) { d.AddToTrack("fatigue", h, -n) }),
			counting("raise", banner.Set),
		},
	})
	m := mend.Mending{Before: b.State.Clone()}
	if instead != "" {
		m.Instead = new(b.Command(instead))
	}
	m.Old.Effects = b.Do(lines[0]).Effects
	for _, line := range lines[1:] {
		m.Later = append(m.Later, mend.Past{Effects: b.Do(line).Effects})
	}
	result, err := mend.Decide(b.State, m, false)
	if err := errors.Join(err, b.State.Apply(result.Effects...)); err != nil {
		t.Fatal(err)
	}
	return b.State
}

func TestATrackIsCountedAgainAndAMemoryMendedUnlessSetSince(t *testing.T) {
	for _, c := range []struct {
		instead string
		lines   []string
		want    [4]int // the fatigue of 101 and 102, and their banners
	}{
		{"", []string{"tire 101 2", "tire 101 1"}, [4]int{1, 0, 0, 0}},
		{"tire 102 2", []string{"tire 101 2", "tire 101 1", "tire 102 1"}, [4]int{1, 3, 0, 0}},
		{"tire 101 5", []string{"tire 101 1", "tire 101 3"}, [4]int{6, 0, 0, 0}},
		{"", []string{"tire 101 1", "rest 101 1", "tire 101 1"}, [4]int{1, 0, 0, 0}},
		{"tire 101 3", []string{"tire 101 1", "rest 101 1", "rest 101 1"}, [4]int{1, 0, 0, 0}},
		{"", []string{"tire 101 6", "tire 101 2"}, [4]int{2, 0, 0, 0}},
		{"raise 102 7", []string{"raise 101 7"}, [4]int{0, 0, 0, 7}},
		{"raise 101 8", []string{"raise 101 7", "raise 101 9"}, [4]int{0, 0, 9, 0}},
	} {
		s, first, second := mended(t, c.instead, c.lines...), forces.OfUnit(101), forces.OfUnit(102)
		if got := [4]int{s.Track("fatigue", first), s.Track("fatigue", second), banner.Of(s, first), banner.Of(s, second)}; got != c.want {
			t.Errorf("%q mended to %q: got %v, want %v", c.lines, c.instead, got, c.want)
		}
	}
}
