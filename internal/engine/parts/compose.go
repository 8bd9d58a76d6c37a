// Package parts makes one book of several.
package parts

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/rulebook"
)

// Compose makes one book of several parts, and changes none of them. Their order decides only the order of menus,
// card lines and hooks: every hook is called, every addition holds, and a replacement finds its verb wherever it is.
// Parts that contradict each other are a fault in the program, and it panics.
func Compose(parts ...*engine.Book) *engine.Book {
	b := &engine.Book{}
	var replacements []*engine.Procedure
	for _, p := range parts {
		b.Procedures, replacements = append(b.Procedures, p.Procedures...), append(replacements, p.Replacements...)
		b.Additions = append(b.Additions, p.Additions...)
		b.Duties, b.Memories, b.Tracks = append(b.Duties, p.Duties...), append(b.Memories, p.Memories...), append(b.Tracks, p.Tracks...)
		b.Activities = append(b.Activities, p.Activities...)
		b.Needs = bothNeeds(b.Needs, p.Needs)
		addHooks(b, p)
	}
	verb := func(p *engine.Procedure) rulebook.Verb { return p.Verb }
	mustDiffer("entry", b.Procedures, verb)
	mustDiffer("replacement for", replacements, verb)
	mustDiffer("duty", b.Duties, func(k *engine.DutyKind) rulebook.Duty { return k.ID })
	mustDiffer("memory", b.Memories, engine.AnyMemory.Name)
	mustDiffer("track", b.Tracks, (*rulebook.Track).Key)
	for _, p := range replacements {
		i := slices.IndexFunc(b.Procedures, func(old *engine.Procedure) bool { return old.Verb == p.Verb })
		if i < 0 {
			panic(fmt.Sprintf("no part has the entry %q to replace: list it under Procedures", p.Verb))
		}
		b.Procedures[i] = p
	}
	for _, a := range b.Additions {
		for i, p := range b.Procedures {
			if len(a.Params) > 0 && a.Covers(p.Verb) {
				b.Procedures[i] = withParams(*p, a.Params)
			}
		}
	}
	return b
}

// withParams adds those that a procedure lacks, since a part may have been composed before.
func withParams(p engine.Procedure, params []engine.Arg) *engine.Procedure {
	for _, param := range params {
		if !slices.ContainsFunc(p.Params, func(own engine.Arg) bool { return own.Name == param.Name }) {
			p.Params = append(slices.Clip(p.Params), param)
		}
	}
	return &p
}

func mustDiffer[T any, K ~string](what string, items []T, key func(T) K) {
	seen := map[K]bool{}
	for _, item := range items {
		if seen[key(item)] {
			panic(fmt.Sprintf("two parts have the %s %q", what, key(item)))
		}
		seen[key(item)] = true
	}
}

func bothNeeds(n, more engine.Needs) engine.Needs {
	return engine.Needs{
		Tables: merged(n.Tables, more.Tables), OptionalTables: merged(n.OptionalTables, more.OptionalTables),
		Numbers: slices.Concat(n.Numbers, more.Numbers), OptionalNumbers: slices.Concat(n.OptionalNumbers, more.OptionalNumbers),
		Rolled: slices.Concat(n.Rolled, more.Rolled), Deck: slices.Concat(n.Deck, more.Deck),
		Facts: slices.Concat(n.Facts, more.Facts), Traits: slices.Concat(n.Traits, more.Traits),
	}
}

func merged[K comparable, V any](a, b map[K]V) map[K]V {
	all := map[K]V{}
	maps.Copy(all, a)
	maps.Copy(all, b)
	return all
}

func addHooks(b, p *engine.Book) {
	b.BeginTurn, b.EndTurn = both(b.BeginTurn, p.BeginTurn), both(b.EndTurn, p.EndTurn)
	b.TakeStock, b.Tidy = both(b.TakeStock, p.TakeStock), both(b.Tidy, p.Tidy)
	b.EnterPhase, b.LeavePhase = bothWith(b.EnterPhase, p.EnterPhase), bothWith(b.LeavePhase, p.LeavePhase)
	b.Conceal = bothWith(b.Conceal, p.Conceal)
	b.Standing, b.Card = bothLists(b.Standing, p.Standing), bothLists(b.Card, p.Card)
	if earlier := b.Invent; earlier == nil {
		b.Invent = p.Invent
	} else if p.Invent != nil {
		b.Invent = func(d *engine.Draft, real *engine.State, seat forces.Seat) {
			earlier(d, real, seat)
			p.Invent(d, real, seat)
		}
	}
	if earlier := b.Steps; earlier == nil {
		b.Steps = p.Steps
	} else if p.Steps != nil {
		b.Steps = func(s *engine.State) []engine.Step { return slices.Concat(earlier(s), p.Steps(s)) }
	}
	if b.CardNumber != nil && p.CardNumber != nil || b.Campaign != nil && p.Campaign != nil || b.Opponent != nil && p.Opponent != nil {
		panic("two parts have card numbers, a campaign or an opponent")
	}
	if p.News != nil {
		b.News = p.News
	}
	if p.CardNumber != nil {
		b.CardNumber = p.CardNumber
	}
	b.Campaign, b.Opponent = cmp.Or(b.Campaign, p.Campaign), cmp.Or(b.Opponent, p.Opponent)
}

func both(a, b func(*engine.Draft)) func(*engine.Draft) {
	switch {
	case a == nil:
		return b
	case b == nil:
		return a
	}
	return func(d *engine.Draft) { a(d); b(d) }
}

func bothWith[T any](a, b func(*engine.Draft, T)) func(*engine.Draft, T) {
	switch {
	case a == nil:
		return b
	case b == nil:
		return a
	}
	return func(d *engine.Draft, with T) { a(d, with); b(d, with) }
}

func bothLists[S, T any](a, b func(S, *forces.Unit) []T) func(S, *forces.Unit) []T {
	switch {
	case a == nil:
		return b
	case b == nil:
		return a
	}
	return func(s S, u *forces.Unit) []T { return append(a(s, u), b(s, u)...) }
}
