// Package onfield plays a game on a plan of the table. It supplies each entry with what a referee would have typed,
// lets the game's own procedure decide it, and then moves the pieces. No rule has a second copy here.
package onfield

import (
	"slices"
	"sync"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/parts"
	"s7tui/internal/rulebook"
)

// Equip lets a game be played on a field, and returns it.
func Equip(game *engine.Book, drill Drill) *engine.Book {
	type equipped struct{ plain, book *engine.Book }
	var lock sync.Mutex
	var made []equipped
	const kept = 4 // as many as a game keeps of the books that it has learnt
	p := &plan{drill.Filled()}
	game.OnField = func(r *rulebook.Rules) *engine.Book {
		plain := game.For(r)
		lock.Lock()
		defer lock.Unlock()
		if i := slices.IndexFunc(made, func(e equipped) bool { return e.plain == plain }); i >= 0 {
			return made[i].book
		}
		book := p.book(plain)
		book.Learn, book.Written, book.OnField, book.Field = plain.Learn, plain.Written, game.OnField, p
		made = append(made[max(0, len(made)-kept+1):], equipped{plain, book})
		return book
	}
	return game
}

// plan is one game's engine.Field.
type plan struct{ Drill }

func (p *plan) book(plain *engine.Book) *engine.Book {
	// A rule set's own entry or duty keeps its name.
	own := &engine.Book{
		Procedures: slices.DeleteFunc([]*engine.Procedure{place(), p.sight(), pass()}, func(one *engine.Procedure) bool { return plain.Procedure(one.Verb) != nil }),
		Duties:     slices.DeleteFunc(slices.Clone(duties), func(kind *engine.DutyKind) bool { return plain.Duty(kind.ID).ID != "" }),
		Additions: []engine.Addition{
			{Verbs: []rulebook.Verb{generic.VerbMove}, Params: []engine.Arg{paramTo, paramFace, paramLeft}},
			{Verbs: []rulebook.Verb{verbCross}, After: engine.Each(noteCrossing)},
		},
		BeginTurn: p.beginTurn, LeavePhase: p.leavePhase, Tidy: p.tidy,
		Card: p.card, Steps: p.steps,
	}
	book := parts.Compose(plain, own, p.Part)
	for i, procedure := range book.Procedures {
		book.Procedures[i] = p.measuring(*procedure)
	}
	return book
}

// tidy follows a correction, which may have put a piece back where another now stands.
func (p *plan) tidy(d *engine.Draft) {
	makeRoom(d, 0, false)
	settleOffers(d)
	if p.Settled != nil {
		p.Settled(d)
	}
}

// measuring makes optional whatever the plan can supply.
func (p *plan) measuring(procedure engine.Procedure) *engine.Procedure {
	if aimed(&procedure) {
		procedure.Args = slices.Clone(procedure.Args)
		for i := range procedure.Args {
			procedure.Args[i].Optional = procedure.Args[i].Optional || procedure.Args[i].Kind == engine.KindSpan
		}
	}
	if procedure.Verb == VerbSight && len(procedure.Args) == 0 && !procedure.Written {
		return p.eitherSight(procedure)
	}
	if p.Loosen != nil {
		p.Loosen(&procedure)
	}
	return &procedure
}

// aimed reports whether an entry has a target and a distance to it.
func aimed(p *engine.Procedure) bool {
	has := func(kinds ...engine.Kind) bool {
		return slices.ContainsFunc(p.Args, func(a engine.Arg) bool { return slices.Contains(kinds, a.Kind) })
	}
	return has(engine.KindSpan) && has(engine.KindTarget, engine.KindFriend)
}

// OnScreen reports whether the plan is the truth, and not a sketch of the figures.
func OnScreen(s *engine.State) bool { return s.Field.Mode == forces.OnScreen }

// Object is the plan saying no: a refusal where it is the truth, and otherwise a warning.
func Object(d *engine.Draft, rule rulebook.Origin, format string, args ...any) {
	if OnScreen(d.State) {
		d.Forbid(rule, format, args...)
	} else {
		d.Warn("By the plan, "+format+".", args...)
	}
}
