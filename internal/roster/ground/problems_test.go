package ground_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"s7tui/internal/engine/forces"
	"s7tui/internal/field"
	"s7tui/internal/library"
	"s7tui/internal/roster"
	"s7tui/internal/rules"
)

const ford = `rules = "system7"
field = { width = 120, depth = 80 }
side = [{ name = "Blue", edge = "south" }, { name = "Red", edge = "north" }]
objective = [{ name = "Ford", at = [60, 40] }]
[[terrain]]
kind = "open-woods"
area = [[0, 0], [30, 0], [30, 15], [0, 15]]
[[unit]]
side = "Blue"
name = "Foot"
men = 640
at = [60, 20]
[[unit]]
side = "Red"
name = "Guard"
men = 640
at = [60, 60]
`

func write(t *testing.T, name, text string) string {
	t.Helper()
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return name
}

func muster(t *testing.T, scenario, ruleSet string) (forces.Setup, string, error) {
	t.Helper()
	s, err := roster.Load(write(t, "ford.toml", scenario))
	if err != nil {
		t.Fatal(err)
	}
	setup, warnings, err := library.MusterOn(s, ruleSet, forces.OnScreen)
	return setup, strings.Join(warnings, "\n"), err
}

func TestCheckNamesEachFaultOfTheGround(t *testing.T) {
	t.Chdir(t.TempDir())
	const area = "area = [[0, 0], [30, 0], [30, 15], [0, 15]]"
	var many strings.Builder
	for i := range field.MaxPoints + 1 {
		fmt.Fprintf(&many, "[%d, 1], ", i)
	}
	for _, c := range []struct{ old, changed, want string }{
		{"width = 120, ", "", "2: field.width: is required"},
		{"120", "20001", "2: field.width: must be from 10 to 20000, not 20001"},
		{"80 }", "80, square = 0 }", "2: field.square: must be from 0.06 to 120, not 0"},
		{`"north"`, `"nort"`, `3: side.edge: unknown edge "nort"; did you mean "north"?`},
		{`"north"`, `"South"`, "3: side.edge: Blue has the south edge already"},
		{"[60, 40]", "[60, 81]", "4: objective.at: [60, 81] is off the table, which runs from [0, 0] to [120, 80]"},
		{`"open-woods"`, `"open wods"`, `6: terrain.kind: unknown kind of terrain "open-wods"; did you mean "open-woods"?`},
		{area, "", "5: terrain: needs either area or line, as in line = [[0, 20], [40, 25]]"},
		{"area", "line", `7: terrain.line: "open-woods" covers ground, so it needs an area`},
		{area, "area = [[0, 0], [30, 15]]", "7: terrain.area: needs at least 3 different points"},
		{area, "area = [[0, 0], [30, 15], [30, 0], [0, 15]]", "7: terrain.area: must go once round some ground, without crossing itself"},
		{area, "area = [[0, 0], [1, 1], [2, 2]]", "7: terrain.area: must go once round some ground, without crossing itself"},
		{area, "area = [" + many.String() + "]", "7: terrain.area: past the limit of 64 points"},
		{area, area + "\nlevel = 2", "8: terrain.level: only a hill has a level; draw one under the open-woods"},
		{area, area + strings.Repeat("\n[[terrain]]\nkind = 'hill'\n"+area, field.MaxShapes), "605: terrain: past the limit of 200 pieces of terrain"},
		{"[60, 20]", "[60]", "12: unit.at: a place is two numbers, east and north of the south-west corner, as in [60, 20]"},
		{"[60, 20]", `"F3"`, "12: unit.at: a place is two numbers, east and north of the south-west corner, as in [60, 20]"},
		{"at = [60, 20]", "facing = 90", "12: unit.facing: goes with a place, as in at = [60, 20]"},
		{"[60, 20]", "[3, 20]", "12: unit.at: 101 Foot, 8 cm wide and 1 cm deep, is partly off the table"},
		{"[60, 60]", "[67, 19.5]", "17: unit.at: 201 Guard, 8 cm wide and 1 cm deep, is on top of 101 Foot"},
	} {
		found := library.Check(write(t, "ford.toml", strings.Replace(ford, c.old, c.changed, 1)))
		if got := found.Problems.Error(); got != "ford.toml:"+c.want {
			t.Errorf("%.40s:\ngot  %s\nwant ford.toml:%s", c.changed, got, c.want)
		}
	}
	for old, changed := range map[string]string{"[0, 15]]": "[0, 15], [0, 0]]", "[30, 0]": "[30, 0], [30, 0]", "open-woods": "Open Woods"} {
		if found := library.Check(write(t, "ford.toml", strings.Replace(ford, old, changed, 1))); !found.OK {
			t.Errorf("%s is refused: %s", changed, found.Problems)
		}
	}
	found := library.Check(write(t, "ford.toml", strings.Replace(ford, "field =", "#", 1)))
	if want := "ford.toml:4: objective.at: needs the size of the table: add [field], with width and depth"; len(found.Problems) != 1 || found.Problems.Error() != want {
		t.Errorf("got %s, want %s", found.Problems, want)
	}
}

func TestAMisplacedUnitIsMovedWithAWarning(t *testing.T) {
	t.Chdir(t.TempDir())
	s, warnings, err := muster(t, strings.Replace(ford, "[60, 60]", "[60, 19.5]", 1), "")
	const want = "ford.toml:17: unit.at: 201 Guard, 8 cm wide and 1 cm deep, is on top of 101 Foot, so it starts in the nearest free place"
	if err != nil || warnings != want || s.Muster[1].Pose.At != field.At(60, 20) {
		t.Errorf("it is at %v, with %v and %q", s.Muster[1].Pose, err, warnings)
	}
}

func TestATableThatCannotServeIsRefused(t *testing.T) {
	t.Chdir(t.TempDir())
	_, _, err := muster(t, strings.Replace(ford, "120", "15000", 1), "aides")
	if want := "ford.toml:2: field: comes to 22500 cm under Aides, past the limit of 20000"; fmt.Sprint(err) != want {
		t.Errorf("got %v, want %s", err, want)
	}
	_, _, err = muster(t, "field = { width = 10, depth = 10 }\n"+strings.Repeat("[[unit]]\nside = 'Blue'\nname = 'Foot'\nmen = 640\n", 30), "")
	if !strings.Contains(fmt.Sprint(err), "there is no room on the table for") {
		t.Errorf("30 battalions on 10 cm: %v", err)
	}
}

func TestEachRuleSetGivesTerrainItsOwnMeaning(t *testing.T) {
	for name, want := range map[string]string{
		"system7":         "1 45 6; dense-woods/dense-woods//12; building/building//4; wall//wall/0; /rough//0",
		"morale-napoleon": "0.6 45 3.6; woods/woods//12; building/rough//4; cover/rough//0; /rough//0",
		"bertonian":       "0.6 45 3.6; cover//woods/12; cover//building/4; cover//wall/0; //stream/0",
		"handfuls":        "0.6 45 3.6; cover/rough//12; building/rough//4; cover/rough//0; /rough//0",
		"aides":           "1.5 45 9; cover/rough//12; building/rough//4; cover/rough//0; /rough//0",
	} {
		r, err := library.LoadRules(name)
		if err != nil {
			t.Fatal(err)
		}
		f, meanings := rules.FieldOf(r), map[string]string{}
		for _, g := range f.Grounds {
			meanings[string(g.ID)] = fmt.Sprintf("; %s/%s/%s/%g", g.Cover, g.Going, g.Obstacle, g.Height)
		}
		if got := fmt.Sprint(f.Stretch, f.Arc, f.Hold) + meanings["dense-woods"] + meanings["town"] + meanings["wall"] + meanings["stream"]; got != want {
			t.Errorf("%s:\ngot  %s\nwant %s", name, got, want)
		}
	}
}

const club = `extends = "system7"
[field]
stretch = 2
hold = 10
[field.terrain]
vineyard = { look = "rough", cover = "cover" }
open-woods = { height = 4 }
`

func TestAClubsFieldIsLaidOverOurs(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "club.toml", club)
	s, _, err := muster(t, ford, "club.toml")
	if err != nil {
		t.Fatal(err)
	}
	f, wood := s.Field, s.Field.Terrain[0]
	got := fmt.Sprint(f.Table, s.Muster[0].Pose.At.Units(), f.Measures.Hold, f.Measures.Support, []any{wood.Look, wood.Cover, wood.Height})
	if want := "{240 160 20} [120 40] 10 12 [woods  4]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	ours := strings.NewReplacer(`"system7"`, `"club.toml"`, "open-woods", "vineyard").Replace(ford)
	s, warnings, err := muster(t, ours+"[[terrain]]\nkind = 'road'\nline = [[0, 0], [9, 9]]", "handfuls")
	const want = "ford.toml:6: terrain.kind: Handfuls has no terrain \"vineyard\", so \"rough\" stands in\n" +
		`ford.toml:19: terrain.kind: "road" means nothing under Handfuls, so it is only drawn`
	if err != nil || warnings != want || s.Field.Table != (field.Table{Width: 3600, Depth: 2400, Square: 300}) {
		t.Errorf("got %v and\n%s", err, warnings)
	}
}

func TestCheckNamesEachFaultOfARuleSetsField(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, c := range []struct{ old, changed, want string }{
		{"stretch = 2", "stretch = 0", "3: field.stretch: must be from 0.1 to 10, not 0"},
		{"hold = 10", "hold = -1", "4: field.hold: must be from 0.01 to 20000, not -1"},
		{"hold = 10", "arc = 200", "4: field.arc: must be from 1 to 180, not 200"},
		{`look = "rough", `, "", "6: field.terrain.vineyard.look: is required; choose from hill, rough, woods, water, road, building, wall"},
		{`"cover"`, `"covr"`, `6: field.terrain.vineyard.cover: unknown circumstance "covr"; did you mean "cover"?`},
		{"height = 4", `obstacle = "town"`, `7: field.terrain.open-woods.obstacle: unknown obstacle "town"; choose from wall, earthwork`},
	} {
		if got := library.Check(write(t, "club.toml", strings.Replace(club, c.old, c.changed, 1))).Problems.Error(); got != "club.toml:"+c.want {
			t.Errorf("%s:\ngot  %s\nwant club.toml:%s", c.changed, got, c.want)
		}
	}
}

func TestEditsLeaveNoTwoUnitsInOnePlace(t *testing.T) {
	barrosa, err := roster.Load("barrosa")
	if err != nil {
		t.Fatal(err)
	}
	d, err := roster.NewDraft(barrosa, system7(t))
	if err == nil {
		err = d.Split(0, "2")
	}
	if err == nil {
		_, err = d.Duplicate(roster.Row{Kind: roster.CommandRow, Place: roster.Place{Side: "French", Command: "Leval"}}, "Villatte")
	}
	t.Chdir(t.TempDir())
	if err != nil || library.SaveScenario("edited.toml", d.Scenario()) != nil {
		t.Fatal(err)
	}
	saved, err := roster.Load("edited.toml")
	if err != nil {
		t.Fatal(err)
	}
	s, warnings, err := library.MusterOn(saved, "", forces.OnScreen)
	if err != nil || warnings != nil || len(s.Field.Terrain) != 2 || s.Muster[0].Pose.At != field.At(18, 35) || s.Field.Edges[0] != field.West {
		t.Fatalf("the ground is not kept: %v, %q", err, warnings)
	}
	standClear(t, &s)
}
