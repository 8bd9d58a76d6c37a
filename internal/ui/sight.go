package ui

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/game"
)

// sightOf shows a ruling on sight with its side view.
func sightOf(s *session, reply game.Reply) *reader {
	return newReader(s.theme, "Line of sight", func(w int) []string {
		in := s.good
		if !reply.Profile.Visible {
			in = s.bad
		}
		return spaced([][]string{sideView(s, *reply.Profile, w, in), wrap(reply.Text, w, s.strong)})
	})
}

// sideView draws the ground, the viewer (V), the obstacle, the target (T) and the straight line between the two.
func sideView(s *session, p engine.Profile, w int, in ink) []string {
	const rows, margin, leastWidth = 9, 7, 30
	cols := w - margin
	if cols < leastWidth {
		return nil
	}
	top := p.Level + p.Height
	low, high := min(p.From, p.To, p.Level), max(p.From, p.To, top)
	high = max(high, low+1)
	row := func(level float64) int { return 1 + int(math.Round((level-low)/(high-low)*(rows-2))) }
	target := cols - 1
	if p.Shadow > 0 {
		target -= min(max(int(float64(cols)*float64(p.Shadow/(p.Range+p.Shadow))), 2), cols/3)
	}
	at := min(max(int(math.Round(float64(p.At/p.Range)*float64(target))), 2), target-2)
	between := func(a, b float64, x, from, to int) float64 { return a + (b-a)*float64(x-from)/float64(to-from) }
	cell := func(x, y int) string {
		ground := p.To
		if x <= at {
			ground = between(p.From, p.Level, x, 0, at)
		} else if x < target {
			ground = between(p.Level, p.To, x, at, target)
		}
		switch {
		case x == 0 && y == row(p.From):
			return s.accent("V")
		case x == target && y == row(p.To):
			return s.accent("T")
		case x >= at-1 && x <= at+1 && y >= row(p.Level) && y <= row(top):
			return s.strong("█")
		case x > target && y == row(p.To):
			return s.warn("~")
		case x < target && y == row(between(p.From, p.To, x, 0, target)) && (p.Visible || x < at):
			return in("•")
		case y < row(ground):
			return s.faint("░")
		}
		return " "
	}
	var lines []string
	for y := rows - 1; y >= 0; y-- {
		var line strings.Builder
		label := ""
		if i := slices.IndexFunc([]float64{top, p.From, p.To}, func(level float64) bool { return row(level) == y }); i >= 0 {
			label = fmt.Sprintf("%.3g", []float64{top, p.From, p.To}[i])
		}
		line.WriteString(s.faint(fmt.Sprintf("%*s ", margin-1, label)))
		for x := range cols {
			line.WriteString(cell(x, y))
		}
		lines = append(lines, line.String())
	}
	length := s.view.Rules.Length
	key := fmt.Sprintf("V viewer · █ %s at %s · T target at %s", p.Over, length(p.At), length(p.Range))
	if p.Shadow > 0 {
		key += " · ~ ball shadow"
	}
	return append(lines, hang(s.faint(fit(" level", margin)), key, w, s.faint)...)
}
