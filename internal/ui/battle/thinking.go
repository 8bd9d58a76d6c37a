package battle

import (
	"errors"

	"s7tui/internal/text"
	"s7tui/internal/ui/kit"
)

var (
	errThinking   = errors.New("the solo opponent is still thinking, so nothing can be entered yet")
	stillThinking = text.Capital(errThinking.Error()) + "."
)

// thinksFirst reports whether a line must wait for the solo opponent. If so, again is called once it need not.
func (b *Screen) thinksFirst(line string, again func(*Screen) kit.Event) bool {
	if b.thinking {
		return false
	}
	done := b.Game.Think(b.Seat, line)
	if done == nil {
		return false
	}
	b.thinking = true
	b.WaitFor(kit.Wait{Until: done, Then: func() kit.Event {
		b.thinking = false
		return again(b)
	}})
	return true
}
