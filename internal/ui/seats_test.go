package ui

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/luck"
	"s7tui/internal/game/newgame"
	"s7tui/internal/ui/battle"
	"s7tui/internal/ui/cards"
	"s7tui/internal/ui/curtain"
	"s7tui/internal/ui/kit"
)

func (d driver) seated() forces.Seat {
	if b := d.battle(); b != nil {
		return b.Seat
	}
	return forces.Seat{Player: true}
}

// relaunched closes the game and opens it as play --as does.
func (d driver) relaunched(seat string) driver {
	d.Helper()
	if err := d.close(); err != nil {
		d.Fatal(err)
	}
	return launchWith(d.TB, Options{Path: d.game.Path(), Seat: seat}, d.size)
}

func TestTwoPlayABertonianTurnWithoutSeeingEachOthersCards(t *testing.T) {
	atBothSizes(t, func(t *testing.T, s kit.Size) {
		d := play(t, newgame.Settings{Scenario: "barrosa", Rules: "bertonian"}, s).relaunched("table")
		// A card is secret while it is in a hand, or is a bid that has not been answered.
		var bid []luck.Card
		opened := map[forces.Side]int{}
		check := func() {
			for _, side := range []forces.Side{"British", "French"} {
				secret := d.view().Hand(side)
				if side == "British" && len(d.view().Hand("French")) == 6 {
					secret = append(secret, bid...)
				}
				for _, card := range secret {
					if d.seated().Side != side {
						d.lacks(card.String())
					}
				}
			}
		}
		bid = d.view().Hand("British")
		for keys := 0; d.view().Turn == 1; keys++ {
			if keys > 40 {
				t.Fatalf("the turn does not end:\n%s", d.text())
			}
			switch screen := d.host.Screen.(type) {
			case *curtain.Screen:
				side := forces.Side("British")
				if !strings.Contains(d.text(), "British player alone") {
					side = "French"
				}
				d.sees(string(side) + " player alone")
				opened[side]++
				d.lacks("Order of battle").press(" ").sees("when you are ready").press("⏎")
				d.sees(string(side)+" seat", "small number: activations", d.view().Hand(side)[0].String())
			case *battle.Screen:
				if screen.EntryLine() != nil {
					d.press("⏎")
					break
				}
				d.sees("Table seat").press("Ⓟ")
				check()
				d.press("⎋L↑w")
				check()
				d.press("⎋⎋ ")
			}
			check()
		}
		if d.sees("Table seat"); opened["British"] != 2 || opened["French"] != 2 {
			t.Errorf("seats were opened %v, want each once to bid and once to activate", opened)
		}
	})
}

func TestNothingOfASeatRemainsAfterIt(t *testing.T) {
	d := play(t, theMill, large).press("S⏎")
	const look = "Ⓟ⎋Ⓞ"
	before, tried := d.View(), d.press(look).View()
	d.press("Sfre⏎").lacks("Order of battle").press("⏎").sees("French seat", "Strength")
	d.press(":nonsense⏎⎋:note ambushⓄ205+vd⏎S⏎")
	if d.View() != before || d.press(look).View() != tried {
		t.Errorf("the table seat has changed:\n%s", d.text())
	}
	d.press("Ⓟ").lacks("nonsense")
}

func TestCurtains(t *testing.T) {
	d := play(t, theMill, small).relaunched("french").sees("French player alone").lacks("The mill")
	d.press("⎋").sees("Table seat").lacks("Strength").press("Sref⏎").sees("referee alone").press("⏎").sees("Referee", "Strength")
	d.press("Scur⏎").sees("Curtains are off").press("Sbri⏎").sees("British seat")
}

func TestAnUnknownSeatIsRefusedAndLetsGoOfTheGame(t *testing.T) {
	d := play(t, theMill, small)
	if err := d.close(); err != nil {
		t.Fatal(err)
	}
	if err := newModel(d.machine, kit.NewTheme(true)).open(Options{Path: d.game.Path(), Seat: "Swiss"}); err == nil || !strings.Contains(err.Error(), "British") {
		t.Fatalf("got %v, want the seats named", err)
	}
	d.resumed()
}

func TestAGameLeftAmongPlayersResumesAtTheTable(t *testing.T) {
	ownDataFolder(t)
	d := launch(t, "", small).press("⏎⏎⏎↓↓↓↓→→g⏎").sees("when you are ready").press("⏎").sees("British seat")
	for _, want := range []string{"Table seat", "Referee"} {
		if err := d.close(); err != nil {
			t.Fatal(err)
		}
		d = launch(t, "", small).press("⏎").sees(want).press("Sref⏎⏎")
	}
}

func TestASoloPlayerResumesAtHisOwnSeatWithNoCurtain(t *testing.T) {
	ownDataFolder(t)
	d := launch(t, "", small).press("⏎⏎⏎↓↓←g⏎").sees("British seat", "31/31 SP")
	resumes := func(seat string) {
		t.Helper()
		if err := d.close(); err != nil {
			t.Fatal(err)
		}
		d = launch(t, "", small).press("⏎").sees(seat, "Order of battle")
	}
	resumes("British seat")
	if err := os.WriteFile(d.game.Path()+".table", []byte("Prussian"), 0o600); err != nil {
		t.Fatal(err)
	}
	resumes("Table seat")
}

func TestAnOrderBegunAtTheTableIsFinishedInPrivate(t *testing.T) {
	d := play(t, theMill, small).relaunched("table").press(":order leval ").sees("French side's secret")
	d.press("⏎⏎").sees("French seat", "> order leval").press("attack⏎").entered("order leval attack").sees("Table seat").lacks("attack")
}

func TestAPlayerIsOfferedNoRulings(t *testing.T) {
	d := play(t, theMill, kit.Size{W: 120, H: 200}).press("205l1⏎101l1⏎").relaunched("British").press("⏎⎋")
	ruling := regexp.MustCompile(`(?i)#\d|\b(fix|strike|force|set U|adopt)\b`)
	for _, keys := range []string{"", "?", "L", "w", "R", "⏎", ":", "107f205 99", "e"} {
		if found := ruling.FindString(d.press(keys).text()); found != "" {
			t.Errorf("after %q the screen has %q:\n%s", keys, found, d.text())
		}
		d.press("⎋")
	}
	d.press("205").sees("steady").lacks("Strength").press("107f205 4").sees("Estimate")
}

// secretMill is the mill with French secrets of some sort, and so many entries that only they may know of.
func secretMill(t *testing.T, r *rand.Rand) driver {
	source, err := os.ReadFile(theMill.Scenario)
	if err != nil {
		t.Fatal(err)
	}
	one := func(of ...string) string { return of[r.IntN(len(of))] }
	british, french, _ := strings.Cut(string(source), "id = 205")
	french = regexp.MustCompile(`men = \d+`).ReplaceAllStringFunc(french, func(string) string {
		return fmt.Sprintf("men = %d\ngrade = %q", 400+r.IntN(400), one("conscript", "regular", "veteran", "elite"))
	})
	hidden := r.IntN(3)
	for i := range hidden {
		french += fmt.Sprintf("\n[[unit]]\nid = %d\nside = \"French\"\ncommand = %q\nname = \"Ambush %d\"\nmen = 500\n%s\n",
			211+i, one("Leval", "Reserve"), i, one("hidden = true", "arrives = 5"))
	}
	path := filepath.Join(t.TempDir(), "mill.toml")
	if err := os.WriteFile(path, []byte(british+"id = 205"+french), 0o600); err != nil {
		t.Fatal(err)
	}
	d := play(t, newgame.Settings{Scenario: path}, small).press("Sfre⏎⏎")
	for _, public := range []string{"form 206 column", "disorder 205"} {
		d.press(":" + public + "⏎").entered(public)
		for range r.IntN(3) {
			order := "order leval " + one("attack", "hold")
			d.press(":" + order + "⏎").entered(order)
		}
	}
	return d.relaunched("British")
}

func TestASidesScreensDoNotDependOnTheEnemysSecrets(t *testing.T) {
	const tour = "⏎⎋G↑↑↑↑↑205⇥⇥⇥↑↑⏎⎋⎋H⎋R⎋w⎋uU⏎⎋C→↓⎋211⏎v⇟⎋/amb⎋107⏎⇟⎋f⇟⎋f205 4⎋c210 3⎋f211 4⏎⎋:loss 205 1⏎⎋:fire 107 amb⏎⎋Ⓟ↑↑⎋101l1⏎ L↑↑⎋"
	var first []string
	for seed := range uint64(6) {
		d := secretMill(t, rand.New(rand.NewPCG(seed, 0))).resize(large)
		for i, key := range []rune(tour) {
			if frame := d.press(string(key)).View(); seed == 0 {
				first = append(first, frame)
			} else if frame != first[i] {
				t.Fatalf("game %d differs after %q:\n%s\n%s", seed, string([]rune(tour)[:i+1]), frame, first[i])
			}
		}
		d.sees("British seat", "205 1/8e Ligne", "1/28th Foot  -1 SP")
	}
}

func TestTheCardsViewShowsOneSideFromItsOwnView(t *testing.T) {
	d := play(t, theMill, small).press("205C").sees("French Leval", "205 1/8e Ligne", "206 1/9e Légère", "Strength", "cards 1–2 of 2")
	d.lacks("British").press("→").sees("French army", "of 3").resize(kit.Size{W: 40, H: 14}).sees("cards 1–1").press("↓↓↓").sees("cards 3–3", "206 1/9e")
	if grid := d.host.Screen.(*cards.Screen); grid.Seat.Side != "French" {
		t.Errorf("the grid is drawn for %v", grid.Seat)
	}
	d.press("↑").sees("cards 2–2").press("⎋").resize(small).sees("Referee", "▸  205")
}

func TestPaperIsWrittenBesideTheGameFromTheSeatsView(t *testing.T) {
	d := play(t, theMill, kit.Size{W: 200, H: 40}).press("Sfre⏎⏎Wcards⏎").sees("game-french-cards.html")
	page, err := os.ReadFile(filepath.Join(filepath.Dir(d.game.Path()), "game-french-cards.html"))
	if err != nil || !strings.Contains(string(page), "Dragons") || strings.Contains(string(page), "28th") {
		t.Fatalf("the French cards are wrong (%v):\n%s", err, page)
	}
}

func TestThePlayersScreensFitEverySize(t *testing.T) {
	d := play(t, theMill, small)
	for _, keys := range []string{"C", "⎋P", "r", "⎋⎋W", "⎋S", "fre⏎", "⏎"} {
		d.press(keys)
		for _, s := range []kit.Size{{W: 1, H: 1}, {W: 7, H: 2}, {W: 10, H: 3}, {W: 30, H: 8}, {W: 56, H: 23}, small, large} {
			lines := strings.Split(d.resize(s).View(), "\n")
			if len(lines) != s.H || slices.ContainsFunc(lines, func(line string) bool { return kit.Width(line) != s.W }) {
				t.Fatalf("after %q the screen is not %v:\n%s", keys, s, d.text())
			}
		}
	}
}

func TestAUnitAddedInSecretLeavesNoGapInTheNumbers(t *testing.T) {
	d := play(t, newgame.Settings{Scenario: "barrosa"}, small).press(":add British Ambush men=500 hidden⏎:detach 101⏎")
	french := forces.Seat{Side: "French", Player: true}
	if got := d.game.Entry(french, 2).Text; !strings.Contains(got, "as unit 113") {
		t.Errorf("the French are told: %s", got)
	}
}
