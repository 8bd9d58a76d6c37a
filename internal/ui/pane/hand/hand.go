// Package hand draws the playing cards that a seat may see.
package hand

import (
	"fmt"
	"slices"
	"strings"

	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/luck"
	"s7tui/internal/ui/kit"
	"s7tui/internal/ui/seated"
)

// Rows is the height of one hand with its box.
const Rows = 5

// Draw draws the cards that the seat may see, in at most so many rows. With room for only one hand, it is that
// of the side whose turn it is to play a card, or else the selected row's.
func Draw(s *seated.Session, selected forces.Side, room kit.Size) (lines []string) {
	var sides []forces.Side
	for _, army := range s.Armies() {
		// A solo player in the referee's seat does not want to see his opponent's cards.
		if len(s.View.Hand(army.Side)) > 0 && (!s.View.Automated(army.Side) || s.Seat.Side == army.Side) {
			sides = append(sides, army.Side)
		}
	}
	if len(sides)*Rows > room.H {
		i := slices.Index(sides, s.Next().Side)
		if i < 0 {
			i = max(slices.Index(sides, selected), 0)
		}
		sides = sides[i : i+min(1, room.H/Rows)]
	}
	for _, side := range sides {
		f := kit.Frame{Title: string(side) + " hand", Foot: "small number: activations"}
		lines = append(lines, s.Box(f, playingCards(s, s.View.Hand(side)), kit.Size{W: room.W, H: Rows})...)
	}
	return lines
}

// playingCards sets cards side by side, each with its activation number on its lower edge.
func playingCards(s *seated.Session, cards []luck.Card) []string {
	rows := make([]string, Rows-2)
	for _, c := range cards {
		in := s.Strong
		if c.Red() {
			in = s.Bad
		}
		activations := fmt.Sprint(s.View.Activations(c))
		rows[0] += s.Faint("╭───╮")
		rows[1] += s.Faint("│") + in(fmt.Sprintf("%3s", c)) + s.Faint("│")
		rows[2] += s.Faint("╰─") + s.Plain(activations) + s.Faint(strings.Repeat("─", max(0, 2-len(activations)))+"╯")
	}
	return rows
}
