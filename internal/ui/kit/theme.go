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
	Map                            MapStyles
	Colour                         bool
	ASCII                          bool // the finished frame is redrawn in ASCII
}

// MapStyles are for the map. Without colour, the first side's counters are reversed and the second's underlined.
type MapStyles struct {
	Woods, Hill, Water            Style
	Cursor, Target, TargetCounter Style
	Words, Counters               [2]Style // a side's numbers beside its units, and on them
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
	const red, green, yellow, magenta, cyan, brightBlue = "1", "2", "3", "5", "6", "12"
	plan := MapStyles{
		Woods: of(hue(green).Faint(true)), Hill: of(hue(yellow).Faint(true)), Water: of(hue(cyan)),
		Cursor: of(hue(green).Bold(true).Reverse(true)), Target: of(hue(magenta).Bold(true)), TargetCounter: of(hue(magenta).Bold(true).Reverse(colour)),
		Words:    [2]Style{of(hue(red).Bold(true)), of(hue(brightBlue).Bold(colour).Underline(!colour))},
		Counters: [2]Style{of(hue(red).Reverse(true)), of(hue(brightBlue).Reverse(colour).Underline(!colour))},
	}
	return &Theme{
		Map: plan, Colour: colour,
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
