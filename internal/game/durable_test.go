package game

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/adrg/xdg"

	"s7tui/internal/disk"
	"s7tui/internal/journal"
	"s7tui/internal/library"
	"s7tui/internal/rulebook"
	"s7tui/rulesets"
)

func fileText(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	return string(data)
}

func TestRecoverKeepsAllBeforeTheDamage(t *testing.T) {
	g := create(t, mill())
	do(t, g, "loss 101 1", "loss 101 9", "undo", "loss 201 2")
	want := snapshot(t, g)
	do(t, g, "loss 202 3", "note tea", "loss 102 1")
	lines := strings.SplitAfter(fileText(t, g.Path()), "\n")
	misfit := strings.ReplaceAll(lines[5], `"unit":202`, `"unit":999`)
	for name, c := range map[string]struct {
		sixth   string
		leftOut int
	}{
		"changed":  {misfit, 3},
		"zeroed":   {strings.Repeat("\x00", 99) + "\n", 3},
		"missing":  {"", 2},
		"repeated": {lines[4] + lines[5], 4},
		"misfit":   {string(resealed([]byte(misfit))), 3},
	} {
		t.Run(name, func(t *testing.T) {
			from, to := filepath.Join(t.TempDir(), "bad.s7"), filepath.Join(t.TempDir(), "new.s7")
			damaged := strings.Join(slices.Concat(lines[:5], []string{c.sixth}, lines[6:]), "")
			check(t, os.WriteFile(from, []byte(damaged), 0o600))
			_, err := Open(from)
			wantError(t, err, "line 6: ")
			wantError(t, err, "s7tui recover")
			got, err := Recover(from, to)
			if err != nil || got != (Recovery{to, 2, 1, c.leftOut, 6}) {
				t.Fatalf("got %+v, %v", got, err)
			}
			recovered, err := Open(to)
			check(t, err)
			if snapshot(t, recovered) != want {
				t.Error("the recovered game differs from the game before the damage")
			}
			do(t, recovered, "loss 101 1")
			check(t, recovered.Close())
			for _, taken := range []string{from, to} {
				_, err = Recover(from, taken)
				wantError(t, err, "already exists")
			}
			if fileText(t, from) != damaged {
				t.Error("the original was changed")
			}
		})
	}
}

func TestEditingOrDeletingTheSourcesChangesNoGame(t *testing.T) {
	folder := t.TempDir()
	bundled, err := rulesets.Files.ReadFile("system7.toml")
	check(t, err)
	s := mill()
	scenario := fileText(t, s.Scenario)
	s.Scenario, s.Rules = filepath.Join(folder, "mill.toml"), filepath.Join(folder, "club.toml")
	check(t, os.WriteFile(s.Scenario, []byte(scenario), 0o600))
	check(t, os.WriteFile(s.Rules, bundled, 0o600))
	g, twin := create(t, s), create(t, s)
	for _, spoil := range []func(string) error{
		func(path string) error { return os.WriteFile(path, []byte(`name = "Another"`), 0o600) }, os.Remove,
	} {
		check(t, spoil(s.Scenario))
		check(t, spoil(s.Rules))
		g = restart(t, g)
		do(t, g, "fire 101 201 short force")
		do(t, twin, "fire 101 201 short force")
		if snapshot(t, g) != snapshot(t, twin) {
			t.Error("the reopened game differs from one that stayed open")
		}
	}
}

func TestKeysThatTheStoredRulesLackAreFilledOnce(t *testing.T) {
	header, _, err := mill().Header()
	check(t, err)
	old, book := header.Setup.Rules, library.Books()["system7"]
	number := book.Numbers[0]
	want := old.Number(number).Value
	old.Numbers = slices.DeleteFunc(old.Numbers, func(n *rulebook.Number) bool { return n.ID == number })
	old.Tables = slices.DeleteFunc(old.Tables, func(t *rulebook.Table) bool { return t.ID == "morale" })
	kept := old.Numbers[0]
	kept.Value++
	path := filepath.Join(t.TempDir(), "old.s7")
	file, err := journal.Create(disk.OS, path, header, nil)
	check(t, err)
	check(t, file.Close())

	g, err := Open(path)
	check(t, err)
	added := fmt.Sprintf("number.%s and table.morale.", number)
	if text := g.Entry(referee, 1).Text; !strings.HasSuffix(text, added) || !slices.Equal(g.Notices(), []string{text}) {
		t.Errorf("entry %q, notices %q", text, g.Notices())
	}
	_, err = g.Do(referee, "undo")
	wantError(t, err, "cannot be undone")
	if IsUnsaved(err) {
		t.Error("the refusal was put down to the file")
	}
	g = restart(t, g)
	if r := g.state.Rules; g.Entries() != 1 || r.Number(number).Value != want || r.Number(kept.ID).Value != kept.Value {
		t.Errorf("%d entries, %v and %v", g.Entries(), r.Number(number), r.Number(kept.ID))
	}
	if got := do(t, g, "morale 101 roll=6,6 force").Outcome; got != "passed" {
		t.Errorf("a test on the added table: %q", got)
	}
}

func TestUndoFarPastTheTrailingState(t *testing.T) {
	g, err := Scratch(mill())
	check(t, err)
	lines := []string{"charge 102 202 5 force", "form 101 column force", "next force", "morale 201 force", "form 101 line force"}
	want := map[int]string{}
	for i := 0; g.Entries() < trail+30; i++ {
		if i%11 == 0 {
			want[g.Entries()] = snapshot(t, g)
		}
		_, _ = g.Do(referee, lines[i%len(lines)]) // some are refused once a unit has run
	}
	check(t, g.SaveAs(filepath.Join(t.TempDir(), "long.s7")))
	reopened := restart(t, g)
	for _, g := range []*Game{g, reopened} {
		for g.path = ""; g.Entries() > 0; {
			do(t, g, "undo")
			if before, ok := want[g.Entries()]; ok && snapshot(t, g) != before {
				t.Fatalf("the game differs once undone to entry %d", g.Entries())
			}
		}
	}
}

func TestAReleasedGameGetsTheSuppliedNumbersWithNoEntry(t *testing.T) {
	path := filepath.Join(t.TempDir(), "old.s7")
	old := fileText(t, "../../cmd/s7tui/testdata/released/morale-napoleon.s7")
	check(t, os.WriteFile(path, []byte(old), 0o600))
	g, err := Open(path)
	check(t, err)
	defer func() { check(t, g.Close()) }()
	for id, want := range map[rulebook.NumberID]string{
		"ordinary-foot": "600 house", "ordinary-horse": "400 house", "ordinary-guns": "6 house", "campaign-margin": "2 published 12.7",
	} {
		if n := g.state.Rules.Number(id); strings.Contains(old, string(id)) || fmt.Sprint(n.Value, " ", n.Cite()) != want {
			t.Errorf("%s is %+v, want %s", id, n, want)
		}
	}
	if fileText(t, path) != old || len(g.Notices()) > 0 {
		t.Errorf("opening changed the file, with the notices %q", g.Notices())
	}
}

func TestAGameSavedUnderANewNameKeepsItsUndoAndRedo(t *testing.T) {
	g, twin := create(t, mill()), create(t, mill())
	for _, g := range []*Game{g, twin} {
		do(t, g, "loss 101 1", "loss 101 2", "loss 201 3", "undo")
	}
	old := g.Path()
	check(t, os.WriteFile(old, []byte("theirs"), 0o600))
	_, err := g.Do(referee, "redo")
	spare := g.SparePath(err)
	if !IsUnsaved(err) || spare != filepath.Join(filepath.Dir(old), "game-2.s7") {
		t.Fatalf("got %v, and the suggestion %s", err, spare)
	}
	check(t, g.SaveAs(spare))
	g = restart(t, g)
	for _, line := range []string{"redo", "undo", "undo", "undo"} {
		do(t, g, line)
		do(t, twin, line)
		if snapshot(t, g) != snapshot(t, twin) {
			t.Fatalf("after %s the game differs from one that kept its file", line)
		}
	}
}

func ownDataFolder(t *testing.T) {
	t.Cleanup(xdg.Reload)
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	xdg.Reload()
}

func TestASpareNameAvoidsAFolderThatIsGoneOrFull(t *testing.T) {
	ownDataFolder(t)
	g := create(t, mill())
	old := g.Path()
	check(t, os.Remove(old))
	_, gone := g.Do(referee, "note tea")
	if got := g.SparePath(gone); got != old {
		t.Errorf("for a deleted file: %s", got)
	}
	if got := g.SparePath(syscall.ENOSPC); filepath.Dir(got) != library.Folder() {
		t.Errorf("for a full disk: %s", got)
	}
	check(t, g.SaveAs(old))
	if runtime.GOOS == "windows" { // where the open lock keeps the folder
		return
	}
	check(t, os.RemoveAll(filepath.Dir(old)))
	_, gone = g.Do(referee, "note tea")
	if got := g.SparePath(gone); filepath.Dir(got) != library.Folder() {
		t.Errorf("for a deleted folder: %s", got)
	}
	check(t, g.SaveAs(g.SparePath(gone)))
}

func TestClosingSavesAGameThatItsFileHasLost(t *testing.T) {
	g := create(t, mill())
	old, before := g.Path(), fileText(t, g.Path())
	do(t, g, "loss 101 2", "note tea")
	want := snapshot(t, g)
	check(t, os.WriteFile(old, []byte(before), 0o600))
	wantError(t, g.Close(), "has been saved in "+filepath.Join(filepath.Dir(old), "game-2.s7"))
	if snapshot(t, restart(t, g)) != want || fileText(t, old) != before {
		t.Error("the copy lacks entries, or the other file was changed")
	}
}
