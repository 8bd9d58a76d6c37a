package ui

import (
	"fmt"
	"strings"
	"testing"

	"s7tui/internal/engine/forces"
	"s7tui/internal/game/newgame"
	"s7tui/internal/text"
)

func TestAPickThatLeavesNothingToAddMakesTheEntry(t *testing.T) {
	d := play(t, skirmish, small).press("101o↓").sees("enter make the entry").press("⏎")
	if !strings.HasPrefix(d.last().Line, "form 101 ") {
		t.Fatalf("one enter did not change formation:\n%s", d.text())
	}
	d.press("u101o⏎").sees("> form 101 ").press("⎋U")
	// Circumstances could still follow the range.
	d.press("u101f201 ↓").sees("enter take long").press("⏎").sees("flank").lacks("canister").press("⏎").entered("fire 101 201 long")
	d.press("202c101 ").sees("half its move").press("20⏎ square ").lacks("short range").press("⎋ fire ").sees("within short range")
}

func TestAMoveTakesABareDistance(t *testing.T) {
	d := play(t, skirmish, small)
	d.press("201m4⏎").reads("moves 4 cm forward")
	d.press("201mback 2 cm⏎").reads("moves 2 cm back")
	d.press("201m1 1⏎").sees("✗")
}

func TestCanisterNeedsNoDistance(t *testing.T) {
	d := play(t, newgame.Settings{Scenario: "barrosa"}, small).press("110f205 ").sees("canister range only")
	d.press("canister⏎").entered("fire 110 205 canister").reads("fires canister on 205")
	d.press("111f205 20 ").sees("the usual shot")
}

func TestAKeysNameWorksOnTheLine(t *testing.T) {
	play(t, skirmish, small).press(":print").sees("The key W").press("⏎").sees("Base labels")
	play(t, skirmish, small).press(":Report⏎").sees("After-action report")
}

func TestAMeleeSaysWhoseRollIsWhoseAndHowStrong(t *testing.T) {
	d := play(t, theMill, large).press(":melee 210 107⏎w").sees("Melee, for 210", "Melee, for 107")
	horse, _ := d.view().Unit(210)
	troop := d.view().Rules.Troop(horse.Type)
	d.reads(fmt.Sprintf("(%d SP × %g for %s)", horse.Full, troop.Weight, troop.Title()))
}

func TestACorrectionIsSetOutInParts(t *testing.T) {
	play(t, theMill, small).press("107l2⏎:fix 1 loss 101 2").sees("\n What changes now:").press("⏎").sees(" What changes now: 107")
}

func TestEnterNeverGuessesAtAPartlyTypedWord(t *testing.T) {
	for line, reason := range map[string]string{
		"rout 20":       "There is no unit 20",
		"remove duncan": `"duncan" could be 110 Duncan's Right or 111 Duncan's Left`,
		"form 101 s":    `"s" could be square or skirmish`,
	} {
		d := play(t, barrosa, small).press(":"+line).sees("More than one choice fits", "↑↓ choose").lacks("enter make").lacks("enter take")
		if picks := strings.Join(d.battle().EntryLine().Picks(small, small.W), "\n"); picks == "" || strings.Contains(picks, "▸") {
			t.Errorf("%s: the list should show with nothing highlighted:\n%s", line, picks)
		}
		if d.press("⏎").sees("> " + line).reads(reason); d.game.Entries() != 0 {
			t.Errorf("%s entered %q", line, d.last().Line)
		}
	}
}

func TestEnterTakesAPickThatWasMovedToOrTheOnlyOneThatFits(t *testing.T) {
	d := play(t, barrosa, small).press(":remove duncan↓↓").sees("enter make the entry").press("⏎").entered("remove 111")
	d.press("101osq").sees("enter make the entry").press("⏎").entered("form 101 square")
	play(t, theMill, small).press(":rout 21⏎").entered("rout 210")
}

func TestAWordThatNamesOneThingIsNotTakenForAnother(t *testing.T) {
	d := play(t, theMill, small).press(":add British Picket men=200⏎:add British Pickets men=200⏎:remove picket⏎").entered("remove picket")
	d.press(":rout picket⏎").sees("✗").entered("remove picket")
	d.press("⎋" + strings.Repeat(":note so⏎", 6) + "107l1⏎:strike 1⏎")
	if before := d.game.Entries(); d.press(":strike 1⏎").game.Entries() != before {
		t.Errorf("striking entry 1 again entered %q", d.last().Line)
	}
}

func TestTheStartOfAWordThatTheUnitCannotUseGetsTheRealReason(t *testing.T) {
	d := play(t, barrosa, small).press(":charge 101 213 5⏎")
	for short, whole := range map[string]string{
		"form 213 sq":              "form 213 square",
		"react 213 sq":             "react 213 square",
		"form 101 unl":             "form 101 unlimbered",
		"move 214 forward form=sq": "move 214 forward form=square",
		"fire 102 205 4 cani":      "fire 102 205 4 canister",
	} {
		_, want := d.game.Do(d.seated(), whole)
		if _, got := d.game.Do(d.seated(), short); want == nil || got == nil || got.Error() != want.Error() {
			t.Fatalf("%s is refused with %v, and %s with %v", short, got, whole, want)
		}
		d.press(":" + short + "⏎").reads(text.Capital(want.Error()))
		d.press("⎋")
	}
	const usable = `"sq" is only the start of a word; did you mean "square"?`
	if _, err := d.game.Do(d.seated(), "form 102 sq"); err == nil || err.Error() != usable {
		t.Errorf("got %v, want %s", err, usable)
	}
}

func TestTheCardFollowsTheLastUnitThatTheLineNames(t *testing.T) {
	for line, want := range map[string]forces.UnitID{
		"loss 107 101": 107, "fire 107 205 4": 205, "fire 107 205 4 fla": 205, "loss 2/87th 1": 107, "note 107 is late": 0,
	} {
		if got := play(t, theMill, small).press(":" + line).battle().EntryLine().Target(); got != want {
			t.Errorf("%q turns to unit %d, want %d", line, got, want)
		}
	}
}

func TestEarlierLinesSkipTheEndOfAPhaseButNotOfATurn(t *testing.T) {
	d := play(t, theMill, small).press(":next turn⏎107l1⏎:NEXT⏎").entered("NEXT")
	d.press("Ⓟ").sees("> loss 107 1").press("Ⓟ").sees("> next turn")
	d.resumed().press("⎋Ⓟ").sees("> loss 107 1").press("Ⓟ").sees("> next turn")
}
