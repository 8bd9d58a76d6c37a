package game

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/journal"
	"s7tui/internal/text"
)

// Reply is the answer to a line. Its Entry is the number of the entry made, undone or redone, and 0 for a
// question that is not logged.
type Reply struct {
	Entry     int              `json:"entry"`
	Text      string           `json:"text"`
	Warnings  []string         `json:"warnings"`
	Outcome   engine.Outcome   `json:"outcome,omitempty"`
	Distance  *engine.Distance `json:"distance,omitempty"`
	Modifiers []Modifier       `json:"modifiers,omitempty"`
	Workings  []engine.Working `json:"workings,omitempty"`
	Profile   *engine.Profile  `json:"-"`
	Units     []engine.UnitID  `json:"units,omitempty"`
	Ruling    bool             `json:"ruling,omitempty"`
}

// Modifier is one modifier of an entry's own rolls, and the unit that it applied to.
type Modifier struct {
	engine.Modifier
	Unit engine.UnitID `json:"unit,omitempty"`
}

// Do makes an entry. When it returns, the entry is on disk; after an error, nothing has changed.
func (g *Game) Do(seat engine.Seat, line string) (Reply, error) {
	line = strings.TrimSpace(strings.ToValidUTF8(line, "\ufffd"))
	switch kind, err := stepKind(line); {
	case err != nil:
		return Reply{}, err
	case kind != journal.Entry:
		return g.step(seat, kind)
	}
	c, err := g.parse(seat, line)
	if err != nil {
		return Reply{}, err
	}
	result, err := engine.Play(g.state, g.book, c)
	if err != nil {
		return Reply{}, err
	}
	if g.book.Procedure(c.Verb).Query {
		return g.reply(seat, 0, &result), nil
	}
	// An entry that could not be read back must never reach the file.
	after := g.state.Fork()
	if err := applyChecked(after, result.Effects); err != nil {
		return Reply{}, err
	}
	record := journal.Record{Kind: journal.Entry, Turn: after.Turn, By: journal.AuthorAt(seat), Line: line, Result: result}
	if err := g.commit(&record); err != nil {
		return Reply{}, err
	}
	return g.reply(seat, g.Entries(), &result), nil
}

func (g *Game) commit(r *journal.Record) error {
	if err := g.write(*r); err != nil {
		return err
	}
	g.revision++
	if err := g.take(r); err != nil {
		return err
	}
	return g.settle()
}

// stepVerbs act on the log, so they belong to no rule book.
var stepVerbs = []engine.Choice{
	{Word: engine.Word(journal.Undo), Note: "Take back the last entry"},
	{Word: engine.Word(journal.Redo), Note: "Restore the entry last taken back"},
}

// stepKind tells undo and redo from an ordinary entry.
func stepKind(line string) (journal.Kind, error) {
	words := strings.Fields(strings.ToLower(line))
	switch {
	case len(words) == 0 || !slices.ContainsFunc(stepVerbs, func(c engine.Choice) bool { return string(c.Word) == words[0] }):
		return journal.Entry, nil
	case len(words) > 1:
		return "", fmt.Errorf("%s takes nothing after it: it goes one entry at a time", words[0])
	}
	return journal.Kind(words[0]), nil
}

// stepTarget finds the entry that undo or redo would move, and its number.
func (g *Game) stepTarget(kind journal.Kind) (int, made, error) {
	n, undone := g.Entries(), g.ledger.undone
	switch {
	case kind == journal.Undo && n == 0:
		return 0, made{}, errors.New("there is nothing to undo")
	case kind == journal.Undo:
		return n, g.ledger.live[n], nil
	case len(undone) == 0:
		return 0, made{}, errors.New("there is nothing to redo")
	}
	return n + 1, undone[len(undone)-1], nil
}

func (g *Game) step(seat engine.Seat, kind journal.Kind) (Reply, error) {
	n, target, err := g.stepTarget(kind)
	if err != nil {
		return Reply{}, err
	}
	record := journal.Record{Kind: kind, Turn: target.Turn, By: journal.AuthorAt(seat), Of: n}
	if kind == journal.Undo {
		record.Turn = target.at.Turn
	}
	if err := g.commit(&record); err != nil {
		return Reply{}, err
	}
	reply, lead := g.reply(seat, n, &target.Result), "Restored"
	if kind == journal.Undo {
		reply, lead = Reply{Entry: n, Text: reply.Text, Warnings: []string{}, Units: reply.Units}, "Took back"
	}
	reply.Text = strings.TrimSpace(fmt.Sprintf("%s %s: %s", lead, target.name(seat, n), reply.Text))
	return reply, nil
}

// reply is a result as a seat may see it.
func (g *Game) reply(seat engine.Seat, n int, r *engine.Result) Reply {
	reply := Reply{
		Entry: n, Text: text.Clean(r.Text.For(seat)), Warnings: cleanAll(r.Warnings), Outcome: r.Outcome,
		Distance: r.Distance, Profile: r.Profile, Ruling: r.Ruling,
	}
	for _, id := range r.Units {
		if g.sees(seat, id) {
			reply.Units = append(reply.Units, id)
		}
	}
	for _, w := range r.Workings {
		if w.Side != "" && !seat.Knows(w.Side) {
			continue
		}
		w.Label, w.Reading, w.Modifiers = text.Clean(w.Label), text.Clean(w.Reading), slices.Clone(w.Modifiers)
		secret := func(m engine.Modifier) bool { return m.Secret }
		if fogged(seat) && slices.ContainsFunc(w.Modifiers, secret) {
			// The total would give the missing modifier away.
			w.Modifiers, w.Reading = slices.DeleteFunc(w.Modifiers, secret), ""
		}
		for i := range w.Modifiers {
			w.Modifiers[i].Label = text.Clean(w.Modifiers[i].Label)
			if !w.FollowUp {
				reply.Modifiers = append(reply.Modifiers, Modifier{w.Modifiers[i], w.Unit})
			}
		}
		reply.Workings = append(reply.Workings, w)
	}
	return reply
}

func (g *Game) sees(seat engine.Seat, id engine.UnitID) bool {
	u := g.state.Unit(id)
	return u != nil && seat.Sees(u)
}

// fogged reports whether there is anything that the seat may not know.
func fogged(seat engine.Seat) bool { return seat.Player && !seat.Clear }
