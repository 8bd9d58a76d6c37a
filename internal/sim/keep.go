package sim

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"s7tui/internal/engine/forces"
	"s7tui/internal/game"
	"s7tui/internal/game/newgame"
	"s7tui/internal/library"
)

// path is where the battle of a seed is kept.
func (s *series) path(seed uint64) string {
	stem := library.FileStem(s.first.Setup.Title, "battle")
	if s.maker != nil {
		stem = "quick"
	}
	if s.against {
		stem += "-against"
	}
	return filepath.Join(s.Keep, fmt.Sprint(stem, "-", seed, library.Extension))
}

// makeRoom makes the folder for kept games, and finds now any file that would be in the way later.
func (r *Run) makeRoom() error {
	if r.settings.Keep == "" {
		return nil
	}
	if err := os.MkdirAll(r.settings.Keep, 0o777); err != nil {
		return fmt.Errorf("the games cannot be kept: %w", err)
	}
	for _, one := range r.series {
		for n := range uint64(r.settings.Games) {
			path := one.path(r.settings.Seed + n)
			if _, err := os.Lstat(path); err == nil {
				return fmt.Errorf("%s exists already, and a game is never overwritten; keep them in another folder", path)
			}
		}
	}
	return nil
}

// keep fights a battle again, entry by entry, and writes it as an ordinary game. One that stalled is kept as far as it goes.
func (s *series) keep(ctx context.Context, armies *newgame.Mustered, seed uint64, stalled bool) error {
	opening := s.opening
	opening.Seed, opening.Made, opening.Skills = &seed, armies.Scenario, nil
	for i, army := range armies.Setup.Armies {
		opening.Skills = append(opening.Skills, fmt.Sprint(army.Side, "=", armies.Skills[i]))
	}
	g, err := game.Scratch(opening)
	if err != nil {
		return err
	}
	for err == nil && !g.FoughtOut() {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		var line string
		line, err = g.Unattended()
		if err == nil {
			_, err = g.Do(forces.Referee, line)
		}
	}
	if err != nil && !stalled {
		return fmt.Errorf("the battle of seed %d could not be kept: %w", seed, err)
	}
	return errors.Join(g.SaveAs(s.path(seed)), g.Close())
}
