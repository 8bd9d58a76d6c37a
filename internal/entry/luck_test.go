package entry

import (
	"testing"

	"s7tui/internal/engine/luck"
	"s7tui/internal/rulebook"
)

func TestAnAnswerJoinsTheDiceAlreadyGiven(t *testing.T) {
	for _, c := range []struct {
		dice               rulebook.Dice
		line, answer, want string
	}{
		{rulebook.Dice{Count: 2, Sides: 6}, "melee 107 roll=1,2 flank", "3, 4", "melee 107 roll=1,2,3,4 flank"},
		{rulebook.Dice{Count: 2, Sides: 10}, "morale 107", "10", "morale 107 roll=10"},
		{rulebook.Dice{}, "morale 107 force", "7h", "morale 107 card=7h force"},
	} {
		if got := WithLuck(c.line, &luck.MissingLuck{Dice: c.dice}, c.answer); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
