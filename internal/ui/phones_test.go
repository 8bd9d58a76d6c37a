package ui

import (
	"net/http"
	"regexp"
	"strings"
	"testing"

	"s7tui/internal/ui/kit"
	"s7tui/internal/web"
)

func (d driver) link() string {
	return regexp.MustCompile(`http://127\.0\.0\.1:\S+`).FindString(d.sees("http://127.0.0.1:").text())
}

// opens reports whether a link gives a page.
func opens(t *testing.T, link string) bool {
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, link, nil)
	if err != nil {
		t.Fatal(err)
	}
	response, err := http.DefaultClient.Do(request)
	return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK
}

func TestPhonesAreOffUntilAskedForAndStopOnQuitting(t *testing.T) {
	d := play(t, theMill, small).lacks("phones on")
	old := d.press("P").sees("British · whole army").link()
	for _, row := range web.QR(old, false) {
		if !strings.Contains(d.View(), row) {
			t.Fatalf("the code is not whole, in black on white:\n%s", d.text())
		}
	}
	if d.press("r⎋").link() != old || !opens(t, old) {
		t.Fatal("the link does not work")
	}
	renewed := d.press("ry").link()
	if opens(t, old) || !opens(t, renewed) {
		t.Fatal("revoking did not replace the link")
	}
	d.press("→").sees("British · Wheatley").resize(kit.Size{W: 50, H: 12}).sees("too small").resize(small)
	d.press("x").lacks("phones on")
	last := d.press("P").link()
	if err := d.press("⎋").sees("phones on").close(); err != nil || opens(t, last) {
		t.Fatalf("the pages outlive the game (%v)", err)
	}
}

func TestPlayersWithNoRefereeEachGetTheirOwnPhoneLink(t *testing.T) {
	d := play(t, theMill, small).press("Stable⏎P").sees("take your own seat").lacks("phones on")
	french := d.press("SFrench⏎⏎P").sees("French · whole army").link()
	d.press("ry")
	for range 4 {
		d.lacks("British").press("←")
	}
	if opens(t, french) || !opens(t, d.link()) {
		t.Fatal("a player could not replace that side's link")
	}
	d.press("⎋S⏎").sees("Table seat", "phones on")
}

func TestTheASCIICodeKeepsItsColoursAndSaysWhatRoomItNeeds(t *testing.T) {
	d := play(t, theMill, small)
	d.theme.ASCII = true
	link := d.press("P").sees("90 by 39").resize(kit.Size{W: 90, H: 39}).link()
	for _, row := range web.QR(link, true) {
		if !strings.Contains(d.View(), row) {
			t.Fatalf("the code is not whole:\n%s", d.text())
		}
	}
}
