package game

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"s7tui/internal/engine/forces"
	"s7tui/internal/game/newgame"
	"s7tui/internal/rulebook"
)

var keep = flag.String("keep", "", "a `folder` in which to keep the large games, and to look for them next time")

const (
	entriesPerUnit = 10
	perBrigade     = 10
	firstUnit      = 1000
)

// twoArmies writes a scenario of brigades that each have eight battalions, a battery and a regiment of horse.
func twoArmies(t testing.TB, units int) string {
	var toml strings.Builder
	toml.WriteString("name = 'Campaign'\nrules = 'system7'\n[[side]]\nname = 'French'\n[[side]]\nname = 'British'\n")
	for i := range units {
		kind := "men = 700\nformation = 'line'"
		switch i % perBrigade {
		case perBrigade - 2:
			kind = "type = 'foot-artillery'\nguns = 6\nformation = 'unlimbered'"
		case perBrigade - 1:
			kind = "type = 'light-cavalry'\nmen = 400"
		}
		fmt.Fprintf(&toml, "[[unit]]\nid = %d\nside = '%s'\ncommand = 'Corps %d / Brigade %d'\nname = 'Regiment %d'\n%s\n",
			firstUnit+i, []string{"French", "British"}[2*i/units], i/100, i/perBrigade, i, kind)
	}
	path := filepath.Join(t.TempDir(), "campaign.toml")
	check(t, os.WriteFile(path, []byte(toml.String()), 0o600))
	return path
}

// largeGame saves a System 7 game with ten entries for each unit, and returns its path.
func largeGame(b *testing.B, units int) string {
	path := filepath.Join(b.TempDir(), "large.s7")
	if *keep != "" {
		check(b, os.MkdirAll(*keep, 0o700))
		path = filepath.Join(*keep, fmt.Sprintf("large-%d.s7", units))
		if _, err := os.Stat(path); err == nil {
			return path
		}
	}
	g, err := Scratch(newgame.Settings{Scenario: twoArmies(b, units), Seed: new(uint64(1))})
	check(b, err)
	c := campaign{g, units, map[string]int{}}
	for !c.over() {
		c.playPhase()
		if !c.enter("next") && !c.over() {
			do(b, g, "next force")
		}
	}
	b.Logf("%d turns: %v", g.state.Turn, c.verbs)
	check(b, g.SaveAs(path))
	check(b, g.Close())
	return path
}

// campaign plays each unit against its opposite number, in the proper phases and with no rulings.
type campaign struct {
	g     *Game
	units int
	verbs map[string]int
}

func (c campaign) over() bool { return c.g.Entries() >= c.units*entriesPerUnit }

func (c campaign) enter(format string, args ...any) bool {
	if c.over() {
		return false
	}
	line := fmt.Sprintf(format, args...)
	_, err := c.g.Do(referee, line)
	if err == nil {
		c.verbs[strings.Fields(line)[0]]++
	}
	return err == nil
}

func (c campaign) playPhase() {
	s := c.g.state
	for _, verb := range s.Rules.Phase(s.Phase).Verbs {
		for i := range c.units {
			unit, enemy, lot := firstUnit+i, firstUnit+(i+c.units/2)%c.units, (i+s.Turn)%20
			switch {
			case verb == "charge" && lot == 0 && i < c.units/2:
				c.enter("charge %d %d 5", unit, enemy)
			case verb == "move" && lot%4 == 1:
				c.enter("move %d dist=3", unit)
			case verb == "fire" && lot%2 == 0:
				c.enter("fire %d %d long", unit, enemy)
			case verb == "rally" && s.Unit(forces.UnitID(unit)).Morale != rulebook.Steady:
				c.enter("rally %d", unit)
			}
		}
	}
	for settled := true; settled; {
		settled = false
		for _, o := range c.g.View(referee).Owed() {
			settled = o.Due && (c.enter("%s", o.Line) || c.enter("%s stand", o.Line)) || settled
		}
	}
}

func BenchmarkLargeGame(b *testing.B) {
	for _, units := range []int{2000, 20_000} {
		b.Run(fmt.Sprintf("%d", units), func(b *testing.B) {
			path := largeGame(b, units)
			b.Run("open", func(b *testing.B) { benchmarkOpen(b, path) })
			data, err := os.ReadFile(path)
			check(b, err)
			spare := filepath.Join(b.TempDir(), "spare.s7")
			check(b, os.WriteFile(spare, data, 0o600))
			g, err := Open(spare)
			check(b, err)
			volley := fmt.Sprintf("fire %d %d long force", firstUnit+1, firstUnit+1+units/2)
			do(b, g, volley, "undo")
			b.Run("commit", func(b *testing.B) { benchmarkLine(b, g, "", volley, "undo") })
			b.Run("undo", func(b *testing.B) { benchmarkLine(b, g, volley, "undo", "") })
			check(b, g.Close())
		})
	}
}

func BenchmarkOpenBarrosa(b *testing.B) {
	g := create(b, newgame.Settings{Scenario: "barrosa"})
	check(b, g.Close())
	benchmarkOpen(b, g.Path())
}

func benchmarkOpen(b *testing.B, path string) {
	b.ReportAllocs()
	var g *Game
	for b.Loop() {
		b.StopTimer()
		runtime.GC()
		b.StartTimer()
		var err error
		g, err = Open(path)
		check(b, err)
		check(b, g.Close())
	}
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	b.ReportMetric(float64(memory.HeapAlloc)/1e6, "MB-kept")
	runtime.KeepAlive(g)
}

// benchmarkLine times one line, between others that put the game back as it was.
func benchmarkLine(b *testing.B, g *Game, before, line, after string) {
	untimed := func(line string) {
		if line != "" {
			b.StopTimer()
			do(b, g, line)
			b.StartTimer()
		}
	}
	for b.Loop() {
		untimed(before)
		do(b, g, line)
		untimed(after)
	}
}
