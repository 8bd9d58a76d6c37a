package ui

import (
	"bytes"
	"cmp"
	"encoding/json"
	"os"
	"regexp"
	"testing"

	"s7tui/internal/engine/forces"
	"s7tui/internal/journal"
	"s7tui/internal/library"
	"s7tui/internal/ui/kit"
)

func TestBarrosaInFourKeysAndResumedInOne(t *testing.T) {
	atBothSizes(t, func(t *testing.T, s kit.Size) {
		ownDataFolder(t)
		d := launch(t, "", s).sees("▸ New battle").press("⏎").sees("▸ Barrosa").press("⏎⏎").sees("▸ Start")
		d.press("⏎").sees("Barrosa", "Turn 1", "Order of battle", "Strength", "saved").press("101l1⏎q")
		if err := d.close(); err != nil {
			t.Fatal(err)
		}
		launch(t, "", s).sees("▸ Resume Barrosa").press("⏎").entered("loss 101 1")
	})
}

func TestSettingsReachTheGame(t *testing.T) {
	ownDataFolder(t)
	d := launch(t, "", small).press("⏎⏎⏎↓→").sees("the players roll").press("g⏎")
	if d.view().Dice != forces.TableDice {
		t.Fatalf("dice are %s", d.view().Dice)
	}
}

func TestTheStartScreenAsksHowYouWillPlay(t *testing.T) {
	for keys, want := range map[string]struct {
		seat  string
		field forces.FieldMode
	}{
		"":         {"referee", ""},
		"↓↓↓→":     {"referee", forces.OnTable},
		"↓↓→↓←":    {"table", forces.OnScreen},
		"↓↓←":      {"British", ""},
		"↓↓←↓↓↓←":  {"French", ""}, // the opponent takes the British instead
		"↓↓→→→↓→←": {"referee", ""},
	} {
		ownDataFolder(t)
		d := launch(t, "", small).press("⏎⏎⏎").sees("Who plays", "a referee runs the table", "Figures", "with no map").press(keys)
		if !regexp.MustCompile(`Seat +` + want.seat).MatchString(d.text()) {
			t.Errorf("after %s the seat is not %s:\n%s", keys, want.seat, d.text())
		}
		d.press("g⏎").sees("Turn 1")
		if err := d.close(); err != nil {
			t.Fatal(err)
		}
		data, err := os.ReadFile(library.Saved()[0].Path)
		if err != nil {
			t.Fatal(err)
		}
		var header journal.Header
		if err := json.NewDecoder(bytes.NewReader(data)).Decode(&header); err != nil {
			t.Fatal(err)
		}
		if got := cmp.Or(header.Setup.Field, &forces.Field{}).Mode; got != want.field || header.Format != 2 {
			t.Errorf("after %s the field is %q in format %d, want %q in 2", keys, got, header.Format, want.field)
		}
	}
}

func TestAGameOpenElsewhereIsRefusedOnTheStartScreen(t *testing.T) {
	ownDataFolder(t)
	launch(t, "", small).press("⏎⏎⏎⏎")
	launch(t, "", small).press("⏎").sees("✗", "New battle")
}

func TestLeavingAWatchedBattleGoesBackToTheStart(t *testing.T) {
	ownDataFolder(t)
	launch(t, "", small).press("↓↓⏎⏎ ").sees("q leave").press("q").sees("Welcome").
		press("↓↓⏎⏎p").sees("q quit")
}

func TestWatchingToTheEndAndTakingOver(t *testing.T) {
	ownDataFolder(t)
	_, script, err := library.Demo()
	if err != nil {
		t.Fatal(err)
	}
	d := launch(t, "", small).press("↓↓⏎⏎").sees("watching").press("f").sees("You are watching")
	for _, step := range script {
		d.press(" ").reads(step.Note)
	}
	if d.sees("end of the battle"); len(library.Saved()) != 0 {
		t.Fatal("watching saved a game")
	}
	d.press("p").sees("saved").press(":note mine⏎").entered("note mine")
	if len(library.Saved()) != 1 {
		t.Fatal("taking over saved no game")
	}
}
