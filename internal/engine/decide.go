package engine

import (
	"fmt"
	"slices"

	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/lists"
	"s7tui/internal/engine/luck"
	"s7tui/internal/engine/speech"
	"s7tui/internal/rulebook"
)

// Decide works out what a command does: its effects and its explanation, or a refusal. It changes nothing.
// Dice and cards come first from the command and then from chance, which is nil if the program may not roll.
func Decide(s *State, c Command, chance luck.Chance) (Result, error) {
	return newDraft(s, chance).decide(c)
}

// Play is Decide with the game's own generator, if it has one, and records how far that has run.
func Play(s *State, c Command) (Result, error) {
	return generated(s, s.Position, func(d *Draft) (Result, error) { return d.decide(c) })
}

// Direct runs something other than a typed entry, such as the opening of the game, as one result.
func Direct(s *State, do func(*Draft)) (Result, error) {
	return generated(s, s.Position, func(d *Draft) (Result, error) {
		do(d)
		return d.result, d.err
	})
}

func generated(s *State, position int, run func(*Draft) (Result, error)) (Result, error) {
	if s.Dice == forces.TableDice {
		return run(newDraft(s, nil))
	}
	g := &luck.Generator{Seed: s.Seed, Position: position}
	result, err := run(newDraft(s, g))
	if g.Position != position {
		result.Effects = append(result.Effects, Effect{Kind: DoPosition, N: g.Position})
	}
	return result, err
}

func (d *Draft) decide(c Command) (Result, error) {
	p := d.Book.Procedure(c.Verb)
	if p == nil {
		return Result{}, &speech.Refusal{Reason: fmt.Sprintf("%s has no %q entry", d.Rules.Name, c.Verb)}
	}
	d.By = c.By
	d.typed, d.force, d.result.Ruling = c.Luck, c.Force, p.Ruling || c.Force
	if c.Group {
		c.Units = d.thoseAble(c)
	}
	d.Also(c)
	d.checkLeftovers()
	if d.err != nil {
		return Result{}, d.err
	}
	return d.result, nil
}

func (d *Draft) run(p *Procedure, c Command) running {
	if d.Book.Field != nil {
		return d.framed(p, c)
	}
	return d.runPlain(p, c)
}

func (d *Draft) runPlain(p *Procedure, c Command) running {
	defer func(outer running) { d.running = outer }(d.running)
	d.running = running{}
	if slices.ContainsFunc(d.Book.Additions, func(a Addition) bool { return a.Recalls && a.Covers(p.Verb) }) {
		d.running.began = d.Fork()
	}
	for _, id := range c.Units {
		one := c
		d.checkUnit(p, d.Unit(id), one)
		for _, one.Target = range c.Others {
			d.checkUnit(p, d.Unit(id), one)
		}
	}
	step := func(do func(*Draft, Command)) {
		if do != nil && d.err == nil {
			do(d, c)
		}
	}
	do := p.Do
	for _, a := range d.Book.Additions {
		if !a.Covers(p.Verb) {
			continue
		}
		step(a.Before)
		if usual, around := do, a.Around; around != nil {
			do = func(d *Draft, c Command) { around(d, c, usual) }
		}
	}
	step(do)
	for _, a := range d.Book.Additions {
		if a.Covers(p.Verb) {
			step(a.After)
		}
	}
	return d.running
}

func (d *Draft) checkUnit(p *Procedure, u *forces.Unit, c Command) {
	// A ruling can leave a unit that is off the table owing something, and that must not hold up the turn.
	owed := !u.OnTable() && slices.ContainsFunc(d.Owed, func(o Owed) bool { return o.Unit == u.ID && d.Book.Duty(o.Duty).Verb == c.Verb })
	for _, one := range []*forces.Unit{u, d.Unit(c.Target)} {
		switch {
		case one == nil || p.OffTable || one == u && owed:
		case one.Arrives != 0:
			d.Forbid(rulebook.Origin{}, "%s does not arrive until turn %d", one, one.Arrives)
		case one.Gone():
			d.Forbid(rulebook.Origin{}, "%s has left the table", one)
		}
	}
	if p.Able != nil {
		p.Able(d, u)
	}
	if p.Exempt == nil || !p.Exempt(c) {
		d.CheckBans(c.Verb, d.Situation(u, d.Unit(c.Target), c.For(u.ID).Facts))
	}
}

// CheckBans refuses an entry that one of the rule set's bans covers.
func (d *Draft) CheckBans(verb rulebook.Verb, s forces.Situation) {
	for _, ban := range d.Rules.Bans {
		if d.Banned(ban, verb, s) {
			d.forbid(&speech.Refusal{Reason: fmt.Sprintf("%s: %s", s.Unit.Unit, ban.Title()), Origin: ban.Origin, Ban: ban.ID})
		}
	}
}

// Unable says why a unit cannot take an action at all, or returns nil.
func Unable(s *State, p *Procedure, u *forces.Unit, by forces.Seat) error {
	d := newDraft(s, nil)
	d.By = by
	d.checkUnit(p, u, Command{Verb: p.Verb})
	return d.err
}

// thoseAble passes over the members of a command that would be refused, unless that is all of them.
func (d *Draft) thoseAble(c Command) []forces.UnitID {
	if d.Book.Field != nil {
		c.Units = d.Book.Field.Joining(d, c)
	}
	var able []forces.UnitID
	var reasons []error
	for _, id := range c.Units {
		one := c
		one.Units, one.Group, one.Luck = []forces.UnitID{id}, false, luck.Luck{}
		if _, err := Decide(d.State, one, &luck.Generator{}); err != nil {
			reasons = append(reasons, err)
		} else {
			able = append(able, id)
		}
	}
	if len(able) == 0 {
		return c.Units
	}
	for _, reason := range reasons {
		d.Warn("Passed over: %v.", reason)
	}
	return able
}

// checkSequence finds no more than a foul, since one flank of a real table is often ahead of the other.
func (d *Draft) checkSequence(c Command) {
	now := d.Rules.Phase(d.Phase)
	if d.quiet && !d.wary || slices.Contains(now.Verbs, c.Verb) || c.All {
		return
	}
	for _, o := range d.Owed {
		if d.Book.Duty(o.Duty).Verb == c.Verb && d.Due(o) && (o.Unit == 0 || slices.Contains(c.Units, o.Unit)) {
			return
		}
	}
	if home, ok := lists.First(d.Rules.Phases, func(p *rulebook.Phase) bool { return slices.Contains(p.Verbs, c.Verb) }); ok {
		d.Foul("Out of phase: %s belongs in %s, and this is %s.", c.Verb, home.Title(), now.Title())
	}
}

func (d *Draft) checkLeftovers() {
	used := d.result.Luck
	switch {
	case d.replaying || d.sharing:
	case len(d.typed.Totals) > 0 && len(used.Cards)+len(used.Values) > 0:
		d.Reject("a total stands for dice, and this entry draws cards")
	case len(d.typed.Totals) > 0:
		d.Reject("a total too many: this entry has no more dice to add up")
	case len(d.typed.Dice) > 0:
		d.Reject("too many dice: this entry uses %d", len(used.Dice))
	case len(d.typed.Faces) > 0:
		d.Reject("too many faces or cards: this entry uses %d", len(used.Faces))
	case len(d.typed.Cards)+len(d.typed.Values) > 0:
		d.Reject("too many cards: this entry draws %d", len(used.Cards)+len(used.Values))
	}
}
