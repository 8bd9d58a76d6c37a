package game

import (
	"errors"

	"s7tui/internal/disk"
	"s7tui/internal/game/intake"
	"s7tui/internal/journal"
)

// Follower keeps its own read-only copy of a game that somebody else is playing, so that no time spent looking at
// it holds up an entry. It is not safe for concurrent use.
type Follower struct {
	source func() journal.Source // nil from it means that there is no file
	tail   journal.Tail
	copy   replica
}

// FollowFile follows a game that another process may have open.
func FollowFile(path string) *Follower {
	f := &Follower{}
	f.MoveTo(path)
	return f
}

// MoveTo follows another file from now on. The copy stays as it is until that has been read.
func (f *Follower) MoveTo(path string) {
	file := journal.File(disk.OS, path)
	f.source, f.copy.path = func() journal.Source { return file }, path
}

// Path is the file that is being followed.
func (f *Follower) Path() string { return f.copy.path }

// Follow follows the game under whatever name it is saved, and reads no file. Neither it nor the follower ever
// waits for whoever holds the game.
func (o *Owner) Follow() *Follower {
	return &Follower{source: func() journal.Source {
		if written := o.written.Load(); written != nil {
			return *written
		}
		return nil
	}}
}

// Game is the copy, which is nil until CatchUp has succeeded. The next CatchUp may change it or replace it.
func (f *Follower) Game() *Game { return f.copy.game }

// CatchUp takes in what has been entered since the last call, and reports whether the copy has changed. After an
// error the copy is still a whole game, though an old one.
func (f *Follower) CatchUp() (changed bool, err error) {
	source := f.source()
	if source == nil {
		return false, errors.New("the game is not kept in a file, so it cannot be followed")
	}
	f.copy.path = source.Path()
	changed, err = f.tail.CatchUp(source, &f.copy)
	if g := f.copy.game; err == nil && g.path != source.Path() {
		g.path, changed = source.Path(), true
		g.revision++
	}
	return changed, err
}

// replica builds a game from what a journal.Tail reads.
type replica struct {
	path string
	game *Game
}

func (r *replica) Load(c *journal.Contents) error {
	g := &Game{path: r.path}
	if r.game != nil {
		g.revision = r.game.revision + 1
	}
	if err := g.loadFile(c); err != nil {
		return err
	}
	r.game = g
	return nil
}

func (r *replica) Extend(records []journal.Record) error {
	var err error
	for i := 0; i < len(records) && err == nil; i++ {
		err = r.game.takeChecked(&records[i])
	}
	return errors.Join(err, r.game.settle())
}

// takeChecked takes one more record from a file. One that does not fit changes nothing.
func (g *Game) takeChecked(r *journal.Record) error {
	if r.Kind == journal.Entry {
		if err := g.settle(); err != nil {
			return err
		}
		if err := intake.Admit(g.state.Fork(), r); err != nil {
			return err
		}
	}
	if err := g.take(r); err != nil {
		return err
	}
	g.records = append(g.records, r)
	g.revision++
	return nil
}
