package engine

import (
	"maps"
	"slices"

	"s7tui/internal/engine/events"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/lists"
	"s7tui/internal/engine/luck"
	"s7tui/internal/engine/speech"
	"s7tui/internal/rulebook"
)

// Book is a game's procedures, with what they declare and the hooks that the turn sequence calls. A part of a game is
// a Book too, and parts.Compose makes one of several. Anything may be left out.
type Book struct {
	Procedures []*Procedure // in the order of the menus
	// Replacements each take the place of another part's procedure for the same verb.
	Replacements []*Procedure
	Additions    []Addition

	Duties     []*DutyKind
	Memories   []AnyMemory
	Tracks     []*rulebook.Track
	Activities []Activity
	Needs

	BeginTurn  func(d *Draft)
	EnterPhase func(d *Draft, p *rulebook.Phase)
	LeavePhase func(d *Draft, p *rulebook.Phase)
	EndTurn    func(d *Draft)
	// TakeStock draws the conclusions of a turn that has just begun, with no dice: who has fled, and what has broken.
	TakeStock func(d *Draft)
	// Tidy brings what is owed into line with the charges, and ends whatever a correction has left without a unit
	// able to carry it out.
	Tidy func(d *Draft)
	// Conceal takes out of the book's public memories whatever part of them a seat cannot know.
	Conceal func(d *Draft, seat forces.Seat)
	// Invent makes up something in place of what Conceal took out of the real game.
	Invent func(d *Draft, real *State, seat forces.Seat)
	// News is the event that an effect amounts to, if any.
	News func(s *State, e *Effect) (events.Event, bool)
	// Standing lists what is true of a unit beyond its markers.
	Standing func(s *State, u *forces.Unit) []rulebook.Fact
	// Card lists lines for a unit's card.
	Card func(d *Draft, u *forces.Unit) []speech.Field
	// Steps lists what the phase waits for, beyond owed items.
	Steps func(s *State) []Step

	// Only one part may give each of these.

	// CardNumber is the small number on a card in a hand.
	CardNumber func(r *rulebook.Rules, c luck.Card) int
	Campaign   Campaign
	Opponent   Opponent

	// Learn gives the book with a rule set's written rules added, and Written is what then works them out.
	Learn   func(*rulebook.Rules) *Book
	Written Written
	// OnField gives the book as it plays a rule set on a plan of the table, and only that book has a Field.
	OnField func(*rulebook.Rules) *Book
	Field   Field
}

// Written works out the rules that a rule set writes for itself.
type Written interface {
	// Holds works out a ban's expression.
	Holds(d *Draft, ban *rulebook.Ban, s forces.Situation) bool
	// Modifiers lists those of a table's that have expressions or come with a track, and ReadsSecrets is Table's for them.
	Modifiers(d *Draft, table rulebook.TableID, s forces.Situation) rulebook.Modifiers
	ReadsSecrets(table rulebook.TableID) bool
	// Figure works out a track's start or its most.
	Figure(s *State, t *rulebook.Track, f rulebook.Formula, h forces.Holder) int
	// Cross brings a unit's states into line with a track that has moved. Only mending takes back a rout.
	Cross(d *Draft, t *rulebook.Track, id forces.UnitID, was int, mending bool)
	// Notes words a holder's tracks.
	Notes(s *State, h forces.Holder) []speech.Field
	// Stats gives a unit's stats and special rules, and Hand a side's cards from bags.
	Stats(s *State, u *forces.Unit) (map[rulebook.StatID]int, []rulebook.Fact)
	Hand(s *State, side forces.Side) []rulebook.Face
}

// For is the book as it plays a rule set.
func (b *Book) For(r *rulebook.Rules) *Book {
	if b == nil || b.Learn == nil || r == nil {
		return b
	}
	return b.Learn(r)
}

// In is the book as it plays one game.
func (b *Book) In(setup *forces.Setup) *Book {
	if setup.Field != nil && b != nil && b.OnField != nil {
		return b.OnField(setup.Rules)
	}
	return b.For(setup.Rules)
}

// Needs is what procedures expect of a rule set, which is checked when it is loaded.
type Needs struct {
	Tables  map[rulebook.TableID][]rulebook.Outcome // and the results that each may give; nil for any
	Rolled  []rulebook.TableID                      // those of Tables that must have dice and rows
	Numbers []rulebook.NumberID
	Deck    []string        // the numbers that each card must have
	Facts   []rulebook.Fact // that the procedures work out, for its conditions to name

	// What they read if it is there, so that a misspelt name can be told.
	OptionalTables  map[rulebook.TableID][]rulebook.Outcome
	OptionalNumbers []rulebook.NumberID
	Traits          []string // that a troop type may have in some nations
}

// Addition is something more that an entry does, whichever procedure makes it. Anything may be left out.
type Addition struct {
	Verbs         []rulebook.Verb // nil for every entry
	Before, After func(d *Draft, c Command)
	Recalls       bool // After reads Draft.Began
	Params        []Arg
	// Around stands in for the procedure, which it may call once, several times or not at all.
	Around func(d *Draft, c Command, usual func(*Draft, Command))
}

// Covers reports whether the addition goes with an entry.
func (a Addition) Covers(verb rulebook.Verb) bool {
	return a.Verbs == nil || slices.Contains(a.Verbs, verb)
}

// Activity is something that each unit may do once, in the phases that name its verb.
type Activity struct {
	Verb  rulebook.Verb
	Words string // after "yet to"
	Alone bool   // no other activity counts in such a phase
	// Done and Able are asked again only when the unit or the clock changes, so they look no further. Either may be nil.
	Done, Able func(*State, *forces.Unit) bool
}

// Campaign is what a game carries from one battle to the next.
type Campaign interface {
	// Begin gives a side the morale that the scenario brings to this battle.
	Begin(d *Draft, side forces.Side, morale int)
	// Due is the entry still to be made before the armies go on, or "".
	Due(s *State) rulebook.Verb
	// Morale is what a side takes to the next battle, or 0 for the usual.
	Morale(s *State, side forces.Side) int
}

// Procedure finds a verb, or returns nil.
func (b *Book) Procedure(verb rulebook.Verb) *Procedure {
	p, _ := lists.First(b.Procedures, func(p *Procedure) bool { return p.Verb == verb })
	return p
}

// Memory finds a memory, or returns nil.
func (b *Book) Memory(name string) AnyMemory {
	m, _ := lists.First(b.Memories, func(m AnyMemory) bool { return m.Name() == name })
	return m
}

// Track finds a track, or returns nil.
func (b *Book) Track(id rulebook.TrackID) *rulebook.Track { return rulebook.Find(b.Tracks, id) }

// NeededTables is every table that the book cannot do without.
func (b *Book) NeededTables() map[rulebook.TableID][]rulebook.Outcome {
	tables := map[rulebook.TableID][]rulebook.Outcome{}
	maps.Copy(tables, b.Tables)
	for _, p := range b.Procedures {
		maps.Copy(tables, p.Tables)
	}
	return tables
}
