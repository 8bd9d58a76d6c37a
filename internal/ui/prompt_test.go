package ui

import (
	"fmt"
	"strings"
	"testing"

	"s7tui/internal/game"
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
	d := play(t, game.Settings{Scenario: "barrosa"}, small).press("110f205 ").sees("canister range only")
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
