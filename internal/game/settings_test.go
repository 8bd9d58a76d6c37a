package game

import (
	"maps"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/adrg/xdg"

	"s7tui/internal/library"
	"s7tui/internal/rulebook"
)

type options = map[rulebook.OptionID]string

func TestADefaultGivesWayToAnOptionAskedFor(t *testing.T) {
	r, err := library.LoadRules("system7")
	check(t, err)
	got, err := chooseOptions(r, options{"charge-bonus": "false"})
	if err != nil || got["charge_bonus"] != "false" || got["abort"] != "basic" || got["see_over"] != "true" {
		t.Errorf("got %v, %v", got, err)
	}
	_, err = chooseOptions(r, options{"charge_bonus": "false", "abort": "alternate"})
	wantError(t, err, "abort=alternate needs charge_bonus=true")
}

func TestOptions(t *testing.T) {
	r := &rulebook.Rules{Name: "Club rules", Options: []*rulebook.Option{
		{Item: rulebook.Item[rulebook.OptionID]{ID: "weather"}, Values: []string{"false", "true"}},
		{Item: rulebook.Item[rulebook.OptionID]{ID: "ground"}, Values: []string{"dry", "muddy"}, Needs: map[string]rulebook.OptionID{"muddy": "weather"}},
	}}
	got, err := chooseOptions(r, options{"Weather": "TRUE"})
	if err != nil || !maps.Equal(got, options{"weather": "true", "ground": "dry"}) {
		t.Errorf("got %v, %v", got, err)
	}
	for want, chosen := range map[string]options{
		`did you mean "weather"?`: {"wether": "true"},
		`did you mean "muddy"?`:   {"ground": "mudy"},
		"needs weather=true":      {"ground": "muddy"},
	} {
		_, err := chooseOptions(r, chosen)
		wantError(t, err, want)
	}
}

func TestBadSettingsLeaveNoFile(t *testing.T) {
	dir := t.TempDir()
	for want, s := range map[string]Settings{
		"barosa":               {Scenario: "barosa"},
		"sytem7":               {Scenario: "barrosa", Rules: "sytem7"},
		`did you mean "table"`: {Scenario: "barrosa", Dice: "tabel"},
	} {
		_, err := Create(filepath.Join(dir, "game.s7"), s)
		wantError(t, err, want)
	}
	if files, _ := os.ReadDir(dir); len(files) > 0 {
		t.Errorf("left %v", files)
	}
}

func TestSavedGamesAreListedNewestFirst(t *testing.T) {
	t.Cleanup(xdg.Reload)
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	xdg.Reload()
	var paths []string
	for age := range 2 {
		path, err := library.NewPath("../The mill")
		check(t, err)
		g, err := Create(path, mill())
		check(t, err)
		do(t, g, "next turn")
		if age == 1 {
			do(t, g, "undo")
		}
		check(t, g.Close())
		then := time.Now().Add(-time.Duration(age) * time.Hour)
		check(t, os.Chtimes(path, then, then))
		paths = append(paths, path)
	}
	saved := library.Saved()
	if len(saved) != 2 {
		t.Fatalf("saved games: %v", saved)
	}
	for i, turn := range []int{2, 1} {
		if s := saved[i]; s.Path != paths[i] || s.Title != "The mill" || s.Turn != turn {
			t.Errorf("game %d is %+v", i, s)
		}
	}
}
