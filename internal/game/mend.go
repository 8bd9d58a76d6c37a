package game

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/mend"
	"s7tui/internal/engine/speech"
	"s7tui/internal/entry"
	"s7tui/internal/journal"
	"s7tui/internal/text"
	"s7tui/internal/wording"
)

// The verbs that mend an old entry.
const (
	verbFix    engine.Word = "fix"
	verbStrike engine.Word = "strike"
)

// mostDoubts is how many later rolls a correction names.
const mostDoubts = 8

// cutWord splits off a line's first word.
func cutWord(line string) (word, rest string) {
	line = strings.TrimSpace(line)
	if i := strings.IndexAny(line, " \t"); i >= 0 {
		return line[:i], strings.TrimSpace(line[i:])
	}
	return line, ""
}

// past is the game as it stood before an entry, kept while a correction is being typed.
type past struct {
	revision, n int
	state       *engine.State
}

// corrected is entry n once its own corrections are counted, which is nothing for a correction itself.
func (g *Game) corrected(n int) mend.Past {
	m := g.ledger.live[n]
	effects, events, line, seat := m.Effects, m.Events, m.Line, g.seatOf(m.By)
	if fix := g.latestFix(n); fix != 0 {
		by := g.ledger.live[fix]
		effects, events, line, seat = by.Own, by.Events, by.replacement(), forces.Referee
	} else if m.Of != 0 {
		return mend.Past{}
	}
	return mend.Past{Effects: effects, Events: events, Read: func(s *engine.State) (engine.Command, error) {
		return entry.Parse(entry.Context{State: s, Seat: seat}, line)
	}}
}

// replacement is the LINE of "fix N LINE".
func (m made) replacement() string {
	_, numbered := cutWord(m.Line)
	_, line := cutWord(numbered)
	return line
}

// stateBefore is the game just before entry n, as the referee has since corrected it.
func (g *Game) stateBefore(n int) (*engine.State, error) {
	if g.past.n == n && g.past.revision == g.revision {
		return g.past.state, nil
	}
	mended := slices.ContainsFunc(g.ledger.live, func(m made) bool { return m.Of != 0 && m.Of < n })
	state, err := g.fold(n, func(s *engine.State, i int) error {
		effects := g.ledger.live[i].Effects
		if !mended {
			return s.Apply(effects...)
		}
		if g.latestFix(cmp.Or(g.ledger.live[i].Of, i)) > n {
			effects = g.corrected(i).Effects
		}
		return mend.ApplyRefitted(s, effects)
	})
	if err == nil && mended {
		// Earlier corrections were made where they stand in the log, but strengths, and what follows from them, are as if each had been right at once.
		var right *engine.State
		right, err = g.fold(n, func(s *engine.State, i int) error { return mend.Refold(s, g.corrected(i)) })
		if err == nil {
			err = mend.TakeConclusions(state, right)
		}
	}
	if err != nil {
		return nil, err
	}
	g.past = past{g.revision, n, state}
	return state, nil
}

// fold builds a state from the entries before entry n.
func (g *Game) fold(n int, take func(*engine.State, int) error) (*engine.State, error) {
	state := engine.NewState(g.header.Setup, g.book)
	for i := range n {
		if err := take(state, i); err != nil {
			return nil, err
		}
	}
	return state, nil
}

// Mendable says why entry n cannot be fixed or struck, or returns nil.
func (g *Game) Mendable(n int) error {
	_, err := g.mending(n)
	return err
}

func (g *Game) mending(n int) (mend.Mending, error) {
	if n < 1 || n > g.Entries() {
		return mend.Mending{}, fmt.Errorf("there is no entry %d to mend: the log has %d", n, g.Entries())
	}
	old := g.ledger.live[n]
	if old.Of != 0 {
		return mend.Mending{}, fmt.Errorf("entry %d is itself a correction: undo it, or mend entry %d again", n, old.Of)
	}
	before, err := g.stateBefore(n)
	if err != nil {
		return mend.Mending{}, err
	}
	m := mend.Mending{Before: before, Old: g.corrected(n), Luck: g.ledger.live[cmp.Or(g.latestFix(n), n)].Luck}
	for later := n + 1; later <= g.Entries(); later++ {
		m.Later = append(m.Later, g.corrected(later))
		if later > g.latestFix(n) {
			m.Since = append(m.Since, g.ledger.live[later].Effects)
		}
	}
	if err := mend.Possible(before, m.Old.Effects); err != nil {
		return m, fmt.Errorf("entry %d cannot be mended: %w", n, err)
	}
	return m, nil
}

// mend decides "fix N LINE" or "strike N".
func (g *Game) mend(verb engine.Word, rest string, foresight bool) (journal.Record, error) {
	number, instead := cutWord(rest)
	n, err := strconv.Atoi(strings.TrimPrefix(number, "#"))
	switch {
	case err != nil:
		return journal.Record{}, fmt.Errorf("%s needs the number of an entry in the log, as in: fix 41 fire 107 206 4, or strike 41", verb)
	case verb == verbStrike && instead != "":
		return journal.Record{}, errors.New("strike takes only the entry's number; to replace the entry, use fix")
	case verb == verbStrike && g.struck(n):
		return journal.Record{}, fmt.Errorf("entry %d is struck already", n)
	}
	m, err := g.mending(n)
	if err != nil {
		return journal.Record{}, err
	}
	lead := fmt.Sprintf("Entry %d (%s) is struck.", n, g.ledger.live[n].Line)
	if verb == verbFix {
		if word, _ := cutWord(instead); logVerb(word) != "" {
			return journal.Record{}, fmt.Errorf("an entry cannot be replaced by %s", word)
		}
		c, err := entry.Parse(entry.Context{State: m.Before}, instead)
		if err != nil {
			return journal.Record{}, err
		}
		if c.Verb == Solo {
			g.tuning.Refresh()
		}
		m.Instead, lead = &c, fmt.Sprintf("Entry %d now reads:", n)
	}
	mended, err := mend.Decide(g.state, m, foresight)
	if err != nil {
		return journal.Record{}, err
	}
	opening := speech.Phrase{Text: lead, Only: forces.RefereeOnly}
	if mended.Text.Reaches(forces.Seat{Player: true}) {
		opening.Else = "The referee corrects an earlier entry."
	}
	mended.Text = slices.Concat(speech.Sentence{opening}, mended.Text, g.doubts(n, mended.Touched))
	return journal.Record{Of: n, Result: mended.Result, Own: mended.Own}, nil
}

// doubts names the later rolls of the units that a correction touches.
func (g *Game) doubts(n int, touched []forces.UnitID) speech.Sentence {
	var later []int
	for _, id := range touched {
		for _, i := range g.ledger.history[id] {
			if m := g.ledger.live[i]; i > n && m.Of == 0 && !m.Luck.Empty() && !g.struck(i) {
				later = append(later, i)
			}
		}
	}
	slices.Sort(later)
	var names []string
	for _, i := range slices.Compact(later) {
		names = append(names, g.ledger.live[i].name(forces.Referee, i))
	}
	if len(names) == 0 {
		return nil
	}
	if more := len(names) - mostDoubts; more > 0 {
		names = append(names[:mostDoubts], fmt.Sprint(more, " more"))
	}
	return speech.Sentence{{Text: "Later results stand, though these might have gone otherwise: " + wording.And(names) + ".", Only: forces.RefereeOnly}}
}

// completeMend offers the words of the replacement line in "fix N LINE", and recent entries for N.
func (g *Game) completeMend(seat forces.Seat, line string) Completion {
	verb, rest := cutWord(line)
	number, instead := cutWord(rest)
	if start := strings.LastIndex(line, number); instead == "" && (number == "" || start+len(number) == len(line)) {
		c := Completion{Start: start, Want: "the entry to mend", Needed: true}
		for n := g.Entries(); n > max(0, g.Entries()-entry.MaxChoices); n-- {
			if m := g.ledger.live[n]; m.Of == 0 && len(m.Units) > 0 && strings.HasPrefix(strconv.Itoa(n), number) {
				c.Choices = append(c.Choices, Choice{Text: strconv.Itoa(n), Note: text.Clean(m.Line)})
			}
		}
		return c
	}
	if logVerb(verb) == verbStrike {
		return Completion{Start: len(line)}
	}
	start := len(line)
	if instead != "" {
		start = strings.LastIndex(line, instead)
	}
	c := entry.Complete(entry.Context{State: g.state, Seat: seat}, line[start:])
	c.Start += start
	return c
}
