package onfield_test

import (
	"slices"
	"testing"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/enginetest"
)

// A line that covers 29 to 30 faces about on its own ground, and runs 16.
func TestARoutRunsForItsEdge(t *testing.T) {
	for name, c := range map[string]struct {
		other string
		x, y  float64
	}{
		"in the open":        {"102 Blue" + line + "at=10x10", 60, 13},
		"on through friends": {"102 Blue" + line + "at=60x13.5", 60, 11.5}, // it would stop on 12.5 to 13.5
		// 16 at 45° is 11.31 each way, on the side away from the enemy.
		"round an enemy to the east": {"201 Red" + line + "at=62x16", 48.69, 17.69},
		"round an enemy to the west": {"201 Red" + line + "at=58x16", 71.31, 17.69},
	} {
		t.Run(name, func(t *testing.T) {
			b := system7(t, "fire", units("101 Blue"+line+"at=60x30", c.other, farOff))
			b.gives("morale 101 roll=1,1 flank", "routed")
			b.stands(101, c.x, c.y, 180)
		})
	}
}

func TestTheEdgeTakesARouterOffOrOffersTo(t *testing.T) {
	armies := units("101 Blue"+line+"at=60x10 grade=conscript", farOff)
	b := system7(t, "fire", armies)
	b.Do("morale 101 roll=1,1")
	b.holds("it has left", b.Unit(101).Gone() && b.Unit(101).Piece == nil)

	b = system7(t, "fire", armies, "field=table")
	b.Do("morale 101 roll=1,1")
	b.holds("it is only offered", !b.Unit(101).Gone() && slices.Contains(b.Owed(), "remove 101"))
	b.Do("pass 101")
	b.holds("the offer is gone", !slices.Contains(b.Owed(), "remove 101"))
}

func TestEvadingAndTheChase(t *testing.T) {
	// Skirmishers evade half of their rout of 20. That puts them 35 from horse that have 30.
	b := charging(t, lights+"at=60x45")
	b.Do("react 201 evade")
	b.stands(201, 60, 55, 180)
	b.stands(101, 60, 50, 0)
}

func TestRetiringAndPursuing(t *testing.T) {
	b := open(t, picket, units("101 Blue men=400 type=cavalry formation=line at=60x20", "201 Red"+foot+"at=60x25"))
	b.To("advance")
	b.Do("charge 101 201", "react 201 stand")
	b.To("steel")
	b.Do("melee 101 roll=4,4") // won by 1, so the loser retires 4
	b.stands(101, 60, 25, 0)
	b.stands(201, 60, 29, 180)
	b.Do("pursue 101")
	b.stands(101, 60, 29, 0)
}

func TestReservesArriveAtTheirEdge(t *testing.T) {
	b := system7(t, "fire", units("101 Blue"+line+"at=60x30", "102 Blue"+line+"arrives=2", farOff))
	b.holds("it is not on the plan yet", b.Unit(102).Piece == nil)
	b.To("orders")
	b.holds("it is by the south edge", b.Unit(102).Piece.Bounds().Min.Y <= 100 && b.Unit(102).Piece.Facing == 0)
}

// 201 is behind a farm. From 8 further north, 101 is past it.
func TestAHiddenUnitIsRevealedBySightOrOffered(t *testing.T) {
	armies := units("101 Blue"+line+"at=60x20", "201 Red"+line+"at=100x24 hidden=true", farOff) + terrain("farmhouse area=66x10,70x24")
	b := system7(t, "movement", armies)
	b.holds("it is hidden", b.Unit(201).Hidden)
	b.Do("move 101")
	b.holds("it is revealed", !b.Unit(201).Hidden)
	b.Refused("hide 201", "is in sight of 101")

	b = system7(t, "movement", armies, "field=table")
	b.Do("move 101")
	b.holds("it is still hidden", b.Unit(201).Hidden)
	b.owes("reveal 201")
}

// Troops hold an objective from 6 cm.
func TestObjectives(t *testing.T) {
	for name, c := range map[string]struct {
		red, mode string
		before    []string
		holder    forces.Side
	}{
		"alone":                  {"at=60x39", "screen", nil, "Blue"},
		"contested, and so kept": {"at=60x38", "screen", nil, "Red"},
		"the enemy is shaken":    {"at=60x38", "screen", []string{"set 201 morale shaken"}, "Blue"},
		"with figures":           {"at=60x39", "table", nil, "Red"},
	} {
		t.Run(name, func(t *testing.T) {
			b := system7(t, "movement", units("101 Blue"+line+"at=60x20", "201 Red"+line+c.red)+enginetest.Objectives("name=Mill at=60x32 points=5 holder=Red"), "field="+c.mode)
			b.Do(append(c.before, "move 101")...)
			if c.mode == "table" {
				b.owes("claim Mill Blue")
			}
			b.Do("next")
			if got := b.State.Objectives[0].Holder; got != c.holder {
				t.Errorf("%q holds it, want %q", got, c.holder)
			}
		})
	}
}

func TestASketchWarnsAndNeverRefuses(t *testing.T) {
	armies := units("101 Blue"+line+"at=60x20", "102 Blue"+line+"at=60x23", "201 Red"+line+"at=60x28 facing=0", "202 Red"+line+"at=20x60")
	for entry, warning := range map[string]string{
		"fire 101 202 roll=1,1": "out of range", "fire 101 201 roll=1,1": "102 Foot is in the way", "charge 101 201": "in the path", "charge 102 202": "can charge only",
		"melee 101 202 roll=1,1,1,1": "must be within", "move 101": "102 Foot is in the way", "merge 202 201": "must be within",
	} {
		t.Run(entry, func(t *testing.T) {
			system7(t, "fire", armies, "field=table").Warns(entry, warning)
		})
	}
	b := system7(t, "fire", armies, "field=table")
	b.supplies("fire 102 201 roll=1,1", "4 cm, flank")
	b.supplies("fire 102 201 no-flank roll=1,1", "4 cm")
	b.supplies("fire 102 201 9 roll=1,1", "")
	b.holds("a typed distance needs no ruling", !b.Do("fire 101 202 3 roll=1,1").Ruling)
}

func TestOnlyTheRefereeOverrulesThePlan(t *testing.T) {
	b := system7(t, "orders", units("101 Blue"+line+"at=60x20", "201 Red"+line+"at=60x26")+enginetest.Objectives("name=Mill at=10x10 points=5"))
	allowed := func(entry string) bool {
		c := b.Command(entry)
		c.By = forces.Seat{Player: true, Side: "Blue"}
		_, err := engine.Foresee(b.State, c)
		return err == nil
	}
	b.holds("a player may deploy", allowed("place 101 F2"))
	b.To("fire")
	b.holds("a player may fire", allowed("fire 101 201"))
	for _, entry := range []string{"place 101 F2", "claim Mill Blue", "fire 101 201 2", "fire 101 201 flank", "fire 101 201 no-cover", "mark 101 wall"} {
		b.holds("a player may not "+entry, !allowed(entry))
		result, err := engine.Foresee(b.State, b.Command(entry))
		b.holds(entry+" is the referee's ruling", err == nil && result.Ruling)
	}
}

func TestPlaces(t *testing.T) {
	b := open(t, "system7", units("101 Blue"+line+"at=60x20", "201 Red"+line+"at=60x60")+
		terrain(`hill area=10x30,30x50 name="Long ridge"`)+enginetest.Objectives("name=Mill at=90x40 points=5"))
	for place, want := range map[string][2]float64{"F4": {55, 35}, "b2": {15, 15}, "52x31.5": {52, 31.5}, "mill": {90, 40}, `"long ridge"`: {20, 40}} {
		b.Do("place 101 " + place + " face=ne")
		b.stands(101, want[0], want[1], 45)
	}
	b.Do("place 101 201 face=0")
	b.holds("it is shifted off 201", !b.Unit(101).Piece.Overlaps(&b.Unit(201).Piece.Box))
	b.Refused("place 101 M4", "squares run from A1 to L8")
	b.Refused("place 101 121x4", "off the table")
	b.Refused("place 101 F4 face=up", "not a facing")
	b.Refused("move 101 to=F4 dist=3", "leave those out")
}
