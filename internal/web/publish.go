package web

import (
	"context"
	"crypto/subtle"
	"errors"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"s7tui/internal/engine/forces"
	"s7tui/internal/game"
)

// pollInterval is how often the files are looked at. Polling works on every kind of disk, which notifications do not.
const pollInterval = 100 * time.Millisecond

// pageSet is every page as of one change to the game or its keys.
type pageSet struct {
	pages      []page
	superseded chan struct{}
}

// page is what one link shows. It is drawn when first wanted, once however many phones have it open.
type page struct {
	side    forces.Side
	command string
	token   string
	content func() (*content, error)
}

// find takes as long whichever token is offered.
func (e *pageSet) find(token string) (found *page) {
	for i := range e.pages {
		if subtle.ConstantTimeCompare([]byte(e.pages[i].token), []byte(token)) == 1 {
			found = &e.pages[i]
		}
	}
	return found
}

// publisher keeps a set of pages in step with a game and its keys.
type publisher struct {
	now    atomic.Pointer[pageSet]
	behind atomic.Bool // the game's file cannot be read, so the pages may be old

	refreshing sync.Mutex
	owned      bool    // the game comes from its owner, and not from its file
	path       string  // the game's, when the keys were last read
	keys       keyring // the latest for the game first served, whose file and keys another may replace
	keysSeen   os.FileInfo

	drawing  sync.Mutex // a follower is not safe for concurrent use
	follower *game.Follower
}

// run refreshes the pages at each of the owner's changes, if there is an owner, and whenever it is time to poll.
func (p *publisher) run(ctx context.Context, changes <-chan struct{}) {
	for tick := time.Tick(pollInterval); ; {
		select {
		case <-ctx.Done():
			return
		case _, open := <-changes:
			if !open {
				changes = nil
			}
		case <-tick:
		}
		_ = p.refresh() // the pages show a failure, and the next poll tries again
	}
}

// revoke replaces a side's key. The old links are dead by the time it returns.
func (p *publisher) revoke(side forces.Side) error {
	p.refreshing.Lock()
	defer p.refreshing.Unlock()
	p.drawing.Lock()
	_, err := revoke(p.follower.Game(), p.path, string(side))
	p.drawing.Unlock()
	if err != nil {
		return err
	}
	return p.publish()
}

// moveTo follows the game into a new file.
func (p *publisher) moveTo(path string) error {
	p.refreshing.Lock()
	err := p.moveKeys(path)
	if !p.owned {
		p.drawing.Lock()
		p.follower.MoveTo(path)
		p.drawing.Unlock()
	}
	p.refreshing.Unlock()
	return errors.Join(err, p.refresh())
}

// moveKeys takes the keys along with a game that has a new name, so that open pages stay open.
func (p *publisher) moveKeys(gamePath string) error {
	p.path, p.keysSeen = gamePath, nil
	return p.keys.write(keysPath(gamePath))
}

// refresh reads whatever has changed. Keys are followed even while the game cannot be, so that revoking always works.
func (p *publisher) refresh() error {
	p.refreshing.Lock()
	defer p.refreshing.Unlock()
	p.drawing.Lock()
	before := p.follower.Path()
	gameChanged, err := p.follower.CatchUp()
	path, started := p.follower.Path(), p.follower.Game() != nil
	p.drawing.Unlock()
	p.behind.Store(err != nil)
	switch {
	case !started:
		return err
	case p.path == "":
		p.path = path
	case path != before && path != p.path:
		err = errors.Join(err, p.moveKeys(path))
	}
	keysNow, keysChanged := changed(keysPath(p.path), p.keysSeen)
	if !gameChanged && !keysChanged {
		return err
	}
	p.keysSeen = keysNow
	return errors.Join(err, p.publish())
}

func (p *publisher) publish() error {
	pages, err := p.pages()
	if err != nil {
		p.keysSeen = nil
	}
	if old := p.now.Swap(&pageSet{pages, make(chan struct{})}); old != nil {
		close(old.superseded)
	}
	return err
}

func changed(path string, seen os.FileInfo) (os.FileInfo, bool) {
	now, err := os.Stat(path)
	return now, err != nil || seen == nil || now.Size() != seen.Size() || !now.ModTime().Equal(seen.ModTime()) || !os.SameFile(now, seen)
}

// pages lists a page for each side and command. Without keys there are none.
func (p *publisher) pages() (pages []page, err error) {
	p.drawing.Lock()
	defer p.drawing.Unlock()
	g := p.follower.Game()
	keys, err := keysOf(g, p.path, "")
	if err != nil {
		return nil, err
	}
	if p.keys.Game == "" || p.keys.Game == keys.Game {
		p.keys = keys
	}
	v := g.View(forces.Referee)
	for _, node := range v.Tree() {
		if node.Unit != 0 {
			continue
		}
		next := page{side: node.Side}
		if node.Brigade != 0 {
			next.command = v.Brigade(node.Brigade).Path
		}
		next.token = keys.token(next.side, next.command)
		next.content = sync.OnceValues(func() (*content, error) {
			p.drawing.Lock()
			defer p.drawing.Unlock()
			// The game may have moved on since, and given the command's number to another.
			if b := g.View(forces.Referee).Brigade(node.Brigade); node.Brigade != 0 && (b.Side != next.side || b.Path != next.command) {
				return nil, errors.New("the command has left the game")
			}
			return draw(g, node)
		})
		pages = append(pages, next)
	}
	return pages, nil
}
