package rules

import (
	"encoding/json"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/rivo/uniseg"

	"s7tui/internal/engine"
	"s7tui/internal/rulebook"
	"s7tui/internal/tomlfile"
	"s7tui/internal/wording"
)

const clubFile = "testdata/club.toml"

var (
	club = &engine.Book{
		Duties:     []*engine.DutyKind{{ID: "morale"}},
		Procedures: []*engine.Procedure{{Verb: "fire"}},
		Needs: engine.Needs{
			Tables:  map[rulebook.TableID][]rulebook.Outcome{"fire": {"hit", "miss"}, "morale": nil},
			Numbers: []rulebook.NumberID{"retire"},
			Facts:   []rulebook.Fact{"charging"},
			Traits:  []string{"free_limber"},
		},
	}
	books = Books{"club": club, "cards": {Procedures: club.Procedures, Needs: engine.Needs{
		Facts: club.Facts, Numbers: club.Numbers, Deck: []string{"activation", "plain", "circled"},
	}}}
)

// edited loads the club's rules with pairs of old and new text swapped.
func edited(t *testing.T, swaps ...string) (*rulebook.Rules, error) {
	t.Helper()
	data, err := os.ReadFile(clubFile)
	if err != nil {
		t.Fatal(err)
	}
	root, err := tomlfile.Parse("club.toml", []byte(strings.NewReplacer(swaps...).Replace(string(data))))
	if err != nil {
		t.Fatal(err)
	}
	return new(assembly).resolve(root, books)
}

func TestLoad(t *testing.T) {
	r, err := Load(clubFile, books)
	if err != nil {
		t.Fatal(err)
	}
	fire := r.Table("fire")
	got := []string{
		r.ID, r.Ancestor, wording.And(rulebook.Keys(r.Phases)), r.Scale.Cite(), fire.Cite(), fire.Modifiers[0].Cite(),
		string(fire.Modifiers[1].When.Target.Formation[0]),
	}
	if want := []string{"club", "", "shoot and fight", "house", "published 4.2", "house", "line"}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestProblems(t *testing.T) {
	for _, c := range []struct{ old, changed, want string }{
		{`"club"`, `"clib"`, `2: procedures: unknown procedures "clib"; did you mean "club"?`},
		{`"club"`, `"cards"`, `1: deck: is required`},
		{`"in"`, `"yards"`, `3: words.distance: unknown unit of distance "yards"; choose from cm, in`},
		{`men = 50`, `men = 0`, `4: scale.men: must be from 1 to 1000000, not 0`},
		{`men = 50`, `men = "50"`, `4: scale.men: must be a number, not the text "50"`},
		{`crew = 20, `, ``, `4: scale.crew: must be from 1 to 1000000, not 0`},
		{`["false", "true"]`, `[]`, `7: option.night.values: is required`},
		{`settles = "morale"`, `stop = "if-owed"`, `9: phase: every phase is passed over when nothing is owed, so play would never stop`},
		{`settles = "morale"`, `settles = "tea"`, `10: phase.shoot.settles: unknown duty "tea"`},
		{`"fire", settles`, `"fier", settles`, `10: phase.shoot.verbs: unknown entry "fier"; did you mean "fire"?`},
		{`fight =`, `Shoot =`, `11: phase.Shoot: "shoot" is declared twice`},
		{`["line", "square"]`, `[]`, `15: troop.infantry.formations: is required`},
		{`{ line = 6 }`, `{ lien = 6 }`, `17: troop.infantry.move.lien: unknown formation "lien"; did you mean "line"?`},
		{`long = 6`, `long = 2`, `27: weapon.musket.long: must be at least the short range of 3`},
		{`, rule = "4.1"`, ``, `27: weapon.musket.source: what is published must cite its rule, as in rule = "12 B"`},
		{`retire.value = 4`, ``, `32: number.retire: is required`},
		{`retire.value = 4`, `retire.label = "x"`, `39: number.retire.value: is required`},
		{`dice = "2d6"`, ``, `41: table.fire.dice: is required`},
		{`to = 6,`, `from = 2, to = 6,`, `46: table.fire.rows: gap: no row covers 1 or less`},
		{`from = 7,`, `from = 8,`, `47: table.fire.rows: gap: no row covers 7`},
		{`from = 7,`, `from = 5,`, `47: table.fire.rows: overlap: two rows cover 5 to 6`},
		{`to = 9,`, `to = 3,`, `47: table.fire.rows: from 7 is above to 3`},
		{`from = 10,`, `from = 10, to = 12,`, `48: table.fire.rows: gap: no row covers 13 or more`},
		{`"miss"`, `"mis"`, `46: table.fire.rows.result: unknown result "mis"; did you mean "miss"?`},
		{`loss = 1`, `loss = -1`, `47: table.fire.rows.loss: must be from 0 to 1000000, not -1`},
		{`value = -3, `, ``, `52: table.fire.modifier.long: needs value or times`},
		{`"charging"`, `"chargng"`, `53: table.fire.modifier.cover.when.target.is: unknown circumstance "chargng"; did you mean "charging"?`},
		{`[table.morale]`, `[table.nerve]`, `41: table.morale: is required`},
		{`[table.melee]`, "[table.move]\nread = 'higher'\n[table.melee]", `60: table.move.dice: is required`},
		{`from = 1, to = 3`, `from = 1, to = 2`, `58: table.morale.rows: gap: no row covers 3`},
		{`from = 0, to = 1`, `from = 1, to = 1`, `62: table.melee.rows: gap: no row covers 0`},
	} {
		if _, err := edited(t, c.old, c.changed); err == nil || err.Error() != "club.toml:"+c.want {
			t.Errorf("%s → %s:\ngot  %v\nwant club.toml:%s", c.old, c.changed, err, c.want)
		}
	}
}

func TestProblemsOfEveryKindComeTogether(t *testing.T) {
	_, err := edited(t, "target = true", "targt = true", `"Line"`, `"lin"`, "from = 7,", "from = 8,")
	if err == nil || strings.Count(err.Error(), "club.toml:") != 3 {
		t.Errorf("want three problems, got\n%v", err)
	}
}

func TestADeckStandsInForDice(t *testing.T) {
	const thirteen = "[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 1, 2, 3]"
	deck := "[deck]\nactivation = " + thirteen + "\nplain = " + thirteen + "\ncircled = "
	r, err := edited(t, `dice = "2d6"`, "", "[grade]", deck+thirteen+"\n[grade]")
	if err != nil || !strings.Contains(Describe(r), "DECK (house)") {
		t.Fatal(err)
	}
	_, err = edited(t, "[grade]", deck+"[1]\n[grade]")
	if want := "club.toml:26: deck.circled: must have 13 numbers, ace to king, not 1"; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestCheckAStoredRuleSet(t *testing.T) {
	r, err := Load(clubFile, books)
	if err != nil {
		t.Fatal(err)
	}
	data, err := json.Marshal(r)
	if err != nil {
		t.Fatal(err)
	}
	var stored rulebook.Rules
	if err := json.Unmarshal(data, &stored); err != nil || !reflect.DeepEqual(&stored, r) || Check(&stored, club) != nil {
		t.Fatalf("the rule set did not survive being stored: %v", err)
	}
	stored.Table("fire").Rows[1].From = new(8)
	if err, want := Check(&stored, club), "club: table.fire.rows[2]: gap: no row covers 7"; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
	stored.Troops = append(stored.Troops, nil)
	if Check(&stored, club) == nil {
		t.Error("a null troop type was accepted")
	}
}

func TestDescribe(t *testing.T) {
	r, err := edited(t, "Everyone fires.", strings.Repeat("Everyone fires. ", 20)+strings.Repeat("砲", 90))
	if err != nil {
		t.Fatal(err)
	}
	page := Describe(r)
	for line := range strings.SplitSeq(page, "\n") {
		if uniseg.StringWidth(line) > pageWidth {
			t.Errorf("too wide: %s", line)
		}
	}
	const want = `
TABLE fire (published 4.2)
2d6
  Total       Result
  6 or less   miss
  7 to 9      hit, loses 1 figure
  10 or more  hit, loses 2 figures, unformed

  By    Modifier  When                             Source
  -3    long      long range                       house
  ×1/2  cover     target: line, cover or charging  house
`
	if !strings.Contains(page, want) || !strings.Contains(page, "musket  3      6     published 4.1") {
		t.Errorf("the fire table or the musket is wrong in\n%s", page)
	}
}
