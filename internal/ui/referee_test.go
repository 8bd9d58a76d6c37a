package ui

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/speech"
	"s7tui/internal/game/newgame"
	"s7tui/internal/ui/kit"
)

// TestAnOrdinaryTurnTakesFewKeys plays the second turn of Barrosa: ten shots, six of them as in the first turn; three
// charges with their reactions and melees; whatever tests come of it all; and the ends of the phases.
func TestAnOrdinaryTurnTakesFewKeys(t *testing.T) {
	const most = 160
	atBothSizes(t, func(t *testing.T, s kit.Size) {
		d := play(t, barrosa, s).press("   101f201 8⏎102f202 8⏎110f205 30⏎111f206 30⏎211f103 30⏎212f106 30⏎")
		for d.view().Turn == 1 {
			d.onward()
		}
		began, keys := d.game.Entries(), 0
		press := func(typed string) {
			d.press(typed)
			keys += utf8.RuneCountInString(typed)
		}
		press(" 213c103 18⏎210c105 10⏎207c107 10⏎ sq⏎ st⏎ st⏎  ")
		press("101f⏎102f⏎110f⏎111f⏎211f⏎212f⏎106f206 6⏎108f208 6⏎204f101 8⏎209f108 6⏎")
		for d.view().Turn == 2 && keys <= most {
			if press(" "); d.battle().EntryLine() != nil {
				press("⏎")
			}
		}
		made := map[string]int{}
		for n := began + 1; n <= d.game.Entries(); n++ {
			made[strings.Fields(d.game.Entry(forces.Referee, n).Line)[0]]++
		}
		t.Logf("%d keys made %v", keys, made)
		if keys > most || made["fire"] != 10 || made["charge"] != 3 || made["react"] != 3 || made["melee"] != 3 || made["morale"] == 0 {
			t.Fatalf("%d keys made %v:\n%s", keys, made, d.text())
		}
	})
}

func TestTheLastVolleyIsShownAndThenRepeated(t *testing.T) {
	for _, rules := range []string{"system7", "tracker"} {
		d := play(t, newgame.Settings{Scenario: "barrosa", Rules: rules}, small).press("107f205+206 4.5⏎107f")
		d.sees("As last time: fire 107 205+206 4.5").press("⏎").entered("fire 107 205+206 4.5")
		d.press("107f207 3⏎").entered("fire 107 207 3").press(":remove 207⏎107f").lacks("last time")
	}
}

func TestCanisterIsOfferedInsideItsRange(t *testing.T) {
	d := play(t, barrosa, small).press("110f205 40").lacks("In canister range").press("⌫").sees("In canister range")
	d.press("⇥⏎").entered("fire 110 205 4 canister").press("107f205 4").lacks("In canister range")
}

func TestFreshTypingTakesThePlaceOfARefusedLine(t *testing.T) {
	d := play(t, barrosa, small).press("107f205 400⏎").sees("REFUSED > fire 107 205 400")
	d.press("106f205 4⏎").entered("fire 106 205 4").lacks("REFUSED")
	d.press("107f205 400⏎⌫⌫⏎").entered("fire 107 205 4")
	d.press("108f205 400⏎ force⏎").entered("fire 108 205 400 force")
	d.press("101f205 400⏎loss 101 1⏎").entered("loss 101 1")
	d.press("101f205 400⏎:loss 101 2⏎").entered("loss 101 2")
	d.press("101l⏎3⏎").entered("loss 101 3")
}

func TestTheQuestionForDiceTakesATotal(t *testing.T) {
	d := play(t, newgame.Settings{Scenario: "barrosa", Dice: forces.TableDice}, small).press("107f205 4⏎13⏎").sees("2d6 cannot total 13")
	d.press("⌫2").sees("A total of 12").press("⏎").entered("fire 107 205 4 total=12")
	d.press("101f201 4⏎35").sees("Dice showing 3 and 5").press("⏎").entered("fire 101 201 4 roll=3,5")
	d.press("213x102⏎3 4⏎7⏎").entered("melee 213 102 roll=3,4 total=7")
}

func TestWhoHasYetToAct(t *testing.T) {
	d := play(t, theMill, small).lacks("yet to").press("   ").sees("*107", "units yet to fire")
	before := len(d.view().Waiting().Units)
	d.press("107f205 4⏎").lacks("*107").sees(fmt.Sprint(before-1, " units yet to fire"))
	d.press("101vy⏎").sees("Only yet to act", "*101").lacks("┃    107")

	d = play(t, newgame.Settings{Scenario: "barrosa", Rules: "bertonian"}, large).press(":first french⏎:move 201⏎")
	if w := d.view().Waiting(); len(w.Units) != 12 || w.Units[0] != 202 {
		t.Errorf("of the 13 French units, %v have yet to %s", w.Units, w.Words)
	}
}

func TestAResultLeavesTheRosterTenRowsAndPutsTheGravestFirst(t *testing.T) {
	for _, rules := range []string{"system7", "morale-napoleon", "bertonian"} {
		d := play(t, newgame.Settings{Scenario: "albuera", Rules: rules}, small)
		for _, keys := range []string{":move french⏎", ":fire colborne+hoghton 207 2⏎", ":rout french⏎y", ":next turn force⏎"} {
			lines := strings.Split(d.press(keys).text(), "\n")
			if foot := slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, "┗") }); foot < 12 {
				t.Fatalf("%s: after %s the roster has %d rows:\n%s", rules, keys, foot-2, d.text())
			}
		}
		rows := d.game.Readout(forces.Referee, d.game.Entries())
		if rows[0].Weight != speech.Decisive || len(rows) < 10 {
			t.Errorf("%s: the first of %d rows is %+v", rules, len(rows), rows[0])
		}
		d.sees("The French army is broken.", "Verdict: A clear Allied victory", "more: w shows them all")
	}
}

func TestAResultHasALineToAUnit(t *testing.T) {
	d := play(t, barrosa, small).press("   107f205 4 loss=7⏎")
	d.sees("205 1/8e Ligne   -7 SP  is disordered.", "107 2/87th Foot         fires on")
	d = play(t, newgame.Settings{Scenario: "barrosa", Rules: "morale-napoleon", Dice: forces.TableDice}, small)
	d.press(":first british⏎ :move 101+102+103+105 roll=1,1,2,2,3,3,4,4⏎")
	if !regexp.MustCompile(`101 2/1st Guards +1" +102 2/3rd Guards +2"`).MatchString(d.text()) {
		t.Errorf("the moves are not a table:\n%s", d.text())
	}
}

func TestBothCardsShowWhileAVolleyIsTyped(t *testing.T) {
	play(t, barrosa, large).press("107f205 4").sees("─ 107 2/87th Foot ─", "─ 205 1/8e Ligne ─")
}

func TestACommandArrivesWithOneKey(t *testing.T) {
	d := play(t, barrosa, small).press(":set dilkes arrives 2⏎:next turn⏎").sees("Dilkes arrives: put its 5 units on the table")
	d.press(" ").entered("arrive 101+102+103+104+112")
}

func TestRemovingAWholeCommandAsksFirst(t *testing.T) {
	d := play(t, barrosa, small).press("107l1⏎:remove dilkes⏎⏎").sees("This removes the whole of Dilkes: 5 units").entered("loss 107 1")
	d.press("n").sees("> remove dilkes").entered("loss 107 1").press("⏎y").entered("remove dilkes")
	d.press(":rout 201+202⏎").entered("rout 201+202").press(":rout ruffin⏎").sees("This routs the whole of Ruffin: 4 units")
	d.press("107l2⏎").entered("loss 107 2") // the next call takes the place of a question that gets no answer
}

func TestAGeneralHasACardAndAMenu(t *testing.T) {
	d := play(t, barrosa, small).press("/general leval⏎").sees("General Leval", "in command", "Rating")
	d.press("⏎").lacks("remove").press("⏎wounded⏎").entered("general Leval wounded").sees("Leval is wounded")
	d.press("vg⏎").sees("Only generals", "Gen Graham", "wounded").lacks("Guards")
}

func TestSpaceListsTheChargesStillToBeDeclaredBeforeAnyReaction(t *testing.T) {
	d := play(t, barrosa, small).press(":order 112 charge⏎ 213c103 18⏎").sees("When all charges are declared")
	d.press(" ").sees("112 2nd KGL Hussars is ordered to charge").press("⏎201 18⏎").entered("charge 112 201 18")
	d.press(" st⏎").entered("react 103 stand").lacks("When all charges")
}
