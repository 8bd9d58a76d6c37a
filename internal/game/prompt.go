package game

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/entry"
	"s7tui/internal/journal"
)

// What the entry line works with.
type (
	Completion = entry.Completion
	Choice     = entry.Choice
	Incomplete = entry.Incomplete // the error for a line that is right as far as it goes
)

func (g *Game) context(seat engine.Seat) entry.Context {
	extra := logVerbs
	if seat.Player {
		extra = logVerbs[:2]
	}
	return entry.Context{State: g.state, Book: g.book, Seat: seat, Extra: extra}
}

// Complete offers the words that could come at the end of a line.
func (g *Game) Complete(seat engine.Seat, line string) Completion {
	verb, _, err := logLine(seat, line)
	if past := strings.ContainsAny(strings.TrimLeft(line, " \t"), " \t"); past && err == nil && (verb == verbFix || verb == verbStrike) {
		return g.completeMend(seat, line)
	}
	completion := entry.Complete(g.context(seat), line)
	if seat.Player {
		// What could follow would describe a unit or a hand that is not this seat's.
		if c, _ := g.parse(seat, line[:completion.Start]); g.permit(c) != nil {
			completion.Choices = nil
		}
	}
	return completion
}

// Find returns the unit meant by a number or a unique piece of a name.
func (g *Game) Find(seat engine.Seat, name string) (engine.UnitID, error) {
	return entry.FindUnit(g.context(seat), name)
}

// Preview is what can be said of a line before it is entered.
type Preview struct {
	Warnings  []string
	Modifiers []Modifier
	Odds      Forecast            // none if nothing is left to chance, or there are too many branches
	Missing   *engine.MissingLuck // what the table must still roll or draw
	// The rest is given only where no dice or cards come into it.
	Text     string
	Distance *engine.Distance
	Profile  *engine.Profile
}

// Preview tries a line without entering it. It never touches the game's own dice, so it cannot reveal them.
func (g *Game) Preview(seat engine.Seat, line string) (Preview, error) {
	switch verb, rest, err := logLine(seat, line); {
	case err != nil:
		return Preview{}, err
	case verb == verbUndo || verb == verbRedo:
		return g.previewStep(seat, journal.Kind(verb))
	case verb != "":
		return g.previewRuling(verb, rest)
	}
	c, err := g.parse(seat, line)
	if err != nil {
		return Preview{}, err
	}
	if c.Verb == Solo {
		return g.previewSolo(c)
	}
	var p Preview
	known := g.state.AsKnownTo(seat)
	// The shared table acts for units that it does not know, and is told what entering the line would tell it.
	judged := known
	if seat.Side == "" {
		judged = g.state
	}
	certain, unrolled := engine.Decide(judged, g.book, c, nil)
	if missing, ok := engine.IsMissingLuck(unrolled); g.state.Dice == engine.TableDice {
		if p.Missing = missing; !ok && unrolled != nil {
			return Preview{}, unrolled
		}
	} else if !c.Luck.Empty() {
		if _, err := engine.Decide(judged, g.book, c, &engine.Generator{}); err != nil {
			return Preview{}, err
		}
	}
	// Typed dice may run on into a follow-up test, where foresight stops.
	c.Luck = engine.Luck{}
	foreseen, err := engine.Foresee(judged, g.book, c)
	if err != nil {
		return Preview{}, err
	}
	reply := g.reply(seat, 0, &foreseen)
	p.Warnings, p.Modifiers = reply.Warnings, reply.Modifiers
	if unrolled == nil && certain.Luck.Empty() {
		// What the end of a phase brings to light is for a player to learn when it ends.
		if fogged(seat) && slices.ContainsFunc(certain.Effects, func(e engine.Effect) bool { return e.Kind == engine.DoClock }) {
			return p, nil
		}
		reply = g.reply(seat, 0, &certain)
		p.Text, p.Distance, p.Profile = reply.Text, reply.Distance, reply.Profile
		return p, nil
	}
	c.Force = true // it has been judged, and an ordinary unit might not be able to do what this one can
	if odds, err := g.forecast(seat, known, c); err == nil && odds.Outcomes[0].Outcome != engine.Certain {
		p.Odds = odds
	}
	return p, nil
}

func (g *Game) previewRuling(verb engine.Word, rest string) (Preview, error) {
	decide := func() (journal.Record, error) { return g.mend(verb, rest, true) }
	if verb == verbAdopt {
		decide = func() (journal.Record, error) { return g.adopt(rest) }
	}
	record, err := decide()
	if missing, ok := engine.IsMissingLuck(err); ok {
		p := Preview{Text: "The old entry has no dice or card for " + missing.For + ", so what changes depends on new ones."}
		if g.state.Dice == engine.TableDice {
			p.Missing = missing
		}
		return p, nil
	}
	reply := g.reply(engine.Referee, 0, &record.Result)
	return Preview{Text: reply.Text, Warnings: reply.Warnings}, err
}

func (g *Game) previewStep(seat engine.Seat, kind journal.Kind) (Preview, error) {
	n, target, err := g.stepFor(seat, kind)
	if err != nil {
		return Preview{}, err
	}
	lead := "Restores"
	if kind == journal.Undo {
		lead = "Takes back"
	}
	return Preview{Text: fmt.Sprintf("%s %s.", lead, target.name(seat, n))}, nil
}

// Action is one line of the action menu.
type Action struct {
	Verb      engine.Verb
	Summary   string
	Usage     string
	TakesUnit bool  // the acting unit comes straight after the verb
	Unable    error // why the unit cannot do it
}

var unitKinds = []engine.Kind{engine.KindUnits, engine.KindUnitsOrAll, engine.KindUnit, engine.KindAddressee}

// Actions lists the game's verbs, with the reason for each that the unit cannot use. With unit 0 it lists only
// those that need no unit.
func (g *Game) Actions(seat engine.Seat, unit engine.UnitID) []Action {
	var actions []Action
	for _, p := range g.book.Procedures {
		a := Action{Verb: p.Verb, Summary: p.Summary, Usage: entry.Usage(p)}
		a.TakesUnit = len(p.Args) > 0 && slices.Contains(unitKinds, p.Args[0].Kind)
		switch {
		case p.Ruling && seat.Player, a.TakesUnit && !g.sees(seat, unit):
			continue
		case a.TakesUnit && !seat.Commands(g.state.Unit(unit).Side) && !g.state.Automated(g.state.Unit(unit).Side):
			a.Unable = errors.New("that is not this side's unit")
		case a.TakesUnit:
			a.Unable = engine.Unable(g.state, g.book, p, g.state.Unit(unit), seat)
		}
		actions = append(actions, a)
	}
	return actions
}
