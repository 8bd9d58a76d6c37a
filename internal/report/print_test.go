package report

import (
	"html"
	"regexp"
	"strings"
	"testing"

	"s7tui/internal/engine/forces"
	"s7tui/internal/enginetest"
	"s7tui/internal/rulebook"
	"s7tui/internal/view"
)

var (
	british = forces.Seat{Side: "British", Player: true}
	games   = []string{"system7", "bertonian", "morale-napoleon", "tracker"}
	markup  = regexp.MustCompile(`(?s)<style>.*</style>|<[^>]*>`)
)

const (
	guards = `101 British name=Guards men=600 command=Dilkes grade=elite formation=line`
	ligne  = `201 French name=Ligne men=600`
)

func printed(t *testing.T, b *enginetest.Battle, seat forces.Seat, sheet Sheet) string {
	t.Helper()
	var page strings.Builder
	if err := Print(&page, view.New(b.State, seat), sheet); err != nil {
		t.Fatal(err)
	}
	return page.String()
}

// words is a page as it reads.
func words(page string) string {
	return strings.Join(strings.Fields(html.UnescapeString(markup.ReplaceAllString(page, " "))), " ")
}

func reads(t *testing.T, page string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(words(page), phrase) {
			t.Errorf("no %q in: %s", phrase, words(page))
		}
	}
}

func TestCardHoldsWhatStaysTrue(t *testing.T) {
	b := enginetest.New(t, "system7", enginetest.Units(guards, ligne))
	b.Do("fire 101 201 4", "loss 101 7", "disorder 101")
	page := printed(t, b, british, Cards)
	reads(t, page, "Dilkes 101 Guards elite infantry, musket 23 of 30 SP", "• line 8 cm column 12 cm",
		"• disordered", "Range short 5, long 10 cm Grade morale 3 Rout 16 cm")
	if n := strings.Count(page, "<i>×</i>"); n != 7 {
		t.Errorf("%d boxes struck, want 7", n)
	}
}

func TestBoxes(t *testing.T) {
	rules := &rulebook.Rules{Words: rulebook.Words{Strength: "men"}}
	for _, c := range []struct {
		full, left, boxes, struck int
		each                      string
	}{
		{60, 59, 60, 1, ""},
		{61, 61, 31, 0, "2 men"},
		{611, 541, 31, 3, "20 men"}, // 70 lost is three whole twenties
		{611, 1, 31, 30, "20 men"},
		{611, 0, 31, 31, "20 men"},
		{1_000_000, 1_000_000, 50, 0, "20000 men"},
	} {
		got := tallyOf(rules, &view.Secrets{Full: c.full, Counters: []forces.Counter{{Full: c.full, Left: c.left}}})
		count := map[bool]int{}
		for _, run := range got.Counters[0].Runs {
			for _, struck := range run {
				count[struck]++
			}
		}
		if count[true]+count[false] != c.boxes || count[true] != c.struck || got.Each != c.each {
			t.Errorf("%+v: got %v, each %q", c, count, got.Each)
		}
	}
}

func TestLabelsGoByCounter(t *testing.T) {
	b := enginetest.New(t, "system7", enginetest.Units(guards, `102 British name=Lost men=600`, ligne)+
		enginetest.Generals("1 British name=Graham"))
	b.Do("remove 102")
	reads(t, printed(t, b, forces.Referee, Labels),
		"Gen. 1 Graham L 101 Guards 2 101 Guards 3 101 Guards 4 101 Guards 5 101 Guards G 101 Guards French", "G 201 Ligne")
}

func TestReferenceFollowsTheRulesInPlay(t *testing.T) {
	scenario := enginetest.Units(guards, ligne)
	reads(t, printed(t, enginetest.New(t, "system7", scenario, "abort=basic"), british, Reference),
		"How a charge may be called off basic published 12 C.3", "The turn house",
		"Weapon musket rifle carbine pistol Short 5 8 3 1 Long 10 16 6 3")
	reads(t, printed(t, enginetest.New(t, "bertonian", scenario), british, Reference),
		"Deck house Card A 2 3 4 5 6 7 8 9 10 J Q K Activation 1 2 2 2 3 3 3 3 3 4 4 4 5", "Small arms published Range",
		"morale published Morale b, unless marked", "ditch, marsh, earthwork, building obstacle",
		"in line unit: line published Morale a", "a general is with it unit: general house")
}

func TestEnemySecretsChangeNothing(t *testing.T) {
	for _, rules := range games {
		plain := enginetest.New(t, rules, enginetest.Units(guards, ligne)+enginetest.Generals("2 French name=Victor"))
		secret := enginetest.New(t, rules, enginetest.Units(guards, `201 French name=Ligne men=450 grade=elite`,
			`202 French men=500 hidden=true command=Ambush`, `203 French men=500 arrives=4`)+
			enginetest.Generals("2 French name=Victor rating=good"))
		secret.Do("loss 201 1")
		for _, sheet := range SheetsOf(view.New(plain.State, british)) {
			page := printed(t, plain, british, sheet)
			if page != printed(t, secret, british, sheet) || strings.Contains(page, "Ligne") || strings.Contains(page, "Victor") {
				t.Errorf("%s %s tell of the enemy", rules, sheet)
			}
		}
		if printed(t, plain, forces.Referee, Cards) == printed(t, secret, forces.Referee, Cards) {
			t.Errorf("%s: the referee's cards miss the secrets", rules)
		}
	}
}

func TestSharedTableGetsNoSecrets(t *testing.T) {
	b := enginetest.New(t, "system7", enginetest.Units(guards, ligne, `202 French name=Ambush men=500 hidden=true`))
	table := forces.Seat{Player: true}
	var page strings.Builder
	if err := Print(&page, view.New(b.State, table), Cards); err == nil || page.Len() > 0 {
		t.Errorf("cards were printed: %v", err)
	}
	labels := printed(t, b, table, Labels)
	if strings.Count(labels, "Ligne") != 1 || strings.Contains(labels, "Ambush") {
		t.Errorf("labels tell of counters or hidden units: %s", words(labels))
	}
}

func TestNamesStayText(t *testing.T) {
	const name = `<script src=x>&amp;`
	b := enginetest.New(t, "system7", enginetest.Units(`101 British men=600 name="`+name+`" command="`+name+`"`, ligne))
	b.State.Title = name + "\u202e"
	for _, sheet := range SheetsOf(view.New(b.State, british)) {
		page := printed(t, b, forces.Referee, sheet)
		reads(t, page, name)
		if found := regexp.MustCompile("<script|<link|<img|url\\(|@import|\u202e").FindString(page); found != "" {
			t.Errorf("%s holds %q", sheet, found)
		}
	}
}
