package library

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"s7tui/internal/roster"
)

func TestSavingAScenarioLosesNothing(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "mine.toml")
	named := func(name string, guns int) *roster.Scenario {
		return &roster.Scenario{Name: name, Units: []roster.Unit{{Side: "French", Name: "8e", Type: "infantry", Men: 700, Guns: guns}}}
	}
	holds := func(want string) {
		t.Helper()
		files, _ := os.ReadDir(folder)
		if s, err := roster.Load(path); err != nil || s.Name != want || len(files) != 1 {
			t.Fatalf("the folder holds %v, with %+v (%v); want only %s", files, s, err, want)
		}
	}
	if err := SaveScenario(path, named("First", 0)); err != nil {
		t.Fatal(err)
	}
	if err := SaveScenario(path, named("Second", 0)); !errors.Is(err, os.ErrExist) {
		t.Fatalf("saving over a file gave %v", err)
	}
	if err := ReplaceScenario(path, named("Infantry with guns", 2)); err == nil {
		t.Fatal("a scenario that cannot start was saved")
	}
	holds("First")
	if err := ReplaceScenario(path, named("Second", 0)); err != nil {
		t.Fatal(err)
	}
	holds("Second")
}

func TestAScenarioSavedElsewhereKeepsItsHouseRules(t *testing.T) {
	folder := t.TempDir()
	for name, content := range map[string]string{
		"club.toml": "extends = \"system7\"\nname = \"Club rules\"\n",
		"mill.toml": "rules = \"club.toml\"\n[[unit]]\nside = \"French\"\nname = \"8e\"\nmen = 700\n",
	} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	d, err := OpenDraft(filepath.Join(folder, "mill.toml"))
	if err != nil {
		t.Fatal(err)
	}
	for to, want := range map[string]string{folder: "./club.toml", t.TempDir(): filepath.Join(folder, "club.toml")} {
		path := filepath.Join(to, "copy.toml")
		if err := SaveScenario(path, d.Scenario()); err != nil {
			t.Fatal(err)
		}
		if s, err := roster.Load(path); err != nil || s.Rules != want {
			t.Errorf("saved %+v (%v), want rules %s", s, err, want)
		}
	}
}
