package system7_test

import (
	"testing"

	"s7tui/internal/enginetest"
)

// Six medium guns fire 18 points: canister to 20 cm, effective range 45, maximum 80.

func TestAmmunition_19a(t *testing.T) {
	b := battle(t)
	b.Refused("fire 104 201 20.1 canister", "reaches 20 cm")
	b.Refused("fire 104 201 80.1", "reaches 80 cm")
	b.Refused("fire 104 201 30 over-friends", "19 a")
	b.Refused("fire 101 201 4 canister", "no guns")
	wantOutcome(t, b.Do("fire 104 201 20 canister roll=3,4"), "3") // 9% of 18, doubled: 3.24
	wantModifier(t, b.Do("fire 104 202 45"), "maximum range", 0)
	wantModifier(t, b.Do("fire 104 202 45.1"), "maximum range", -3)
	wantModifier(t, b.Do("fire 104 202 80 shell"), "maximum range", -3)
}

func TestSkirmishersScreenBall_19b(t *testing.T) {
	// A 12 is 20% of 18: 3.6, and two thirds of that is 2.4.
	wantOutcome(t, battle(t).Do("fire 104 201 45 roll=6,6"), "4")
	b := battle(t)
	for _, line := range []string{"fire 104 201 46", "fire 104 201 10 canister", "fire 104 201 30 shell"} {
		if !near(b.Mean(line), b.Mean(line+" screened")) {
			t.Errorf("%s: skirmishers should take nothing off", line)
		}
	}
	wantOutcome(t, b.Do("fire 104 201 45 screened roll=6,6"), "2")
}

func TestShellAndShrapnel_19c(t *testing.T) {
	b := battle(t, "dice=table")
	wantModifier(t, b.Do("fire 204 101 30 shell roll=1,1"), "British shell", -2)
	wantModifier(t, b.Do("fire 104 201 30 shell roll=1,1"), "British shell", 0)
	b.Refused("fire 104 201 30 shrapnel", "only British")
	wantOutcome(t, b.Do("fire 204 101 30 shrapnel roll=4"), "0")
	wantOutcome(t, b.Do("fire 204 101 30 shrapnel roll=4,6,6"), "0")
	wantOutcome(t, b.Do("fire 204 101 30 shrapnel roll=5,3,4"), "3") // 9% of 18, doubled
}

func TestBallShadow_10I(t *testing.T) {
	// The target loses 3.6, and half of that carries on.
	losses := func(circumstances string) [2]int {
		b := battle(t, "dice=table")
		b.Do("fire 104 201 30 roll=6,6 " + circumstances)
		return [2]int{b.Unit(202).Losses(), b.Unit(205).Losses()}
	}
	for circumstances, want := range map[string][2]int{
		"downhill behind=202:3+205:5": {0, 2}, // 205 is only 2 cm behind 202, which passes no shelter on
		"downhill behind=202:3.1":     {2, 0},
		"behind=202:3+205:10.1":       {2, 0},
	} {
		if got := losses(circumstances); got != want {
			t.Errorf("%s: losses %v, want %v", circumstances, got, want)
		}
	}
	battle(t).Refused("fire 104 201 10 canister behind=202:2", "only ball")
}

func TestWallsAndEarthworksProtect_10K(t *testing.T) {
	b := battle(t)
	wantModifier(t, b.Do("fire 101 201 4 wall"), "behind a wall", -3)
	wantModifier(t, b.Do("fire 101 201 4 wall flank"), "behind a wall", 0)
	wantModifier(t, b.Do("mark 202 earthwork", "fire 101 202 4 flank"), "hard cover", -3)
}

func TestBasicMoraleNumber_21a(t *testing.T) {
	b := battle(t)
	wantCard(t, b, 109, "Test", "needs 3+") // elite 3, less 1, but never below 3
	wantCard(t, b, 110, "Test", "needs 6+ on 2d6 (72%)")
	wantOutcome(t, b.Do("morale 109 roll=1,2"), "passed")
	wantOutcome(t, b.Do("morale 109 roll=1,1"), "shaken")
	wantOutcome(t, b.Do("morale 110 roll=2,3"), "shaken")
}

func TestDenseWoods_23a(t *testing.T) {
	b := battle(t, "dice=table")
	wantModifier(t, b.Do("mark 201+202 dense-woods", "morale 201 roll=6,6"), "in dense woods", 1)
	wantModifier(t, b.Do("fire 101 202 4 exposed roll=6,6", "morale 202 roll=6,6"), "in dense woods", 0)
}

func TestSpikedGunsAndWeather(t *testing.T) {
	b := battle(t, "dice=table")
	b.Do("spike 104")
	b.Refused("fire 104 201 30 roll=1,1", "spiked")
	wantOutcome(t, b.Do("unspike 104 roll=4"), "failed")
	wantOutcome(t, b.Do("next turn", "unspike 104 roll=5"), "passed")
	wantModifier(t, b.Do("weather night", "next turn", "fire 104 201 30 roll=1,1"), "fog or night", -3)
	wantDistance(t, b.Do("move 101"), 4)

	b = battle(t, "dice=table", "weather=diced")
	b.Refused("next", "weather")
	wantOutcome(t, b.Do("weather roll=1,2"), "rain")
	wantModifier(t, b.Do("fire 101 201 4 roll=1,1"), "wet powder", -3)
}

func TestSight(t *testing.T) {
	const seen, hidden = "clear", "blocked"
	cases := []struct{ rule, line, want string }{
		// Half way down from level 2h to 0 the line is at h: on the top, and so not above it.
		{"10 C-E", "from=16 to=0 range=40 over=open-woods at=20", hidden},
		{"10 C-E", "from=16 to=0 range=40 over=open-woods at=19", seen},
		{"10 C-E", "from=24 to=0 range=40 over=dense-woods at=20", hidden},
		{"10 C-E", "from=24.2 to=0 range=40 over=dense-woods at=20", seen},
		{"10 C-E", "from=4 to=0 range=40 over=farmhouse at=20", hidden},
		{"10 C-E", "from=0 to=4 range=40 over=farmhouse at=21", seen},
		{"10 C-E", "from=4 to=0 range=40 over=estate at=20", hidden},
		{"10 C-E", "from=4 to=0 range=40 over=estate at=19", seen},
		{"10 C-E", "from=6 to=0 range=40 over=inn at=20", hidden},
		{"10 C-E", "from=6 to=0 range=40 over=inn at=19", seen},
		{"10 C-E", "from=8 to=0 range=40 over=town at=20", hidden},
		{"10 C-E", "from=8 to=0 range=40 over=town at=19", seen},
		{"10 C-E", "from=8 to=0 range=40 over=church at=20", hidden},
		{"10 C-E", "from=8 to=0 range=40 over=church at=19", seen},
		{"10 C-E", "from=10 to=0 range=40 over=monastery at=20", hidden},
		{"10 C-E", "from=10 to=0 range=40 over=monastery at=19", seen},
		{"10 C-E", "from=6 to=0 range=40 over=farmhouse at=20 level=1", hidden},
		{"10 F", "from=0 to=0 range=40 over=skirmishers at=20", seen},
		{"10 H", "from=0 to=0 range=40 over=unit at=10", hidden},
		{"10 H", "from=3 to=0 range=40 over=unit at=19 level=1", seen},
		{"10 H", "from=0 to=3 range=40 over=unit at=21 level=1", seen},
		{"10 H", "from=3 to=0 range=40 over=unit at=20 level=1", hidden},   // not nearer the high one
		{"10 H", "from=0 to=3 range=40 over=unit at=19 level=1", hidden},   // nor from below
		{"10 H", "from=2 to=0 range=40 over=unit at=10 level=1", hidden},   // as many levels above as below
		{"10 H", "from=3 to=0 range=40 over=unit at=10 level=0.9", hidden}, // no whole level below
		{"10 H", "from=4 to=0.4 range=40 over=unit at=10 level=1.4", seen},
		{"10 J", "from=0 to=0 range=40 over=gap at=20 width=1.5", seen},
		{"10 J", "from=0 to=0 range=40 over=gap at=20 width=1.4", hidden},
		{"10 K", "from=0 to=0 range=40 over=wall at=20", seen},
		{"10 K", "from=0 to=0 range=40 over=earthwork at=20", seen},
	}
	b := battle(t)
	for _, c := range cases {
		if r := b.Says("sight "+c.line, c.rule); string(r.Outcome) != c.want || len(r.Effects) > 0 {
			t.Errorf("sight %s: %s, want %s and no effect", c.line, enginetest.Text(r), c.want)
		}
	}
	b.Refused("sight from=0 to=0 range=40 over=inn at=41", "between the two")
	wantOutcome(t, battle(t, "see_over=false").Do("sight from=30 to=30 range=40 over=farmhouse at=20"), hidden)
}
