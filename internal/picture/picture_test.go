package picture

import (
	"strings"
	"testing"

	"s7tui/internal/engine/forces"
	"s7tui/internal/rulebook"
)

// numbered makes counters that can be told apart by their strength.
func numbered(n int) []forces.Counter {
	counters := make([]forces.Counter, n)
	for i := range counters {
		counters[i] = forces.Counter{Full: i + 1, Left: i + 1}
	}
	return counters
}

func sketch(p Picture) string {
	var rows []string
	for _, row := range p.Rows {
		line := ""
		for _, c := range row {
			line += string([]rune{Gap: '.', Troops: rune('0' + c.Left), Gun: 'g', Limber: 'l'}[c.Piece])
		}
		rows = append(rows, line)
	}
	return strings.Join(rows, "/")
}

func TestShapes(t *testing.T) {
	for _, c := range []struct {
		shape            rulebook.Shape
		counters, across int
		want             string
	}{
		{rulebook.ShapeLine, 6, 8, "123456"},
		{rulebook.ShapeLine, 6, 4, "1234/56.."},
		{rulebook.ShapeColumn, 6, 8, "65/43/21"},
		{rulebook.ShapeMass, 6, 8, "654/321"},
		{rulebook.ShapeSquare, 4, 8, ".4./3.2/.1."},
		{rulebook.ShapeSquare, 6, 8, "6.5/4.3/2.1"},
		{rulebook.ShapeSquare, 8, 8, "876/5.4/321"},
		{rulebook.ShapeSkirmish, 3, 8, "1.3/.2."},
		{rulebook.ShapeGuns, 3, 8, "ggg/123"},
		{rulebook.ShapeTrain, 2, 8, "12gl"},
	} {
		if got := sketch(Of(c.shape, numbered(c.counters), c.across)); got != c.want {
			t.Errorf("%d counters in %s: got %s, want %s", c.counters, c.shape, got, c.want)
		}
	}
}

func TestEveryCounterIsDrawnOnceWithinTheWidth(t *testing.T) {
	for _, shape := range rulebook.Shapes {
		for n := range 25 {
			for across := 1; across < 14; across++ {
				p, total := Of(shape, numbered(n), across), 0
				for _, row := range p.Rows {
					if len(row) > across || len(row) != len(p.Rows[0]) {
						t.Fatalf("%d in %s, %d across: %s", n, shape, across, sketch(p))
					}
					for _, c := range row {
						total += c.Left
					}
				}
				if total != n*(n+1)/2 {
					t.Fatalf("%d in %s, %d across: %s", n, shape, across, sketch(p))
				}
			}
		}
	}
}
