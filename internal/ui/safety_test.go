package ui

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/game/newgame"
	"s7tui/internal/ui/kit"
)

func TestAPasteNeverCommitsOrQuits(t *testing.T) {
	paste := func(d driver) {
		for _, pasted := range []string{"q", "\r", " ", "\x03", "loss 107 1\nq\n"} {
			d.Update(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(pasted), Paste: true})
		}
		if d.View(); d.done {
			t.Fatal("the paste quit")
		}
	}
	for _, keys := range []string{"", ":", "107l1", "⏎", "⏎f", "/", "v", "?", "R", "L"} {
		d := play(t, theMill, small).press(keys)
		if paste(d); d.game.Entries() != 0 {
			t.Fatalf("after %q the paste made an entry", keys)
		}
		if keys == ":" {
			d.sees("loss 107 1 q")
		}
	}
	ownDataFolder(t)
	d := launch(t, "", small)
	paste(d)
	d.sees("Welcome")
}

func rewrite(t *testing.T, from, to string, change func(string) string) {
	t.Helper()
	data, err := os.ReadFile(from)
	if err == nil {
		err = os.WriteFile(to, []byte(change(string(data))), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestAFailedWriteIsSaidAndKeepsTheLine(t *testing.T) {
	d := play(t, theMill, small)
	path := d.game.Path()
	rewrite(t, path, path, func(s string) string { return s + "x" })
	d.press("n⎋").sees("NOT SAVED", "> next").press("⎋107l2⏎⎋").sees("NOT SAVED", "> loss 107 2").lacks("saved").entered("")
	d.reads("entry was not made")
	rewrite(t, path, path, func(s string) string { return strings.TrimSuffix(s, "x") })
	d.press("⏎").entered("loss 107 2").sees("saved").press("107f205 999⏎").sees("saved")
}

func TestADamagedGameIsExplainedOnTheStartScreen(t *testing.T) {
	ownDataFolder(t)
	d := launch(t, "", small).press("⏎⏎⏎⏎101l1⏎102l1⏎")
	if err := d.close(); err != nil {
		t.Fatal(err)
	}
	rewrite(t, d.game.Path(), d.game.Path(), func(s string) string { return strings.Replace(s, "loss 101 1", "loss 101 9", 1) })
	launch(t, "", small).press("⏎").sees("✗", "recover").reads("line 2")
}

func TestNamesAndNotesStayText(t *testing.T) {
	path := filepath.Join(t.TempDir(), "odd.toml")
	rewrite(t, theMill.Scenario, path, strings.NewReplacer(
		"2/87th Foot", `\u001b[2J\u0007\u009b 砲兵 e\u0301`, `command = "Leval"`, `command = "\u001b]0;x\u0007騎兵"`).Replace)
	d := play(t, newgame.Settings{Scenario: path}, small)
	if _, err := d.game.Do(d.view().Seat, "note \x1b]0;owned\a \x1b[2J 砲"); err != nil {
		t.Fatal(err)
	}
	d = d.resumed().sees("owned")
	styles := regexp.MustCompile("\x1b\\[[0-9;]*m")
	for _, keys := range []string{"", "107f205 4⏎", "H", "⏎", "⎋L", "⎋⏎", "⎋/", "⎋v", "⎋205f", "⎋Ⓟ↑", "⎋205↑"} {
		for line := range strings.SplitSeq(styles.ReplaceAllString(d.press(keys).View(), ""), "\n") {
			if strings.ContainsFunc(line, unicode.IsControl) || kit.Width(line) != small.W {
				t.Fatalf("after %q a line is %d wide, or holds a control character: %q", keys, kit.Width(line), line)
			}
		}
	}
}

func TestWideAndCombiningCharactersKeepTheBordersStraight(t *testing.T) {
	// Counted without the screen's own measure: each of 砲兵隊 takes two cells, and the accent none.
	plain := strings.NewReplacer("砲兵隊", "xxxxxx", "\u0301", "")
	d := play(t, theMill, large).press("108").sees("砲兵隊 e\u0301lite")
	lines := strings.Split(plain.Replace(d.text()), "\n")
	for _, line := range lines[2:12] {
		cells := []rune(line)
		if len(cells) != large.W || cells[41] != '┃' || cells[42] != '│' {
			t.Fatalf("a border is out of line:\n%s", d.text())
		}
	}
}
