package web

import (
	"bufio"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"s7tui/internal/engine/forces"
	"s7tui/internal/game"
	"s7tui/internal/game/newgame"
)

const (
	loopback = "127.0.0.1:0"
	longWait = 20 * time.Second // only a failing test waits this long
)

// club is a referee with a game open, and its server.
type club struct {
	testing.TB
	*Server
	game  *game.Game
	owner *game.Owner // nil if the server follows the file
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func newClub(t testing.TB, scenario, rules string) *club {
	g := newGame(t, scenario, rules)
	c := &club{t, must(Start(g.Path(), loopback)), g, nil}
	t.Cleanup(func() { check(c.Close()); check(g.Close()) })
	return c
}

// newOwnedClub serves the game from its owner.
func newOwnedClub(t testing.TB, scenario, rules string) *club {
	owner := game.Own(newGame(t, scenario, rules))
	c := &club{t, must(StartOwned(owner, loopback)), nil, owner}
	t.Cleanup(func() { check(c.Close()); check(owner.Close()) })
	return c
}

func newGame(t testing.TB, scenario, rules string) *game.Game {
	return must(game.Create(filepath.Join(t.TempDir(), "night.s7"), newgame.Settings{Scenario: scenario, Rules: rules, Seed: new(uint64(1811))}))
}

// submit makes an entry, and leaves it for the server to notice.
func (c *club) submit(line string) {
	if c.owner == nil {
		must(c.game.Do(forces.Referee, line))
	} else {
		must(c.owner.Submit(forces.Referee, line, game.AnyRevision, ""))
	}
}

// ford is a small scenario. Whatever is added describes the French unit, or follows it.
func ford(t testing.TB, french string) string {
	path := filepath.Join(t.TempDir(), "ford.toml")
	check(os.WriteFile(path, []byte(`name = "Ford </title><script>window.ran = 1</script>"
rules = "system7"
[[side]]
name = "British"
[[side]]
name = "French"
[[unit]]
side = "British"
command = "Hill / Left"
name = "<img src=x onerror='window.ran=1'>"
strength = 30
[[unit]]
side = "British"
command = "Cole"
name = "Fusiliers"
strength = 24
[[unit]]
side = "French"
name = "Ligne"
`+french), 0o600))
	return path
}

// enter makes entries, and lets the server catch up with them.
func (c *club) enter(lines ...string) {
	for _, line := range lines {
		c.submit(line)
	}
	check(c.publisher.refresh())
}

// restart starts the server again, at the same address, once it has been closed.
func (c *club) restart() {
	c.Server = must(Start(c.game.Path(), c.at.String()))
}

func (c *club) url(side forces.Side, command string) string {
	for _, link := range c.Links() {
		if link.Side == side && link.Command == command {
			return link.URL
		}
	}
	c.Fatalf("no link for %s %s in %v", side, command, c.Links())
	return ""
}

var client = http.Client{Timeout: longWait, Transport: &http.Transport{DisableKeepAlives: true}}

func ask(method, url string) (*http.Response, string) {
	response := must(client.Do(must(http.NewRequest(method, url, nil))))
	defer func() { check(response.Body.Close()) }()
	return response, string(must(io.ReadAll(response.Body)))
}

func get(url string) string {
	_, body := ask(http.MethodGet, url)
	return body
}

// phone is an open stream.
type phone struct {
	status int
	stream *bufio.Reader
}

func (c *club) open(url string) phone {
	response := must((&http.Client{Transport: client.Transport}).Get(url))
	c.Cleanup(func() { _ = response.Body.Close() })
	return phone{response.StatusCode, bufio.NewReader(response.Body)}
}

// next is the next event but a pulse, or "" when the stream ends.
func (p phone) next() (event string) {
	for start := time.Now(); time.Since(start) < longWait; {
		line, err := p.stream.ReadString('\n')
		switch {
		case err != nil:
			return ""
		case line != "\n":
			event += line
		case strings.HasPrefix(event, "event: pulse"):
			event = ""
		default:
			return event
		}
	}
	return "nothing but pulses"
}

func (c *club) has(page string, words ...string) {
	c.Helper()
	for _, word := range words {
		if lacking, not := strings.CutPrefix(word, "!"); strings.Contains(page, lacking) == not {
			c.Errorf("want %q in:\n%s", word, page[strings.Index(page, "</head>")+1:])
		}
	}
}
