package ui

import (
	"io"

	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"

	"s7tui/internal/text"
)

// ink writes one line of text in a style. It cleans the text first, so nothing reaches the screen any other way.
type ink func(string) string

// theme uses only the terminal's own colours, which its owner has matched to the background. Yellow and cyan
// are too pale on white to carry words, and no colour says anything that the text does not.
type theme struct {
	plain, strong, faint, selected ink
	accent, good, warn, bad        ink
	sides                          [2]ink
	ascii                          bool // the finished frame is redrawn in ASCII
}

func newTheme(colour bool) *theme {
	renderer := lipgloss.NewRenderer(io.Discard)
	renderer.SetColorProfile(termenv.ANSI)
	base := renderer.NewStyle()
	of := func(style lipgloss.Style) ink {
		return func(s string) string { return style.Render(text.Clean(s)) }
	}
	hue := func(c lipgloss.Color) lipgloss.Style {
		if !colour {
			return base
		}
		return base.Foreground(c)
	}
	const red, green, magenta, brightBlue = "1", "2", "5", "12"
	return &theme{
		plain: text.Clean, strong: of(base.Bold(true)), faint: of(base.Faint(true)), selected: of(base.Reverse(true)),
		accent: of(hue(brightBlue).Bold(true)), good: of(hue(green)), warn: of(hue(magenta)), bad: of(hue(red).Bold(true)),
		sides: [2]ink{of(hue(red)), of(hue(brightBlue))},
	}
}

// health is the ink for a strength bar.
func (t *theme) health(left, full int) ink {
	switch {
	case 2*left <= full:
		return t.bad
	case 4*left <= 3*full:
		return t.warn
	}
	return t.good
}
