package web

import (
	"os"
	"path/filepath"
	"sync"
	"testing"

	"s7tui/internal/engine/forces"
	"s7tui/internal/game"
	"s7tui/internal/game/newgame"
)

func TestPagesFollowTheOwnerWhileOthersEnter(t *testing.T) {
	c := newOwnedClub(t, ford(t, "strength = 17"), "")
	url := c.url("British", "Hill")
	p := c.open(url + "/live")
	first := p.next()
	c.submit("loss 101 2")
	c.has(p.next(), "28/30 SP")
	c.submit("undo")
	if got := p.next(); got != first {
		t.Errorf("after undo: %s", got)
	}
	var players sync.WaitGroup
	for range 4 {
		players.Go(func() {
			for range 5 {
				c.submit("loss 101 1")
				c.has(get(url), "/30 SP")
			}
		})
	}
	players.Wait()
	c.enter()
	c.has(get(url), "10/30 SP")
}

// The screen holds the game for as long as it is acting on a key.
func TestTheServerNeverWaitsForWhoeverHoldsTheGame(t *testing.T) {
	c := newOwnedClub(t, ford(t, "strength = 17"), "")
	c.submit("loss 101 2")
	_, release := c.owner.Hold()
	defer release()
	check(c.Close())
	c.Server = must(StartOwned(c.owner, loopback))
	old := c.url("British", "")
	check(c.Revoke("British"))
	c.has(get(old), "404")
	c.has(get(c.url("British", "")), "28/30 SP")
}

func TestLinksFollowTheOwnerToANewName(t *testing.T) {
	c := newOwnedClub(t, ford(t, "strength = 17"), "")
	link := c.url("British", "")
	for _, tellServer := range []bool{false, true} {
		g, release := c.owner.Hold()
		check(os.Remove(g.Path()))
		path := filepath.Join(t.TempDir(), "moved.s7")
		check(g.SaveAs(path))
		if tellServer {
			check(c.Follow(path))
		}
		release()
		c.enter("loss 101 1")
		c.has(get(link), "101", "!404 page")
		must(Revoke(path, "French"))
	}
	c.has(get(link), "28/30 SP")
}

func TestAGameWithNoFileIsNotServed(t *testing.T) {
	owner := game.Own(must(game.Scratch(newgame.Settings{Scenario: "skirmish"})))
	must(owner.Submit(forces.Referee, "note tea", game.AnyRevision, ""))
	if s, err := StartOwned(owner, loopback); err == nil {
		t.Errorf("it is served at %v", s.Links())
		check(s.Close())
	}
}
