package onfield_test

import (
	"slices"
	"testing"

	"s7tui/internal/engine/onfield"
	"s7tui/internal/enginetest"
)

// 101 and 201 face each other 40 cm apart, on the line x = 60, from y = 10 to y = 50.
func TestRule10(t *testing.T) {
	const farm, crest = "farmhouse area=50x28,70x32", "hill area=50x5,70x15 level="
	for name, c := range map[string]struct {
		between, ground []string
		option          string
		seen            bool
	}{
		"open ground":         {seen: true},
		"a farm on the level": {ground: []string{farm}},
		// The farm is 2 high, and its far side is 22/40 of the way: the line is at 0.45 of the hill's height there.
		"over a farm from level 5": {ground: []string{farm, crest + "5"}, seen: true}, // 2.25
		"over a farm from level 4": {ground: []string{farm, crest + "4"}},             // 1.8
		"without see_over":         {ground: []string{farm, crest + "5"}, option: "see_over=false"},
		"woods are 8 high":         {ground: []string{"open-woods area=50x28,70x32", crest + "5"}},
		"a hill between":           {ground: []string{"hill area=50x28,70x32 level=1"}},
		"over a lower hill":        {ground: []string{"hill area=50x28,70x32 level=1", crest + "3"}, seen: true}, // 1.35
		"not quite over it":        {ground: []string{"hill area=50x28,70x32 level=1", crest + "2"}},             // 0.9
		"on the hill":              {ground: []string{"hill area=50x5,70x32 level=1"}, seen: true},
		"2 cm into woods":          {ground: []string{"open-woods area=40x48,80x60"}, seen: true},
		"4 cm into woods":          {ground: []string{"open-woods area=40x46,80x60"}},
		"10 F, formed troops":      {between: []string{"102 Blue" + line + "at=60x30"}},
		"10 F, skirmishers":        {between: []string{"102 Blue" + lights + "at=60x30"}, seen: true},
		// From level 3, over a unit on level 1 a quarter of the way down: 2 levels above it, and a whole one below.
		"10 H": {between: []string{"102 Blue" + line + "at=60x20"}, ground: []string{crest + "3", "hill area=45x4,75x25 level=1"}, seen: true},
		"10 H, nearer the low one": {
			between: []string{"102 Blue" + line + "at=60x40"}, ground: []string{crest + "3", "hill area=45x4,75x45 level=1"},
		},
		"10 H, more levels below": {
			between: []string{"102 Blue" + line + "at=60x20"}, ground: []string{crest + "3", "hill area=45x4,75x25 level=2"},
		},
		"10 H, no whole level below": {between: []string{"102 Blue" + line + "at=60x20"}, ground: []string{crest + "3"}},
		// Lines 8 wide leave 59.5 to 60.5, or 59.2 to 60.8. A counter is 1.5 wide.
		"10 J, a gap of 1":   {between: []string{"102 Blue" + line + "at=55.5x30", "103 Blue" + line + "at=64.5x30"}},
		"10 J, a gap of 1.6": {between: []string{"102 Blue" + line + "at=55.2x30", "103 Blue" + line + "at=64.8x30"}, seen: true},
		"10 K":               {ground: []string{"wall line=40x30,80x30", "earthwork area=50x35,70x40"}, seen: true},
	} {
		t.Run(name, func(t *testing.T) {
			var options []string
			if c.option != "" {
				options = append(options, c.option)
			}
			all := slices.Concat([]string{"101 Blue" + line + "at=60x10"}, c.between, []string{"201 Red" + line + "at=60x50"})
			b, want := open(t, "system7", units(all...)+terrain(c.ground...), options...), onfield.SightBlocked
			if c.seen {
				want = onfield.SightClear
			}
			b.gives("sight 101 201", want)
			b.gives("sight 201 101", want)
		})
	}
}

func TestWhatThePlanSuppliesToAVolley(t *testing.T) {
	for name, c := range map[string]struct {
		target string
		ground []string
		want   string
	}{
		"front to front": {target: "at=60x26", want: "6 cm"},
		// Its nearest corner is 63x24: 3 across and 4 up.
		"to the nearest corner": {target: "at=67x24", want: "5 cm"},
		"from behind":           {target: "at=60x26 facing=0", want: "5 cm, flank"},
		"behind a wall":         {target: "at=60x26", ground: []string{"wall line=50x25,70x25"}, want: "6 cm, wall"},
		"3 cm behind a wall":    {target: "at=60x28", ground: []string{"wall line=50x25,70x25"}, want: "8 cm"},
		"a wall at its back":    {target: "at=60x26", ground: []string{"wall line=50x28,70x28"}, want: "6 cm"},
		"in an earthwork":       {target: "at=60x26", ground: []string{"earthwork area=50x25,70x30"}, want: "6 cm, earthwork"},
		"in dense woods":        {target: "at=60x26", ground: []string{"dense-woods area=50x25,70x30"}, want: "6 cm, dense-woods"},
		// Its middle, at y = 26.5, is in the woods and its front is not.
		"23 a":        {target: "at=60x26", ground: []string{"dense-woods area=50x26.3,70x30"}, want: "6 cm, dense-woods, exposed"},
		"from a hill": {target: "at=60x26", ground: []string{"hill area=50x15,70x22"}, want: "6 cm, downhill"},
	} {
		t.Run(name, func(t *testing.T) {
			b := system7(t, "fire", units("101 Blue"+line+"at=60x20", "201 Red"+line+c.target)+terrain(c.ground...))
			b.supplies("fire 101 201 roll=1,1", c.want)
		})
	}
}

func TestFireIsRefusedByRangeArcAndWhatIsInTheWay(t *testing.T) {
	b := system7(t, "fire", units(
		"101 Blue"+line+"at=20x20", "102 Blue"+line+"at=50x20", "103 Blue"+line+"at=80x20", "104 Blue"+lights+"at=80x23", "105 Blue"+guns+"at=105x10",
		"201 Red"+line+"at=20x30.5", "202 Red"+line+"at=59x22", "203 Red"+line+"at=80x27", "204 Red"+line+"at=105x30", "205 Red"+line+"at=105x50",
	))
	b.Refused("fire 101 201 roll=1,1", "out of range") // 10.5 against 10
	b.Refused("fire 102 202 roll=1,1", "59° off")      // its rear corner is 5 across and 3 up
	b.Refused("fire 103 203 roll=1,1", "19 a")
	b.Refused("fire 105 205 roll=1,1", "204 Foot is in the way")
}

// 201 covers y = 30 to 31. 202 begins 2 cm behind it, and 203 begins 6 cm behind. Ball carries 10.
func TestBallCarriesOnButNotIntoItsTargetsShadow(t *testing.T) {
	armies := units("101 Blue"+guns+"at=60x10", "201 Red"+line+"at=60x30", "202 Red"+line+"at=60x33", "203 Red"+line+"at=60x37", "204 Red"+line+"at=60x42")
	level := system7(t, "fire", armies)
	level.Do("fire 101 201 ball roll=6,6")
	level.holds("202 and 203 are hit, and 204 is too far", level.Unit(202).Hits > 0 && level.Unit(203).Hits > 0 && level.Unit(204).Hits == 0)

	above := system7(t, "fire", armies+terrain("hill area=50x5,70x15"))
	above.Do("fire 101 201 ball roll=6,6")
	above.holds("202 is sheltered, and passes no shelter on", above.Unit(202).Hits == 0 && above.Unit(203).Hits > 0)
}

func TestSkirmishersScreenOnlyWhileTheyShootAtTheBattery(t *testing.T) {
	armies := units("101 Blue"+guns+"at=60x10", "201 Red"+line+"at=60x40", "202 Red"+lights+"at=60x18")
	system7(t, "fire", armies).supplies("fire 101 201 ball roll=1,1", "30 cm")
	b := system7(t, "fire", armies)
	b.Do("fire 202 101 roll=1,1")
	b.supplies("fire 101 201 ball roll=1,1", "30 cm, screened")
	b.holds("the skirmishers are unhurt", b.Unit(202).Hits == 0)
}

// A poor general reaches 20 cm. From 20x10, the near ends of the two lines are 19 and 21 away.
func TestCommandRange(t *testing.T) {
	b := system7(t, "movement", units(
		"101 Blue"+line+"at=43x10 command=Left", "102 Blue"+line+"at=20x32 command=Left", "103 Blue"+line+"at=110x10 command=Right", "201 Red"+line+"at=60x70",
	)+enginetest.Generals("1 Blue name=Hill rating=poor command=Left at=20x10"))
	out := func() (beyond []bool) {
		for u := range b.State.Units() {
			beyond = append(beyond, slices.Contains(u.Markers, "out-of-command"))
		}
		return beyond
	}
	b.holds("only 102 is out of command", slices.Equal(out(), []bool{false, true, false, false}))
	b.Do("place general Hill 20x14", "next") // now 19.4 and 17
	b.holds("all are in command", !slices.Contains(out(), true))
}
