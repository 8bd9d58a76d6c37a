package ui

import (
	"fmt"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"
	"pgregory.net/rapid"

	"s7tui/internal/ui/battle"
	"s7tui/internal/ui/kit"
)

var (
	// monkeyWords holds nothing that could make a path, since a word may be sent as one burst.
	monkeyWords = []string{
		"1", "2", "0", "-1", "20", "101", "102", "107", "110", "205", "213", "999", "99999999999999999999", "1e9", "NaN", "all",
		"101+102", "+", "=", `"`, "'", "leval", "Leval", "wheatley", "duncan", "French", "British", "sq", "line", "close", "force",
		"roll=3,5", "roll=", "card=7h", "dist=0", "men=500", "hidden", "3 5", "6", "7h", "Q", "inf", "british", "mill", "table",
		"to=F4", "to=", "30x60", "face=90", "Puławski", "第一", "🐎", "e\u0301", "\u202e", strings.Repeat("long ", 30),
	}
	monkeyPastes = []string{"", "\n", "q", "un\nq\n", "loss 107 1\r\nnext\r\n", "a\tb", "\x1b[2J\x03", "👩‍👩‍👧 🇵🇱", "british.csv", "french.csv",
		"mill.toml", "./new.toml", "~", "~/kept.toml", "2/95th", "4.5", "206:2+207:4", strings.Repeat("x", 1100)}
	oddRunes   = []rune("\x00éłß第🐎\u0301\u200d\u202e\ufffd\u00a0İ\"'=+:./\\~-#%")
	commonKeys = []rune("⏎↓⎋↑ ⇥⌫→←")
	boundKeys  = everyBoundKey()
	namedTypes = everyKeyType()
)

// everyBoundKey lists the characters that may mean something on some screen: letters, digits and the battle's signs.
func everyBoundKey() []rune {
	keys := strings.Split("0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", "")
	for _, b := range battle.Bindings() {
		keys = append(keys, b.Keys...)
	}
	slices.Sort(keys)
	return []rune(strings.Join(slices.DeleteFunc(slices.Compact(keys), func(key string) bool { return len(key) > 1 }), ""))
}

// everyKeyType lists the control keys and all the others that have names.
func everyKeyType() (types []tea.KeyType) {
	for k := tea.KeyF20; k <= tea.KeyBackspace; k++ {
		if k != tea.KeyRunes && k.String() != "" {
			types = append(types, k)
		}
	}
	return types
}

func oneOf[T any](t *rapid.T, label string, all []T) T { return rapid.SampledFrom(all).Draw(t, label) }

// moves are what the monkey may do next, each as likely as any other.
func (m *monkey) moves() map[string]func(*rapid.T) {
	return map[string]func(*rapid.T){
		"any key":    m.anyKey,
		"bound key":  func(t *rapid.T) { m.types(t, string(oneOf(t, "key", boundKeys))) },
		"common key": func(t *rapid.T) { m.types(t, string(oneOf(t, "key", commonKeys))) },
		"escape":     func(t *rapid.T) { m.types(t, "⎋"+string(oneOf(t, "key", boundKeys))) },
		"go on": func(t *rapid.T) {
			m.types(t, oneOf(t, "keys", []string{"⏎", "↓⏎", " ⏎", " ⏎⏎⏎", "⎋ ↓⏎⏎"}))
		},
		"word":   m.word,
		"line":   m.line,
		"mouse":  m.anyMouse,
		"drag":   m.drag,
		"paste":  func(t *rapid.T) { m.send(t, pasted(oneOf(t, "paste", monkeyPastes))) },
		"resize": m.resize,
	}
}

func (m *monkey) types(t *rapid.T, keys string) {
	for _, r := range keys {
		m.send(t, keyOf(r))
	}
}

func (m *monkey) anyKey(t *rapid.T) {
	k := tea.KeyMsg{Type: oneOf(t, "named key", namedTypes)}
	if rapid.Bool().Draw(t, "a letter") {
		k = keyOf(oneOf(t, "letter", slices.Concat(oddRunes, boundKeys)))
	}
	k.Alt = rapid.IntRange(0, 5).Draw(t, "alt") == 5
	// On Unix, Alt is Esc and then the key, and wouldStray must see any field that Esc leads back to.
	if k.Alt && !m.machine.windows && m.dialog() != nil {
		m.types(t, "⎋")
		k.Alt = false
	}
	m.send(t, k)
}

// batch types text as it arrives from a fast typist.
func (m *monkey) batch(t *rapid.T, text string) {
	if m.machine.windows || strings.ContainsAny(text, pathMarks) {
		m.types(t, text)
	} else {
		m.send(t, tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(text)})
	}
}

func (m *monkey) word(t *rapid.T) {
	word, end := oneOf(t, "word", monkeyWords), oneOf(t, "end", []string{"", " ", "⏎"})
	if m.machine.windows && end == "⏎" && !m.inPath() {
		var burst []tea.Msg
		for _, k := range consoleKeys(word + "\r") {
			burst = append(burst, k)
		}
		m.send(t, burst...)
		return
	}
	m.batch(t, word)
	m.types(t, end)
}

// line types an entry, mostly from the pick lists so that it gets somewhere, and may leave it half done.
func (m *monkey) line(t *rapid.T) {
	if b := m.battle(); b != nil && b.EntryLine() == nil {
		m.types(t, "⎋:")
	}
	for range rapid.IntRange(1, 6).Draw(t, "words") {
		b := m.battle()
		if b == nil || b.EntryLine() == nil {
			break
		}
		typed := b.EntryLine().Text()
		_, err := m.game.Preview(b.Seat, m.game.Numbered(b.Seat, typed))
		word, choices := oneOf(t, "word", monkeyWords), m.game.Complete(b.Seat, typed).Choices
		stray := rapid.IntRange(0, 7).Draw(t, "stray") == 7
		if !stray && err == nil && rapid.Bool().Draw(t, "enough") {
			break
		}
		if len(choices) > 0 && !stray {
			word = oneOf(t, "choice", choices).Text
		} else if !stray {
			word = fmt.Sprint(rapid.IntRange(0, 30).Draw(t, "number"))
		}
		m.batch(t, word+kit.OnlyIf(!strings.HasSuffix(word, "=") && !strings.HasSuffix(word, ":"), " "))
	}
	m.types(t, oneOf(t, "end", []string{"⏎", "⏎⎋", "⌫⌫", "⌫⌫⏎"}))
}

func (m *monkey) anyMouse(t *rapid.T) {
	m.send(t, tea.MouseMsg{
		X: rapid.IntRange(0, m.size.W).Draw(t, "x"), Y: rapid.IntRange(0, m.size.H).Draw(t, "y"),
		Button: oneOf(t, "button", []tea.MouseButton{tea.MouseButtonLeft, tea.MouseButtonWheelDown, tea.MouseButtonLeft, tea.MouseButtonWheelUp, tea.MouseButtonRight}),
		Action: oneOf(t, "action", []tea.MouseAction{tea.MouseActionPress, tea.MouseActionPress, tea.MouseActionPress, tea.MouseActionRelease, tea.MouseActionMotion}),
	})
}

// drag presses the button, perhaps moves, and lets go. It may do the same again, as a double click does.
func (m *monkey) drag(t *rapid.T) {
	x, y := rapid.IntRange(0, m.size.W).Draw(t, "x"), rapid.IntRange(0, m.size.H).Draw(t, "y")
	for range rapid.IntRange(1, 2).Draw(t, "times") {
		m.send(t, tea.MouseMsg{X: x, Y: y, Button: tea.MouseButtonLeft, Action: tea.MouseActionPress})
		if rapid.Bool().Draw(t, "moves") {
			x, y = x+rapid.IntRange(-9, 9).Draw(t, "across"), y+rapid.IntRange(-4, 4).Draw(t, "down")
			m.send(t, tea.MouseMsg{X: x, Y: y, Button: tea.MouseButtonLeft, Action: tea.MouseActionMotion})
		}
		m.send(t, tea.MouseMsg{X: x, Y: y, Button: tea.MouseButtonLeft, Action: tea.MouseActionRelease})
	}
}

func (m *monkey) resize(t *rapid.T) {
	s := oneOf(t, "size", []kit.Size{small, {}, large})
	if s == (kit.Size{}) {
		s = kit.Size{W: rapid.IntRange(0, 170).Draw(t, "width"), H: rapid.IntRange(0, 50).Draw(t, "height")}
	}
	m.send(t, tea.WindowSizeMsg{Width: s.W, Height: s.H})
}
