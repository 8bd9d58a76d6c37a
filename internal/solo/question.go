package solo

import (
	"cmp"
	"fmt"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/entry"
	"s7tui/internal/rulebook"
)

// command is a body of the opponent's units with one intention: a brigade, or those that belong to none.
type command struct {
	Memo
	name  string
	place int            // among its side's commands
	units []*forces.Unit // on the table
	tally forces.Tally
}

// commands lists those of a side that have a unit on the table.
func commands(s *engine.State, side forces.Side) (list []command) {
	places := map[forces.BrigadeID]int{}
	for u := range s.Units() {
		if u.Side != side {
			continue
		}
		i, ok := places[u.Brigade]
		if !ok {
			i, places[u.Brigade] = len(list), len(list)
			list = append(list, command{Memo: memoOf(s, side, u.Brigade), name: cmp.Or(s.Brigade(u.Brigade).Name, string(side)), place: i})
		}
		list[i].tally.Add(u)
		if u.OnTable() {
			list[i].units = append(list[i].units, u)
		}
	}
	return slices.DeleteFunc(list, func(c command) bool { return len(c.units) == 0 })
}

func (c command) inSight() bool {
	return slices.ContainsFunc(c.units, func(u *forces.Unit) bool { return !u.Concealed() })
}

func (c command) has(s *engine.State, arm rulebook.Arm) bool {
	return slices.ContainsFunc(c.units, func(u *forces.Unit) bool { return s.Arm(u) == arm })
}

// answerLasts is how many turns an answer is trusted, since the player moves too.
const answerLasts = 3

// needsAnswer reports whether the last answer can no longer be trusted. Horse that is in reach never stays put for long.
func (c command) needsAnswer(seen *enemies) bool {
	s, was := seen.s, c.Sighting
	if c.Turn == s.Turn || was.Turn == s.Turn || c.Intent == withdraw {
		return false
	}
	guess := c.guess(seen)
	return guess.Enemy != 0 && (guess.Gap != was.Gap || guess.Enemy != was.Enemy || s.Turn-was.Turn >= answerLasts ||
		was.Gap != far && s.Arm(s.Unit(was.Enemy)) == rulebook.Cavalry)
}

// guess is the last answer, brought up to date by what the command has done since.
func (c command) guess(seen *enemies) Sighting {
	s, g := seen.s, c.Sighting
	g.Gap = cmp.Or(g.Gap, near)
	switch {
	case g.Turn == s.Turn:
	case g.Turn > 0 && slices.ContainsFunc(c.units, func(u *forces.Unit) bool {
		fired := u.Stamp(generic.MarkFired).Turn
		return u.Stamp(generic.MarkFought).Turn >= g.Turn || fired >= g.Turn && s.Arm(u) != rulebook.Artillery
	}):
		g.Gap = closeBy
	case bearingOf(c.Intent) == forward:
		g.Gap = gaps[min(slices.Index(gaps, g.Gap)+1, len(gaps)-1)]
	}
	if !threatens(s.Unit(g.Enemy)) {
		g.Enemy = seen.opposite(c)
	}
	g.Turn = s.Turn
	return g
}

func (c command) question(seen *enemies) engine.Step {
	guess, name := c.guess(seen), entry.Name(entry.Context{State: seen.s}, verbAnswer, c.Side, c.Brigade)
	return engine.Step{
		Text: fmt.Sprintf("%s asks: how far is the nearest enemy, and which? (%s, %d?)", c.name, guess.Gap, guess.Enemy),
		Verb: verbAnswer, Line: fmt.Sprintf("%s %s", verbAnswer, name),
	}
}

func answer() *engine.Procedure {
	bands := []engine.Choice{
		{Word: engine.Word(closeBy), Note: "one move, or musket shot"},
		{Word: engine.Word(near), Note: "within cannon shot"},
		{Word: engine.Word(far), Note: "beyond cannon shot"},
	}
	return &engine.Procedure{
		Verb: verbAnswer, Summary: "Tell the solo opponent where a command's nearest enemy is", OffTable: true,
		Args: []engine.Arg{
			{Name: "command", Kind: engine.KindAddressee, Help: "one of the solo opponent's commands"},
			{Name: "gap", Kind: engine.KindWord, Optional: true, Help: "how far off the nearest enemy is",
				Choices: func(*engine.State, *forces.Unit) []engine.Choice { return bands }},
			{Name: "enemy", Kind: engine.KindTarget, Optional: true, Help: "the nearest enemy"},
		},
		Do: takeAnswer,
	}
}

func takeAnswer(d *engine.Draft, c engine.Command) {
	side, id := cmp.Or(c.Side, d.Brigade(c.Brigade).Side), c.Brigade
	if len(c.Units) > 0 {
		side, id = d.Unit(c.Units[0]).Side, d.Unit(c.Units[0]).Brigade
	}
	own := commands(d.State, side)
	i := slices.IndexFunc(own, func(c command) bool { return c.Brigade == id })
	switch enemy := d.Unit(c.Target); {
	case d.Field != nil:
		d.Reject("the solo opponent can see the field, and has no need to ask")
	case !d.Automated(side):
		d.Reject("the %s side is not the solo opponent's", side)
	case i < 0:
		d.Reject("that has no units of its own on the table: name one of the brigades under it")
	case enemy != nil && (enemy.Side == side || !threatens(enemy)):
		d.Reject("%s is not an enemy that is in sight and still fighting", enemy)
	default:
		m, now := own[i].Memo, own[i].guess(enemiesOf(d.State, side))
		now.Gap, now.Enemy = cmp.Or(Gap(c.Word), now.Gap), cmp.Or(c.Target, now.Enemy)
		if now.Enemy == 0 {
			d.Reject("there is no enemy in sight")
			return
		}
		d.Say("The enemy nearest to %s is %s, which is %s.", own[i].name, d.Unit(now.Enemy), now.Gap)
		if m.Turn == d.Turn && (now.Gap != m.Sighting.Gap || now.Enemy != m.Sighting.Enemy) {
			m.Turn = 0
			d.Say("%s will think again.", own[i].name)
		}
		m.Sighting = now
		remember(d, m)
	}
}
