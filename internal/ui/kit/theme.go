package kit

import (
	"io"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"

	"s7tui/internal/text"
)

// Style writes one line of text in a style. It cleans the text first, so nothing reaches the screen any other way.
type Style func(string) string

// Theme uses only the terminal's own colours, which its owner has matched to the background. Yellow and cyan
// are too pale on white to carry words, and no colour says anything that the text does not.
type Theme struct {
	Plain, Strong, Faint, Reversed Style
	Accent, Good, Warn, Bad        Style
	Alarm                          Style // a bar across the screen, for what must not be missed
	Sides                          [2]Style
	ASCII                          bool // the finished frame is redrawn in ASCII
}

// NewTheme makes the styles, with or without colour.
func NewTheme(colour bool) *Theme {
	renderer := lipgloss.NewRenderer(io.Discard)
	renderer.SetColorProfile(termenv.ANSI)
	base := renderer.NewStyle()
	of := func(style lipgloss.Style) Style {
		// A frame has hundreds of styled pieces, each of one line, so lipgloss is asked for the codes only once.
		before, after, _ := strings.Cut(style.Render("x"), "x")
		return func(s string) string { return before + text.Clean(s) + after }
	}
	hue := func(c lipgloss.Color) lipgloss.Style {
		if !colour {
			return base
		}
		return base.Foreground(c)
	}
	const red, green, magenta, brightBlue = "1", "2", "5", "12"
	return &Theme{
		Plain: text.Clean, Strong: of(base.Bold(true)), Faint: of(base.Faint(true)), Reversed: of(base.Reverse(true)),
		Accent: of(hue(brightBlue).Bold(true)), Good: of(hue(green)), Warn: of(hue(magenta)), Bad: of(hue(red).Bold(true)),
		Alarm: of(hue(red).Bold(true).Reverse(true)), Sides: [2]Style{of(hue(red)), of(hue(brightBlue))},
	}
}

// HealthStyle is the style for a strength bar.
func (t *Theme) HealthStyle(left, full int) Style {
	switch {
	case 2*left <= full:
		return t.Bad
	case 4*left <= 3*full:
		return t.Warn
	}
	return t.Good
}
