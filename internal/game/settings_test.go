package game

import (
	"maps"
	"os"
	"path/filepath"
	"testing"

	"s7tui/internal/game/newgame"
	"s7tui/internal/library"
	"s7tui/internal/rulebook"
)

type options = map[rulebook.OptionID]string

func TestADefaultGivesWayToAnOptionAskedFor(t *testing.T) {
	r, err := library.LoadRules("system7")
	check(t, err)
	got, err := newgame.ChooseOptions(r, options{"charge-bonus": "false"})
	if err != nil || got["charge_bonus"] != "false" || got["abort"] != "basic" || got["see_over"] != "true" {
		t.Errorf("got %v, %v", got, err)
	}
	_, err = newgame.ChooseOptions(r, options{"charge_bonus": "false", "abort": "alternate"})
	wantError(t, err, "abort=alternate needs charge_bonus=true")
}

func TestOptions(t *testing.T) {
	r := &rulebook.Rules{Name: "Club rules", Options: []*rulebook.Option{
		{Item: rulebook.Item[rulebook.OptionID]{ID: "weather"}, Values: []string{"false", "true"}},
		{Item: rulebook.Item[rulebook.OptionID]{ID: "ground"}, Values: []string{"dry", "muddy"}, Needs: map[string]rulebook.OptionID{"muddy": "weather"}},
	}}
	got, err := newgame.ChooseOptions(r, options{"Weather": "TRUE"})
	if err != nil || !maps.Equal(got, options{"weather": "true", "ground": "dry"}) {
		t.Errorf("got %v, %v", got, err)
	}
	for want, chosen := range map[string]options{
		`did you mean "weather"?`: {"wether": "true"},
		`did you mean "muddy"?`:   {"ground": "mudy"},
		"needs weather=true":      {"ground": "muddy"},
	} {
		_, err := newgame.ChooseOptions(r, chosen)
		wantError(t, err, want)
	}
}

func TestBadSettingsLeaveNoFile(t *testing.T) {
	dir := t.TempDir()
	for want, s := range map[string]newgame.Settings{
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
