package report

import (
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"s7tui/internal/engine/forces"
	"s7tui/internal/game"
	"s7tui/internal/game/newgame"
	"s7tui/internal/library"
	"s7tui/internal/rulebook"
)

const mill = `name = "The mill"
side = [{name = "British"}, {name = "French"}]
objective = [{name = "Mill", points = 10}]
unit = [
  {side = "British", command = "Graham / Dilkes", name = "Guards", men = 600},
  {side = "British", command = "Graham", name = "Buffs", men = 600},
  {side = "French", command = "Leval", name = "Ligne", men = 600},
  {side = "French", command = "Leval", name = "Léger", men = 600},
]`

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func fought(t testing.TB, scenario, rules string, lines ...string) *game.Game {
	t.Helper()
	if strings.Contains(scenario, "=") {
		path := filepath.Join(t.TempDir(), "s.toml")
		must(t, os.WriteFile(path, []byte(scenario), 0o600))
		scenario = path
	}
	g, err := game.Scratch(newgame.Settings{Scenario: scenario, Rules: rules, Seed: new(uint64(1))})
	must(t, err)
	enter(t, g, lines...)
	return g
}

func enter(t testing.TB, g *game.Game, lines ...string) {
	t.Helper()
	for _, line := range lines {
		if _, err := g.Do(forces.Referee, line); err != nil {
			t.Fatalf("%s: %v", line, err)
		}
	}
}

func written(t testing.TB, g *game.Game, seat forces.Seat, f Format) string {
	t.Helper()
	a, err := NewAfterAction(g, seat)
	must(t, err)
	var out strings.Builder
	must(t, a.Write(&out, f))
	return out.String()
}

func holds(t *testing.T, report string, wanted bool, phrases ...string) {
	t.Helper()
	report = strings.Join(strings.Fields(report), " ")
	for _, phrase := range phrases {
		if strings.Contains(report, phrase) != wanted {
			t.Errorf("%q: want %v in\n%s", phrase, wanted, report)
		}
	}
}

func TestTheBattleIsTold(t *testing.T) {
	g := fought(t, mill, "tracker", "charge 101 201 4", "react 201 fire loss=60", "melee 201 lost loss=30 taken=150", "rout 201",
		"claim mill british", "note A near thing", "next turn force", "rally 201 rallied", "loss 202 600", "concede french")
	holds(t, written(t, g, forces.Referee, Markdown), true,
		"## A clear British victory The French side has conceded.",
		"### Turn 1 On the British side, Guards charged Ligne, came under fire and put the enemy to flight.",
		"The turn cost the British side 90 men and the French side 150 men. The British side took Mill.",
		"### Turn 2 On the French side, Ligne rallied. Léger had no men left.", "The French side gave up the battle.",
		"| Graham | 1200 | 90 |", "| Graham / Dilkes | 600 | 90 |", "| Whole army | 1200 | 750 |", "- Turn 1: A near thing")
}

func TestOnlyWhatScoresIsListed(t *testing.T) {
	g := fought(t, mill, "system7", "claim Mill British")
	report := written(t, g, forces.Referee, Markdown)
	holds(t, report, true, "The British side scores for Mill (10).")
	holds(t, report, false, "enemy losses (0)", "The French side scores")
}

func TestAMendedGameReadsAsIfPlayedRight(t *testing.T) {
	mended := fought(t, mill, "tracker", "loss 101 600", "melee 102 201 won loss=60", "rout 202", "note wrong", "loss 201 30",
		"next turn force", "loss 201 10", "fix 1 loss 101 30", "fix 2 melee 102 201 drawn loss=5",
		"fix 2 melee 102 201 lost taken=90", "strike 3", "fix 4 note right", "rout 101", "undo")
	right := fought(t, mill, "tracker", "loss 101 30", "melee 102 201 lost taken=90", "note right", "loss 201 30", "next turn force", "loss 201 10")
	a, err := NewAfterAction(mended, forces.Referee)
	must(t, err)
	// Morale was judged at the table on the mistaken losses, and that stands.
	if got := a.Turns()[0]; got.Paragraphs[0] != "On the British side, Buffs closed with Ligne and came off worse." ||
		!strings.HasPrefix(got.Paragraphs[1], "The turn cost the British side 120 men and the French side 30 men.") || *a.Chapters[1].Armies[0].Percent != 90 {
		t.Errorf("turn 1 is %+v", got)
	}
	holds(t, written(t, mended, forces.Referee, Markdown), false, "broke and ran", "no men left", "wrong")
	if got, want := written(t, mended, forces.Referee, CSV), written(t, right, forces.Referee, CSV); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestTotalsAreTheGamesInRandomPlay(t *testing.T) {
	for _, rules := range games {
		for seed := range uint64(4) {
			g, dice := fought(t, "barrosa", rules), rand.New(rand.NewPCG(seed, 0))
			line := func() string {
				a, b := 101+dice.IntN(6), 201+dice.IntN(6)
				if dice.IntN(2) == 0 {
					a, b = b, a
				}
				forms := []string{"loss A 3", "loss A 25", "fire A B short force", "charge A B short force", "melee A B force", "react A stand",
					"rout A", "rally A force", "remove A", "detach A", "set A strength 7", "next turn force"}
				return strings.NewReplacer("A", fmt.Sprint(a), "B", fmt.Sprint(b)).Replace(forms[dice.IntN(len(forms))])
			}
			for step := range 150 {
				old := 1 + dice.IntN(g.Entries()+1)
				mends := []string{"undo", "redo", fmt.Sprint("strike ", old), fmt.Sprint("fix ", old, " ", line()), line(), line(), line(), line()}
				_, _ = g.Do(forces.Referee, mends[dice.IntN(len(mends))]) // many are refused
				if step%5 == 0 {
					agrees(t, g)
				}
			}
		}
	}
}

func agrees(t *testing.T, g *game.Game) {
	t.Helper()
	a, err := NewAfterAction(g, forces.Referee)
	must(t, err)
	a.Turns()
	v := g.View(forces.Referee)
	for i, army := range v.Armies() {
		var full, lost int
		for u := range v.Units() {
			if u.Side == army.Side {
				full, lost = full+u.Full, lost+u.Losses
			}
		}
		total, point := a.Armies[i].Total, a.Chapters[len(a.Chapters)-1].Armies[i]
		if total.Full != full || total.Lost != lost || point.MenLost != total.MenLost || *point.Percent != *army.Percent || point.Spirit != army.Spirit {
			t.Fatalf("%s has lost %d of %d and is at %d%%; the report has %+v and %d%%", army.Side, lost, full, *army.Percent, total, *point.Percent)
		}
	}
}

func TestASidesReportIgnoresTheEnemysSecrets(t *testing.T) {
	secret := strings.Replace(mill, `"Léger", men = 600},`, `"Léger", men = 680, grade = "elite"},
		{side = "French", command = "Ambush", name = "Ligne", men = 20, hidden = true},
		{side = "French", command = "Leval", name = "Late", men = 20, arrives = 9},`, 1)
	for _, rules := range games {
		twins := []*game.Game{fought(t, mill, rules), fought(t, secret, rules, "note a trap", "rout 203", "loss 203 20", "strike 2", "set 204 strength 1")}
		for _, g := range twins {
			enter(t, g, "loss 101 2", "loss 202 1", "rout 101", "claim mill french", "next turn force", "loss 102 1")
		}
		for _, seat := range []forces.Seat{british, {Player: true}} {
			for _, f := range formats {
				if a, b := written(t, twins[0], seat, f), written(t, twins[1], seat, f); a != b {
					t.Errorf("%s, %s, %+v:\n%s\n%s", rules, f, seat, a, b)
				}
			}
		}
		holds(t, written(t, twins[1], british, Markdown), true, "Guards broke and ran", "| 202 Léger | steady |")
		holds(t, written(t, twins[1], forces.Referee, Markdown), true, "Ambush", "a trap", "Ligne (203) had no men left")
	}
}

func TestNamesStayTextInReports(t *testing.T) {
	for _, name := range []string{"=1+1", "+33", "-x", "@SUM(A1)", " =1", "1/28", "2e", "1e5", "007", "3 Mar", "May 5", "4 pm", "50%", "TRUE", "#N/A"} {
		if got := asText(name); got != "'"+name {
			t.Errorf("%q becomes %q", name, got)
		}
	}
	for name, want := range map[string]string{
		"1/8e Ligne": "1/8e Ligne", "95th": "95th", "May": "May", "": "", "\t=1": "' =1", "\r=1": "' =1", "x;=1": "x;'=1",
	} {
		if got := asText(name); got != want {
			t.Errorf("%q becomes %q", name, got)
		}
	}
	for name, want := range map[string]string{"1. Husaren": `1\. Husaren`, "- x": `\- x`, "a|b": `a\|b`, "http://x": `http\://x`, "1.5": "1.5"} {
		if got := escapeMarkdown(name); got != want {
			t.Errorf("%q becomes %q", name, got)
		}
	}
	g := fought(t, strings.Replace(mill, `"Guards"`, `'=<script>"a",|*b*'`, 1), "system7", "rout 101", "note <img src=x> [a](b)")
	holds(t, written(t, g, forces.Referee, HTML), false, "<script", "<img", "ZgotmplZ")
	holds(t, written(t, g, forces.Referee, Markdown), true, `=\<script\>"a",\|\*b\*`, `\<img src=x\> \[a\](b)`)
	rows, err := csv.NewReader(strings.NewReader(written(t, g, forces.Referee, CSV))).ReadAll()
	must(t, err)
	if len(rows) != 5 || rows[0][0] != "\ufeffside" || rows[2][3] != `'=<script>"a",|*b*` {
		t.Errorf("got %q", rows)
	}
}

func BenchmarkAfterAction(b *testing.B) {
	g := fought(b, "barrosa", "tracker")
	for i := 0; g.Entries() < 20000; i++ {
		us, them := 101+i%10, 201+i%10
		enter(b, g, fmt.Sprint("charge ", us, them, " 4"), fmt.Sprint("react ", them, " stand"), fmt.Sprint("melee ", us, " won"),
			fmt.Sprint("rout ", them), fmt.Sprint("rally ", them, " rallied"), fmt.Sprint("loss ", us, " ", i%30/20))
		if i%30 == 29 {
			enter(b, g, "next turn force")
		}
	}
	for _, f := range formats {
		b.Run(string(f), func(b *testing.B) {
			for b.Loop() {
				written(b, g, forces.Referee, f)
			}
		})
	}
}

func TestPrisonersAreThoseWhoSurrenderedInTheLog(t *testing.T) {
	settings, steps, err := library.Demo()
	must(t, err)
	g, err := game.Scripted(settings)
	must(t, err)
	surrender, taken := regexp.MustCompile(`(\d+) SP of 2\d\d surrender`), 0
	for _, step := range steps {
		enter(t, g, step.Line)
		for _, m := range surrender.FindAllStringSubmatch(g.Entry(forces.Referee, g.Entries()).Text, -1) {
			n, _ := strconv.Atoi(m[1])
			taken += n
		}
	}
	holds(t, written(t, g, forces.Referee, Markdown), true, fmt.Sprintf("including %d SP taken prisoner", taken), "| Prisoners |")
	holds(t, written(t, g, british, Markdown), false, "risoner")
	holds(t, written(t, g, british, Markdown), true, "## A clear British victory")
}

func TestTheReportTellsOfTrophies(t *testing.T) {
	g, err := game.Scratch(newgame.Settings{Scenario: "barrosa", Seed: new(uint64(1)), Options: map[rulebook.OptionID]string{"colours_taken": "true"}})
	must(t, err)
	enter(t, g, "melee 107 202 won loss=10 routs")
	holds(t, written(t, g, forces.Referee, Markdown), true, "The British side took the colours of")
}
