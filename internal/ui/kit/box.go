package kit

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"s7tui/internal/text"
)

// Frame is what a box says on its border.
type Frame struct {
	Title, Foot string
	Focused     bool
}

// Box draws lines in a border of exactly a size. The focused box has a heavy one, which needs no colour.
func (t *Theme) Box(f Frame, lines []string, s Size) []string {
	if s.W < 8 || s.H < 3 {
		return Fill(lines, s)
	}
	parts, edge := strings.Split("╭ ╮ ╰ ╯ ─ │", " "), t.Faint
	if f.Focused {
		parts, edge = strings.Split("┏ ┓ ┗ ┛ ━ ┃", " "), t.Accent
	}
	caption := func(words string, in Style) (drawn, rest string) {
		if words != "" {
			drawn = " " + in(ansi.Truncate(text.Clean(words), s.W-6, "…")) + " "
		}
		return drawn, strings.Repeat(parts[4], s.W-3-Width(drawn))
	}
	title, rest := caption(f.Title, t.Strong)
	out := append(make([]string, 0, s.H), edge(parts[0]+parts[4])+title+edge(rest+parts[1]))
	side := edge(parts[5])
	for _, line := range Fill(lines, s.Inner()) {
		out = append(out, side+" "+line+" "+side)
	}
	foot, rest := caption(f.Foot, t.Plain)
	return append(out, edge(parts[2]+rest)+foot+edge(parts[4]+parts[3]))
}

// Panel draws the strip under the panes.
func (t *Theme) Panel(title string, s Size, lines func(room Size) []string) []string {
	if s.H >= LeastBoxedPanel {
		return t.Box(Frame{Title: title}, lines(s.Inner()), s)
	}
	return Fill(WithLead(" ", slices.Clone(lines(Size{s.Inner().W, s.H}))), s)
}

// Beside joins columns of equal height.
func Beside(columns ...[]string) []string {
	out := slices.Clone(columns[0])
	for _, column := range columns[1:] {
		for i := range min(len(out), len(column)) {
			out[i] += column[i]
		}
	}
	return out
}

// Overlay lays a block over the middle of lines that are w cells wide, and fades them.
func (t *Theme) Overlay(lines, block []string, w int) []string {
	if len(block) == 0 {
		return lines
	}
	lines = slices.Clone(lines)
	for i, line := range lines {
		// A cursor can part the two halves of a flag, which are narrower once they meet again.
		lines[i] = t.Faint(Fit(ansi.Strip(line), w))
	}
	x, y := Centre(Size{Width(block[0]), len(block)}, Size{w, len(lines)})
	return Place(lines, block, y, x, w)
}

// Centre is where a block begins in the middle of a room.
func Centre(block, room Size) (x, y int) {
	return max(room.W-block.W, 0) / 2, max(room.H-block.H, 0) / 2
}

// Place lays a block that fits over lines that are w cells wide.
func Place(lines, block []string, top, left, w int) []string {
	out := slices.Clone(lines)
	for i, line := range block {
		under, right := out[top+i], left+Width(line)
		after := ansi.TruncateLeft(under, right, "")
		if Width(after) > w-right { // the block's edge cuts a wide character in two
			after = " " + ansi.TruncateLeft(under, right+1, "")
		}
		out[top+i] = Fit(ansi.Truncate(under, left, ""), left) + line + after
	}
	return out
}

// LeastBoxedPanel is the height from which the strip under the panes has a border.
const LeastBoxedPanel = 8

// PanelRows is the height of the strip that holds some lines.
func PanelRows(lines int) int {
	if lines >= LeastBoxedPanel {
		return lines + 2
	}
	return lines
}
