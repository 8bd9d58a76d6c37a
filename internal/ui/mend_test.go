package ui

import (
	"testing"

	"s7tui/internal/ui/kit"
)

func TestFixingFromTheLog(t *testing.T) {
	atBothSizes(t, func(t *testing.T, s kit.Size) {
		d := play(t, theMill, s).press("107l2⏎101l1⏎L↑").sees("e fix", "d strike").press("e").sees("> fix 1 loss 107 2")
		d.press("⌫5⏎").entered("fix 1 loss 107 5").press("L↑↑").sees("▸ #1 [fixed by #3]")
		if u, _ := d.view().Unit(107); u.Losses != 5 {
			t.Errorf("107 has lost %d, want 5", u.Losses)
		}
		d.press("e").sees("> fix 1 loss 107 5").press("⎋d").sees("> strike 1").press("⎋uL").lacks("fixed by")
	})
}

func TestStrikingFromAUnitsHistory(t *testing.T) {
	d := play(t, theMill, large).press("107l2⏎101l1⏎107l3⏎H").sees("History of 107").lacks("#2")
	d.press("↑d").sees("> strike 1").press("⏎").entered("strike 1").sees("#1 [struck]", "T1 [struck]")
	d.press("107f205 999 force⏎").sees("#5 [ruling]")
}

func TestALongPreviewScrolls(t *testing.T) {
	d := play(t, theMill, kit.Size{W: 32, H: 10}).press("107f205 4⏎205t⏎205f107 4⏎205t⏎:strike 1").sees("more: pgup, pgdn")
	d.press("⇟⇟⇟⇟⇟⇟⇟⇟").sees("(morale 205).", "> strike 1").lacks("is struck").press("⏎").entered("strike 1")
}

func TestTheRecapLetsTypingThrough(t *testing.T) {
	d := play(t, theMill, small).lacks("left off").press(":note Ann has the French⏎101l1⏎101l1⏎101l1⏎101l1⏎210c107 9⏎")
	d = d.resumed().sees("Where you left off", "Turn 1 · Orders", "107 owes a reaction", "#6", "Ann has the French")
	d = d.press("205l1⏎").entered("loss 205 1").resumed()
	d.press("⏎").lacks("left off").lacks("type to narrow")
}

func TestAnEntryThatCannotBeMendedKeepsTheLogOpen(t *testing.T) {
	d := play(t, theMill, small).press("107l2⏎nLe").sees("cannot be mended", "▸ #2")
	d.press("↑").lacks("cannot be mended").press("e").sees("> fix 1 loss 107 2")
}
