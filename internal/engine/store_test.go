package engine_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/speech"
	"s7tui/internal/rulebook"
	"s7tui/internal/view"
)

type watchword struct {
	Word string `json:"word"`
}

var (
	password = &engine.Memory[watchword]{ID: "password", Fits: func(_ *engine.State, w watchword) bool { return w.Word != "" }}
	fatigue  = &rulebook.Track{Item: rulebook.Item[rulebook.TrackID]{ID: "fatigue"}, On: rulebook.OnUnit, Most: "6"}
	aides    = &rulebook.Track{Item: rulebook.Item[rulebook.TrackID]{ID: "aides"}, On: rulebook.OnSide, Start: "3"}
	keeping  = &engine.Book{Memories: []engine.AnyMemory{password}, Tracks: []*rulebook.Track{fatigue, aides}}
	holders  = []forces.Holder{forces.WholeGame, forces.OfSide("British"), forces.OfCommand("British", 1), forces.OfUnit(101), forces.OfUnit(201)}
)

func keepPasswords(d *engine.Draft) {
	for i, h := range holders {
		password.Set(d, h, watchword{fmt.Sprint("word ", i)})
	}
}

func TestAMemoryComesBackFromAFileWithItsType(t *testing.T) {
	written, err := json.Marshal(direct(t, battle(t, keeping), keepPasswords).Effects)
	must(t, err)
	var effects []engine.Effect
	must(t, json.Unmarshal(written, &effects))
	s := battle(t, keeping).State
	if s.Apply(effects[0]) == nil {
		t.Error("a value was applied before its memory had read it")
	}
	for i, e := range effects {
		same(t, "fits", password.Read(s, e.Kept), true)
		must(t, s.Apply(e))
		same(t, "remembered", password.Of(s, holders[i]).Word, fmt.Sprint("word ", i))
	}
	for _, bad := range []string{`7`, `{"word":""}`} {
		var kept engine.Kept
		must(t, json.Unmarshal([]byte(bad), &kept))
		same(t, bad, password.Read(s, &kept), false)
	}
}

func TestASideKnowsOnlyItsOwnMemoriesAndTracks(t *testing.T) {
	b := battle(t, keeping)
	direct(t, b, func(d *engine.Draft) {
		keepPasswords(d)
		d.AddToTrack("fatigue", forces.OfUnit(101), 2)
		d.AddToTrack("fatigue", forces.OfUnit(201), 2)
		d.AddToTrack("aides", forces.OfSide("French"), -1)
	})
	known := b.State.AsKnownTo(british)
	var words []string
	for _, h := range holders {
		words = append(words, password.Of(known, h).Word)
	}
	same(t, "passwords", words, []string{"", "word 1", "word 2", "word 3", ""})
	same(t, "tracks", []int{
		known.Track("fatigue", forces.OfUnit(101)), known.Track("fatigue", forces.OfUnit(201)), known.Track("aides", forces.OfSide("French")),
	}, []int{2, 0, 3})
	same(t, "the real game's", password.Of(b.State, forces.OfUnit(201)).Word, "word 4")
	enemy, _ := view.New(b.State, british).Unit(201)
	same(t, "the enemy's card", view.New(b.State, british).Lines(enemy), []speech.Field{{Label: "State", Text: "steady"}})
	own, _ := view.New(b.State, british).Unit(101)
	same(t, "the tracks that it sees", []view.Tracks{own.Tracks, enemy.Tracks}, []view.Tracks{{"fatigue": 2}, nil})
}

func TestATrackStaysWithinItsBounds(t *testing.T) {
	b := battle(t, keeping)
	for _, step := range [][3]int{{4, 4, 4}, {4, 2, 6}, {-1, -1, 5}, {-9, -5, 0}} {
		direct(t, b, func(d *engine.Draft) { same(t, "moved", d.AddToTrack("fatigue", forces.OfUnit(101), step[0]), step[1]) })
		same(t, "fatigue", b.State.Track("fatigue", forces.OfUnit(101)), step[2])
	}
	if _, err := engine.Direct(b.State, func(d *engine.Draft) { d.AddToTrack("aides", forces.OfUnit(101), 1) }); err == nil {
		t.Error("a side's track was changed on a unit")
	}
}

func TestAUnitKeepsItsStateWhenMusteredAgainAndPassesItOn(t *testing.T) {
	b := battle(t, keeping)
	direct(t, b, func(d *engine.Draft) { keepPasswords(d); d.AddToTrack("fatigue", forces.OfUnit(101), 3) })
	b.Do("set 101 grade elite", "detach 101 counters=2 id=150")
	for _, id := range []forces.UnitID{101, 150} {
		same(t, "fatigue", b.State.Track("fatigue", forces.OfUnit(id)), 3)
		same(t, "password", password.Of(b.State, forces.OfUnit(id)).Word, "word 3")
	}
}

func TestEffectsThatDoNotFitAreRefused(t *testing.T) {
	s := battle(t, keeping).State
	for _, e := range []engine.Effect{
		{Kind: "teleport", Unit: 101}, {Kind: engine.DoLoss, Unit: 999}, {Kind: engine.DoLoss, Unit: 101, Left: []int{1}},
		{Kind: engine.DoTrack, Unit: 101, Name: "thirst", N: 1}, {Kind: engine.DoFirst, Name: "Spanish"}, {Kind: engine.DoKeep, Name: "password"},
		{Kind: engine.DoClock}, password.Effect(forces.OfCommand("French", 1), watchword{"x"}),
	} {
		if s.Fork().Apply(e) == nil {
			t.Errorf("%+v was applied", e)
		}
	}
}
