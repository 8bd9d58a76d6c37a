// Package lore is what the opponent knows of a rule set: how far troops move, and what a volley or a charge is worth.
// It is told nothing. It finds each figure by trying the entry many times on two made-up units, through Decide, so
// that it holds for any rule set and any house rule. A figure depends only on the rules and on what is asked, so all
// games share them.
package lore

import (
	"encoding/json"
	"hash/fnv"
	"maps"
	"math"
	"slices"
	"sync"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/rulebook"
)

// Lore is the figures for one rule set, with its options as they are chosen.
type Lore struct {
	setup forces.Setup
	book  *engine.Book
	// routed and disordered are the shares of its worth that a unit keeps in those states.
	routed, disordered float64
	strain             rulebook.TrackID // the first open track that shakes or routs a unit

	profiles memo[Look, *Profile]
	fires    memo[Look, Fire]
	paces    memo[Kind, *Pace]
	usuals   memo[rulebook.Arm, Look]
	clashes  memo[Clash, Upshot]
	guesses  memo[Clash, Upshot]
	targets  memo[target, float64]
	answers  memo[Clash, []rulebook.Reaction]
}

// memo keeps what has been worked out.
type memo[K comparable, V any] struct {
	lock  sync.RWMutex
	known map[K]V
}

func (m *memo[K, V]) get(key K, work func(K) V) V {
	m.lock.RLock()
	value, known := m.known[key]
	m.lock.RUnlock()
	if known {
		return value
	}
	value = work(key)
	m.lock.Lock()
	defer m.lock.Unlock()
	if m.known == nil {
		m.known = map[K]V{}
	}
	m.known[key] = value
	return value
}

var shelf struct {
	sync.Mutex
	recent []shelved
}

type shelved struct {
	rules   *rulebook.Rules
	options map[rulebook.OptionID]string
	digest  string
	lore    *Lore
}

// Of is the lore of a game's rules.
func Of(s *engine.State) *Lore {
	shelf.Lock()
	defer shelf.Unlock()
	for _, one := range slices.Backward(shelf.recent) {
		if one.rules == s.Rules && maps.Equal(one.options, s.Options) {
			return one.lore
		}
	}
	hash := fnv.New128a()
	_ = json.NewEncoder(hash).Encode([]any{s.Rules, s.Options}) // both are written to every game file
	found := shelved{rules: s.Rules, options: s.Options, digest: string(hash.Sum(nil))}
	if i := slices.IndexFunc(shelf.recent, func(one shelved) bool { return one.digest == found.digest }); i >= 0 {
		found.lore = shelf.recent[i].lore
	} else {
		found.lore = newLore(s)
	}
	const kept = 16
	shelf.recent = append(shelf.recent[max(0, len(shelf.recent)-kept+1):], found)
	return found.lore
}

// What a unit keeps of its worth in each state. These are house.
const (
	shakenKeeps     = 0.8
	disorderedKeeps = 0.92
	idleKeeps       = 0.75 // disordered, in a game where it can then do nothing
	routedKeeps     = 0.25 // in a game where it may rally
)

func newLore(s *engine.State) *Lore {
	l := &Lore{book: s.Book, disordered: disorderedKeeps, setup: forces.Setup{
		Rules: s.Rules, Options: s.Options, Dice: forces.AutoDice,
		Armies: []forces.Army{{Side: ours, Spirit: forces.Firm}, {Side: theirs, Spirit: forces.Firm}},
	}}
	for _, t := range slices.Backward(s.Book.Tracks) {
		if t.On == rulebook.OnUnit && t.Open && (t.Shaken != "" || t.Routed != "") {
			l.strain = t.ID
		}
	}
	able := func(state State, verb rulebook.Verb) bool {
		look := l.usual(rulebook.Infantry)
		look.State = state
		trial, p := l.trial(look, look), s.Book.Procedure(verb)
		return p != nil && engine.Unable(trial, p, trial.Unit(own), forces.Referee) == nil
	}
	if able(Routed, generic.VerbRally) {
		l.routed = routedKeeps
	}
	if !able(Disordered, generic.VerbMove) {
		l.disordered = idleKeeps
	}
	return l
}

// State is how a unit is holding up.
type State uint8

// The states.
const (
	Fit State = iota
	Disordered
	Shaken
	Routed
)

// Kind is a unit in as few classes as decide a fight. The first three are places in the rule set's lists.
type Kind struct {
	Type, Formation, Grade uint8
	State                  State
	Size                   uint8 // each step is a third stronger
	Worn                   uint8 // in steps of 15% lost
	Strain                 uint8 // where it stands on the rule set's own track of hits, if there is one
}

// Look is a Kind with what it shoots with.
type Look struct {
	Kind
	Nation, Weapon, Guns, Gun uint8 // the first two from 1, with 0 for none
}

const (
	sizeStep = 1.33
	wornStep = 15
	mostWorn = 3
)

var sizes = func() (all [256]uint8) {
	for strength := 1; strength < len(all); strength++ {
		all[strength] = uint8(math.Round(math.Log(float64(strength)) / math.Log(sizeStep)))
	}
	return all
}()

func sizeOf(strength int) uint8 {
	if strength < len(sizes) {
		return sizes[max(strength, 0)]
	}
	return uint8(math.Round(math.Log(float64(strength)) / math.Log(sizeStep)))
}

// Joined is the kind of two units that fight as one, led by the first.
func (k Kind) Joined(other Kind) Kind {
	k.Size = sizeOf(k.strength() + other.strength())
	return k
}

func (k Kind) strength() int { return int(math.Round(math.Pow(sizeStep, float64(k.Size)))) }

func place[K ~string, T rulebook.Keyed[K]](items []T, id K) int {
	return slices.IndexFunc(items, func(item T) bool { return item.Key() == id })
}

// LookOf classes a unit.
func (l *Lore) LookOf(s *engine.State, u *forces.Unit) Look {
	r := l.setup.Rules
	look := Look{Kind: Kind{
		Type: uint8(max(0, place(r.Troops, u.Type))), Formation: uint8(max(0, place(r.Formations, u.Formation))),
		Grade: uint8(max(0, place(r.Grades, u.Grade))), Size: sizeOf(u.Strength()), Worn: uint8(min(u.LostPercent()/wornStep, mostWorn)),
	}, Nation: uint8(1 + place(r.Nations, u.Nation)), Weapon: uint8(1 + place(r.Weapons, u.Weapon))}
	look.Strain = uint8(l.strainOf(s, u))
	if u.Guns > 0 {
		look.Guns, look.Gun = uint8(min(u.GunsServed(), 99)), uint8(max(0, slices.Index(r.Guns, l.setup.Gun(u))))
	}
	switch {
	case u.Morale == rulebook.Routed:
		look.State = Routed
	case u.Morale == rulebook.Shaken:
		look.State = Shaken
	case u.Disordered:
		look.State = Disordered
	}
	return look
}

const (
	mostStrain  = 5
	strainCosts = 0.05 // of a unit's worth, for each point
)

func (l *Lore) strainOf(s *engine.State, u *forces.Unit) int {
	if l.strain == "" || s == nil {
		return 0
	}
	return max(0, min(s.Track(l.strain, forces.OfUnit(u.ID)), mostStrain))
}

// In is the look in another formation.
func (l *Lore) In(look Look, f rulebook.Formation) Look {
	look.Formation = uint8(max(0, place(l.setup.Rules.Formations, f)))
	return look
}

// Worth is what a unit counts for, as a share of its full number of men. Its first losses count for more than its
// last, since they are what bring it to break.
func (l *Lore) Worth(s *engine.State, u *forces.Unit) float64 {
	if u.Gone() {
		return 0
	}
	left := float64(u.Strength()) / float64(u.Full())
	worth := left * (1 + left) / 2 * (1 - strainCosts*float64(l.strainOf(s, u)))
	switch {
	case u.Morale == rulebook.Routed:
		return worth * l.routed
	case u.Morale == rulebook.Shaken:
		return worth * shakenKeeps
	case u.Disordered:
		return worth * l.disordered
	}
	return worth
}
