package web

import (
	"context"
	"crypto/subtle"
	"errors"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"s7tui/internal/engine"
	"s7tui/internal/game"
)

// glance is how often the files are looked at. Polling works on every kind of disk, which notifications do not.
const glance = 100 * time.Millisecond

// edition is every page as of one reading of the files.
type edition struct {
	pages      []page
	superseded chan struct{}
}

// page is what one link shows. It is drawn when first wanted, once however many phones have it open.
type page struct {
	side    engine.Side
	command string
	token   string
	content func() (*content, error)
}

// find takes as long whichever token is offered.
func (e *edition) find(token string) (found *page) {
	for i := range e.pages {
		if subtle.ConstantTimeCompare([]byte(e.pages[i].token), []byte(token)) == 1 {
			found = &e.pages[i]
		}
	}
	return found
}

// follower keeps an edition in step with a game's file and its keys.
type follower struct {
	now    atomic.Pointer[edition]
	behind atomic.Bool // the game's file cannot be read, so the pages may be old

	reading            sync.Mutex
	path               string
	game               *game.Game
	keys               keyring // the latest for the game first served, whose file and keys another may replace
	gameSeen, keysSeen os.FileInfo
	drawing            sync.Mutex // a game is not safe for concurrent use
}

func (f *follower) follow(ctx context.Context) {
	for tick := time.Tick(glance); ; {
		select {
		case <-ctx.Done():
			return
		case <-tick:
			_ = f.refresh() // the pages show a failure, and the next glance tries again
		}
	}
}

// revoke replaces a side's key. The old links are dead by the time it returns.
func (f *follower) revoke(side engine.Side) error {
	f.reading.Lock()
	defer f.reading.Unlock()
	f.drawing.Lock()
	_, err := revoke(f.game, string(side))
	f.drawing.Unlock()
	if err != nil {
		return err
	}
	return f.publish()
}

// moveTo follows the game into a new file, and takes its keys along so that open pages stay open.
func (f *follower) moveTo(path string) error {
	f.reading.Lock()
	f.path, f.gameSeen, f.keysSeen = path, nil, nil
	err := f.keys.write(keysPath(path))
	f.reading.Unlock()
	return errors.Join(err, f.refresh())
}

// refresh reads whatever has changed. Keys are followed even while the game cannot be, so that revoking always works.
func (f *follower) refresh() error {
	f.reading.Lock()
	defer f.reading.Unlock()
	gameNow, gameChanged := changed(f.path, f.gameSeen)
	keysNow, keysChanged := changed(keysPath(f.path), f.keysSeen)
	if gameChanged {
		g, err := game.Read(f.path)
		f.behind.Store(err != nil)
		if f.gameSeen = nil; err == nil {
			f.game, f.gameSeen = g, gameNow
		} else if f.game == nil || !keysChanged {
			return err
		}
	} else if !keysChanged {
		return nil
	}
	f.keysSeen = keysNow
	return f.publish()
}

func (f *follower) publish() error {
	pages, err := f.pages()
	if err != nil {
		f.keysSeen = nil
	}
	if old := f.now.Swap(&edition{pages, make(chan struct{})}); old != nil {
		close(old.superseded)
	}
	return err
}

func changed(path string, seen os.FileInfo) (os.FileInfo, bool) {
	now, err := os.Stat(path)
	return now, err != nil || seen == nil || now.Size() != seen.Size() || !now.ModTime().Equal(seen.ModTime()) || !os.SameFile(now, seen)
}

// pages lists a page for each side and command. Without keys there are none.
func (f *follower) pages() (pages []page, err error) {
	f.drawing.Lock()
	defer f.drawing.Unlock()
	g := f.game
	keys, err := keysOf(g, "")
	if err != nil {
		return nil, err
	}
	if f.keys.Game == "" || f.keys.Game == keys.Game {
		f.keys = keys
	}
	v := g.View(engine.Referee)
	for _, node := range v.Tree() {
		if node.Unit != 0 {
			continue
		}
		p := page{side: node.Side}
		if node.Brigade != 0 {
			p.command = v.Brigade(node.Brigade).Path
		}
		p.token = keys.token(p.side, p.command)
		p.content = sync.OnceValues(func() (*content, error) {
			f.drawing.Lock()
			defer f.drawing.Unlock()
			return draw(g, node)
		})
		pages = append(pages, p)
	}
	return pages, nil
}
