// Package cards is the screen that shows one command's cards to its player.
package cards

import (
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/ui/kit"
	"s7tui/internal/ui/pane/card"
	"s7tui/internal/ui/seated"
	"s7tui/internal/view"
)

const leastCardWidth = 38

// Screen fills the screen with the cards of one command, to be turned towards its player.
type Screen struct {
	kit.FullScreen
	*seated.Session
	nodes    []view.Node // one side's order of battle
	commands []int       // which of them are the army and its commands
	at       int         // the place in commands
	starts   []int       // the first card of each page turned to
	end      int         // the card after the last one drawn
}

// New opens the grid at a row's command, as a seat sees it.
func New(s *seated.Session, selected view.Node) *Screen {
	g := &Screen{Session: s, starts: []int{0}}
	g.nodes = slices.DeleteFunc(g.View.Tree(), func(n view.Node) bool { return n.Side != selected.Side })
	for i, n := range g.nodes {
		if n.Unit != 0 {
			continue
		}
		if n.Brigade == selected.Brigade {
			g.at = len(g.commands)
		}
		g.commands = append(g.commands, i)
	}
	return g
}

// CatchUp shows the same command as it now is, at the same page if that still has cards.
func (g *Screen) CatchUp() {
	g.Refresh()
	starts := g.starts
	*g = *New(g.Session, g.nodes[g.commands[g.at]])
	if starts[len(starts)-1] < len(g.units()) {
		g.starts = starts
	}
}

// units lists those of the command showing, and of every command under it.
func (g *Screen) units() (units []view.Node) {
	head := g.commands[g.at]
	for _, n := range g.nodes[head+1:] {
		if n.Depth <= g.nodes[head].Depth {
			break
		}
		if n.Unit != 0 {
			units = append(units, n)
		}
	}
	return units
}

// Key turns to another command or page. Esc reports kit.Closed.
func (g *Screen) Key(k tea.KeyMsg) kit.Event {
	switch by, _ := kit.Movement(k); {
	case k.Type == tea.KeyEsc:
		return kit.Closed{}
	case kit.Sideways(k) != 0:
		g.at = (g.at + kit.Sideways(k) + len(g.commands)) % len(g.commands)
		g.starts, g.end = []int{0}, 0
	case by < 0:
		g.starts = g.starts[:max(len(g.starts)-1, 1)]
	case by > 0 && g.end > g.starts[len(g.starts)-1] && g.end < len(g.units()):
		g.starts = append(g.starts, g.end)
	}
	return nil
}

// Draw sets out as many whole cards as fit.
func (g *Screen) Draw(s kit.Size) []string {
	units, first, across := g.units(), g.starts[len(g.starts)-1], max(s.W/leastCardWidth, 1)
	room := kit.Size{W: s.W / across, H: s.H - 2}
	var lines []string
	g.end = first
	for row := range slices.Chunk(units[first:], across) {
		drawn := g.cardRow(row, room)
		if len(lines)+len(drawn) > room.H {
			break
		}
		lines, g.end = append(lines, drawn...), g.end+len(row)
	}
	head := g.nodes[g.commands[g.at]]
	title := g.Strong(g.Title(head))
	if head.Brigade != 0 {
		title = g.SideStyle(head.Side)(string(head.Side)) + " " + title
	}
	title = kit.Joined(g.Faint(" · "), title, g.Plain(fmt.Sprintf("Turn %d", g.View.Turn)), g.Plain(g.View.Phase.Title()))
	count := g.Faint(fmt.Sprintf("cards %d–%d of %d ", min(first+1, g.end), g.end, len(units)))
	hints := []kit.Hint{{Key: "←→", Label: "command"}, {Key: "↑↓", Label: "page"}, {Key: "esc", Label: "close"}}
	return g.WithFooter(append([]string{kit.Spread(" "+title, count, s.W)}, lines...), hints, s)
}

// cardRow sets cards side by side, all as tall as the tallest.
func (g *Screen) cardRow(units []view.Node, most kit.Size) []string {
	cards, tallest := make([][]string, len(units)), 0
	for i, n := range units {
		cards[i] = card.Lines(g.Session, n, most.Inner().W)
		tallest = max(tallest, len(cards[i]))
	}
	for i, n := range units {
		cards[i] = g.Box(kit.Frame{Title: g.Title(n)}, cards[i], kit.Size{W: most.W, H: min(tallest+2, most.H)})
	}
	return kit.Beside(cards...)
}

// Explain says what the cards are for.
func (g *Screen) Explain() kit.Explanation {
	return kit.Explanation{
		Title: "Cards",
		Words: "These are one command's cards, to turn towards its player. Nothing can be changed from here.",
		Keys:  []kit.Hint{{Key: "←→", Label: "another command"}, {Key: "↑↓", Label: "scroll"}, {Key: "esc", Label: "go back"}},
	}
}
