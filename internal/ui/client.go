package ui

import (
	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/game"
)

// client is the screen's share of the open game, which it may touch only between hold and release.
// A nil one stands for no game, and holds nothing.
type client struct {
	owner   *game.Owner
	changes <-chan struct{}
	waiting bool // a command from wait is under way

	held   *game.Game // nil unless the screen holds it
	letGo  func()
	latest int // the revision when the screen last let go; holding the game guards it
}

// gameChanged wakes the screen for a change that another client has made.
type gameChanged struct{ client *client }

// own gives a game an owner, with the screen as its first client.
func own(g *game.Game) *client {
	c := &client{latest: g.Revision()}
	c.owner = game.Own(g)
	c.changes, _ = c.owner.Subscribe() // closing the owner ends it
	return c
}

// hold takes the game, unless the screen has it already, and reports whether another client has changed it.
func (c *client) hold() (changed bool) {
	if c == nil || c.held != nil {
		return false
	}
	c.held, c.letGo = c.owner.Hold()
	return c.held.Revision() != c.latest
}

func (c *client) release() {
	if c == nil || c.held == nil {
		return
	}
	c.latest, c.held = c.held.Revision(), nil
	c.letGo()
}

// wait is a command that ends when another client changes the game, or it closes. It is nil if one is under way.
func (c *client) wait() tea.Cmd {
	if c == nil || c.waiting {
		return nil
	}
	c.waiting = true
	return func() tea.Msg {
		for range c.changes {
			// Every message costs a frame, and the screen has drawn its own entries already.
			if c.behind() {
				return gameChanged{c}
			}
		}
		return nil
	}
}

func (c *client) behind() bool {
	g, release := c.owner.Hold()
	defer release()
	return g.Revision() != c.latest
}

// holding does some work with the game held and the screens up to date. The work may open a game, or close it.
func (m *model) holding(work func()) {
	defer func() { m.client.release() }()
	if m.client.hold() && m.host != nil {
		m.host.CatchUp()
		m.outdated = true
	}
	work()
}
