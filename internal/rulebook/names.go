package rulebook

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Names that a rule set declares.
type (
	Nation    string
	TroopType string
	Formation string
	Grade     string
	Weapon    string
	PhaseID   string
	Order     string
	Weather   string
	Terrain   string
	TableID   string
	NumberID  string
	OptionID  string
	// Fact is something true of a unit just now: a circumstance the referee typed, or one the rules worked out.
	Fact string
	// Outcome is the one word that a script reads from a result.
	Outcome string
)

// Underscored is an option's name as flags and rule sets write it, with underscores where other names have hyphens.
func (o OptionID) Underscored() OptionID { return OptionID(strings.ReplaceAll(string(o), "-", "_")) }

// Formations that the entry language itself names.
const (
	Line       Formation = "line"
	Square     Formation = "square"
	Limbered   Formation = "limbered"
	Unlimbered Formation = "unlimbered"
)

// Arm is the broad kind of a troop type.
type Arm string

// The arms.
const (
	Infantry    Arm = "infantry"
	Skirmishers Arm = "skirmishers"
	Cavalry     Arm = "cavalry"
	Artillery   Arm = "artillery"
)

// Arms lists every arm.
var Arms = []Arm{Infantry, Skirmishers, Cavalry, Artillery}

// Morale is a unit's state of mind.
type Morale string

// The states of a unit's morale.
const (
	Steady Morale = "steady"
	Shaken Morale = "shaken"
	Routed Morale = "routed"
)

// Morales lists them from best to worst.
var Morales = []Morale{Steady, Shaken, Routed}

// Band is a range band.
type Band string

// The range bands.
const (
	Short Band = "short"
	Long  Band = "long"
)

// Direction is the way a unit moves, relative to its front.
type Direction string

// The directions.
const (
	Forward  Direction = "forward"
	Back     Direction = "back"
	Sideways Direction = "side"
)

// Directions lists them all.
var Directions = []Direction{Forward, Back, Sideways}

// Distance is measured in the rule set's unit.
type Distance float64

// Over reports whether d is more than limit, so that a tape reading equal to a computed limit is within it.
func (d Distance) Over(limit Distance) bool { return d > limit+1e-9 }

// Rounded is d to the hundredth, which is finer than any tape.
func (d Distance) Rounded() Distance { return Distance(math.Round(float64(d)*100) / 100) }

func (d Distance) String() string { return strconv.FormatFloat(float64(d.Rounded()), 'f', -1, 64) }

// Calibre is the weight of a gun's shot in pounds.
type Calibre float64

// Rocket stands in for a calibre in a rocket troop.
const Rocket Calibre = -1

func (c Calibre) String() string {
	if c == Rocket {
		return "rocket"
	}
	return Distance(c).String() + "-pounder"
}

// Fraction is an exact share, written "2/3".
type Fraction struct{ Num, Den int }

func (f Fraction) String() string { return fmt.Sprintf("%d/%d", f.Num, f.Den) }

// MarshalText implements encoding.TextMarshaler.
func (f Fraction) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (f *Fraction) UnmarshalText(text []byte) error {
	top, bottom, split := strings.Cut(string(text), "/")
	if !split {
		bottom = "1"
	}
	num, errNum := strconv.Atoi(top)
	den, errDen := strconv.Atoi(bottom)
	if errNum != nil || errDen != nil || num < 0 || den < 1 || num > 1000 || den > 1000 {
		return fmt.Errorf("%q is not a fraction such as \"2/3\"", text)
	}
	*f = Fraction{num, den}
	return nil
}

// Verb is the first word of an entry.
type Verb string

// Duty is a kind of owed item.
type Duty string

// Reaction is a target's answer to a charge.
type Reaction string

// The reactions.
const (
	Stand         Reaction = "stand"
	StandAndFire  Reaction = "fire"
	FormSquare    Reaction = "square"
	CounterCharge Reaction = "counter"
	Evade         Reaction = "evade"
	Shelter       Reaction = "shelter" // only under an option
)

// Reactions lists those that every game has.
var Reactions = []Reaction{Stand, StandAndFire, FormSquare, CounterCharge, Evade}
