package onfield_test

import (
	"testing"

	"s7tui/internal/engine/generic"
	"s7tui/internal/enginetest"
	"s7tui/internal/field"
)

const farOff = "209 Red" + line + "at=110x75"

// A line has 8 cm, of which a turn costs 2. It goes back or sideways at half that rate.
func TestMovesOfOneLine(t *testing.T) {
	for entry, want := range map[string]struct {
		x, y   float64
		facing field.Angle
	}{
		"move 101":                 {60, 28, 0},
		"move 101 3":               {60, 23, 0},
		"move 101 to=60x25":        {60, 25, 0},
		"move 101 to=60x70":        {60, 28, 0},
		"move 101 to=65x60":        {60.99, 27.94, 0}, // 7° off, so it keeps its facing
		"move 101 back 2":          {60, 18, 0},
		"move 101 sideways 2":      {62, 20, 0},
		"move 101 sideways 2 left": {58, 20, 0},
		"move 101 to=57x20":        {57, 20, 0},
		"move 101 to=100x20":       {66, 20, 90},
		"move 101 face=east":       {60, 20, 90},
		"move 101 turn=-30":        {60, 20, 330},
		"move 101 about":           {60, 19, 180}, // on the same ground
		"move 101 to=60x2":         {60, 11, 180}, // facing about is free
		// About the corner at 64x20, the middle swings to 64 - 4 cos 30 and 20 + 4 sin 30.
		"move 101 wheel=30":             {60.54, 22, 30},
		"move 101 wheel=-30":            {59.46, 22, 330},
		"move 101 to=60x24 face=east":   {60, 24, 90},
		"move 101 to=60x70 form=column": {60, 26, 0}, // half of a column's 12
	} {
		t.Run(entry, func(t *testing.T) {
			b := system7(t, "movement", units("101 Blue"+line+"at=60x20", farOff))
			b.Do(entry)
			b.stands(101, want.x, want.y, want.facing)
		})
	}
}

func TestAMoveIsSpentOnlyOnce(t *testing.T) {
	b := system7(t, "movement", units("101 Blue"+line+"at=60x20", farOff))
	b.Refused("move 101 wheel=60", "12 B.3c") // the outer end would go 8.4
	b.Do("move 101 5")
	b.Refused("move 101 4", "only 3 cm")
	b.Do("move 101 to=60x70")
	b.stands(101, 60, 28, 0)
	b.Refused("move 101 face=90", "not enough of its move")
	b.Refused("form 101 column", "not enough of its move")
}

// The other unit covers y = 24 to 25, straight ahead of a line whose front is at 20.
func TestRule12F(t *testing.T) {
	for name, c := range map[string]struct {
		mover, other string
		y            float64
	}{
		"formed friends stop it":       {line, "102 Blue" + line + "at=60x25", 24},
		"it passes skirmishers":        {line, "102 Blue" + lights + "at=60x25", 28},
		"skirmishers pass it":          {lights, "102 Blue" + line + "at=60x25", 32},
		"it cannot stop on them":       {line, "102 Blue" + lights + "at=60x27.5", 26.5},
		"it stops 1 short of an enemy": {line, "201 Red" + line + "at=60x24", 23},
	} {
		t.Run(name, func(t *testing.T) {
			b := system7(t, "movement", units("101 Blue"+c.mover+"at=60x20", c.other, farOff))
			b.Do("move 101")
			b.stands(101, 60, c.y, 0)
		})
	}
	// In disorder it has 6. The friend overlaps its right by 1, so it steps 1 to the left and goes on for 5.
	b := system7(t, "movement", units("101 Blue"+line+"at=60x20", "102 Blue"+line+"at=67x23", farOff))
	b.Refused("move 101 4", "12 F")
	b.Do("disorder 101", "move 101")
	b.stands(101, 59, 25, 0)
}

func TestSlowGroundAndRoads(t *testing.T) {
	for name, c := range map[string]struct {
		unit, ground string
		y            float64
	}{
		"woods 2 ahead halve the move": {line, "open-woods area=40x22,80x40", 24},
		"woods 6 ahead stop it there":  {line, "open-woods area=40x26,80x40", 26},
		"a road adds a quarter to 16":  {" strength=32 formation=march-column ", "road line=60x0,60x80", 40},
	} {
		t.Run(name, func(t *testing.T) {
			b := system7(t, "movement", units("101 Blue"+c.unit+"at=60x20", farOff)+terrain(c.ground))
			b.Do("move 101 to=60x70")
			b.stands(101, 60, c.y, 0)
		})
	}
}

func TestRule23(t *testing.T) {
	b := system7(t, "charges", units("101 Blue"+line+"at=20x20", "102 Blue"+line+"at=60x20", "201 Red"+line+"at=20x25", "202 Red"+line+"at=66x26")+
		terrain("town area=10x24,30x30", "town area=50x15,70x21"))
	b.Refused("charge 101 201", "no charging into buildings")
	b.Refused("charge 102 202", "no charging in buildings")
	b.To("movement")
	b.Do("move 102 to=60x2") // half a turn, and then half of 8 from its rear at 19
	b.stands(102, 60, 15, 180)

	walled := units("101 Blue strength=6 formation=line at=60x20", farOff) + terrain("wall line=40x23,80x23")
	b = system7(t, "movement", walled)
	b.Do("move 101 roll=1,2")
	b.stands(101, 60, 28, 0)
	b = system7(t, "movement", walled)
	b.Do("move 101 roll=6,6,6")
	b.stands(101, 60, 22.9, 0)
}

func TestAChargesPath(t *testing.T) {
	for name, c := range map[string]struct{ other, refusal string }{
		"a friend clips its front": {"102 Blue" + line + "at=65x30", "12 C.b"}, // 61 is within 57 to 63
		"friendly skirmishers":     {"102 Blue" + lights + "at=60x30", "12 C.b"},
		"a formed enemy":           {"202 Red" + line + "at=60x30", "12 C.b"},
		"a friend just clear":      {"102 Blue" + line + "at=67.5x30", ""},
		"enemy skirmishers":        {"202 Red" + lights + "at=60x30", ""},
	} {
		t.Run(name, func(t *testing.T) {
			// The target is a column 2.7 wide, so no other line to it misses what is in the way.
			b := system7(t, "charges", units("101 Blue"+horse+"at=60x20", "201 Red strength=32 formation=column at=60x40", c.other))
			if c.refusal != "" {
				b.Refused("charge 101 201", c.refusal)
				return
			}
			b.Do("charge 101 201", "react 201 stand")
			b.To("fire")
			b.stands(101, 60, 40, 0)
		})
	}
	b := system7(t, "charges", units("101 Blue"+horse+"at=60x20", "201 Red"+line+"at=80x25", "202 Red"+line+"at=60x45")+terrain("open-woods area=50x30,70x35"))
	b.Refused("charge 101 201", "12 C.2") // 16 across and 6 up is 69°
	b.Refused("charge 101 202", "cannot see")
}

// Light cavalry in line has 24 cm, and a bonus of 6.
func charging(t *testing.T, target string, options ...string) battle {
	t.Helper()
	b := system7(t, "charges", units("101 Blue"+horse+"at=60x20", "201 Red"+target, "202 Red"+horse+"at=70x40", "203 Red"+horse+"at=76x24 facing=270"), options...)
	b.Do("charge 101 201")
	return b
}

func TestTheBonusDistance(t *testing.T) {
	b := charging(t, line+"at=60x50")
	b.Do("react 201 stand")
	b.To("fire")
	b.stands(101, 60, 50, 0)
	charging(t, line+"at=60x51").stands(101, 60, 50, 0) // it falls short
	charging(t, line+"at=60x50", "charge_bonus=false", "abort=basic").stands(101, 60, 44, 0)
}

func TestAborts(t *testing.T) {
	for name, c := range map[string]struct {
		at, abort  string
		y          float64
		disordered bool
	}{
		"basic, at a half move":       {"at=60x45", "basic", 32, false},
		"alternate, after 12 of 24":   {"at=60x38", "alternate", 32, false},
		"alternate, after 19 of them": {"at=60x45", "alternate", 39, true},
	} {
		t.Run(name, func(t *testing.T) {
			b := charging(t, line+c.at, "abort="+c.abort)
			b.Do("react 201 stand", "next", "abort 101")
			b.stands(101, 60, c.y, 0)
			b.holds("its order is as the rule says", b.Unit(101).Disordered == c.disordered)
		})
	}
}

func TestFollowingATargetThatMoves(t *testing.T) {
	// Sideways 12 to the west, it covers 45 to 51. Its rear corner, 9 across and 16.5 up, is 29° off.
	b := charging(t, horse+"at=60x35")
	b.Do("react 201 stand", "next", "move 201 sideways 12", "follow 101")
	c, _ := b.State.ChargeBy(101)
	b.holds("it has turned 29° to the left", c.Turned == -29)
	b.Do("contact 101")
	b.holds("they touch", b.Unit(101).Piece.Gap(&b.Unit(201).Piece.Box) <= 10)

	// From 5 away, that corner is 9 across and 6.5 up: 54°.
	b = charging(t, horse+"at=60x25")
	b.Do("react 201 stand", "next", "move 201 sideways 12")
	b.Refused("follow 101", "12 C.2")
	b.gives("contact 101", generic.FellShort)
}

func TestDivertingAndCounterCharging(t *testing.T) {
	b := charging(t, line+"at=60x45")
	b.Do("react 201 stand", "charge 202 101", "charge 203 101")
	b.Refused("divert 101 203", "12 C.1") // at best 17.5 across and 7 up: 68°
	b.Do("divert 101 202")                // 7 across and 21.5 up: 18°

	b = charging(t, horse+"at=60x40")
	b.Do("react 201 counter")
	b.To("fire")
	b.stands(101, 60, 30, 0)
	b.stands(201, 60, 30, 180)
}

func TestACommandKeepsItsArrangementAndItsSlowestPace(t *testing.T) {
	brigade := units(
		"101 Blue"+line+"at=50x20 command=Left", "102 Blue"+horse+"at=70x20 command=Left", "103 Blue"+line+"at=60x17 command=Left",
		"104 Blue"+guns+"at=30x20 command=Left", farOff,
	)
	b := system7(t, "movement", brigade)
	b.Do("move Left to=60x60") // the middle of the three that move is 60x19
	b.stands(101, 50, 28, 0)
	b.stands(102, 70, 28, 0)
	b.stands(103, 60, 25, 0)
	b.stands(104, 30, 20, 0)

	b = system7(t, "orders", brigade)
	b.Do("place 101+102 60x40 face=east") // the left of the pair swings to the north
	b.stands(101, 60, 50, 90)
	b.stands(102, 60, 30, 90)
}

func TestGeneralsRideSoFarAndUnitsJoinOnlyNearby(t *testing.T) {
	b := system7(t, "movement", units("101 Blue"+line+"at=20x20 command=Left", "102 Blue"+line+"at=100x20 command=Left", "103 Blue"+line+"at=30x20", farOff)+
		enginetest.Generals("1 Blue name=Hill command=Left at=10x10"))
	b.Refused("attach Hill 102", "can ride only 40 cm")
	b.Do("place general Hill 110x10")
	hill, _ := b.State.General(1)
	b.holds("he has ridden 40", hill.Post.At == field.At(50, 10))
	b.Refused("merge 102 101", "must be within 6 cm")
	b.Do("merge 103 101")
	b.holds("103 has left the plan", b.Unit(103).Piece == nil)
}

func TestDetachedAndAddedUnitsGetAPlace(t *testing.T) {
	b := system7(t, "movement", units("101 Blue strength=36 formation=line at=60x20", farOff))
	b.Do("detach 101")
	b.stands(102, 60, 22, 0) // its own depth, and a rank's, ahead
	b.Do("move 102")
	b.Refused("recall 102", "must be within 6 cm")
	b.Do("place 102 60x23", "recall 102")
	b.holds("102 has left the plan", b.Unit(102).Piece == nil)
	added := b.Do("add Red Militia 640").Units[0]
	b.holds("the new unit is at the middle of the north edge", b.Unit(added).Piece.Bounds().Has(field.At(60, 79.9)))
}
