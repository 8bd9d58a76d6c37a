package ui

import (
	"cmp"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/game"
	"s7tui/internal/library"
)

// desk is an open game and the screen now showing of it. It holds the little that outlives a change of seat:
// all else belongs to a battle screen, which is thrown away with its seat.
type desk struct {
	screen
	theme       *theme
	game        *game.Game
	battle      *battle // nil while a curtain is down
	onLift      func()  // shows the seat that is behind the curtain
	curtainsOff bool
	lesson      *lesson // nil unless the game is one

	startPhones func(gamePath string) (phoneServer, error)
	phones      phoneServer // nil until they are asked for
}

// opened is a game to be shown. As an event, it comes from the start screen.
type opened struct {
	reported
	game   *game.Game
	seat   string               // "" for the referee's
	script []library.DemoStep   // the battle to watch, if it is one
	lesson []library.LessonStep // the lesson, if it is one
}

// openDesk shows a game from the seat that was asked for.
func openDesk(t *theme, e opened, startPhones func(gamePath string) (phoneServer, error)) (*desk, error) {
	seat, err := e.game.Seat(cmp.Or(e.seat, game.RefereeSeat))
	if err != nil {
		return nil, err
	}
	d := &desk{theme: t, game: e.game, startPhones: startPhones}
	if e.lesson != nil {
		d.lesson = newLesson(e.lesson)
	}
	begin := func() { d.sit(seat).welcome(e.script) }
	if seat.Side == "" || d.alone(seat) {
		begin()
	} else {
		d.dropCurtain(seat, begin)
	}
	return d, nil
}

func (d *desk) Key(k tea.KeyMsg) event { return d.handle(d.screen.Key(k)) }

func (d *desk) Zones() []zone { return relay(d.screen.Zones(), d.handle) }

// handle changes screens as the one showing asks, and returns anything that is for the root.
func (d *desk) handle(e event) event {
	switch e := e.(type) {
	case changeSeat:
		d.change(seatNamed(d.game, e.name), e.line)
	case switchCurtains:
		d.switchCurtains()
	case lifted:
		d.onLift()
	case showCards:
		d.showCards(e.row)
	case showPhones:
		d.showPhones()
	case switchedOff:
		d.switchPhonesOff()
	case closed:
		if d.battle == nil {
			d.sit(seatNamed(d.game, game.TableSeat))
		}
		d.screen = d.battle
	default:
		return e
	}
	return nil
}

// Status is what the battle screen shows of its host.
func (d *desk) Status() hostStatus {
	return hostStatus{lesson: d.lesson != nil, phonesOn: d.phones != nil, curtainsOff: d.curtainsOff}
}

// Practice reports whether the game is the lesson or a battle being watched, which leave for the start screen.
func (d *desk) Practice() bool { return d.lesson != nil || d.battle != nil && d.battle.Watching() }

// FollowLesson lets the lesson, if there is one, see what a key or click has done.
func (d *desk) FollowLesson() {
	if d.lesson != nil {
		d.lesson.follow(d.battle)
	}
}

// LessonPanel draws the lesson, if there is one and room for it, to go at the foot of the terminal.
func (d *desk) LessonPanel(covered bool, room size) []string {
	if d.lesson == nil || room.h <= 2*lessonRows {
		return nil
	}
	return d.lesson.draw(d.battle, covered, size{room.w, lessonRows})
}
