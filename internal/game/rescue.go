package game

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"s7tui/internal/disk"
	"s7tui/internal/journal"
	"s7tui/internal/library"
)

// SparePath suggests a free name for a game whose file has refused an entry with an error. It is beside the old
// one, unless the folder or its disk may be at fault.
func (g *Game) SparePath(cause error) string {
	old, err := filepath.Abs(g.path)
	if _, noFolder := os.Stat(filepath.Dir(old)); err == nil && noFolder == nil && journal.IsLost(cause) {
		ending := filepath.Ext(old)
		return library.FreePath(strings.TrimSuffix(old, ending), ending)
	}
	if path, err := library.NewPath(g.state.Title); err == nil && filepath.Dir(path) != filepath.Dir(old) {
		return path
	}
	home, _ := os.UserHomeDir() // with none, the name is in the working folder
	return library.FreePath(filepath.Join(home, library.FileStem(g.state.Title, "game")), library.Extension)
}

// rescue saves the game anew if its file no longer holds it, and returns an error that says so.
func (g *Game) rescue() error {
	cause := g.file.Verify()
	if cause == nil {
		return nil
	}
	lost := fmt.Errorf("cannot find the game in %s: %w", g.path, disk.Cause(cause))
	err := g.SaveAs(g.SparePath(cause))
	if err != nil && journal.IsLost(cause) {
		err = g.SaveAs(g.SparePath(err))
	}
	if err != nil {
		return errors.Join(lost, err)
	}
	return fmt.Errorf("%w. Every entry that was made has been saved in %s", lost, g.path)
}
