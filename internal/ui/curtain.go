package ui

import (
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/engine"
)

// curtain shows nothing of the game until a seat's player is ready.
type curtain struct {
	fullScreen
	desk *desk
	seat engine.Seat
	lift func()
}

func (c *curtain) Key(k tea.KeyMsg) event {
	switch k.String() {
	case "enter":
		c.lift()
	case "esc":
		c.desk.toTable()
	case "q":
		return quit{}
	}
	return nil
}

func (c *curtain) Draw(s size) []string {
	t, who := c.desk.theme, "referee"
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

func (c *curtain) Explain() explanation { return curtainHelp }
