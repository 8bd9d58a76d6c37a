package ui

import (
	"strings"
)

// hint is a key and what it does.
type hint struct{ key, label string }

func (t *theme) hint(h hint) string { return t.accent(h.key) + " " + t.plain(h.label) }

// footer sets out as many whole hints as fit, keeping room for those pinned to the right.
func (t *theme) footer(hints, pinned []hint, w int) string {
	draw := func(hints []hint) (drawn []string) {
		for _, h := range hints {
			drawn = append(drawn, t.hint(h))
		}
		return drawn
	}
	right := strings.Join(draw(pinned), "  ")
	if width(right)+2 > w {
		right = ""
	}
	left := ""
	if lines := flow(draw(hints), "  ", w-width(right)-4); len(lines) > 0 && width(lines[0]) <= w-width(right)-3 {
		left = lines[0]
	}
	return fit(spread(" "+left, right, w-1), w)
}

// withFooter makes lines and the keys under them fill a screen.
func (t *theme) withFooter(lines []string, hints []hint, s size) []string {
	return append(fill(lines, size{s.w, s.h - 1}), t.footer(hints, nil, s.w))
}
