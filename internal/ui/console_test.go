package ui

import (
	"errors"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/ui/kit"
)

// windowsUser sends what Bubble Tea makes of the Windows console's input, by a clock that moves only when told to.
type windowsUser struct {
	driver
	now    time.Time
	alarms []alarm
}

type alarm struct {
	at  time.Time
	msg tea.Msg
}

func onWindows(d driver) *windowsUser {
	w := &windowsUser{driver: d, now: time.Now().Add(time.Hour)}
	d.machine.windows = true
	d.machine.now = func() time.Time { return w.now }
	d.machine.after = func(wait time.Duration, msg tea.Msg) tea.Cmd {
		w.alarms = append(w.alarms, alarm{w.now.Add(wait), msg})
		return nil
	}
	return w
}

// consoleKeys is one message to a character, with a space as a rune and an emoji as two.
func consoleKeys(text string) (keys []tea.KeyMsg) {
	named := map[uint16]tea.KeyType{'\r': tea.KeyEnter, '\n': tea.KeyCtrlJ, '\t': tea.KeyTab, '\x1b': tea.KeyEsc}
	for _, unit := range utf16.Encode([]rune(text)) {
		if key, ok := named[unit]; ok {
			keys = append(keys, tea.KeyMsg{Type: key})
		} else {
			keys = append(keys, tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{rune(unit)}})
		}
	}
	return keys
}

func withAlt(r rune) tea.KeyMsg { return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}, Alt: true} }

func (w *windowsUser) send(keys ...tea.KeyMsg) *windowsUser {
	for _, k := range keys {
		w.Update(k)
		w.View()
	}
	return w
}

func (w *windowsUser) waits(d time.Duration) *windowsUser {
	end, alarms := w.now.Add(d), w.alarms
	w.alarms = nil
	for _, a := range alarms {
		if a.at.After(end) {
			w.alarms = append(w.alarms, a)
			continue
		}
		if a.at.After(w.now) {
			w.now = a.at
		}
		w.Update(a.msg)
		w.View()
	}
	w.now = end
	return w
}

func (w *windowsUser) burst(text string) *windowsUser { return w.send(consoleKeys(text)...) }

func (w *windowsUser) types(text string) *windowsUser {
	for _, r := range text {
		w.burst(string(r)).waits(80 * time.Millisecond)
	}
	return w
}

func TestOnWindowsAltAloneDoesNothingAndAltGrTypes(t *testing.T) {
	w := onWindows(play(t, theMill, small)).types("107l1\r:note the g")
	w.send(withAlt(0), tea.KeyMsg{Type: tea.KeyTab, Alt: true}, tea.KeyMsg{Type: tea.KeyEnter, Alt: true}).types("un of Pu")
	w.send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{0}}, withAlt(0), withAlt('ł')).types("awski 🐎\r")
	if w.entered("note the gun of Puławski 🐎"); w.game.Entries() != 2 {
		t.Errorf("there are %d entries, want 2", w.game.Entries())
	}
}

func TestOnWindowsABurstWithLineBreaksIsAPaste(t *testing.T) {
	for _, lineBreak := range []string{"\r", "\n", "\r\n"} {
		w := onWindows(play(t, theMill, small)).types("107l1\r")
		w.burst("un" + lineBreak + "q").waits(time.Second).sees(nowhereToPaste)
		// The second part comes only when the console is next polled.
		w.types(":note ").burst("first line").waits(16 * time.Millisecond).burst(lineBreak + "un" + lineBreak).waits(time.Second)
		w.entered("loss 107 1").sees("> note first line un").lacks(nowhereToPaste)
		w.types("\r").entered("note first line un")
	}
}

func TestOnWindowsTypingIsNeitherHeldUpNorTakenForAPaste(t *testing.T) {
	w := onWindows(play(t, theMill, small))
	w.burst(":").waits(5 * time.Millisecond).sees("esc cancel")
	w.types("loss 107 ").burst("1\r").waits(5 * time.Millisecond).entered("loss 107 1")
	w.types(":note ")
	for n := range 20 { // a key held down
		w.burst("z").waits(32 * time.Millisecond).sees("> note " + strings.Repeat("z", n+1))
	}
}

func TestOnWindowsTypingAheadOfABusyProgramIsNotAPaste(t *testing.T) {
	w := onWindows(play(t, theMill, small))
	w.machine.clipboard = func() (string, error) {
		w.now = w.now.Add(time.Second)
		return "slow", nil
	}
	stall := func() {
		w.types(":note ").send(tea.KeyMsg{Type: tea.KeyCtrlV})
		w.Update(w.alarms[0].msg)
		w.alarms = nil
	}
	stall()
	w.burst("\r107l1\r101l2\r").waits(time.Second).entered("loss 101 2")
	stall()
	w.waits(100 * time.Millisecond).burst("\r107l1\r").waits(time.Second).entered("loss 101 2").sees("> note slow 107l1")
}

func TestOnWindowsAClickDoesNotOvertakeAKey(t *testing.T) {
	w := onWindows(play(t, theMill, small))
	w.burst("G").click("2/87th")
	w.waits(time.Second).sees("▸  107")
}

func TestElsewhereABurstIsKeysInOrder(t *testing.T) {
	d := play(t, theMill, small)
	for _, k := range consoleKeys("107l1\r101l2\r:note half") {
		d.Update(k)
	}
	d.Update(withAlt('u'))
	d.entered("loss 107 1").lacks("> note")
}

func TestCtrlVPastesOrSaysWhyNot(t *testing.T) {
	d := play(t, theMill, small)
	holding := func(text string, err error) { d.machine.clipboard = func() (string, error) { return text, err } }
	holding("one\r\nun\r\n", nil)
	d.press("Ⓥ").sees(nowhereToPaste).press(":note Ⓥ").sees("> note one un").press("⏎").entered("note one un")
	holding("", nil)
	d.press("/Ⓥ").sees(emptyClipboard)
	holding("", errors.New("no xclip"))
	d.press("Ⓥ").sees(noClipboard).press("drag").lacks(noClipboard).sees("/ drag")
}

func TestOtherCardsCanBeSeenWithoutShiftWhileThePreviewScrolls(t *testing.T) {
	d := play(t, theMill, kit.Size{W: 50, H: 14}).press("107f205 4").sees("more: pgup, pgdn")
	d.press("Ⓣ").sees("101 1/28th Foot ─").press("Ⓖ").sees("107 2/87th Foot ─", "> fire 107 205 4")
}
