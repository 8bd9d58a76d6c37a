package ui

import (
	"strings"
	"time"
	"unicode"
	"unicode/utf16"

	tea "github.com/charmbracelet/bubbletea"
)

const (
	// consolePoll is a little over the 16 ms for which Bubble Tea sleeps when the console has no input.
	consolePoll = 20 * time.Millisecond
	// fastestKey is the least time between typed keys, kept up. A key held down repeats every 33 ms.
	fastestKey = 25 * time.Millisecond
	// rolledKeys is how many keys a typist may roll together, such as a digit and Enter.
	rolledKeys = 2
	// A key waits this long for another, or longer in a paste, whose next part may come only at the next poll.
	keyWait, pasteWait = 4 * time.Millisecond, 2 * consolePoll
)

// console reads keys as Windows sends them. It marks no paste, so keys are held until there is a lull. If they hold
// a line break, and are more than anyone could have typed in the time, they are a paste.
type console struct {
	held         []tea.KeyMsg
	half         rune      // the first of a pair of surrogates
	since, until time.Time // when the held keys may have been typed
	arrivals     int

	backlog time.Duration // how long keys may have been waiting for the program
	free    time.Time     // when it last finished some work
}

// lull says that a wait has ended, which began when so many keys had arrived.
type lull struct{ arrivals int }

// worked records a time for which the program was not listening.
func (c *console) worked(from, to time.Time) { c.backlog, c.free = c.waited(from)+to.Sub(from), to }

// waited is the longest that a key which arrives now may have been waiting. Time spent idle shows that none was.
func (c *console) waited(now time.Time) time.Duration {
	idle := now.Sub(c.free)
	if idle > consolePoll {
		return 0
	}
	return max(c.backlog-idle, 0)
}

// hold takes a key, and says how long to wait for the next.
func (c *console) hold(k tea.KeyMsg, now time.Time) (time.Duration, lull) {
	if len(c.held) == 0 {
		c.since = now.Add(-c.waited(now))
	}
	if meant, ok := c.meant(k); ok {
		c.held, c.until = append(c.held, meant), now
	}
	c.arrivals++
	if c.tooFast() {
		return pasteWait, lull{c.arrivals}
	}
	return keyWait, lull{c.arrivals}
}

// meant is the key as the user meant it. It reports false for one that is not for this program, or not yet whole.
func (c *console) meant(k tea.KeyMsg) (tea.KeyMsg, bool) {
	if k.Type != tea.KeyRunes || len(k.Runes) != 1 {
		return k, !k.Alt // Alt+Tab and Alt+Enter are the window's
	}
	const secondHalves = 0xdc00
	r := k.Runes[0]
	switch {
	case r == 0: // Alt, Ctrl, Caps Lock or a dead key, by itself
		return k, false
	case utf16.IsSurrogate(r) && r < secondHalves:
		c.half = r
		return k, false
	case utf16.IsSurrogate(r):
		r = utf16.DecodeRune(c.half, r)
	}
	c.half = 0
	// Alt is left off, since it comes with every letter that is typed with AltGr.
	return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}}, r != unicode.ReplacementChar
}

func (c *console) tooFast() bool {
	return len(c.held) > rolledKeys+int(max(c.until.Sub(c.since), 0)/fastestKey)
}

// release gives up the held keys, as they came or as one paste.
func (c *console) release() []tea.KeyMsg {
	var text strings.Builder
	for _, k := range c.held {
		switch k.Type {
		case tea.KeyRunes:
			text.WriteString(string(k.Runes))
		case tea.KeyEnter:
			text.WriteByte('\r')
		case tea.KeyCtrlJ:
			text.WriteByte('\n')
		case tea.KeyTab:
			text.WriteByte('\t')
		}
	}
	keys := c.held
	if c.tooFast() && strings.ContainsAny(text.String(), "\r\n") {
		keys = []tea.KeyMsg{pasted(text.String())}
	}
	c.held = nil
	return keys
}
