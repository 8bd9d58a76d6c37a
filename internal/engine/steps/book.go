package steps

import (
	"slices"
	"sync"

	"s7tui/internal/engine"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/parts"
	"s7tui/internal/engine/terms"
	"s7tui/internal/rulebook"
)

// Teach returns a game that adds to itself whatever a rule set writes.
func Teach(base *engine.Book) *engine.Book {
	taught := *base
	var lock sync.Mutex
	var learnt []*engine.Book
	const kept = 4 // a game asks again for its few rule sets whenever it replays its entries
	taught.Learn = func(r *rulebook.Rules) *engine.Book {
		if r.HasEmptyEntry() || !r.HasWritten() {
			return &taught
		}
		lock.Lock()
		defer lock.Unlock()
		if i := slices.IndexFunc(learnt, func(b *engine.Book) bool { return b.Written.(*set).Rules == r }); i >= 0 {
			return learnt[i]
		}
		book, faults := Compile(base, r)
		if len(faults) > 0 {
			return &taught // checking the rule set tells why
		}
		book.Learn, book.OnField, learnt = taught.Learn, taught.OnField, append(learnt[max(0, len(learnt)-kept+1):], book)
		return book
	}
	return &taught
}

// book is the base with the written rules added.
func (c *compiler) book() *engine.Book {
	w, r := c.set, c.Rules
	own := &engine.Book{
		Memories: []engine.AnyMemory{Taken}, Needs: c.Needs, Steps: w.offers,
		BeginTurn:  func(d *engine.Draft) { w.arrive(d, rulebook.TurnStart, "") },
		EnterPhase: func(d *engine.Draft, p *rulebook.Phase) { w.arrive(d, rulebook.Moment(p.ID), d.SideOf(p)) },
		EndTurn: func(d *engine.Draft) {
			w.arrive(d, rulebook.TurnEnd, "")
			w.Expire(d, rulebook.UntilTurn)
		},
	}
	if len(terms.Distinct(terms.Keys(r.Tracks))) < len(r.Tracks) || len(terms.Distinct(terms.Keys(r.Actions))) < len(r.Actions) {
		c.Fault(nil, "two tracks or two actions have one name")
		return c.Base
	}
	var added []*engine.Procedure
	for _, a := range w.actions {
		switch {
		case !terms.IsEntry(r, a.Action):
			own.Additions = append(own.Additions, a.additions()...)
		case c.Base.Procedure(a.ID) != nil:
			own.Replacements = append(own.Replacements, a.procedure())
		default:
			added = append(added, a.procedure())
		}
		if terms.IsEntry(r, a.Action) && a.canBeOwed() && c.Base.Duty(dutyOf(a.ID)).Verb == "" {
			own.Duties = append(own.Duties, a.duty())
		}
	}
	// The game's own verbs follow the usual fighting ones in the menus, ahead of the bookkeeping.
	leading, rest := w.Parts()
	book := parts.Compose(leading, c.Base, rest, own)
	last := 0
	for i, p := range book.Procedures {
		if last == i && (slices.Contains(replaceable, p.Verb) || p.Verb == generic.VerbReact) {
			last++
		}
	}
	book.Procedures, book.Written = slices.Insert(book.Procedures, last, added...), w
	w.refuseEarly(book)
	w.dropNeeds(book)
	return book
}

// refuseEarly lets menus give the refusals of actions that go before an entry.
func (w *set) refuseEarly(book *engine.Book) {
	for _, a := range w.actions {
		for i, p := range book.Procedures {
			if a.leading > 0 && slices.Contains(a.Before, p.Verb) {
				book.Procedures[i] = p.Refusing(a.able)
			}
		}
	}
}

// readBy lists the tables of each usual entry.
var readBy = map[rulebook.Verb][]rulebook.TableID{
	generic.VerbFire: {generic.TableFire, generic.TableArtillery}, generic.VerbMelee: {generic.TableMelee},
	generic.VerbMorale: {generic.TableMorale}, generic.VerbRally: {generic.TableRally}, generic.VerbRisk: {generic.TableRisk},
}

// Replaced lists the tables that a rule set can do without, since its actions take the place of what reads them.
func Replaced(r *rulebook.Rules) (tables []rulebook.TableID) {
	for _, a := range r.Actions {
		if !a.Rides() && a.Option == "" {
			tables = append(tables, readBy[a.ID]...)
		}
	}
	return tables
}

func (w *set) dropNeeds(book *engine.Book) {
	for _, id := range Replaced(w.Rules) {
		delete(book.Tables, id)
		book.OptionalTables[id] = nil
		book.Rolled = slices.DeleteFunc(book.Rolled, func(rolled rulebook.TableID) bool { return rolled == id })
	}
}
