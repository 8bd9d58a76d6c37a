package ui

import (
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/engine/forces"
	"s7tui/internal/text"
	"s7tui/internal/ui/battle"
	"s7tui/internal/ui/keyref"
	"s7tui/internal/ui/kit"
)

func TestAVolleyByTouch(t *testing.T) {
	atBothSizes(t, func(t *testing.T, s kit.Size) {
		d := play(t, theMill, s).press("107").sees("▸  107", "─ 107 2/87th Foot ─", "Strength", "Turn 1")
		d.press("f").sees("> fire 107", "205  1/8e Ligne, column")
		d.press("205 4").sees("Odds", "mean", "─ 205 1/8e Ligne ─")
		d.press("⏎").entered("fire 107 205 4").reads(d.last().Text)
		if len(d.last().Warnings) == 0 {
			t.Fatal("firing out of phase should warn")
		}
		d.reads(d.last().Warnings[0])
	})
}

func TestAVolleyFromTheLists(t *testing.T) {
	atBothSizes(t, func(t *testing.T, s kit.Size) {
		d := play(t, theMill, s).press("107⏎").sees("f fire", "c charge")
		d.press("f⏎").sees("─ 205 1/8e Ligne ─").press("↓").sees("─ 206 1/9e Légère ─")
		d.press("⏎").sees("> fire 107 206", "▸ short").press("⏎").sees("enter make the entry")
		d.press("⏎").entered("fire 107 206 short")
	})
}

func TestEnterCommitsAPickMadeByItsPrefix(t *testing.T) {
	d := play(t, theMill, small).press("107osq⏎").entered("form 107 square")
	d.press("101oco⇥").sees("> form 101 column").entered("form 107 square")
}

func TestARefusedLineStaysWithItsReason(t *testing.T) {
	d := play(t, theMill, small).press("107f205 999⏎").sees("> fire 107 205 999", "✗", "range")
	if d.game.Entries() != 0 {
		t.Fatal("a refused line was entered")
	}
	d.press("⌫⌫⌫4⏎").entered("fire 107 205 4")
	d.press(":fier 107⏎").sees("> fier 107", `"fire"`)
}

func TestAMistypedNumberNeverActsOnAnotherUnit(t *testing.T) {
	d := play(t, theMill, small).press("107199").sees("no such unit").press("l2⏎").sees("> loss 199 2", "no unit 199")
	d.press("⎋205l2⏎").entered("loss 205 2")
}

func TestKeysInABurstAllCount(t *testing.T) {
	d := play(t, theMill, small)
	d.Update(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune("107f205 4")})
	d.press("⏎").entered("fire 107 205 4")
	d.press(":").Update(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune("j"), Alt: true})
	d.lacks("> ").sees("▸ ▾ French")
}

func TestTheTablesOwnDiceAreAskedFor(t *testing.T) {
	settings := theMill
	settings.Dice = forces.TableDice
	d := play(t, settings, small).press("107t⏎").sees("Roll 2d6")
	d.press("7 1⏎").sees("cannot roll 7").press("⌫⌫⌫65⏎").entered("morale 107 roll=6,5")
}

func TestSpaceAlonePlaysATurnAndSaysWhatItWillDo(t *testing.T) {
	atBothSizes(t, func(t *testing.T, s kit.Size) {
		d := play(t, theMill, s)
		for d.view().Turn == 1 {
			d.sees("space  "+text.Capital(d.view().Next().Text), "▸ "+d.view().Phase.Title(), "Order of battle", "Strength")
			words := strings.Fields(d.view().Phase.Text)
			d.sees(words...).onward()
		}
	})
}

func TestSpaceOpensWhatIsOwed(t *testing.T) {
	d := play(t, theMill, small).press("210c107 9⏎").sees("!107", "107 owes a reaction")
	for d.view().Next().Line != "react 107" {
		d.onward()
	}
	d.press(" ").sees("> react 107", "square").press("sq⏎").entered("react 107 square")
}

func TestTheLogExplainsAnEntry(t *testing.T) {
	atBothSizes(t, func(t *testing.T, s kit.Size) {
		d := play(t, theMill, s).press("107f205 4⏎")
		working := d.last().Workings[0]
		d.press("101l1⏎⇥⇥⇥↑").sees("▸ #1").press("⏎").sees("Dice", "fire 107 205 4").reads(working.Reading)
		for _, m := range working.Modifiers {
			d.reads(m.Amount() + " " + m.Label + " " + m.Cite())
		}
	})
}

func TestUndoAndRedo(t *testing.T) {
	d := play(t, theMill, small).press("u").sees("nothing to undo").press("107l2⏎u").sees("Took back #1", "U redo").entered("")
	d.press("U").entered("loss 107 2")
}

func TestTheMenuSaysWhyNot(t *testing.T) {
	d := play(t, theMill, large).press("210⏎").sees("limber     ✗ has no guns", "c charge")
	d.press("⎋r").sees("> react 210", "✗ 210 1er Dragons has no charge to answer")
}

func TestCommandsHaveCardsAndActions(t *testing.T) {
	d := play(t, theMill, large).press("101↑").sees("─ Wheatley ─", "General")
	d.press("ocolumn⏎").entered("form Wheatley column")
	d.press("←").sees("+ Wheatley").lacks("┃    101 1/28th Foot").press("107").sees("▾ Wheatley", "▸  107")
	d.press("g").sees("British army", "100% fighting", "The mill, 10 points", "A draw")
}

func TestHelpListsEveryKeyAndQQuits(t *testing.T) {
	d, onField := play(t, theMill, kit.Size{W: 120, H: 200}).press("?"), play(t, theFord, kit.Size{W: 120, H: 400}).press("?")
	for _, a := range battle.Bindings() {
		if onField.reads(keyref.KeyName(a.Keys[0]) + " " + a.Help); a.Group != keyref.Mapping {
			d.reads(keyref.KeyName(a.Keys[0]) + " " + a.Help)
		}
	}
	if d.press("⎋b").sees("Hold the mill").press("⎋q"); !d.done {
		t.Fatal("q did not quit")
	}
}
