package ui

import (
	"fmt"
	"slices"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/engine/luck"
)

// handRows is the height of one hand with its box.
const handRows = 5

// hands draws the cards that the seat may see, in at most so many rows. With room for only one hand, it is that
// of the side whose turn it is to play a card, or else the selected row's.
func hands(s *session, selected engine.Side, room size) (lines []string) {
	var sides []engine.Side
	for _, army := range s.armies() {
		// A solo player in the referee's seat does not want to see his opponent's cards.
		if len(s.view.Hand(army.Side)) > 0 && (!s.view.Automated(army.Side) || s.seat.Side == army.Side) {
			sides = append(sides, army.Side)
		}
	}
	if len(sides)*handRows > room.h {
		i := slices.Index(sides, s.next().Side)
		if i < 0 {
			i = max(slices.Index(sides, selected), 0)
		}
		sides = sides[i : i+min(1, room.h/handRows)]
	}
	for _, side := range sides {
		f := frame{title: string(side) + " hand", foot: "small number: activations"}
		lines = append(lines, s.box(f, playingCards(s, s.view.Hand(side)), size{room.w, handRows})...)
	}
	return lines
}

// playingCards sets cards side by side, each with its activation number on its lower edge.
func playingCards(s *session, cards []luck.Card) []string {
	rows := make([]string, handRows-2)
	for _, c := range cards {
		in := s.strong
		if c.Red() {
			in = s.bad
		}
		activations := fmt.Sprint(s.view.Activations(c))
		rows[0] += s.faint("╭───╮")
		rows[1] += s.faint("│") + in(fmt.Sprintf("%3s", c)) + s.faint("│")
		rows[2] += s.faint("╰─") + s.plain(activations) + s.faint(strings.Repeat("─", max(0, 2-len(activations)))+"╯")
	}
	return rows
}
