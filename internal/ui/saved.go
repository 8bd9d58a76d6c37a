package ui

import (
	"fmt"
	"slices"

	"s7tui/internal/game"
	"s7tui/internal/library"
)

func (s *start) resume(g library.SavedGame) choice {
	value := "cannot be read"
	if g.Turn > 0 {
		value = fmt.Sprintf("%s · turn %d · %s", g.Rules, g.Turn, g.Modified.Format("2 Jan 15:04"))
	}
	return choice{
		label: "Resume " + g.Title, value: value,
		about: func(w int) []string {
			return slices.Concat(s.field("Rules", g.Rules, w, s.plain),
				s.field("Played", g.Modified.Format("Monday 2 January 2006, 15:04"), w, s.plain), s.field("File", g.Path, w, s.plain),
				s.field("Seat", resumingSeat(g.Path), w, s.plain))
		},
		take: func() (event, error) { return resume(g.Path) },
	}
}

// resume opens a saved game at the seat where it was left.
func resume(gamePath string) (event, error) {
	g, err := game.Open(gamePath)
	if err != nil {
		return nil, err
	}
	return opened{game: g, seat: checkedSeat(gamePath)}, nil
}

func watchBattle() (event, error) {
	script, steps, err := library.Demo()
	if err != nil {
		return nil, err
	}
	g, err := game.Scripted(script)
	return opened{game: g, script: steps}, err
}

func learnToPlay() (event, error) {
	script, steps, err := library.Lesson()
	if err != nil {
		return nil, err
	}
	g, err := game.Scripted(script)
	return opened{game: g, lesson: steps}, err
}
