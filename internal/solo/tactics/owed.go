package tactics

import (
	"s7tui/internal/engine"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/onfield"
	"s7tui/internal/entry"
	"s7tui/internal/rulebook"
	"s7tui/internal/solo/lore"
)

// settle does what one of the side's units owes, or lets an offer go by.
func (p *player) settle(o engine.Owed) {
	kind, c := p.s.Book.Duty(o.Duty), p.s.Settling(o)
	switch {
	case o.Duty == generic.OweReaction:
		p.react(o)
		return
	case o.Duty == generic.OwePursuit && !p.pursues(o):
		c.Verb = generic.VerbHold
	case kind.Verb == generic.VerbFire:
		p.callStop(o)
		return
	case kind.Verb == generic.VerbMelee && o.Duty != generic.OweMelee:
		c.Target = o.Other
	case kind.Next != nil || p.s.Book.Procedure(kind.Verb).Written:
		if whole, ok := p.read(p.s.StepFor(o).Line); ok {
			c = whole
		}
	}
	switch {
	case !o.Optional:
		p.enter(c)
	case !p.attempt(c):
		p.enter(order(onfield.VerbPass, o.Unit))
	}
}

// read parses an entry that the game has begun, and finishes it with the first of whatever choices it still needs.
func (p *player) read(line string) (engine.Command, bool) {
	ctx := entry.Context{State: p.s}
	for range 3 {
		c, err := entry.Parse(ctx, line)
		if err == nil {
			return c, true
		}
		choices := entry.Complete(ctx, line+" ").Choices
		if len(choices) == 0 {
			break
		}
		line += " " + choices[0].Text
	}
	return engine.Command{}, false
}

func (p *player) pursues(o engine.Owed) bool {
	p.setGoals()
	t, e := p.byID[o.Unit], p.byID[o.Other]
	switch {
	case t == nil || e == nil || p.skill == Stand || t.goal.keeps != nil:
		return false
	case p.skill == Rush:
		return true
	case e.routed():
		others := p.nearest(e.At, 1.5*p.stride+p.musket, p.enemy(), 4, nil)
		_, worth := middle(others)
		return e.worth > 0 && worth < t.worth
	}
	return p.gain(lore.Clash{Charger: t.look.Kind, Target: e.look.Kind}, t.men, e.men) > t.goal.nerve*t.men && t.arm != rulebook.Cavalry || e.arm == rulebook.Cavalry && e.worth < t.worth
}
