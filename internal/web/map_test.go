package web

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"s7tui/internal/engine/forces"
	"s7tui/internal/game"
	"s7tui/internal/game/newgame"
)

func newClubOnField(t testing.TB, scenario string) *club {
	settings := newgame.Settings{Scenario: scenario, Field: forces.OnTable, Seed: new(uint64(1811))}
	g := must(game.Create(filepath.Join(t.TempDir(), "night.s7"), settings))
	c := &club{t, must(Start(g.Path(), loopback)), g, nil}
	t.Cleanup(func() { check(c.Close()); check(g.Close()) })
	return c
}

func (b *browser) open(url string) {
	b.Helper()
	b.call("Page.navigate", params{"url": url})
	b.until(fmt.Sprintf(`location.href == %q && document.readyState == "complete"`, url))
}

func (b *browser) resize(width, height int) {
	b.call("Emulation.setDeviceMetricsOverride", params{"width": width, "height": height, "deviceScaleFactor": 1, "mobile": width < 600})
}

// ambush is the ford on a field, with a hidden French unit and one that is yet to arrive, both at a place.
func ambush(t testing.TB, x, y int) string {
	return ford(t, fmt.Sprintf(`strength = 20
command = "Leval"
at = [60, 60]
[[unit]]
side = "French"
command = "Leval"
name = "Ambush"
strength = 20
hidden = true
at = [%d, %d]
[[unit]]
side = "French"
command = "Leval"
name = "Reserve"
strength = 20
arrives = 3
at = [%[1]d, 78]
[[general]]
side = "French"
command = "Leval"
name = "Leval"
[field]
width = 120
depth = 80
[[terrain]]
name = "</text><img src=x onerror='window.ran=1'>"
kind = "hill"
area = [[70, 20], [110, 20], [110, 45], [70, 45]]
[[objective]]
name = "</svg><b>Mill"
points = 5
at = [20, 40]
`, x, y))
}

func TestAHiddenUnitsPlaceReachesNoPage(t *testing.T) {
	a, b := newClubOnField(t, ambush(t, 60, 63)), newClubOnField(t, ambush(t, 22, 41))
	a.enter("move 202 to=70x66", "place 202 100x70")
	for _, page := range []Link{{Side: "British"}, {Side: "British", Command: "Hill / Left"}, {Side: "French"}} {
		one, other := a.url(page.Side, page.Command), b.url(page.Side, page.Command)
		if samePage, sameStream := get(one) == get(other), a.open(one+"/live").next() == b.open(other+"/live").next(); samePage != sameStream || samePage != (page.Side == "British") {
			t.Errorf("%v: the same page is %v, and the same stream %v", page, samePage, sameStream)
		}
	}
	a.has(get(a.url("British", "")), `class="m-map"`, `href="#unit-201"`, "!Ambush", "!Reserve", "!<img", "!<b>Mill", "! style=")
	// A command's page has no card for a friend in another command.
	a.has(get(a.url("British", "Cole")), `href="#unit-102"`, `!href="#unit-101"`, "m-friend\"")
}

func TestAGameWithNoFieldHasNoMap(t *testing.T) {
	c := newClub(t, "barrosa", "")
	c.has(get(c.url("British", "")), "!<svg", "!#map", "!m-map")
}

func TestTheMapKeepsItsPlaceAsTheGameGoesOn(t *testing.T) {
	b, c := newBrowser(t), newClubOnField(t, ambush(t, 60, 63))
	b.open(c.url("British", ""))
	b.until(`document.documentElement.scrollWidth == 360 && getComputedStyle(sheet.querySelector(".m-zoom1")).display == "none"`)
	b.eval(`larger.click(); larger.click(); frame.scrollTo(300, 200); map.scrollIntoView(); window.was = map.getBoundingClientRect().top`)
	b.until(`scrollY > 0 && sheet.offsetWidth > 1300 && getComputedStyle(sheet.querySelector(".m-zoom2")).display != "none"`)
	b.shows("</svg><b>Mill")

	const guards = `sheet.querySelector("[href='#unit-101'] .m-body").getAttribute("d")`
	b.eval("window.stood = " + guards)
	c.enter("place 101 15x15", "disorder 101", "loss 102 3")
	b.until(guards + " != stood")
	b.shows("21/24 SP")
	b.until(`sheet.querySelector(".m-zoom2 [href='#unit-101'] .m-state").textContent == "D" && key.textContent.includes("Disordered")`)
	b.until(`zoom == 4 && frame.scrollLeft == 300 && frame.scrollTop == 200 && Math.abs(map.getBoundingClientRect().top - was) < 1 && !window.ran`)

	// A tap that falls just short of a unit still finds it.
	b.eval(`smaller.click(); smaller.click()`)
	const box = `sheet.querySelector("[href='#unit-201']").getBoundingClientRect()`
	x, y := must(strconv.ParseFloat(b.eval(box+".right + 8"), 64)), must(strconv.ParseFloat(b.eval(box+".bottom + 4"), 64))
	for _, kind := range []string{"mousePressed", "mouseReleased"} {
		b.call("Input.dispatchMouseEvent", params{"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1})
	}
	b.until(`document.querySelector("article:target").id == "unit-201"`)
}

// collisions lists the labels in sight that lie on another, or on a unit. A text's box is taller than its letters.
const collisions = `(() => {
  const words = [...sheet.querySelectorAll("text")].map(e => [e.textContent, e.getBoundingClientRect()]).filter(([, r]) => r.width > 0);
  const units = [...sheet.querySelectorAll("title + .m-body")].map(e => ["unit " + e.previousSibling.textContent, e.getBoundingClientRect()]);
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
  const found = words.flatMap(([a, r], i) => [...words.slice(i + 1), ...units].filter(([, s]) => meet(r, s)).map(([b]) => a + " on " + b));
  return words.length < 40 || units.length < 20 ? "too little is drawn" : found.join("; ");
})()`

func TestLabelsDoNotCollide(t *testing.T) {
	b := newBrowser(t)
	for _, scenario := range []string{"barrosa", "albuera"} {
		c := newClubOnField(t, scenario)
		c.enter("disorder 102", "disorder 205")
		b.open(c.url("French", ""))
		for zoom := range 4 {
			if found := strings.Trim(b.eval(collisions), `"`); found != "" {
				t.Errorf("%s, enlarged %d times: %s", scenario, zoom, found)
			}
			b.eval("larger.click()")
		}
	}
}

// TestMapScreenshots leaves pictures of the map in the folder that S7TUI_SCREENSHOTS names.
func TestMapScreenshots(t *testing.T) {
	folder := os.Getenv("S7TUI_SCREENSHOTS")
	if folder == "" {
		t.Skip("S7TUI_SCREENSHOTS names no folder")
	}
	b := newBrowser(t)
	for _, battle := range []struct{ scenario, side, command string }{{"barrosa", "British", "Dilkes"}, {"albuera", "French", ""}} {
		c := newClubOnField(t, battle.scenario)
		c.enter("form 101 square", "disorder 102", "disorder 205")
		for _, scheme := range []string{"light", "dark"} {
			b.call("Emulation.setEmulatedMedia", params{"features": []params{{"name": "prefers-color-scheme", "value": scheme}}})
			for _, width := range []int{360, 1280} {
				b.resize(width, 740)
				b.open(c.url(forces.Side(battle.side), battle.command))
				for zoom := range 3 {
					b.eval("map.scrollIntoView()")
					name := fmt.Sprintf("map-%s-%s-%d-%d.png", battle.scenario, scheme, width, zoom)
					check(os.WriteFile(filepath.Join(folder, name), b.call("Page.captureScreenshot", params{}).Data, 0o600))
					b.eval("larger.click()")
				}
			}
		}
	}
}
