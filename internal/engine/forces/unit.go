package forces

import (
	"slices"
	"strconv"
	"unique"

	"s7tui/internal/field"
	"s7tui/internal/rulebook"
)

// Unit is a battalion, regiment or battery.
type Unit struct {
	ID             UnitID             `json:"id"`
	Side           Side               `json:"side"`
	Brigade        BrigadeID          `json:"brigade,omitempty"`
	Name           string             `json:"name"`
	Type           rulebook.TroopType `json:"type"`
	Grade          rulebook.Grade     `json:"grade"`
	Nation         rulebook.Nation    `json:"nation,omitempty"`
	Weapon         rulebook.Weapon    `json:"weapon,omitempty"`
	Guns           int                `json:"guns,omitempty"`
	Calibre        rulebook.Calibre   `json:"calibre,omitempty"`
	RangeBonus     rulebook.Distance  `json:"range_bonus,omitempty"`
	MoraleModifier int                `json:"morale_modifier,omitempty"` // permanent
	Men            int                `json:"men"`                       // at full strength
	Counters       []Counter          `json:"counters"`
	// Hits is every loss rolled against the unit, even past its strength, so that a correction can clamp last.
	Hits       int                `json:"hits,omitempty"`
	Formation  rulebook.Formation `json:"formation"`
	Disordered bool               `json:"disordered,omitempty"`
	Morale     rulebook.Morale    `json:"morale"`
	Removed    bool               `json:"removed,omitempty"`
	Hidden     bool               `json:"hidden,omitempty"`
	Arrives    int                `json:"arrives,omitempty"` // the turn it is due; 0 once it is on the table
	Parent     UnitID             `json:"parent,omitempty"`  // the unit that it was detached from
	Apart      bool               `json:"apart,omitempty"`   // its number was chosen, and is no part of its side's run of numbers
	Order      rulebook.Order     `json:"order,omitempty"`
	Markers    []rulebook.Fact    `json:"markers,omitempty"` // lasting circumstances and the referee's own markers
	Stamps     []Stamp            `json:"stamps,omitempty"`

	// Stats and Special are those that the scenario or the referee has given it. They are copied before they are written over.
	Stats   map[rulebook.StatID]int `json:"stats,omitempty"`
	Special map[rulebook.Fact]bool  `json:"special,omitempty"`
	// Slots holds its memories and tracks, which only the engine reads. It is copied before it is written over.
	Slots []Slot `json:"-"`

	// Pose is its place on the field, or where it is to arrive. Piece follows from it while the unit is on the table.
	// Either is replaced, and never changed.
	Pose  *field.Pose  `json:"pose,omitempty"`
	Piece *field.Piece `json:"-"`
}

// Slot is one memory or track. Only the code that declared it knows the value's type.
type Slot struct {
	Key   SlotKey
	Value any
}

// SlotKey names a memory or a track.
type SlotKey struct {
	Name  string
	Track bool
}

// Role tells a battalion's flank companies from the rest.
type Role string

// The flank companies.
const (
	Lights     Role = "L"
	Grenadiers Role = "G"
)

// Counter is a company, a squadron or a section of guns.
type Counter struct {
	Role Role `json:"role,omitempty"`
	Full int  `json:"full"`
	Left int  `json:"left"`
}

// Mark names a plain figure that procedures note about a unit, such as how far it has moved. Anything more takes a Memory.
type Mark string

// UnmarshalText gives every copy of a mark the same string, so a long game's marks are compared without reading them.
func (m *Mark) UnmarshalText(text []byte) error {
	*m = Mark(unique.Make(string(text)).Value())
	return nil
}

// Stamp is a mark's value and when it was made. Marks lapse by being read against the clock, not by being cleared.
type Stamp struct {
	Mark  Mark    `json:"mark"`
	Value float64 `json:"value,omitempty"`
	Turn  int     `json:"turn,omitempty"`
	Step  int     `json:"step,omitempty"`
}

func (u *Unit) String() string { return strconv.Itoa(int(u.ID)) + " " + u.Name }

// Full is the unit's strength before any loss.
func (u *Unit) Full() (n int) {
	for _, c := range u.Counters {
		n += c.Full
	}
	return n
}

// Strength is what the unit has left.
func (u *Unit) Strength() (n int) {
	for _, c := range u.Counters {
		n += c.Left
	}
	return n
}

// Losses is what the unit has lost.
func (u *Unit) Losses() int { return u.Full() - u.Strength() }

// LostPercent is the losses as a share of full strength, rounded down.
func (u *Unit) LostPercent() int { return 100 * u.Losses() / max(u.Full(), 1) }

// MenLeft is the strength in men, which is how unlike units are added up.
func (u *Unit) MenLeft() float64 {
	return float64(u.Men) * float64(u.Strength()) / float64(max(u.Full(), 1))
}

// GunsServed is how many guns the remaining gunners can work.
func (u *Unit) GunsServed() int {
	full := max(u.Full(), 1)
	return (u.Guns*u.Strength() + full - 1) / full
}

// Gone reports whether the unit has left the game.
func (u *Unit) Gone() bool { return u.Removed || u.Strength() == 0 }

// Merged reports whether the unit's counters have all gone to another. It keeps its number.
func (u *Unit) Merged() bool { return len(u.Counters) == 0 }

// OnTable reports whether the unit is in play now.
func (u *Unit) OnTable() bool { return u.Arrives == 0 && !u.Gone() }

// Concealed reports whether the enemy does not know of the unit.
func (u *Unit) Concealed() bool { return u.Hidden || u.Arrives != 0 }

// Stamp returns the latest stamp of a mark, or a blank one.
func (u *Unit) Stamp(mark Mark) Stamp {
	for _, s := range u.Stamps {
		if s.Mark == mark {
			return s
		}
	}
	return Stamp{Mark: mark}
}

// Clone returns a copy that shares nothing with u.
func (u *Unit) Clone() *Unit {
	c := *u
	c.Counters, c.Markers, c.Stamps = slices.Clone(u.Counters), slices.Clone(u.Markers), slices.Clone(u.Stamps)
	return &c
}

// CloneAll replaces each unit with a clone. It takes their memory in three blocks, since every undo copies both armies.
func CloneAll(units []*Unit) {
	var counters, stamps int
	for _, u := range units {
		counters, stamps = counters+len(u.Counters), stamps+len(u.Stamps)
	}
	all, allCounters, allStamps := make([]Unit, len(units)), make([]Counter, 0, counters), make([]Stamp, 0, stamps)
	for i, u := range units {
		c := &all[i]
		*c = *u
		c.Counters, c.Markers, c.Stamps = carve(&allCounters, u.Counters), slices.Clone(u.Markers), carve(&allStamps, u.Stamps)
		units[i] = c
	}
}

// carve copies a list to the end of a block, and leaves it no room to grow into its neighbour.
func carve[T any](block *[]T, list []T) []T {
	if len(list) == 0 {
		return slices.Clone(list)
	}
	*block = append(*block, list...)
	return slices.Clip((*block)[len(*block)-len(list):])
}

// Spread returns what each counter holds once the unit is brought to a strength. Losses fall on the strongest
// counter and returns go to the weakest, so the unit thins evenly.
func (u *Unit) Spread(strength int) []int {
	left := make([]int, len(u.Counters))
	for i, c := range u.Counters {
		left[i] = c.Left
	}
	have, want := u.Strength(), max(0, min(strength, u.Full()))
	for ; have > want; have-- {
		left[slices.Index(left, slices.Max(left))]--
	}
	for ; have < want; have++ {
		weakest := -1
		for i, c := range u.Counters {
			if left[i] < c.Full && (weakest < 0 || left[i] < left[weakest]) {
				weakest = i
			}
		}
		left[weakest]++
	}
	return left
}

// MarkPrisoners is the strength that a unit has lost as prisoners, in the whole game.
const MarkPrisoners Mark = "prisoners"
