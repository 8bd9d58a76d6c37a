package lore_test

import (
	"math"
	"testing"

	"s7tui/internal/enginetest"
	"s7tui/internal/field"
	"s7tui/internal/rulebook"
	"s7tui/internal/solo/lore"
	_ "s7tui/internal/tomlfile/noconfig"
)

var armies = enginetest.Units(
	"101 Red men=600 formation=column", "102 Red men=600 formation=line", "103 Red men=600 formation=square",
	"201 Blue men=400 type=light-cavalry",
)

func TestItFindsSystem7sMovesByTryingThem(t *testing.T) {
	b := enginetest.New(t, "system7", armies)
	l := lore.Of(b.State)
	p := l.Profile(l.LookOf(b.State, b.Unit(101)))
	// A column moves 12 cm, half of it backwards, and a turn costs a quarter. Forming line takes half of the line's 8.
	got := [...]field.Length{p.Ahead, p.Back, p.Bent, p.Reshaped[rulebook.Line][0], p.Run()}
	if want := [...]field.Length{1200, 600, 900, 400, 1200}; got != want {
		t.Errorf("ahead, back, after a turn, into line and charging: %v, want %v", got, want)
	}
	// Light cavalry charges its 24 cm and a bonus of 6.
	if run := l.Profile(l.LookOf(b.State, b.Unit(201))).Run(); run != 3000 {
		t.Errorf("the horse charges %v, want 30", run)
	}
}

func TestItAveragesDicedMoves(t *testing.T) {
	b := enginetest.New(t, "morale-napoleon", armies)
	l := lore.Of(b.State)
	p := l.Profile(l.LookOf(b.State, b.Unit(102)))
	// The higher of two dice averages 161/36 and the lower 91/36. The higher is 6 in 11 throws of 36.
	if math.Abs(p.Ahead.Units()-161.0/36) > 0.3 || math.Abs(p.Side.Units()-91.0/36) > 0.3 || math.Abs(p.Reaches(600)-11.0/36) > 0.08 {
		t.Errorf("ahead %v, sideways %v, and reaches 6\" with a chance of %.2f", p.Ahead, p.Side, p.Reaches(600))
	}
}

func TestItLearnsWhatEveryGameSaysOfLinesAndSquares(t *testing.T) {
	for _, rules := range []string{"system7", "morale-napoleon", "bertonian", "handfuls", "aides"} {
		t.Run(rules, func(t *testing.T) {
			b := enginetest.New(t, rules, armies)
			l := lore.Of(b.State)
			column, line, square, horse := l.LookOf(b.State, b.Unit(101)), l.LookOf(b.State, b.Unit(102)), l.LookOf(b.State, b.Unit(103)), l.LookOf(b.State, b.Unit(201))
			if wide, narrow := l.Profile(line), l.Profile(column); wide.Short <= narrow.Short || wide.Short <= wide.Long {
				t.Errorf("a line does %.0f at short range and %.0f at long, and a column %.0f", wide.Short, wide.Long, narrow.Short)
			}
			line.State = lore.Disordered
			ragged := l.Guess(lore.Clash{Charger: horse.Kind, Target: line.Kind, Flank: true})
			formed := l.Guess(lore.Clash{Charger: horse.Kind, Target: square.Kind})
			if ragged.Foe <= ragged.Own || formed.Foe >= formed.Own {
				t.Errorf("horse on a ragged flank: %+v; on a square: %+v", ragged, formed)
			}
		})
	}
}
