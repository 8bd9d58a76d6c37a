package ui

import (
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/view"
)

const leastCardWidth = 38

// cardGrid fills the screen with the cards of one command, to be turned towards its player.
type cardGrid struct {
	fullScreen
	*session
	nodes    []view.Node // one side's order of battle
	commands []int       // which of them are the army and its commands
	at       int         // the place in commands
	starts   []int       // the first card of each page turned to
	end      int         // the card after the last one drawn
}

// newCardGrid opens the grid at a row's command, as a seat sees it.
func newCardGrid(s *session, selected view.Node) *cardGrid {
	g := &cardGrid{session: s, starts: []int{0}}
	g.nodes = slices.DeleteFunc(g.view.Tree(), func(n view.Node) bool { return n.Side != selected.Side })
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

// units lists those of the command showing, and of every command under it.
func (g *cardGrid) units() (units []view.Node) {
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

func (g *cardGrid) Key(k tea.KeyMsg) event {
	switch by, _ := movement(k); {
	case k.Type == tea.KeyEsc:
		return closed{}
	case sideways(k) != 0:
		g.at = (g.at + sideways(k) + len(g.commands)) % len(g.commands)
		g.starts, g.end = []int{0}, 0
	case by < 0:
		g.starts = g.starts[:max(len(g.starts)-1, 1)]
	case by > 0 && g.end > g.starts[len(g.starts)-1] && g.end < len(g.units()):
		g.starts = append(g.starts, g.end)
	}
	return nil
}

func (g *cardGrid) Draw(s size) []string {
	units, first, across := g.units(), g.starts[len(g.starts)-1], max(s.w/leastCardWidth, 1)
	room := size{s.w / across, s.h - 2}
	var lines []string
	g.end = first
	for row := range slices.Chunk(units[first:], across) {
		drawn := g.cardRow(row, room)
		if len(lines)+len(drawn) > room.h {
			break
		}
		lines, g.end = append(lines, drawn...), g.end+len(row)
	}
	head := g.nodes[g.commands[g.at]]
	title := g.strong(g.title(head))
	if head.Brigade != 0 {
		title = g.side(head.Side)(string(head.Side)) + " " + title
	}
	title = joined(g.faint(" · "), title, g.plain(fmt.Sprintf("Turn %d", g.view.Turn)), g.plain(g.view.Phase.Title()))
	count := g.faint(fmt.Sprintf("cards %d–%d of %d ", min(first+1, g.end), g.end, len(units)))
	hints := []hint{{"←→", "command"}, {"↑↓", "page"}, {"esc", "close"}}
	return g.withFooter(append([]string{spread(" "+title, count, s.w)}, lines...), hints, s)
}

// cardRow sets cards side by side, all as tall as the tallest.
func (g *cardGrid) cardRow(units []view.Node, most size) []string {
	cards, tallest := make([][]string, len(units)), 0
	for i, n := range units {
		cards[i] = cardSections(g.session, n, most.inner().w)
		tallest = max(tallest, len(cards[i]))
	}
	for i, n := range units {
		cards[i] = g.box(frame{title: g.title(n)}, cards[i], size{most.w, min(tallest+2, most.h)})
	}
	return beside(cards...)
}

func (g *cardGrid) Explain() explanation {
	return explanation{title: "Cards", words: "These are one command's cards, to turn towards its player. Nothing can be changed from here.",
		keys: []hint{{"←→", "another command"}, {"↑↓", "scroll"}, {"esc", "go back"}}}
}
