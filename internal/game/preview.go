package game

import (
	"fmt"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/luck"
	"s7tui/internal/engine/odds"
	"s7tui/internal/engine/speech"
	"s7tui/internal/journal"
	"s7tui/internal/readout"
	"s7tui/internal/rulebook"
)

// Preview is what can be said of a line before it is entered.
type Preview struct {
	Warnings  []string
	Modifiers []Modifier
	Contested bool              // more than one unit rolls
	Odds      Forecast          // none if nothing is left to chance, or there are too many branches
	Missing   *luck.MissingLuck // what the table must still roll or draw
	Closer    rulebook.Fact     // close-range ammunition that the line could have named
	// The rest is given only where no dice or cards come into it.
	Text     string
	Readout  []readout.Row
	Distance *rulebook.Distance
	Profile  *speech.Profile
}

// Preview tries a line without entering it. It never touches the game's own dice, so it cannot reveal them.
func (g *Game) Preview(seat forces.Seat, line string) (Preview, error) {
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
	if g.slow(c) {
		return Preview{Text: "The solo opponent first has its part in this phase."}, nil
	}
	var p Preview
	known := g.state.AsKnownTo(seat)
	// The shared table acts for units that it does not know, and is told what entering the line would tell it.
	judged := known
	if seat.Side == "" {
		judged = g.state.WithoutUnseen(seat)
	}
	certain, unrolled := engine.Decide(judged, c, nil)
	if missing, ok := luck.IsMissingLuck(unrolled); g.state.Dice == forces.TableDice {
		p.Missing = missing
		if !ok && unrolled != nil {
			return Preview{}, unrolled
		}
	} else if !c.Luck.Empty() {
		if _, err := engine.Decide(judged, c, &luck.Generator{}); err != nil {
			return Preview{}, err
		}
	}
	// Typed dice may run on into a follow-up test, where foresight stops.
	c.Luck = luck.Luck{}
	foreseen, err := engine.Foresee(judged, c)
	if err != nil {
		return Preview{}, err
	}
	reply := g.reply(seat, 0, &foreseen)
	p.Warnings, p.Modifiers, p.Contested = reply.Warnings, reply.Modifiers, speech.Contested(reply.Workings)
	p.Closer = closer(judged, c)
	if unrolled == nil && certain.Luck.Empty() {
		// What the end of a phase brings to light is for a player to learn when it ends.
		if fogged(seat) && slices.ContainsFunc(certain.Effects, func(e engine.Effect) bool { return e.Kind == engine.DoClock }) {
			return p, nil
		}
		reply = g.reply(seat, 0, &certain)
		p.Text, p.Distance, p.Profile = reply.Text, reply.Distance, reply.Profile
		p.Readout = readout.Of(&certain, seat)
		return p, nil
	}
	c.Force = true // it has been judged, and an ordinary unit might not be able to do what this one can
	if f, err := g.forecast(seat, known, c); err == nil && f.Outcomes[0].Outcome != odds.Certain {
		p.Odds = f
	}
	return p, nil
}

func (g *Game) previewRuling(verb engine.Word, rest string) (Preview, error) {
	decide := func() (journal.Record, error) { return g.mend(verb, rest, true) }
	if verb == verbAdopt {
		decide = func() (journal.Record, error) { return g.adopt(rest) }
	}
	record, err := decide()
	if missing, ok := luck.IsMissingLuck(err); ok {
		p := Preview{Text: "The old entry has no dice or card for " + missing.For + ", so what changes depends on new ones."}
		if g.state.Dice == forces.TableDice {
			p.Missing = missing
		}
		return p, nil
	}
	reply := g.reply(forces.Referee, 0, &record.Result)
	return Preview{Text: reply.Passages, Warnings: reply.Warnings}, err
}

func (g *Game) previewStep(seat forces.Seat, kind journal.Kind) (Preview, error) {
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

// closer is the ammunition for close range that every battery in a volley could fire, if the line names none.
func closer(s *engine.State, c engine.Command) rulebook.Fact {
	i := slices.IndexFunc(s.Rules.Ammunition, func(a *rulebook.Ammunition) bool { return a.Close })
	if i < 0 || c.Verb != generic.VerbFire || c.Span.Band != "" || !c.Span.Given && s.Field == nil || c.Force || c.Has(generic.KeyLoss) ||
		slices.ContainsFunc(s.Rules.Ammunition, func(a *rulebook.Ammunition) bool { return c.Says(a.ID) }) ||
		slices.ContainsFunc(c.Units, func(id forces.UnitID) bool { return s.Arm(s.Unit(id)) != rulebook.Artillery }) {
		return ""
	}
	c.Facts = append(slices.Clip(c.Facts), s.Rules.Ammunition[i].ID)
	if with, err := engine.Foresee(s, c); err != nil || !c.Span.Given && len(with.Warnings) > 0 {
		return ""
	}
	return s.Rules.Ammunition[i].ID
}
