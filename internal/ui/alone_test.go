package ui

import (
	"path/filepath"
	"testing"

	"github.com/adrg/xdg"
	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/engine/forces"
	"s7tui/internal/game"
	"s7tui/internal/game/newgame"
	"s7tui/internal/library"
	"s7tui/internal/ui/kit"
)

// wake sees out what the screen is waiting for, as the program's command would, but with no pause.
func (d driver) wake() driver {
	d.Helper()
	w := d.waiting
	if w == nil {
		d.Fatalf("nothing is being waited for:\n%s", d.text())
	} else if w.Until != nil {
		<-w.Until
	}
	d.Update(waitOver{w})
	d.View()
	return d
}

func TestAQuickBattleBeginsInYourOwnSeat(t *testing.T) {
	atBothSizes(t, func(t *testing.T, s kit.Size) {
		ownDataFolder(t)
		d := launch(t, "", s).click("Quick battle").sees("▸ Start", "British", "French", "normal").press("↓↓→↓→↓↓→").sees("you attack", "Austrian", "hard")
		d.press("g⏎").sees("Austrian seat", "Turn 1", "saved")
		if v := d.view(); !v.Automated("French") || v.Automated("Austrian") || v.Field().Mode != forces.OnScreen || v.Objectives()[0].Holder != "French" {
			t.Errorf("the choices did not reach the game:\n%s", d.text())
		}
	})
}

func TestAQuickBattleIsSavedAsAScenario(t *testing.T) {
	ownDataFolder(t)
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	xdg.Reload()
	d := launch(t, "", small).click("Quick battle").press("G↑⏎x⏎").sees("whole number").press("⌫⌫⌫⌫⌫⌫42⏎").sees(" 42")
	d.press("G⏎").sees("New battle now lists").press("⏎")
	own, _ := filepath.Glob(filepath.Join(xdg.ConfigHome, "s7tui", "scenarios", "*.toml"))
	if len(own) != 2 || !library.Check(own[0]).OK {
		t.Errorf("saving twice gave %q", own)
	}
}

func TestTheSkillIsOfferedOnlyToASoloGameOnAMap(t *testing.T) {
	ownDataFolder(t)
	d := launch(t, "", large).press("⏎⏎⏎↓↓←").sees("Its plan").lacks("Its skill").press("↓←").sees("Its skill", "its own, in secret")
	d.press("↓↓↓↓←").sees("easy").press("g⏎").sees("Turn 1")
}

func TestSimulateShowsProgressAndThenCharts(t *testing.T) {
	atBothSizes(t, func(t *testing.T, s kit.Size) {
		ownDataFolder(t)
		d := launch(t, "", s).click("Simulate").click("The mill").sees("Compare with").press("↓←←←").sees(" 20 ").press("g⏎").sees("of 20 fought", "esc stop")
		d.wake().sees("20 battles", "Wins", "Losses").press("G").sees("stalled").press("⎋").sees("▸ Start")
		d.press("↓←g⏎").sees("of 5000 fought").press("⎋").wake().sees("topped")
	})
}

func TestWatchingOnTheMap(t *testing.T) {
	ownDataFolder(t)
	d := launch(t, "", small).click("Watch a battle").click("The mill").press("⏎").sees("plays both sides").press("f").sees("You are watching")
	if d.press(" ").game.Entries() != 1 || d.waiting != nil {
		t.Fatal("space did not make just one entry")
	}
	if d.press(".").sees("Pause").press("b").wake().press("⎋ ").wake().game.Entries() != 2 {
		t.Fatalf("it ran on behind a dialog, or after a pause: %d entries", d.game.Entries())
	}
	for d.press("."); d.waiting != nil; {
		d.wake()
	}
	if d.sees("end of the battle"); !d.game.FoughtOut() || len(library.Saved()) != 0 {
		t.Error("it has no verdict, or was saved")
	}
}

func TestTheScreenIsAliveWhileTheOpponentThinks(t *testing.T) {
	settings := newgame.Settings{Scenario: "skirmish", Field: forces.OnScreen, Solo: []string{"french"}, Skills: []string{"hard"}, Seed: new(uint64(7))}
	plain, err := game.Scratch(settings)
	if err != nil {
		t.Fatal(err)
	}
	d := play(t, settings, small)
	d.machine.patience = 0
	for n := 1; n <= 4; n++ {
		d.press("n").sees("thinking").press("n ").press("l").reads("nothing can be entered yet")
		d.resize(large).press("101?").sees("Help").press("⎋").resize(small).sees("thinking")
		if d.game.Entries() != n-1 {
			t.Fatal("an entry was made meanwhile")
		}
		want, err := plain.Do(forces.Referee, "next")
		if d.wake().lacks("is thinking").entered("next"); err != nil || d.game.Entries() != n || d.last().Text != want.Text {
			t.Fatalf("thinking ahead gives %q, and deciding at once %q, %v", d.last().Text, want.Text, err)
		}
	}
	if d.press("n").Update(tea.KeyMsg{Type: tea.KeyCtrlC}); !d.done {
		t.Error("Ctrl+C waits for the opponent")
	}
}

func TestTheSoloLessonByWhatTheScreenSays(t *testing.T) {
	_, steps, err := library.SoloLesson()
	if err != nil {
		t.Fatal(err)
	}
	for _, slip := range []string{"", "u", "f", "9", "⏎", "L", "⎋nnn"} {
		ownDataFolder(t)
		d, seen := launch(t, "", small).click("Learn to play solo").sees("Red seat"), map[int]bool{}
		for tries := 0; lessonStep.MatchString(d.text()); tries++ {
			if at := d.stepsDone(); !seen[at] {
				d.reads(steps[at].Say)
				seen[at] = true
				d.press(slip)
			}
			if d.obey(); tries == 100 {
				t.Fatalf("after the slip %q the lesson leads nowhere:\n%s", slip, d.text())
			}
		}
		if d.sees("end of the lesson"); slip == "" && len(seen) != len(steps) {
			t.Errorf("only steps %v were shown", seen)
		}
	}
}
