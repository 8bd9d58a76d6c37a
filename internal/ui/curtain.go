package ui

import (
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/engine"
)

// curtain shows nothing of the game until a seat's player is ready.
type curtain struct {
	fullScreen
	theme *theme
	seat  engine.Seat
}

// lifted reports that the seat's player is ready. Esc reports kit.Closed.
type lifted struct{ reported }

// newCurtain hides the game from all but a seat.
func newCurtain(t *theme, seat engine.Seat) *curtain { return &curtain{theme: t, seat: seat} }

func (c *curtain) Key(k tea.KeyMsg) event {
	switch k.String() {
	case "enter":
		return lifted{}
	case "esc":
		return closed{}
	case "q":
		return quit{}
	}
	return nil
}

func (c *curtain) Draw(s size) []string {
	t, who := c.theme, "referee"
	if c.seat.Side != "" {
		who = string(c.seat.Side) + " player"
	}
	block := size{w: min(s.w, 52)}
	w := block.inner().w
	lines := spaced([][]string{
		wrap(fmt.Sprintf("The next screen is for the %s alone. Everyone else, look away.", who), w, t.plain),
		wrap("Press enter when you are ready.", w, t.strong),
	})
	block.h = len(lines) + 2
	x, y := centre(block, s)
	lines = append(make([]string, y), led(spaces(x), t.box(frame{title: seatName(c.seat), focused: true}, lines, block))...)
	return t.withFooter(lines, []hint{{"enter", "ready"}, {"esc", "table seat"}, {"q", "quit"}}, s)
}

func (c *curtain) Explain() explanation {
	return explanation{title: "The curtain", words: "The next screen shows what only one seat may know. Nothing of it is drawn until its player is ready.",
		keys: []hint{{"enter", "show it"}, {"esc", "go to the table seat, which shows only what both sides know"}}}
}
