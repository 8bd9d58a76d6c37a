package kit

import (
	"strings"
)

// Hint is a key and what it does.
type Hint struct{ Key, Label string }

// DrawHint draws a key and its label.
func (t *Theme) DrawHint(h Hint) string { return t.Accent(h.Key) + " " + t.Plain(h.Label) }

// Footer sets out as many whole hints as fit, keeping room for those pinned to the right.
func (t *Theme) Footer(hints, pinned []Hint, w int) string {
	draw := func(hints []Hint) (drawn []string) {
		for _, h := range hints {
			drawn = append(drawn, t.DrawHint(h))
		}
		return drawn
	}
	right := strings.Join(draw(pinned), "  ")
	if Width(right)+2 > w {
		right = ""
	}
	left := ""
	if lines := Flow(draw(hints), "  ", w-Width(right)-4); len(lines) > 0 && Width(lines[0]) <= w-Width(right)-3 {
		left = lines[0]
	}
	return Fit(Spread(" "+left, right, w-1), w)
}

// WithFooter makes lines and the keys under them fill a screen.
func (t *Theme) WithFooter(lines []string, hints []Hint, s Size) []string {
	return append(Fill(lines, Size{s.W, s.H - 1}), t.Footer(hints, nil, s.W))
}
