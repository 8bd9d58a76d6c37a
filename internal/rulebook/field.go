package rulebook

// FieldRule is how a rule set is played on a plan of the table. Its distances are in the rule set's unit.
type FieldRule struct {
	Origin
	// Stretch is the distance that stands for 1 cm of a System 7 table. Scenarios are scaled by it.
	Stretch float64 `json:"stretch,omitempty"`

	Foot  Distance `json:"foot,omitempty"`  // frontage of 100 men in line, for a troop type with no width
	Horse Distance `json:"horse,omitempty"` // the same for cavalry
	Gun   Distance `json:"gun,omitempty"`   // and for one gun
	Rank  Distance `json:"rank,omitempty"`  // depth of infantry in line

	Arc     float64  `json:"arc,omitempty"`     // degrees off its front within which a unit fires or charges
	Drift   float64  `json:"drift,omitempty"`   // degrees off its front that still count as forward
	Contact Distance `json:"contact,omitempty"` // enemies this near are in contact, and a move stops short of it
	Woods   Distance `json:"woods,omitempty"`   // how far sight reaches into woods and buildings
	Behind  Distance `json:"behind,omitempty"`  // how far behind a wall or hedge its cover reaches
	Support Distance `json:"support,omitempty"` // how near a friend gives support
	Hold    Distance `json:"hold,omitempty"`    // how near troops must be to hold an objective
	Ride    Distance `json:"ride,omitempty"`    // how far a general rides in a turn
	Horizon Distance `json:"horizon,omitempty"` // how far off a hidden unit can be spotted

	Grounds []*GroundRule `json:"terrain,omitempty"`
}

// Look is how a kind of terrain is drawn.
type Look string

// The looks.
const (
	LookWoods    Look = "woods"
	LookHill     Look = "hill"
	LookBuilding Look = "building"
	LookWall     Look = "wall"
	LookWater    Look = "water"
	LookRough    Look = "rough"
	LookRoad     Look = "road"
)

// Looks lists them in the order of drawing, from the ground up.
var Looks = []Look{LookHill, LookRough, LookWoods, LookWater, LookRoad, LookBuilding, LookWall}

// GroundRule is what a kind of terrain on the plan means in one game.
type GroundRule struct {
	Item[Terrain]
	Look     Look    `json:"look,omitempty"`
	Cover    Fact    `json:"cover,omitempty"`    // the circumstance of a unit that is in it, or just behind a line of it
	Going    Fact    `json:"going,omitempty"`    // the circumstance of a move through it, across it or, for a road, along it
	Obstacle Terrain `json:"obstacle,omitempty"` // the terrain that a unit must cross to enter it
	Height   float64 `json:"height,omitempty"`   // in contours, if it blocks sight
}
