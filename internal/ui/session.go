package ui

import (
	"fmt"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/game"
	"s7tui/internal/reference"
	"s7tui/internal/rulebook"
	"s7tui/internal/view"
)

// session is a game as one seat sees it. Panes read it; only the battle screen changes it.
type session struct {
	*theme
	game *game.Game
	seat engine.Seat
	view *view.View
	// verbs is every entry that the game has.
	verbs []game.Action
	// edition changes with the view, so that whatever was worked out from the old one is dropped.
	edition  int
	revision int

	armiesMemo  memo[int, []view.Army]
	owedMemo    memo[int, []view.Owed]
	visibleMemo memo[int, []int]
	nextMemo    memo[int, engine.Step]
	errandsMemo memo[int, []engine.Step]
}

func newSession(t *theme, g *game.Game, seat engine.Seat) *session {
	s := &session{theme: t, game: g, seat: seat, view: g.View(seat), revision: g.Revision()}
	s.verbs = g.Actions(seat, s.anyOwnUnit()) // asked about no unit, the game leaves out every entry that takes one
	return s
}

func (s *session) anyOwnUnit() engine.UnitID {
	for u := range s.view.Units() {
		if s.seat.Side == "" || u.Side == s.seat.Side {
			return u.ID
		}
	}
	return 0
}

// refresh looks at the game again if it has changed.
func (s *session) refresh() {
	if s.stale() {
		s.view, s.revision = s.game.View(s.seat), s.game.Revision()
		s.edition++
	}
}

func (s *session) armies() []view.Army { return s.armiesMemo.get(s.edition, s.view.Armies) }

func (s *session) owed() []view.Owed { return s.owedMemo.get(s.edition, s.view.Owed) }

func (s *session) next() engine.Step { return s.nextMemo.get(s.edition, s.view.OwnNext) }

// logged is how many entries the seat may see, the opening among them.
func (s *session) logged() int {
	if s.seat.Player {
		return len(s.visible())
	}
	return s.game.Entries() + 1
}

// entryAt is the entry at a place among those that the seat may see. A player is never shown its number.
func (s *session) entryAt(place int) int {
	switch {
	case place < 0:
		return noEntry
	case s.seat.Player:
		return s.visible()[place]
	}
	return place
}

func (s *session) lastEntry() int { return s.entryAt(s.logged() - 1) }

func (s *session) visible() []int {
	return s.visibleMemo.get(s.edition, func() []int { return s.game.Visible(s.seat) })
}

// lately lists the last few entries that the seat may see, without the opening.
func (s *session) lately(most int) (entries []int) {
	for place := max(s.logged()-most, 0); place < s.logged(); place++ {
		if n := s.entryAt(place); n > 0 {
			entries = append(entries, n)
		}
	}
	return entries
}

// notices may speak of anything in the game file, so they are the referee's.
func (s *session) notices() []string {
	if s.seat.Player {
		return nil
	}
	return s.game.Notices()
}

// side is an army's ink.
func (s *session) side(side engine.Side) ink {
	i := slices.IndexFunc(s.armies(), func(a view.Army) bool { return a.Side == side })
	return s.sides[max(i, 0)%len(s.sides)]
}

func (s *session) unitName(id engine.UnitID) string {
	u, _ := s.view.Unit(id)
	return fmt.Sprintf("%d %s", id, u.Name)
}

// title names a row of the order of battle.
func (s *session) title(n view.Node) string {
	switch {
	case n.Unit != 0:
		return s.unitName(n.Unit)
	case n.Brigade != 0:
		return s.view.Brigade(n.Brigade).Path
	}
	return string(n.Side) + " army"
}

// spirit is the ink for a command's morale.
func (s *session) spirit(spirit engine.Spirit) ink {
	switch spirit {
	case engine.Broken:
		return s.bad
	case engine.Wavering:
		return s.warn
	}
	return s.plain
}

// errands is what is left to enter for the solo opponent, once there is nothing else to do but end the phase.
func (s *session) errands() []engine.Step {
	if !s.next().Ends {
		return nil
	}
	return s.errandsMemo.get(s.edition, s.view.Errands)
}

// knows reports whether the game has an entry.
func (s *session) knows(verb rulebook.Verb) bool {
	return slices.ContainsFunc(s.verbs, func(a game.Action) bool { return a.Verb == verb })
}

// stale reports whether the game has changed since the view was taken.
func (s *session) stale() bool { return s.revision != s.game.Revision() }

// ruleSubject is a pane or dialog that knows where the rules should open while it has the keys.
type ruleSubject interface{ Subject() reference.Subject }
