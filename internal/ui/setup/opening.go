package setup

import (
	"fmt"
	"slices"

	"s7tui/internal/game"
	"s7tui/internal/library"
	"s7tui/internal/ui/host"
	"s7tui/internal/ui/kit"
	"s7tui/internal/ui/lastseat"
)

func (s *Screen) resume(g library.SavedGame) choice {
	value := "cannot be read"
	if g.Turn > 0 {
		value = fmt.Sprintf("%s · turn %d · %s", g.Rules, g.Turn, g.Modified.Format("2 Jan 15:04"))
	}
	return choice{
		label: "Resume " + g.Title, value: value,
		about: func(w int) []string {
			return slices.Concat(s.Field("Rules", g.Rules, w, s.Plain),
				s.Field("Played", g.Modified.Format("Monday 2 January 2006, 15:04"), w, s.Plain), s.Field("File", g.Path, w, s.Plain),
				s.Field("Seat", lastseat.Marked(g.Path), w, s.Plain))
		},
		take: func() (kit.Event, error) { return resume(g.Path) },
	}
}

// resume opens a saved game at the seat where it was left.
func resume(gamePath string) (kit.Event, error) {
	g, err := game.Open(gamePath)
	if err != nil {
		return nil, err
	}
	return host.Opened{Game: g, Seat: lastseat.Checked(gamePath)}, nil
}

func watchCommented() (kit.Event, error) {
	script, steps, err := library.Demo()
	if err != nil {
		return nil, err
	}
	g, err := game.Scripted(script)
	return host.Opened{Game: g, Script: steps}, err
}

func learn(lesson func() (library.Script, []library.LessonStep, error)) func() (kit.Event, error) {
	return func() (kit.Event, error) {
		script, steps, err := lesson()
		if err != nil {
			return nil, err
		}
		g, err := game.Scripted(script)
		return host.Opened{Game: g, Seat: script.Seat, Lesson: steps}, err
	}
}
