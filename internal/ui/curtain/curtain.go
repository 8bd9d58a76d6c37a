// Package curtain is the screen that hides a seat's secrets until its player is ready.
package curtain

import (
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/engine/forces"
	"s7tui/internal/ui/kit"
	"s7tui/internal/ui/seated"
)

// Screen shows nothing of the game until a seat's player is ready.
type Screen struct {
	kit.FullScreen
	theme *kit.Theme
	seat  forces.Seat
}

// Lifted reports that the seat's player is ready. Esc reports kit.Closed.
type Lifted struct{ kit.IsEvent }

// New hides the game from all but a seat.
func New(t *kit.Theme, seat forces.Seat) *Screen { return &Screen{theme: t, seat: seat} }

// Key waits for Enter, so that a stray key shows nothing.
func (c *Screen) Key(k tea.KeyMsg) kit.Event {
	switch k.String() {
	case "enter":
		return Lifted{}
	case "esc":
		return kit.Closed{}
	case "q":
		return kit.Quit{}
	}
	return nil
}

// Draw says whose seat is next.
func (c *Screen) Draw(s kit.Size) []string {
	t, who := c.theme, "referee"
	if c.seat.Side != "" {
		who = string(c.seat.Side) + " player"
	}
	block := kit.Size{W: min(s.W, 52)}
	w := block.Inner().W
	lines := kit.Spaced([][]string{
		kit.Wrap(fmt.Sprintf("The next screen is for the %s alone. Everyone else, look away.", who), w, t.Plain),
		kit.Wrap("Press enter when you are ready.", w, t.Strong),
	})
	block.H = len(lines) + 2
	x, y := kit.Centre(block, s)
	lines = append(make([]string, y), kit.WithLead(kit.Spaces(x), t.Box(kit.Frame{Title: seated.SeatName(c.seat), Focused: true}, lines, block))...)
	return t.WithFooter(lines, []kit.Hint{
		{Key: "enter", Label: "ready"},
		{Key: "esc", Label: "table seat"},
		{Key: "q", Label: "quit"},
	}, s)
}

// Explain says why there is a curtain.
func (c *Screen) Explain() kit.Explanation {
	return kit.Explanation{
		Title: "The curtain",
		Words: "The next screen shows what only one seat may know. Nothing of it is drawn until its player is ready.",
		Keys: []kit.Hint{
			{Key: "enter", Label: "show it"},
			{Key: "esc", Label: "go to the table seat, which shows only what both sides know"},
		},
	}
}
