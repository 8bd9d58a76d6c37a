package game

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"s7tui/internal/engine"
	"s7tui/internal/library"
)

// slip is an entry that can be mended. Where it rolls, its dice are typed.
func slip(t *rapid.T, rules string) string {
	unit, n := someUnit(t), rapid.IntRange(0, 14).Draw(t, "n")
	lines := []string{
		fmt.Sprintf("loss %d %d", unit, n), fmt.Sprintf("loss %d %d", unit, n/3), fmt.Sprintf("loss dilkes %d", n/3),
		fmt.Sprintf("set %d losses %d", unit, n/4), fmt.Sprintf("rout %d", unit), fmt.Sprintf("remove %d", unit),
	}
	if rules == "system7" { // guns have no first volley, which would make a later roll depend on the slip
		lines = append(lines, fmt.Sprintf("fire 207 %d 12 roll=1,%d", unit, 1+n%6))
	}
	return rapid.SampledFrom(lines).Draw(t, "slip")
}

// regrouping is an entry that can only be undone, and whose effect depends on what came before.
func regrouping(t *rapid.T) string {
	unit, n := someUnit(t), rapid.IntRange(1, 40).Draw(t, "n")
	return rapid.SampledFrom([]string{
		fmt.Sprintf("merge %d %d", unit, someUnit(t)), fmt.Sprintf("detach %d", unit), fmt.Sprintf("recall %d", unit),
		fmt.Sprintf("detach %d counters=1", unit), fmt.Sprintf("detach %d strength=%d", unit, 1+n%5), fmt.Sprintf("detach %d name=Wing", unit),
		fmt.Sprintf("set %d strength %d", unit, n), fmt.Sprintf("set %d grade elite", unit), fmt.Sprintf("assign %d Wheatley", unit),
		"next turn force",
	}).Draw(t, "regrouping")
}

func someUnit(t *rapid.T) int {
	return rapid.SampledFrom([]int{101, 101, 102, 102, 103, 113}).Draw(t, "unit")
}

// musterRoll is every unit's strength, counter for counter, and whether it is still in the field.
func musterRoll(s *engine.State) (roll []string) {
	for u := range s.Units() {
		roll = append(roll, fmt.Sprintln(u.ID, u.Men, u.Counters, u.Gone()))
	}
	return roll
}

func TestAMendedGameHasTheStrengthsOfOneTypedRightly(t *testing.T) {
	tries(t, 10**games)
	for _, info := range library.RuleSets() {
		t.Run(info.ID, func(t *testing.T) {
			fresh := func() *Game {
				g, _ := barrosa(t, info.ID, []string{""})
				return g
			}
			rapid.Check(t, func(t *rapid.T) {
				mended := fresh()
				var typed, right []string // right holds each entry as it should have been, or nothing
				enter := func(line string) bool {
					_, err := mended.Do(referee, line)
					if err == nil {
						typed, right = append(typed, line), append(right, line)
					}
					return err == nil
				}
				correct := func(t *rapid.T) {
					if len(right) == 0 {
						return
					}
					n, instead := rapid.IntRange(1, len(right)).Draw(t, "entry"), ""
					line := fmt.Sprint("strike ", n)
					if rapid.Bool().Draw(t, "fix") {
						instead = slip(t, info.ID)
						line = fmt.Sprint("fix ", n, " ", instead)
					}
					if enter(line) {
						right[n-1], right[len(right)-1] = instead, ""
					}
				}
				for range rapid.IntRange(2, 14).Draw(t, "entries") {
					switch rapid.IntRange(0, 4).Draw(t, "kind") {
					case 0, 1:
						enter(slip(t, info.ID))
					case 2, 3:
						enter(regrouping(t))
					default:
						correct(t)
					}
				}
				correct(t)

				straight := fresh()
				for _, line := range slices.DeleteFunc(right, func(line string) bool { return line == "" }) {
					if _, err := straight.Do(referee, line); err != nil {
						t.Skip("a later entry could not have been made")
					}
				}
				if got, want := musterRoll(mended.state), musterRoll(straight.state); !slices.Equal(got, want) {
					t.Fatalf("after %q:\n got %q\nwant %q", typed, got[:min(len(got), 4)], want[:min(len(want), 4)])
				}
			})
		})
	}
}
