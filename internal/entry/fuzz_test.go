package entry_test

import (
	"strings"
	"testing"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/entry"
	"s7tui/internal/game"
	"s7tui/internal/game/newgame"
	"s7tui/internal/library"
	"s7tui/scenarios"
)

// underWay plays the first half of a rule set's demonstration, and returns that game and all of the lines.
func underWay(f *testing.F, rules string) (entry.Context, []string) {
	state, err := game.Opening(newgame.Settings{Scenario: "barrosa", Rules: rules, Seed: new(uint64(1812))})
	if err != nil {
		f.Fatal(err)
	}
	script, err := scenarios.Files.ReadFile("barrosa." + rules + ".txt")
	if err != nil {
		f.Fatal(err)
	}
	var lines []string
	for line := range strings.Lines(string(script)) {
		if !strings.HasPrefix(line, "#") {
			lines = append(lines, strings.TrimSpace(line))
		}
	}
	ctx := entry.Context{State: state}
	for _, line := range lines[:len(lines)/2] {
		if err := state.Apply(decide(f, ctx, line)...); err != nil {
			f.Fatal(err)
		}
	}
	return ctx, lines
}

// decide returns a line's effects, or none if it is refused. What is accepted must fit the game.
func decide(t testing.TB, ctx entry.Context, line string) []engine.Effect {
	c, err := entry.Parse(ctx, line)
	var result engine.Result
	if err == nil {
		result, err = engine.Play(ctx.State, c)
	}
	if err != nil {
		if strings.TrimSpace(err.Error()) == "" {
			t.Fatalf("%q is refused without a reason", line)
		}
		return nil
	}
	if err := ctx.State.Fork().Apply(result.Effects...); err != nil {
		t.Fatalf("%q: %v", line, err)
	}
	return result.Effects
}

// FuzzEntry types up to a few lines, one after another, under every bundled rule set.
func FuzzEntry(f *testing.F) {
	var games []entry.Context
	for _, rules := range library.RuleSets() {
		ctx, lines := underWay(f, rules.ID)
		games = append(games, ctx)
		seen := map[string]int{}
		for _, line := range lines {
			if verb, _, _ := strings.Cut(line, " "); seen[verb] < 2 {
				seen[verb]++
				f.Add(line, false)
			}
		}
		for _, p := range ctx.State.Book.Procedures {
			if seen[string(p.Verb)] == 0 {
				f.Add(string(p.Verb)+" 107 205 4 force", false)
				f.Add(string(p.Verb)+" 107 ", false)
			}
		}
	}
	for _, mode := range forces.FieldModes {
		for _, rules := range []string{"system7", "bertonian"} {
			state, err := game.Opening(newgame.Settings{Scenario: "barrosa", Rules: rules, Seed: new(uint64(1812)), Field: mode})
			if err != nil {
				f.Fatal(err)
			}
			games = append(games, entry.Context{State: state})
		}
	}
	for _, line := range []string{
		"move leval to=F4 face=west", "move 107 to=52x31.5 face=-90", "move 107 sideways 2 left", "move 205 to=107", "move 107 to=",
		`place 107 "pine wood" face=ne`, "place general leval zz99", "place 107 -1x999999", "place 205 107\nfire 205 107 no-flank\nsight 205 107\npass 205",
		`fire "2/87th"+105 légère 4½" flank roll=3,5 force`, "form french/leval line", "move 107 back turn=45 dist=4,5cm",
		"sight from=1 to=0 range=20 over=woods at=5 level=1", "morale 107 card=7h,K value=2", "set 107 strength 3",
		"charge 205 107 short force\nreact 107 fire\nmelee 205\npursue 205", "loss 107 99\nrally 107 force\nnext turn force",
		"detach 107\nremove 107\nnote \x1b[2J\xff",
	} {
		f.Add(line, false)
		f.Add(line, true)
	}
	f.Fuzz(func(t *testing.T, lines string, player bool) {
		for _, ctx := range games {
			if player {
				ctx.Seat = forces.Seat{Side: "French", Player: true}
			}
			ctx.State = ctx.State.Fork()
			for _, line := range strings.SplitN(lines, "\n", 6) {
				if c := entry.Complete(ctx, line); c.Start < 0 || c.Start > len(line) || len(c.Choices) > entry.MaxChoices {
					t.Fatalf("%q: %d choices from byte %d", line, len(c.Choices), c.Start)
				}
				if err := ctx.State.Apply(decide(t, ctx, line)...); err != nil {
					t.Fatal(err)
				}
			}
		}
	})
}
