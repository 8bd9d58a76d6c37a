package game

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"s7tui/internal/engine/forces"
	"s7tui/internal/game/newgame"
)

// namesakes is a battle in which sides, commands and units share their names with each other, and with the entry
// language's own words.
func namesakes(t *testing.T, rules string) *Game {
	t.Helper()
	var scenario strings.Builder
	for _, side := range []string{"Force", "French"} {
		for _, name := range []string{"Guard", "French", "force", "all", "flank", "12", "A+B", "x=1", `"Old" ”Guard”`, "Guard / Guard", "close"} {
			fmt.Fprintf(&scenario, "[[unit]]\nside = %q\nname = %q\ncommand = %q\nmen = 500\n", side, name, name)
		}
		fmt.Fprintf(&scenario, "[[unit]]\nside = %q\nname = 'French / Guard'\nmen = 500\n", side)
	}
	path := filepath.Join(t.TempDir(), "namesakes.toml")
	check(t, os.WriteFile(path, []byte(scenario.String()), 0o600))
	g, err := Scratch(newgame.Settings{Scenario: path, Rules: rules, Seed: new(uint64(1))})
	check(t, err)
	return g
}

func TestEveryNameThatIsOfferedParses(t *testing.T) {
	g := namesakes(t, "system7")
	for _, n := range g.View(referee).Tree() {
		if n.Unit != 0 {
			continue
		}
		line := "order " + g.NameFor(referee, "order", n) + " hold"
		if c, err := g.parse(referee, line); err != nil || c.Brigade != n.Brigade || n.Brigade == 0 && c.Side != n.Side {
			t.Errorf("%s: read as command %d of %q (%v), want %+v", line, c.Brigade, c.Side, err, n)
		}
	}
	for _, start := range []string{"morale ", "disorder ", "concede "} {
		for _, choice := range g.Complete(referee, start).Choices {
			if _, err := g.parse(referee, start+choice.Text); err != nil {
				t.Errorf("%s%s: %v", start, choice.Text, err)
			}
		}
	}
}

func TestEveryStepThatIsOfferedParses(t *testing.T) {
	g := namesakes(t, "system7")
	_, err := g.Do(referee, "opponent French attack")
	check(t, err)
	questions := 0
	for next := g.View(referee).Next(); next.Line != "solo"; next = g.View(referee).Next() {
		if _, err := g.Do(referee, next.Line); err != nil || questions > len(g.state.Muster) {
			t.Fatalf("%s: %v", next.Line, err)
		}
		questions++
	}
	if questions != 12 {
		t.Errorf("%d of 12 commands asked", questions)
	}

	g = namesakes(t, "bertonian")
	_, err = g.Do(referee, g.View(referee).Next().Line+" "+g.View(referee).Hand("Force")[0].Code())
	check(t, err)
}

func TestAConcealedUnitNeedLeaveNoGapInTheNumbers(t *testing.T) {
	numbers := func(g *Game, lines ...string) (ids []forces.UnitID) {
		for _, line := range lines {
			reply, err := g.Do(referee, line)
			check(t, err)
			ids = append(ids, slices.Max(reply.Units))
		}
		return ids
	}
	want := func(got []forces.UnitID, want ...forces.UnitID) {
		t.Helper()
		if !slices.Equal(got, want) {
			t.Errorf("numbered %v, want %v", got, want)
		}
	}
	m := mending(t, "system7")
	want(numbers(m.Game, "add British Ambush men=500 hidden", "detach 101"), 113, 114) // as scripts expect
	m = mending(t, "system7")
	want(numbers(m.Game, "add British Ambush men=500 hidden id=950", "detach 101", "add British Late men=500", "detach 102+103 id=701"), 950, 113, 114, 702)
	m.refused("add British Twin men=500 id=950", "is taken")
	m.refused("add British Twin men=500 id=1", "is taken") // by a general
	m.refused("detach 105 id=0", "1 or more")

	m = mending(t, "system7", "hide 102")
	for _, line := range []string{"add British Ambush men=500 hidden", "add British Relief men=500 arrives=5", "detach 102"} {
		if id := numbers(m.Game, m.Numbered(referee, line))[0]; id < 900 || id > 999 {
			t.Errorf("%s: numbered %d on the screen", line, id)
		}
	}
	for _, line := range []string{"detach 101", "add British Open men=500", "loss 101 1", "add Dutch"} {
		if got := m.Numbered(referee, line); got != line {
			t.Errorf("%q became %q", line, got)
		}
	}
	want(numbers(m.Game, "detach 101"), 113)
}
