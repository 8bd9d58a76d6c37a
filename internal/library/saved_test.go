package library

import (
	"os"
	"testing"
	"time"

	"s7tui/internal/disk"
	"s7tui/internal/journal"

	"github.com/adrg/xdg"

	"s7tui/internal/engine/forces"
)

func TestGameNamesFromOtherSystems(t *testing.T) {
	for name, want := range map[string]bool{"night.s7": true, "NIGHT.S7": true, "._night.s7": false, "night.s7.lock": false} {
		if got := isGameName(name); got != want {
			t.Errorf("%s: listed %t, want %t", name, got, want)
		}
	}
}

func TestSavedGamesAreListedNewestFirst(t *testing.T) {
	t.Cleanup(xdg.Reload)
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	xdg.Reload()
	header := journal.Header{Setup: forces.Setup{Title: "The mill"}}
	records := []journal.Record{{Kind: journal.Entry, Turn: 2}, {Kind: journal.Undo, Turn: 1, Of: 1}}
	var paths []string
	for age := range 2 {
		path, err := NewPath("../The mill")
		check(t, err)
		file, err := journal.Create(disk.OS, path, header, records[:1+age])
		check(t, err)
		check(t, file.Close())
		then := time.Now().Add(-time.Duration(age) * time.Hour)
		check(t, os.Chtimes(path, then, then))
		paths = append(paths, path)
	}
	saved := Saved()
	if len(saved) != 2 {
		t.Fatalf("saved games: %v", saved)
	}
	for i, turn := range []int{2, 1} {
		if s := saved[i]; s.Path != paths[i] || s.Title != "The mill" || s.Turn != turn {
			t.Errorf("game %d is %+v", i, s)
		}
	}
}
