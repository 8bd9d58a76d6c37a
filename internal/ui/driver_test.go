package ui

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/adrg/xdg"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"s7tui/internal/engine/forces"
	"s7tui/internal/game"
	"s7tui/internal/game/newgame"
	"s7tui/internal/ui/battle"
	"s7tui/internal/ui/kit"
	"s7tui/internal/view"
)

var (
	small = kit.Size{W: 80, H: 24}
	large = kit.Size{W: 120, H: 40}
)

// driver plays the user. It calls Update itself, so nothing needs to wait.
type driver struct {
	testing.TB
	*model
}

// ownDataFolder keeps a test away from the user's saved games.
func ownDataFolder(t testing.TB) {
	t.Cleanup(xdg.Reload)
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	xdg.Reload()
}

func launch(t testing.TB, path string, s kit.Size) driver {
	t.Helper()
	return launchWith(t, Options{Path: path}, s)
}

func launchWith(t testing.TB, o Options, s kit.Size) driver {
	t.Helper()
	on := thisMachine("127.0.0.1:0")
	on.windows = false // press sends what a terminal would, wherever the tests run
	return launchOn(t, newModel(on, kit.NewTheme(true)), o, s)
}

func launchOn(t testing.TB, m *model, o Options, s kit.Size) driver {
	t.Helper()
	if err := m.open(o); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = m.close() })
	return driver{t, m}.resize(s)
}

func play(t testing.TB, settings newgame.Settings, s kit.Size) driver {
	t.Helper()
	path := filepath.Join(t.TempDir(), "game.s7")
	settings.Seed = new(uint64(7))
	g, err := game.Create(path, settings)
	if err == nil {
		err = g.Close()
	}
	if err != nil {
		t.Fatal(err)
	}
	return launch(t, path, s)
}

var theMill = newgame.Settings{Scenario: filepath.Join("testdata", "mill.toml")}

func atBothSizes(t *testing.T, story func(t *testing.T, s kit.Size)) {
	t.Run("80x24", func(t *testing.T) { story(t, small) })
	t.Run("120x40", func(t *testing.T) { story(t, large) })
}

func (d driver) resize(s kit.Size) driver {
	d.Update(tea.WindowSizeMsg{Width: s.W, Height: s.H})
	d.View()
	return d
}

var namedKeys = map[rune]tea.KeyType{
	'⏎': tea.KeyEnter, '⇥': tea.KeyTab, '⎋': tea.KeyEsc, '⌫': tea.KeyBackspace, ' ': tea.KeySpace,
	'↑': tea.KeyUp, '↓': tea.KeyDown, '←': tea.KeyLeft, '→': tea.KeyRight,
	'⇞': tea.KeyPgUp, '⇟': tea.KeyPgDown, '⇧': tea.KeyShiftUp, '⇩': tea.KeyShiftDown, 'Ⓞ': tea.KeyCtrlO, 'Ⓟ': tea.KeyCtrlP, 'Ⓝ': tea.KeyCtrlN,
	'Ⓡ': tea.KeyCtrlR, 'Ⓕ': tea.KeyF1, 'Ⓥ': tea.KeyCtrlV, 'Ⓣ': tea.KeyCtrlT, 'Ⓖ': tea.KeyCtrlG,
}

// keyOf is the key that a letter, or one of namedKeys, stands for.
func keyOf(r rune) tea.KeyMsg {
	k := tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}}
	if named, ok := namedKeys[r]; ok {
		k.Type = named
		if r != ' ' {
			k.Runes = nil
		}
	}
	return k
}

// press sends keys one at a time, drawing after each as the program does.
func (d driver) press(keys string) driver {
	for _, r := range keys {
		d.Update(keyOf(r))
		d.View()
	}
	return d
}

// mouse presses a button where some text first shows.
func (d driver) mouse(button tea.MouseButton, on string) driver {
	d.Helper()
	x, y := d.spot(on)
	d.Update(tea.MouseMsg{X: x, Y: y, Button: button, Action: tea.MouseActionPress})
	d.View()
	d.Update(tea.MouseMsg{X: x, Y: y, Button: button, Action: tea.MouseActionRelease})
	return d
}

func (d driver) click(on string) driver {
	d.Helper()
	return d.mouse(tea.MouseButtonLeft, on)
}

// resumed closes the game and opens it again.
func (d driver) resumed() driver {
	d.Helper()
	if err := d.close(); err != nil {
		d.Fatal(err)
	}
	return launch(d.TB, d.game.Path(), d.size)
}

func (d driver) text() string { return ansi.Strip(d.View()) }

func (d driver) sees(wanted ...string) driver {
	d.Helper()
	for _, want := range wanted {
		if !strings.Contains(d.text(), want) {
			d.Fatalf("%q is not on the screen:\n%s", want, d.text())
		}
	}
	return d
}

func (d driver) lacks(unwanted string) driver {
	d.Helper()
	if strings.Contains(d.text(), unwanted) {
		d.Fatalf("%q is on the screen:\n%s", unwanted, d.text())
	}
	return d
}

// reads finds a sentence that may be wrapped over the full width of the screen.
func (d driver) reads(sentence string) {
	d.Helper()
	flat := strings.Join(strings.Fields(strings.NewReplacer("│", "", "┃", "").Replace(d.text())), " ")
	var boxed []string // a map may show on either side of a dialog
	for line := range strings.Lines(d.text()) {
		if parts := strings.Split(line, "┃"); len(parts) == 3 {
			boxed = append(boxed, strings.Fields(parts[1])...)
		}
	}
	if !strings.Contains(flat, sentence) && !strings.Contains(strings.Join(boxed, " "), sentence) {
		d.Fatalf("%q cannot be read on the screen:\n%s", sentence, d.text())
	}
}

func (d driver) last() game.LogEntry { return d.game.Entry(forces.Referee, d.game.Entries()) }

func (d driver) entered(line string) driver {
	d.Helper()
	if got := d.last().Line; got != line {
		d.Fatalf("the last entry is %q, want %q:\n%s", got, line, d.text())
	}
	return d
}

func (d driver) view() *view.View { return d.game.View(forces.Referee) }

// onward presses space, and takes the first pick of whatever it opens until the entry is made.
func (d driver) onward() {
	d.Helper()
	before := d.game.Entries()
	d.press(" ")
	for tries := 0; d.game.Entries() == before; tries++ {
		if tries == 6 {
			d.Fatalf("space and enter lead nowhere:\n%s", d.text())
		}
		d.press("⏎")
	}
}

// battle is the battle screen, or nil if another is showing.
func (m *model) battle() *battle.Screen {
	if m.host == nil {
		return nil
	}
	b, _ := m.host.Screen.(*battle.Screen)
	return b
}
