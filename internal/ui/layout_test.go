package ui

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"s7tui/internal/game/newgame"
	"s7tui/internal/ui/kit"
)

// sizes covers every width and every height, and every pair of the smallest.
func sizes() (all []kit.Size) {
	for w := range 13 {
		for h := range 9 {
			all = append(all, kit.Size{W: w, H: h})
		}
	}
	for w := 13; w <= 130; w++ {
		all = append(all, kit.Size{W: w, H: 9 + w%34})
	}
	for h := range 45 {
		all = append(all, kit.Size{W: small.W + 40*(h%2), H: h})
	}
	return all
}

func fitsEverySize(d driver) {
	d.Helper()
	for _, s := range sizes() {
		screen := d.resize(s).View()
		if s.W == 0 || s.H == 0 {
			continue
		}
		lines := strings.Split(screen, "\n")
		for _, line := range lines {
			if kit.Width(line) != s.W || len(lines) != s.H {
				d.Fatalf("at %v there are %d lines, one %d wide:\n%s", s, len(lines), kit.Width(line), d.text())
			}
		}
	}
}

func TestEveryScreenFitsEverySize(t *testing.T) {
	for _, keys := range []string{"108", "107f205 4⏎⇥⇥⇥", "107f205 4⏎w", "206f", "107f205 4", ":", "108⏎", "?", "/", "g⇥", "107l1⏎R", "v", "107l1⏎He"} {
		t.Run(keys, func(t *testing.T) {
			t.Parallel()
			fitsEverySize(play(t, theMill, small).press(keys))
		})
	}
	for _, keys := range []string{"", "⏎", "⏎b", "⏎⏎⏎"} {
		t.Run("start"+keys, func(t *testing.T) {
			ownDataFolder(t)
			fitsEverySize(launch(t, "", small).press(keys))
		})
	}
}

func TestResizingKeepsTheTypedLine(t *testing.T) {
	d := play(t, theMill, small).press("107f205").resize(kit.Size{W: 40, H: 12}).sees("> fire 107 205")
	d.resize(kit.Size{W: 10, H: 3}).sees("205").press(" 4").resize(kit.Size{W: 40, H: 12}).sees("> fire 107 205 4").resize(small).press("⏎").entered("fire 107 205 4")
}

func TestASmallScreenShowsOnePaneAtATime(t *testing.T) {
	d := play(t, theMill, kit.Size{W: 50, H: 16}).sees("Order of battle").lacks("Strength")
	d.press("⇥").sees("Strength").lacks("Order of battle")
}

func TestNoColourLeavesNoColour(t *testing.T) {
	coloured := regexp.MustCompile(`\x1b\[[0-9;]*[349][0-9]m`)
	d := play(t, theMill, small)
	if !coloured.MatchString(d.View()) {
		t.Fatal("the usual screen has no colour")
	}
	if err := d.close(); err != nil {
		t.Fatal(err)
	}
	d = launchOn(t, newModel(d.machine, kit.NewTheme(false)), Options{Path: d.game.Path()}, small)
	if coloured.MatchString(d.press("107").sees("▸  107", "┏━ Order of battle").View()) {
		t.Fatalf("colour is left: %q", d.View())
	}
}

func BenchmarkCursorKey(b *testing.B) { pressInTurn(b, "", "j", "k") }

// BenchmarkCommit brings back a line, enters it, and selects a unit by its number.
func BenchmarkCommit(b *testing.B) { pressInTurn(b, ":note x⏎", "Ⓟ⏎1") }

func pressInTurn(b *testing.B, first string, keys ...string) {
	for _, units := range []int{200, 20_000} {
		b.Run(fmt.Sprint(units, " units"), func(b *testing.B) {
			var scenario strings.Builder
			scenario.WriteString("name = \"Host\"\nrules = \"system7\"\n[[side]]\nname = \"Red\"\n[[side]]\nname = \"Blue\"\n")
			for i := range units {
				fmt.Fprintf(&scenario, "[[unit]]\nside = %q\ncommand = \"Brigade %d\"\nname = \"Battalion %d\"\nmen = 600\n",
					[]string{"Red", "Blue"}[2*i/units], i/10, i)
			}
			path := filepath.Join(b.TempDir(), "host.toml")
			if err := os.WriteFile(path, []byte(scenario.String()), 0o600); err != nil {
				b.Fatal(err)
			}
			d := play(b, newgame.Settings{Scenario: path}, large).press(first)
			for i := 0; b.Loop(); i++ {
				d.press(keys[i%len(keys)])
			}
		})
	}
}
