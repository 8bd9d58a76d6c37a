package roster

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"s7tui/internal/engine/forces"
	"s7tui/internal/rulebook"
)

func item[K ~string](id K) rulebook.Item[K] { return rulebook.Item[K]{ID: id} }

// points counts 20 men to the point, or 10 gunners.
func points() *rulebook.Rules {
	r := &rulebook.Rules{
		Name: "Points", Words: rulebook.Words{Strength: "SP"},
		Scale:   rulebook.Scale{Men: 20, Gunners: 10, Crew: 15, Calibre: 6},
		Weapons: []*rulebook.WeaponRule{{Item: item[rulebook.Weapon]("musket")}, {Item: item[rulebook.Weapon]("rifle")}},
		Orders: []*rulebook.OrderRule{
			{Item: item[rulebook.Order]("stand"), Unit: true}, {Item: item[rulebook.Order]("advance")}, {Item: item[rulebook.Order]("attack")},
		},
	}
	troop := func(id rulebook.TroopType, arm rulebook.Arm, formations ...rulebook.Formation) *rulebook.Troop {
		r.Troops = append(r.Troops, &rulebook.Troop{Item: item(id), Arm: arm, Formations: formations, Counter: 6})
		return r.Troop(id)
	}
	foot := troop("infantry", rulebook.Infantry, "line", "column")
	foot.Companies, foot.Weapon = 6, "musket"
	troop("skirmishers", rulebook.Skirmishers, "skirmish")
	troop("light-cavalry", rulebook.Cavalry, "line")
	troop("heavy-cavalry", rulebook.Cavalry, "line")
	troop("foot-artillery", rulebook.Artillery, "unlimbered")
	for _, f := range []rulebook.Formation{"line", "column", "skirmish", "unlimbered"} {
		r.Formations = append(r.Formations, &rulebook.FormationRule{Item: item(f)})
	}
	for _, g := range []rulebook.Grade{"elite", "veteran", "regular"} {
		r.Grades = append(r.Grades, &rulebook.GradeRule{Item: item(g)})
	}
	return r
}

// figures counts 2 figures and one more for 100 men, from 4 to 10, and has fewer words than points.
func figures() *rulebook.Rules {
	r := points()
	r.Name, r.Words.Strength = "Figures", "figures"
	r.Scale = rulebook.Scale{Men: 100, Base: 2, Least: 4, Most: 10, Crew: 15, Calibre: 6, MaxUnits: 3}
	r.Weapons, r.Orders, r.Troops = nil, nil, append(r.Troops[:3], r.Troops[4])
	r.Troops[0].Formations = []rulebook.Formation{"line"}
	return r
}

func load(t testing.TB, source string) (*Scenario, error) {
	t.Helper()
	t.Chdir(t.TempDir())
	if err := os.WriteFile("s.toml", []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	return Load("s.toml")
}

func mustered(t *testing.T, source string, rules *rulebook.Rules) (forces.Setup, []string) {
	t.Helper()
	s, err := load(t, source)
	if err != nil {
		t.Fatal(err)
	}
	setup, warnings, err := s.Muster(rules, points())
	if err != nil {
		t.Fatal(err)
	}
	return setup, warnings
}

func expect[T any](t *testing.T, got []T, show func(T) string, want ...string) {
	t.Helper()
	var lines []string
	for _, g := range got {
		lines = append(lines, show(g))
	}
	if !reflect.DeepEqual(lines, want) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(lines, "\n"), strings.Join(want, "\n"))
	}
}

func card(u *forces.Unit) string {
	var counters []string
	for _, c := range u.Counters {
		counters = append(counters, fmt.Sprint(c.Role, c.Full))
	}
	return strings.Join(strings.Fields(fmt.Sprintln(u.Type, u.Grade, u.Formation, u.Weapon, u.Men, u.Guns, counters)), " ")
}

const assorted = `unit = [
  { side = "A", name = "a", men = 712, formation = "Column", weapon = "Rifle", grade = "ELITE" },
  { side = "A", name = "b", strength = 17 },
  { side = "A", name = "c", strength = 100, type = "Heavy Cavalry" },
  { side = "A", name = "d", guns = 5, calibre = "Rocket" },
  { side = "B", name = "e", men = 95, type = "foot-artillery" },
  { side = "B", name = "f", strength = 2, guns = 8, calibre = 12 },
  { side = "B", name = "g", men = 1 },
]`

func TestSizesUnderOwnRules(t *testing.T) {
	setup, warnings := mustered(t, assorted, points())
	expect(t, setup.Muster, card,
		"infantry elite column rifle 712 0 [L6 6 6 6 6 G6]", // 712/20 = 35.6
		"infantry regular line musket 340 0 [6 6 5]",        // under 3 to a company
		"heavy-cavalry regular line 2000 0 [9 9 9 9 8 8 8 8 8 8 8 8]",
		"foot-artillery regular unlimbered 75 5 [3 3 2]", // 5 × 15 men, 7.5 points
		"foot-artillery regular unlimbered 95 6 [4 3 3]",
		"foot-artillery regular unlimbered 20 8 [1 1]",
		"infantry regular line musket 1 0 [1]")
	expect(t, setup.Muster[3:6], func(u *forces.Unit) string { return u.Calibre.String() }, "rocket", "6-pounder", "12-pounder")
	expect(t, warnings, strings.Clone)
}

func TestSizesUnderOtherRules(t *testing.T) {
	setup, warnings := mustered(t, assorted, figures())
	expect(t, setup.Muster[:4], card,
		"infantry elite line 712 0 [5 4]",         // 2 + 7.12
		"infantry regular line 340 0 [5]",         // 17 SP are 340 men
		"light-cavalry regular line 2000 0 [5 5]", // at most 10
		"foot-artillery regular unlimbered 75 5 [2 1 1]")
	expect(t, warnings, strings.Clone,
		`s.toml:2: unit.formation: infantry cannot be in "column" under Figures, so "line" stands in`,
		`s.toml:4: unit.type: Figures has no type "heavy-cavalry", so "light-cavalry" stands in`,
		"The A side has 4 units; Figures is meant for at most 3 a side.")
}

func TestFormationAsTheScreenNamesIt(t *testing.T) {
	rules := points()
	rules.Formations[1].Label = "attack column"
	setup, _ := mustered(t, strings.Replace(assorted, `"Column"`, `"Attack Column"`, 1), rules)
	expect(t, setup.Muster[:1], func(u *forces.Unit) string { return string(u.Formation) }, "column")
}

func TestCommandsAndNumbers(t *testing.T) {
	setup, _ := mustered(t, `
side = [{ name = "Grande Armée" }, { name = "Allies", nation = "British" }]
objective = [{ name = "Mill" }, { name = "Ford", points = 0, holder = "allies" }]
general = [
  { side = "Allies", name = "Graham", rating = 3 },
  { side = "Allies", name = "Browne", command = "2/95th wing", order = "Attack", rating = "Poor" },
  { side = "grande armee", name = "Leval", command = "Leval", id = 102 },
]
unit = [
  { side = "allies", name = "a", men = 1, command = "Dilkes/2/95th wing", hidden = true },
  { side = "Allies", name = "b", men = 1, command = "dilkes", nation = "Portuguese" },
  { side = "Grande Armée", name = "c", men = 1, command = "Leval / Dilkes", arrives = 3 },
  { side = "Grande Armée", name = "d", men = 1, id = 1 },
  { side = "Grande Armée", name = "e", men = 1 },
]`, points())
	expect(t, setup.Muster, func(u *forces.Unit) string { return fmt.Sprintf("%d %s %s %d", u.ID, u.Side, u.Nation, u.Brigade) },
		"202 Allies british 2", "201 Allies portuguese 1",
		"103 Grande Armée grande-armee 4", "1 Grande Armée grande-armee 0", "101 Grande Armée grande-armee 0")
	expect(t, setup.Brigades, func(b forces.Brigade) string { return fmt.Sprintf("%d %s %d %s", b.ID, b.Name, b.Parent, b.Order) },
		"1 Dilkes 0 advance", "2 2/95th wing 1 attack", "3 Leval 0 advance", "4 Dilkes 3 advance")
	expect(t, setup.Generals, func(g forces.General) string { return fmt.Sprintf("%d %d %s", g.ID, g.Brigade, g.Rating) },
		"2 0 excellent", "3 2 poor", "102 3 average")
	expect(t, setup.Objectives, func(o forces.Objective) string { return fmt.Sprint(o) }, "Mill, 10 points, held by nobody", "Ford, 0 points, held by Allies")
}

func army(units int) string {
	var b strings.Builder
	for i := range units {
		fmt.Fprintf(&b, "[[unit]]\nside = \"%c\"\ncommand = \"Corps %d / Brigade %d\"\nname = \"Bn %d\"\ngrade = \"regular\"\nmen = 600\n",
			'A'+i%2, i/100, i/10, i)
	}
	return b.String()
}

func TestLargeGamesTakeMoreDigits(t *testing.T) {
	for units, want := range map[int]forces.UnitID{198: 299, 200: 2100} {
		if setup, _ := mustered(t, army(units), points()); setup.Muster[units-1].ID != want {
			t.Errorf("the last of %d units is %d, want %d", units, setup.Muster[units-1].ID, want)
		}
	}
}

func TestProblems(t *testing.T) {
	const unit = "[[unit]]\nside = \"A\"\nname = \"a\"\nmen = 100\n"
	const general = unit + "command = \"X / One\"\n" + unit + "command = \"Y / One\"\n[[general]]\nside = \"A\"\nname = \"g\"\n"
	for source, want := range map[string]string{
		``:                       `1: unit: a scenario needs at least one [[unit]]`,
		unit + `grdae = "elite"`: `5: unit.grdae: unknown key; did you mean "grade"?`,
		unit + `grade = "elit"`:  `5: unit.grade: unknown grade "elit"; did you mean "elite"?`,
		unit + "type = \"foot-artilery\"\nguns=1":  `5: unit.type: unknown type "foot-artilery"; did you mean "foot-artillery"?`,
		unit + `formation = "colum"`:               `5: unit.formation: unknown formation "colum"; did you mean "column"?`,
		unit + `weapon = "bow"`:                    `5: unit.weapon: unknown weapon "bow"; choose from musket, rifle`,
		unit + `strength = 0`:                      `5: unit.strength: must be from 1 to 100000, not 0`,
		unit + `calibre = -1`:                      `5: unit.calibre: "-1" is not a weight of shot of up to 200 pounds, or "rocket"`,
		unit + "guns = 2\ntype = \"infantry\"":     `5: unit.guns: only artillery has guns, and "a" is infantry`,
		unit + "id = 7\n" + unit + "id = 7":        `10: unit.id: 7 is already the number of a`,
		"[[unit]]\nside = \"A\"\nname = \"a\"":     `1: unit: "a" needs men, strength or guns`,
		"\n[[unit]]\nside = \"A\"\nmen = 1":        `2: unit.name: is required`,
		"side = [{ name = \"French\" }]\n" + unit:  `3: unit.side: unknown side "A"; choose from French`,
		"side = [{name='A'}, {name='a'}]\n" + unit: `1: side.name: "a" is declared twice`,
		general + `command = "One"`:                `14: general.command: "One" could be X / One or Y / One`,
		general + `command = "X / Once"`:           `14: general.command: unknown A command "X / Once"; did you mean "X / One"?`,
		general + `order = "atack"`:                `14: general.order: unknown order "atack"; did you mean "attack"?`,
		general + `rating = 4`:                     `14: general.rating: "4" is not poor, average, good or excellent, nor a number from 0 to 3`,

		"side = [{name='A'}, {name='B'}, {name='C'}]\n" + unit: `1: side: a battle has at most two sides; put allies on one side and give their units a nation`,
		unit + `command = "` + strings.Repeat("x/", 17) + `"`:  `5: unit.command: past the limit of 16 levels of command`,
	} {
		s, err := load(t, source)
		if err == nil {
			_, _, err = s.Muster(points(), nil)
		}
		if err == nil || err.Error() != "s.toml:"+want {
			t.Errorf("got  %v\nwant s.toml:%s", err, want)
		}
	}
}

func TestAStoredScenarioMustersTheSame(t *testing.T) {
	s, err := load(t, assorted+"\n[[general]]\nside = \"A\"\nname = \"g\"\nrating = 0")
	if err != nil {
		t.Fatal(err)
	}
	data, err := json.Marshal(s)
	if err != nil {
		t.Fatal(err)
	}
	var stored Scenario
	if err := json.Unmarshal(data, &stored); err != nil {
		t.Fatal(err)
	}
	want, _, _ := s.Muster(points(), nil)
	if got, _, err := stored.Muster(points(), nil); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("%s mustered differently: %v", data, err)
	}
}

func TestRulesName(t *testing.T) {
	dir := t.TempDir()
	for line, want := range map[string]string{
		``: "system7", `rules = "system7"`: "system7", `rules = "house/club.toml"`: filepath.Join(dir, "house", "club.toml"),
	} {
		path := filepath.Join(dir, "s.toml")
		if err := os.WriteFile(path, []byte(line+"\n"+assorted), 0o600); err != nil {
			t.Fatal(err)
		}
		if s, err := Load(path); err != nil || s.RulesName() != want {
			t.Errorf("%s: want %s; %v", line, want, err)
		}
	}
}

func TestBarrosaAddsUpToOman(t *testing.T) {
	s, err := Load(Names()[0])
	if err != nil || s.Name != "Barrosa 1811" {
		t.Fatal(s, err)
	}
	setup, warnings, err := s.Muster(points(), nil)
	if err != nil || warnings != nil {
		t.Fatal(warnings, err)
	}
	men := map[forces.Side]int{}
	for _, u := range setup.Muster {
		men[u.Side] += u.Men
	}
	// The sums of Oman's rows, less the engineers and the Staff Corps.
	if want := (map[forces.Side]int{"British": 230 + 4981 - 59 - 37, "French": 238 + 6932}); !reflect.DeepEqual(men, want) {
		t.Errorf("got %v, want %v", men, want)
	}
}

func BenchmarkTwentyThousandUnits(b *testing.B) {
	if _, err := load(b, army(20_000)); err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		s, _ := Load("s.toml")
		if _, _, err := s.Muster(points(), nil); err != nil {
			b.Fatal(err)
		}
	}
}
