package ui

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"s7tui/internal/text"
)

// frame is what a box says on its border.
type frame struct {
	title, foot string
	focused     bool
}

// box draws lines in a border of exactly a size. The focused box has a heavy one, which needs no colour.
func (t *theme) box(f frame, lines []string, s size) []string {
	if s.w < 8 || s.h < 3 {
		return fill(lines, s)
	}
	parts, edge := strings.Split("╭ ╮ ╰ ╯ ─ │", " "), t.faint
	if f.focused {
		parts, edge = strings.Split("┏ ┓ ┗ ┛ ━ ┃", " "), t.accent
	}
	caption := func(words string, in ink) (drawn, rest string) {
		if words != "" {
			drawn = " " + in(ansi.Truncate(text.Clean(words), s.w-6, "…")) + " "
		}
		return drawn, strings.Repeat(parts[4], s.w-3-width(drawn))
	}
	title, rest := caption(f.title, t.strong)
	out := append(make([]string, 0, s.h), edge(parts[0]+parts[4])+title+edge(rest+parts[1]))
	side := edge(parts[5])
	for _, line := range fill(lines, s.inner()) {
		out = append(out, side+" "+line+" "+side)
	}
	foot, rest := caption(f.foot, t.plain)
	return append(out, edge(parts[2]+rest)+foot+edge(parts[4]+parts[3]))
}

// panel draws the strip under the panes.
func (t *theme) panel(title string, s size, lines func(room size) []string) []string {
	if s.h >= leastBoxedPanel {
		return t.box(frame{title: title}, lines(s.inner()), s)
	}
	return fill(led(" ", slices.Clone(lines(size{s.inner().w, s.h}))), s)
}

// beside joins columns of equal height.
func beside(columns ...[]string) []string {
	out := slices.Clone(columns[0])
	for _, column := range columns[1:] {
		for i := range min(len(out), len(column)) {
			out[i] += column[i]
		}
	}
	return out
}

// overlay lays a block over the middle of lines that are w cells wide, and fades them.
func (t *theme) overlay(lines, block []string, w int) []string {
	if len(block) == 0 {
		return lines
	}
	lines = slices.Clone(lines)
	for i, line := range lines {
		lines[i] = t.faint(ansi.Strip(line))
	}
	x, y := centre(size{width(block[0]), len(block)}, size{w, len(lines)})
	return place(lines, block, y, x, w)
}

// centre is where a block begins in the middle of a room.
func centre(block, room size) (x, y int) {
	return max(room.w-block.w, 0) / 2, max(room.h-block.h, 0) / 2
}

// place lays a block that fits over lines that are w cells wide.
func place(lines, block []string, top, left, w int) []string {
	out := slices.Clone(lines)
	for i, line := range block {
		under, right := out[top+i], left+width(line)
		after := ansi.TruncateLeft(under, right, "")
		if width(after) > w-right { // the block's edge cuts a wide character in two
			after = " " + ansi.TruncateLeft(under, right+1, "")
		}
		out[top+i] = fit(ansi.Truncate(under, left, ""), left) + line + after
	}
	return out
}

// leastBoxedPanel is the height from which the strip under the panes has a border.
const leastBoxedPanel = 8

// panelRows is the height of the strip that holds some lines.
func panelRows(lines int) int {
	if lines >= leastBoxedPanel {
		return lines + 2
	}
	return lines
}
