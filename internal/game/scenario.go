package game

import (
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"s7tui/internal/journal"
	"s7tui/internal/roster"
)

// SaveScenario checks a scenario and writes it to a new file, whole or not at all. It never overwrites: the error
// is then os.ErrExist.
func SaveScenario(path string, s *roster.Scenario) error {
	return writeScenario(path, s, journal.Disk.Rename)
}

// ReplaceScenario is SaveScenario for a file that the user opened to edit. The old file stays until the new is whole.
func ReplaceScenario(path string, s *roster.Scenario) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	return writeScenario(path, s, func(draft, path string) error {
		if old, err := os.Stat(path); err == nil {
			if old.Mode().Perm()&0o200 == 0 {
				return os.ErrPermission
			}
			_ = os.Chmod(draft, old.Mode().Perm()) // memory sticks have no permissions to keep
		}
		return os.Rename(draft, path)
	})
}

// writeScenario writes under another name, proves that the file will start a game, and only then puts it in place.
func writeScenario(path string, s *roster.Scenario, put func(draft, path string) error) error {
	folder := filepath.Dir(path)
	draft := filepath.Join(folder, ".s7tui-"+rand.Text()[:8]+".tmp")
	defer func() { _ = os.Remove(draft) }() // gone already if all went well
	if err := writeDraft(draft, movedTo(folder, s).TOML()); err != nil {
		return saveFailure(path, err)
	}
	written, err := roster.Load(draft)
	if err == nil {
		_, _, err = muster(written, "")
	}
	if err != nil {
		return fmt.Errorf("the scenario was not saved:\n%s", strings.ReplaceAll(err.Error(), draft, path))
	}
	if err = put(draft, path); err == nil {
		err = journal.Disk.SyncFolder(folder)
	}
	return saveFailure(path, err)
}

// movedTo keeps a scenario's rule set within reach from another folder, by a relative path if it lies inside.
func movedTo(folder string, s *roster.Scenario) *roster.Scenario {
	moved := s.Copy()
	if folder, err := filepath.Abs(folder); err == nil && filepath.IsAbs(moved.Rules) {
		if inside, err := filepath.Rel(folder, moved.Rules); err == nil && filepath.IsLocal(inside) {
			moved.Rules = "./" + filepath.ToSlash(inside)
		}
	}
	return moved
}

func writeDraft(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if _, err = file.Write(data); err == nil {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
}

// saveFailure words a system error without the name of the draft.
func saveFailure(path string, err error) error {
	if e, ok := errors.AsType[*os.PathError](err); ok {
		err = e.Err
	} else if e, ok := errors.AsType[*os.LinkError](err); ok {
		err = e.Err
	}
	switch {
	case err == nil:
		return nil
	case errors.Is(err, os.ErrExist):
		return fmt.Errorf("cannot save %s: %w; choose another name", path, os.ErrExist)
	case errors.Is(err, os.ErrNotExist):
		return fmt.Errorf("cannot save %s: there is no folder %s", path, filepath.Dir(path))
	}
	return fmt.Errorf("cannot save %s: %w", path, err)
}
