package moralenapoleon_test

import (
	"testing"

	"s7tui/internal/enginetest"
)

func TestASidesMoveLeavesItsStandingGunsTheirFire(t *testing.T) {
	b := enginetest.New(t, "morale-napoleon", enginetest.Units("101 British men=600", "102 British guns=6", "201 French men=600"), "dice=table")
	b.Do("first british", "next", "move british roll=3,4,5,6")
	if r := b.Do("fire 102 201 6 loss=0"); r.Warnings != nil {
		t.Errorf("the guns fired with %q", r.Warnings)
	}
	b.Do("next turn", "next", "move british roll=3,4,5,6", "move 102")
	b.Refused("fire 102 201 6 loss=0", "move")
}
