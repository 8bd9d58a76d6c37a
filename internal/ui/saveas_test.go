package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"s7tui/internal/game"
	"s7tui/internal/ui/lastseat"
)

const saveTitle = "Save the game under a new name"

func (d driver) deleteFile() driver {
	d.Helper()
	if err := os.Remove(d.game.Path()); err != nil {
		d.Fatal(err)
	}
	return d
}

// swapFile overwrites the game with another of the same size.
func (d driver) swapFile(t *testing.T) driver {
	rewrite(t, d.game.Path(), d.game.Path(), strings.ToUpper)
	return d
}

func (d driver) keptIn(name string) driver {
	d.Helper()
	if got := filepath.Base(d.game.Path()); got != name {
		d.Fatalf("the game is kept in %s, want %s:\n%s", got, name, d.text())
	}
	return d
}

func TestADeletedGameIsOfferedItsOldNameAtEachEntry(t *testing.T) {
	d := play(t, theMill, small).press("107l1⏎").deleteFile()
	d.press("107l2⏎").sees(saveTitle, "NOT SAVED").reads("moved or deleted")
	d.press("⎋").lacks(saveTitle).sees("> loss 107 2").entered("loss 107 1")
	d.press("⏎").sees(saveTitle).press("⏎").lacks("NOT SAVED").sees("now kept in").entered("loss 107 2").keptIn("game.s7")
	d.resumed().entered("loss 107 2").press("⎋u").entered("loss 107 1")
}

func TestAReplacedGameGoesOnUnderATypedName(t *testing.T) {
	d := play(t, theMill, small).press("107l1⏎107l2⏎").swapFile(t)
	d.press("u").sees(saveTitle, "game-2.s7").press("game⏎").reads("already exists")
	d.press("none/x⏎").reads("no such folder")
	d.press("ours⏎").keptIn("ours.s7").entered("loss 107 1")
	d.resumed().press("⎋:redo⏎").entered("loss 107 2")
}

func TestTheSeatAndThePhonesFollowAGameToItsNewName(t *testing.T) {
	d := play(t, theMill, small)
	link := d.press("P").link()
	d.press("⎋Stable⏎").swapFile(t).press("n⏎").keptIn("game-2.s7").entered("next")
	if seat := lastseat.Marked(d.game.Path()); seat != game.TableSeat || !opens(t, link) {
		t.Errorf("the seat is %s, or the link is dead", seat)
	}
}

func TestQuittingSavesAGameWhoseFileIsLost(t *testing.T) {
	d := play(t, theMill, small).press("107l1⏎Stable⏎").swapFile(t)
	if err := d.close(); err == nil || !strings.Contains(err.Error(), "game-2.s7") {
		t.Fatalf("quitting said %v", err)
	}
	if seat := lastseat.Marked(d.game.Path()); seat != game.TableSeat {
		t.Errorf("the copy would open at the %s seat", seat)
	}
	d.resumed().keptIn("game-2.s7").entered("loss 107 1")
}
