package ui

import (
	"os"
	"strings"
	"testing"

	"s7tui/internal/game/newgame"
	"s7tui/internal/report"
	"s7tui/internal/ui/kit"
)

func TestTheReportIsShownAndWritten(t *testing.T) {
	d := play(t, newgame.Settings{Scenario: "barrosa"}, kit.Size{W: 80, H: 24})
	d.press(":loss 101 10⏎A").sees("A narrow French victory, as things stand", "Start", "96% steady", "Whole army", "write HTML")
	for key, format := range map[string]report.Format{"h": report.HTML, "m": report.Markdown, "c": report.CSV} {
		d.press(key).sees("Saved").press("A")
		page, err := os.ReadFile(strings.TrimSuffix(d.game.Path(), ".s7") + "-referee-report." + string(format))
		if err != nil || !strings.Contains(string(page), "2/1st Guards") {
			t.Errorf("%s: %v\n%s", format, err, page)
		}
	}
}

func TestTheReportTellsTheStoryWithWholeNames(t *testing.T) {
	d := play(t, theMill, small).press(":assign 107 The Second Provisional Brigade of the Reserve Division⏎210c107 20⏎:react 107 evade⏎A")
	d.reads("forced an evasion")
	d.press("m").sees("Saved", "After-action report").press("⇟").sees("The Second Provisional", "Division").lacks("…")
}

func TestALessonWritesNoReportUntilItIsSaved(t *testing.T) {
	ownDataFolder(t)
	launch(t, "", small).press("↓↓↓⏎Ah").sees("no file to write beside")
}
