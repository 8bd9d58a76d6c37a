package steps_test

import (
	"errors"
	"io/fs"
	"strings"
	"testing"

	"s7tui/internal/engine/forces"
	"s7tui/internal/game"
	"s7tui/internal/game/newgame"
	"s7tui/internal/library"
	"s7tui/internal/rulebook"
	"s7tui/internal/rules"
	"s7tui/internal/tomlfile"
	"s7tui/rulesets"
)

func problems(t *testing.T, source string) tomlfile.Errors {
	t.Helper()
	_, err := library.LoadRules(file(t, source))
	found, _ := errors.AsType[tomlfile.Errors](err)
	return found
}

func TestAFaultHasItsLineAndColumn(t *testing.T) {
	first := strings.Count(heading, "\n") + 1
	const step = "[[action.try.step]]\n"
	for written, want := range map[string]tomlfile.Problem{
		step + `dice = "2 + unit.strenth"`:                                    {Line: 1, Column: 13, Cause: `unknown name "unit.strenth"; did you mean "strength"?`},
		step + `say = "\"é\" {unit.nam}"`:                                     {Line: 1, Column: 15, Cause: "unknown name"},
		step + "value = '''\n1 +\n  nought'''":                                {Line: 3, Column: 3, Cause: "unknown name"},
		step + `add = { target.losses = "1 + 'a'" }`:                          {Line: 1, Column: 30, Cause: "this is a word, where a number is wanted"},
		"[ban.slow]\nverbs = 'move'\n" + `when = "unit.formation == 'colum'"`: {Line: 2, Column: 27, Cause: `never "colum"; did you mean "column"?`},
		"[stat]\nshots = 'save'\nsave = 4":                                    {Line: 1, Column: 10, Cause: "comes later"},
	} {
		got := problems(t, whole(written))
		if len(got) != 1 || got[0].Line != first+want.Line || got[0].Column != want.Column || !strings.Contains(got[0].Cause, want.Cause) {
			t.Errorf("%s\ngot %v\nwant %d:%d: %s", written, got, first+want.Line, want.Column, want.Cause)
		}
	}
}

func TestMistakes(t *testing.T) {
	step := func(keys string) string { return "[action.try]\nstep = [{ " + keys + " }]" }
	for _, c := range [][2]string{
		{step(`dice = "shots"`) + "\n[stat]\nshots = 3", "say whose shots it is, as in unit.shots"},
		{step(`when = "unit.first-volley", say = "a"`), `did you mean "first_volley"`},
		{step(`when = "unit.strength", say = "a"`), "compare it"},
		{step(`when = "unit.arm = 'cavalry'", say = "a"`), "write =="},
		{step(`value = "(1 + 2"`), "brackets do not pair up"},
		{step(`value = "1 / 0"`), "divides by zero"},
		{step(`succeed = 4`), "needs dice in the same step"},
		{step(`dice = 1, value = 2`), "cannot have both dice and value"},
		{step(`name = "a"`), "needs dice, a value"},
		{step(`dice = 1, die = "avrage"`), `unknown die "avrage"`},
		{step(`dice = 1, natural.big = 7`), `unknown face "7"`},
		{step(`dice = 1 }, { refuse = "no"`), "must come before any dice"},
		{step(`name = "unit", value = 1`), "already means something"},
		{step(`add = { hitz = 1 }`) + "\n[track.hits]", `did you mean "hits"`},
		{step(`become = { squar = true }`), `did you mean "square"`},
		{step(`say = "{unit"`), "never closed"},
		{step(`value = "len('a')"`), "unknown function"},
		{step(`value = "` + strings.Repeat("1+", 250) + `1"`), "limit of 500 characters"},
		{step(`owe = { try = true }`), "a cycle: try owes try"},
		{"[action.morale]\nstep = [{ owe = { panic = true } }]\n[action.panic]\nstep = [{ owe = { morale = true } }]", "a cycle: morale owes panic owes morale"},
		{"[action.again]\nafter = 'morale'\nstep = [{ owe = { unit.morale = true } }]", "a cycle: morale owes morale"},
		{"[track.hits]\n[action.fire]\nstep = [{ add = { hits = 1 } }]", "unit.hits or target.hits"},
		{"[action.melee]\nstep = [{ dice = 1, name = 'n', outcome = \"n > 3 ? 'wno' : 'lost'\" }]", `did you mean "won"`},
		{"[action.undo]\nstep = [{ dice = 1 }]", "cannot be replaced"},
		{"[action.try]\nby = 'side'\nstep = [{ value = 'unit.strength' }]", "has no unit"},
		{"[action.try]\nat = 'figth'\nstep = [{ dice = 1 }]", `did you mean "fight"`},
		{"[stat]\nhits = 1\n[track.hits]", "there is a stat of that name too"},
		{"[option.wear]\nvalues = ['false', 'true']\n[track.wear]\noption = 'wear'\n" + step(`value = "unit.wear"`), "with wear off"},
	} {
		if got := problems(t, whole(c[0])); !strings.Contains(got.Error(), c[1]) {
			t.Errorf("%s\ngot %v\nwant %s", c[0], got, c[1])
		}
	}
}

// A file from before a bundled rule set had written rules may take away what they name.
func TestAnOlderOverlayKeepsItsMeaning(t *testing.T) {
	for _, overlay := range []string{
		"replace = ['option']\n[option.weather]\nvalues = ['fixed']",
		`remove = ["ammunition.canister", "table.artillery.modifier.canister"]`,
		"[circumstance]\ntired = { label = 'tired', verbs = 'fire' }",
	} {
		r, err := library.LoadRules(file(t, "extends = 'system7'\n"+overlay))
		if err != nil || r.HasWritten() {
			t.Errorf("%s: %v", overlay, err)
		}
	}
}

// FuzzLoader holds that whatever loads can be described, copied and played without a panic.
func FuzzLoader(f *testing.F) {
	for _, name := range []string{"handfuls.toml", "aides.toml"} {
		source, err := fs.ReadFile(rulesets.Files, name)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(source))
	}
	for _, written := range []string{volley, budget, shooting(3), fighting(2), `
[die]
odd = ["a", "b"]
[bag.b]
commands = 1
cards = { x = 2 }
[state.s]
until = "move"
[action.a]
by = "command"
input.n = { default = 1 }
step = [{ name = "c", draw = "b" }, { dice = "n", die = "odd", count = "a", become = { units.s = true }, first = "enemy" }]`} {
		f.Add(whole(written))
	}
	f.Fuzz(func(t *testing.T, source string) {
		if strings.Contains(strings.ToLower(source), "extends") {
			t.Skip("it could name any file")
		}
		path := file(t, source)
		r, err := library.LoadRules(path)
		if err != nil {
			return
		}
		library.DescribeRules(r)
		if _, err := rules.Copy(path, library.Books()); err != nil {
			t.Fatalf("it loads, but cannot be copied: %v", err)
		}
		g, err := game.Scratch(newgame.Settings{Scenario: "skirmish", Rules: path, Seed: new(uint64(1))})
		if err != nil {
			return
		}
		for _, a := range g.Actions(forces.Referee, 101) {
			if rulebook.Find(r.Actions, a.Verb) == nil && a.Verb != "next" && a.Verb != "move" {
				continue
			}
			for _, rest := range []string{"", " 101", " 101 201", " 101 201 short"} {
				_, _ = g.Preview(forces.Referee, string(a.Verb)+rest) // any of these may be refused
				_, _ = g.Do(forces.Referee, string(a.Verb)+rest)
			}
		}
		g.View(forces.Referee).Checklist()
	})
}
