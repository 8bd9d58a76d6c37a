package setup

import (
	"slices"

	"s7tui/internal/engine/forces"
	"s7tui/internal/game"
	"s7tui/internal/game/newgame"
)

// company is who is to play.
type company string

const (
	refereed   company = "a referee runs the table"
	twoPlayers company = "two players, no referee"
	alone      company = "solo, against the program"
)

var aboutCompany = map[company]string{
	refereed:   "You see everything and enter what the players call. The other ways are two players at one screen, and solo.",
	twoPlayers: "You share the screen. It shows what both may know, and opens each side's own seat for its secrets.",
	alone:      "You command one side and the program the other. Solo opponent, below, says which.",
}

// playing is the choice of who plays. It is read from the seat and the solo opponent, and sets both.
func (s *Screen) playing(settings *newgame.Settings, seat *string, sides []string, hasOpponent bool) choice {
	now, all := twoPlayers, []company{refereed, twoPlayers}
	if hasOpponent && len(sides) > 1 {
		all = append(all, alone)
	}
	switch {
	case settings.Solo != nil:
		now = alone
	case *seat == game.RefereeSeat:
		now = refereed
	}
	return choice{label: "Who plays", value: string(now), about: s.says(aboutCompany[now]), turn: func(by int) {
		settings.Solo, settings.Plans = nil, nil
		switch turned(all, now, by) {
		case refereed:
			*seat = game.RefereeSeat
		case twoPlayers:
			*seat = game.TableSeat
		case alone:
			*seat, settings.Solo = sides[0], sides[1:]
		}
	}}
}

// oppose keeps a player who has a side's seat out of the one that the solo opponent takes.
func oppose(seat *string, sides []string, opponent string) {
	if i := slices.Index(sides, opponent); i >= 0 && *seat == opponent {
		*seat = sides[(i+1)%len(sides)]
	}
}

var (
	fieldModes = []forces.FieldMode{"", forces.OnTable, forces.OnScreen}
	withField  = map[forces.FieldMode]struct{ value, about string }{
		"": {"on the table, with no map",
			"You move the figures and measure, and the program keeps the books. It can also keep a sketch map, or play with no figures at all."},
		forces.OnTable: {"on the table, with a sketch map",
			"The figures are the truth. You keep a map of them up to date, a brigade at a time, and it offers ranges and cover."},
		forces.OnScreen: {"none: play on the map",
			"You need no figures and no tape. The battle is fought on the map, and the program measures everything."},
	}
)

// figures is the choice of a field.
func (s *Screen) figures(settings *newgame.Settings) choice {
	now := withField[settings.Field]
	return choice{label: "Figures", value: now.value, about: s.says(now.about), turn: func(by int) {
		settings.Field = turned(fieldModes, settings.Field, by)
	}}
}
