package ui

import (
	"io"
	"os"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/library"
	"s7tui/internal/ui/kit"
)

// faulty is a dialog with a bug in its keys, or in its drawing.
type faulty struct {
	kit.Dialog
	drawing bool
}

func (f *faulty) Hints() []kit.Hint { return nil }

func (f *faulty) Key(tea.KeyMsg) kit.Event { panic("a bad key") }

func (f *faulty) Draw(kit.Size) []string {
	if f.drawing {
		panic("a bad frame")
	}
	return nil
}

// crash runs the real program into a fault, and returns what it says afterwards.
func (d driver) crash(fault *faulty) string {
	d.Helper()
	d.cover(fault)
	return d.lastWords(func() error { return nil })
}

func (d driver) lastWords(open func() error) string {
	d.Helper()
	err := run(d.model, open, tea.WithInput(strings.NewReader("x")), tea.WithOutput(io.Discard))
	if err == nil {
		d.Fatal("a panic ended the program without an error")
	}
	return err.Error()
}

func mentions(t *testing.T, said string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(said, want) {
			t.Errorf("%q is not in:\n%s", want, said)
		}
	}
}

func TestAPanicClosesTheGameAndSaysWhereItIs(t *testing.T) {
	for cause, crash := range map[string]func(driver) string{
		"a bad key":   func(d driver) string { return d.crash(&faulty{}) },
		"a bad frame": func(d driver) string { return d.crash(&faulty{drawing: true}) },
		"a bad start": func(d driver) string { return d.lastWords(func() error { panic("a bad start") }) },
	} {
		d := play(t, theMill, small).press("107l1⏎")
		mentions(t, crash(d), "panic: "+cause, "guard_test.go", "Your game is safe, with every entry that was made, in "+d.game.Path())
		launch(t, d.game.Path(), small).entered("loss 107 1") // which the lock would refuse
	}
}

func TestAPanicClaimsNoFileThatIsNotThere(t *testing.T) {
	for keys, want := range map[string]string{"": "No game was open", "↓↓⏎⏎ ": "has no file", "↓↓↓⏎": "has no file", "↓↓⏎⏎ p": "Your game is safe"} {
		mentions(t, atHome(t, small, nil).press(keys).crash(&faulty{}), want)
	}
}

func TestAPanicKeepsTheArmyBeingEdited(t *testing.T) {
	atHome(t, small, nil)
	kept := map[string]bool{}
	// Armies with no units could not be saved in the usual way.
	for keys, want := range map[string]string{addARegiment: "8e Ligne", "rPrussian⏎": "Prussian"} {
		said := launch(t, "", small).press(toEmptyArmy + keys).crash(&faulty{})
		_, rest, _ := strings.Cut(said, "are kept in ")
		path, _, _ := strings.Cut(rest, "\n")
		written, err := os.ReadFile(path)
		if err != nil || kept[path] {
			t.Fatalf("no new file is named (%v):\n%s", err, said)
		}
		kept[path] = true
		mentions(t, string(written), want)
		if _, err := library.OpenDraft(path); err != nil && keys == addARegiment {
			t.Errorf("the editor cannot open %s: %v", path, err)
		}
	}
}

func TestAnArmyThatCannotBeKeptIsPrinted(t *testing.T) {
	d := atHome(t, small, nil).press(toEmptyArmy + addARegiment)
	folder, err := library.ScenarioFolder()
	if err == nil {
		err = os.Remove(folder)
	}
	if err == nil {
		err = os.WriteFile(folder, nil, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	mentions(t, d.crash(&faulty{}), "could not be saved", `name = "8e Ligne"`)
}
