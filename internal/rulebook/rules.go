// Package rulebook holds the types of a rule set: its words, numbers, tables and conditions. It knows no game in play.
package rulebook

import (
	"cmp"
	"math"
	"strings"
)

// Source says whose a number is.
type Source string

// The sources.
const (
	Published Source = "published"
	House     Source = "house"
)

// Origin says where a number comes from: the authors' numbered rule, or us.
type Origin struct {
	Source Source `json:"source,omitempty"`
	Rule   string `json:"rule,omitempty"`
}

// Cite is the origin as the user reads it: "published 12 B.2", or "house".
func (o Origin) Cite() string {
	if o.Rule == "" {
		return string(o.Source)
	}
	return string(o.Source) + " " + o.Rule
}

// Item is what every named entry of a rule set has. In TOML its ID is the table's name.
type Item[K ~string] struct {
	ID    K      `json:"id"`
	Label string `json:"label,omitempty"`
	Origin
}

// Key is the item's name in entries and conditions.
func (i *Item[K]) Key() K { return i.ID }

// Title is the item's name on screen.
func (i *Item[K]) Title() string { return cmp.Or(i.Label, string(i.ID)) }

// Keyed is any entry of a rule set.
type Keyed[K ~string] interface{ Key() K }

// Find returns the item called id, or nil.
func Find[K ~string, T Keyed[K]](items []T, id K) (found T) {
	for _, item := range items {
		if item.Key() == id {
			return item
		}
	}
	return found
}

// Keys lists the items' names in order.
func Keys[K ~string, T Keyed[K]](items []T) []K {
	keys := make([]K, len(items))
	for i, item := range items {
		keys[i] = item.Key()
	}
	return keys
}

// Rules is a resolved rule set: all of a game's numbers and words. The tags are its TOML keys too.
type Rules struct {
	ID         string `json:"id"`
	Ancestor   string `json:"ancestor,omitempty"` // the bundled rule set that it comes from
	Name       string `json:"name"`
	Summary    string `json:"summary,omitempty"`
	Credits    string `json:"credits,omitempty"`
	Procedures string `json:"procedures"`
	Words      Words  `json:"words"`
	Scale      Scale  `json:"scale"`

	Options       []*Option        `json:"option,omitempty"`
	Phases        []*Phase         `json:"phase"`
	Troops        []*Troop         `json:"troop"`
	Formations    []*FormationRule `json:"formation"`
	Grades        []*GradeRule     `json:"grade"`
	Nations       []*NationRule    `json:"nation,omitempty"`
	Weapons       []*WeaponRule    `json:"weapon,omitempty"`
	Guns          []*GunRule       `json:"gun,omitempty"`
	Ammunition    []*Ammunition    `json:"ammunition,omitempty"`
	Circumstances []*Circumstance  `json:"circumstance,omitempty"`
	Orders        []*OrderRule     `json:"order,omitempty"`
	Weathers      []*Item[Weather] `json:"weather,omitempty"`
	Terrains      []*TerrainRule   `json:"terrain,omitempty"`
	Numbers       []*Number        `json:"number,omitempty"`
	Bans          []*Ban           `json:"ban,omitempty"`
	Tables        []*Table         `json:"table,omitempty"`
	Deck          *DeckRule        `json:"deck,omitempty"`
	Field         *FieldRule       `json:"field,omitempty"`
	Written
}

// Words are a game's own terms.
type Words struct {
	Strength    string `json:"strength"`
	OneStrength string `json:"one_strength,omitempty"`
	Distance    string `json:"distance"` // "cm" or "in"
	Disordered  string `json:"disordered"`
}

// Scale turns men into the rule set's measure of strength.
type Scale struct {
	Origin
	Men      float64 `json:"men"`                 // men to a point of strength
	Gunners  float64 `json:"gunners,omitempty"`   // the same for artillery
	Base     float64 `json:"base,omitempty"`      // points that every unit gets on top
	Least    int     `json:"least,omitempty"`     // bounds on a strength converted from men
	Most     int     `json:"most,omitempty"`      //
	Crew     int     `json:"crew"`                // men to a gun, where a scenario gives only one of the two
	Calibre  Calibre `json:"calibre"`             // where a scenario gives none
	MaxUnits int     `json:"max_units,omitempty"` // a larger side draws a warning
}

// MenToPoint is how many men of an arm make a point of strength.
func (s Scale) MenToPoint(arm Arm) float64 {
	if arm == Artillery {
		return cmp.Or(s.Gunners, s.Men)
	}
	return s.Men
}

// MenFor converts a strength in the rule set's measure to men.
func (s Scale) MenFor(strength int, arm Arm) int {
	return int(math.Round(max(float64(strength)-s.Base, 1) * s.MenToPoint(arm)))
}

// GunsFor is how many guns so many gunners have.
func (s Scale) GunsFor(men int) int { return max(men/s.Crew, 1) }

// Strength converts men to the rule set's measure.
func (s Scale) Strength(men int, arm Arm) int {
	strength := max(int(math.Round(s.Base+float64(men)/s.MenToPoint(arm))), s.Least, 1)
	return min(strength, cmp.Or(s.Most, strength))
}

// Option is a choice made when a game is created. The first value is the default.
type Option struct {
	Item[OptionID]
	Values []string `json:"values"`
	Extra  bool     `json:"extra,omitempty"` // it is among the fuller rules, which one choice turns on
	// Needs names, for a value, the option that must be true beside it.
	Needs map[string]OptionID `json:"needs,omitempty"`
}

// Stop says when play halts in a phase.
type Stop string

// The reasons to halt.
const (
	StopAlways Stop = "always"
	StopIfOwed Stop = "if-owed"
)

// Turnabout says whose phase it is, in games where the sides take turns.
type Turnabout string

// The sides, by initiative.
const (
	FirstSide  Turnabout = "first"
	SecondSide Turnabout = "second"
)

// Phase is one line of the checklist.
type Phase struct {
	Item[PhaseID]
	Text     string    `json:"text,omitempty"`
	Reminder string    `json:"reminder,omitempty"`  // shown on the checklist, to be done before the phase ends
	OnScreen string    `json:"on_screen,omitempty"` // in place of both, in a game without figures
	Verbs    []Verb    `json:"verbs,omitempty"`     // entries that belong here, and warn elsewhere
	Stop     Stop      `json:"stop,omitempty"`
	Active   Turnabout `json:"active,omitempty"`
	Settles  []Duty    `json:"settles,omitempty"` // owed items that wait for this phase
}

// Troop is a troop type.
type Troop struct {
	Item[TroopType]
	Arm         Arm                    `json:"arm"`
	Formations  []Formation            `json:"formations"` // the first is the default
	Weapon      Weapon                 `json:"weapon,omitempty"`
	Move        map[Formation]Distance `json:"move,omitempty"`
	Dice        map[Direction]Read     `json:"dice,omitempty"` // for diced movement
	ChargeBonus Distance               `json:"charge_bonus,omitempty"`
	Rout        Distance               `json:"rout,omitempty"`
	Weight      float64                `json:"weight,omitempty"`    // what a point of its strength counts for in melee
	Counter     int                    `json:"counter,omitempty"`   // most strength in one counter
	Companies   int                    `json:"companies,omitempty"` // counters in a full battalion, flank companies outermost
	Width       Distance               `json:"width,omitempty"`     // frontage of a point of strength in line
	Traits      Extras[[]Nation]       `json:"-" extras:"trait"`    // the game's own, each for some nations
	Profile
}

// AnyNation in a list of nations stands for all of them.
const AnyNation Nation = "any"

// Shape is how a formation is drawn.
type Shape string

// The shapes.
const (
	ShapeLine     Shape = "line"
	ShapeColumn   Shape = "column"
	ShapeFile     Shape = "file"
	ShapeSquare   Shape = "square"
	ShapeMass     Shape = "mass"
	ShapeSkirmish Shape = "skirmish"
	ShapeGuns     Shape = "guns"
	ShapeTrain    Shape = "train"
)

// Shapes lists every shape.
var Shapes = []Shape{ShapeLine, ShapeColumn, ShapeFile, ShapeSquare, ShapeMass, ShapeSkirmish, ShapeGuns, ShapeTrain}

// FormationRule is a formation.
type FormationRule struct {
	Item[Formation]
	Shape Shape   `json:"shape"`
	Fire  float64 `json:"fire,omitempty"`  // share of the unit that can shoot
	Front float64 `json:"front,omitempty"` // frontage, as a share of the line's
}

// GradeRule is a troop quality. What Morale means is up to the tables that test against it.
type GradeRule struct {
	Item[Grade]
	Morale   int `json:"morale,omitempty"`
	Cohesion int `json:"cohesion,omitempty"`
	Profile
}

// NationRule is a national difference.
type NationRule struct {
	Item[Nation]
	Width float64 `json:"width,omitempty"` // infantry frontage, relative to the troop type's
}

// Ranges are the far ends of the two range bands.
type Ranges struct {
	Short Distance `json:"short"`
	Long  Distance `json:"long"`
}

// WeaponRule is a small arm.
type WeaponRule struct {
	Item[Weapon]
	Ranges
}

// GunRule is a class of gun: those of at least From pounds, or rockets.
type GunRule struct {
	Item[string]
	Ranges
	From     Calibre  `json:"from,omitempty"`
	Rocket   bool     `json:"rocket,omitempty"`
	Nation   Nation   `json:"nation,omitempty"`
	Canister Distance `json:"canister,omitempty"`
	Points   float64  `json:"points,omitempty"` // firing strength of one gun
}

// Ammunition is what guns may fire. The first is the default.
type Ammunition struct {
	Item[Fact]
	Close    bool    `json:"close,omitempty"`    // reaches only to the gun's canister range
	Bounces  bool    `json:"bounces,omitempty"`  // carries on into units behind the target
	Accuracy TableID `json:"accuracy,omitempty"` // a table to roll on first, which may be a miss
}

// Effect says what is particular to it.
func (a *Ammunition) Effect() string {
	var effects []string
	if a.Close {
		effects = append(effects, "canister range only")
	}
	if a.Bounces {
		effects = append(effects, "carries on into units behind")
	}
	if a.Accuracy != "" {
		effects = append(effects, "may miss, rolling first on "+string(a.Accuracy))
	}
	return strings.Join(effects, ", ")
}

// Circumstance is a word that the referee adds to an entry.
type Circumstance struct {
	Item[Fact]
	Verbs   []Verb `json:"verbs"`
	Target  bool   `json:"target,omitempty"`  // describes the target, where the entry has one
	Lasting bool   `json:"lasting,omitempty"` // can be marked on a unit
}

// OrderRule is an order for a brigade or for one unit.
type OrderRule struct {
	Item[Order]
	Unit      bool      `json:"unit,omitempty"`
	Charge    bool      `json:"charge,omitempty"`     // allows a charge
	Form      Formation `json:"form,omitempty"`       // taken up when movement begins
	IfCharged Reaction  `json:"if_charged,omitempty"` // the reaction that it makes automatic
}

// Screening is how a thing on the table affects sight.
type Screening string

// The ways of affecting sight.
const (
	ScreenHeight Screening = "height" // hides what the line of sight does not clear
	ScreenGround Screening = "ground" // the same, whatever the options
	ScreenNever  Screening = "never"
	ScreenTroops Screening = "troops"
	ScreenGap    Screening = "gap"
)

// TerrainRule is something to see over or to cross.
type TerrainRule struct {
	Item[Terrain]
	Sight    Screening `json:"sight,omitempty"`
	Height   float64   `json:"height,omitempty"`
	Obstacle bool      `json:"obstacle,omitempty"`
	Text     string    `json:"text,omitempty"`
}

// Number is a single named figure that a procedure uses.
type Number struct {
	Item[NumberID]
	Value float64 `json:"value" toml:"lone"`
}

// Int is the number as a count.
func (n *Number) Int() int { return int(n.Value) }

// Distance is the number as a measure.
func (n *Number) Distance() Distance { return Distance(n.Value) }

// Modifier is the number as a labelled modifier.
func (n *Number) Modifier() Modifier {
	return Modifier{Label: n.Title(), Value: n.Int(), Origin: n.Origin}
}

// Ban refuses an entry whenever its condition holds.
type Ban struct {
	Item[string]
	Verbs []Verb    `json:"verbs"`
	When  Condition `json:"when"`
}

// DeckRule gives each rank of an ordinary pack, ace to king, whatever numbers a game reads from it.
type DeckRule struct {
	Origin
	Numbers Extras[[]int] `json:"-" extras:"deck"`
}
