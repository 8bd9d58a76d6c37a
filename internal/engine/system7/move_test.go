package system7_test

import (
	"slices"
	"strings"
	"testing"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/rulebook"
	"s7tui/internal/view"
)

func TestFiveClassesOfArtillery_12A3(t *testing.T) {
	b := battle(t)
	rates := map[rulebook.Distance]bool{}
	for _, troop := range b.State.Rules.Troops {
		if troop.Arm == rulebook.Artillery {
			rates[troop.Move[rulebook.Limbered]] = true
		}
	}
	if len(rates) != 5 || !rates[b.State.Rules.Troop("fast-foot-artillery").Move[rulebook.Limbered]] {
		t.Errorf("limbered rates %v, want five, one of them fast foot's", rates)
	}
}

func TestFreeLimber_12B1(t *testing.T) {
	b := battle(t)
	wantDistance(t, b.Do("limber 105"), 24)    // horse: free
	wantDistance(t, b.Do("unlimber 105"), 1.5) // the second costs half of 3
	wantDistance(t, b.Do("limber 108"), 18)    // Austrian fast foot: free
	wantDistance(t, b.Do("limber 107"), 9)     // French fast foot: half of 18
	wantDistance(t, b.Do("limber 104"), 6)     // foot: half of 12
	wantDistance(t, b.Do("next turn", "limber 105"), 24)
}

func TestSkirmishersFireInFullAfterAHalfMove_12B2(t *testing.T) {
	firesAs(t, []string{"move 106 dist=6 turn=90"}, "fire 106 201 4", "none")
	firesAs(t, []string{"move 106 dist=6.5"}, "fire 106 201 4", "full")
	b := battle(t)
	if still := b.Mean("fire 106 201 4"); b.Mean("fire 106 201 4 moved=half") != still || b.Mean("fire 106 201 4 moved=full") >= still {
		t.Error("a half move should cost skirmishers nothing, and a full one something")
	}
}

func TestMovingAndFiring(t *testing.T) {
	firesAs(t, []string{"move 101 dist=4"}, "fire 101 201 4", "half")
	firesAs(t, []string{"move 101 dist=4.1"}, "fire 101 201 4", "full")
	firesAs(t, []string{"move 101"}, "fire 101 201 4", "full")
	firesAs(t, []string{"move 101", "move 101 dist=0"}, "fire 101 201 4", "none")
	firesAs(t, []string{"move 101 dist=8", "next turn"}, "fire 101 201 4", "none")
	b := battle(t)
	wantDistance(t, b.Do("move 101 dist=3"), 8)
	wantCard(t, b, 101, "Move", "5 of 8 cm left; fires as after a half move")
	b.Refused("move 101 dist=5.1", "only 5 cm")
	wantDistance(t, b.Do("move 102 form=column"), 6)
	wantDistance(t, b.Do("move 201 back"), 4)
}

func TestTurningFiresAsAHalfMove_12B3a(t *testing.T) {
	firesAs(t, []string{"move 101 turn=0 dist=0"}, "fire 101 201 4", "none")
	firesAs(t, []string{"move 101 turn=10"}, "fire 101 201 4", "half")
	firesAs(t, []string{"move 101 turn", "move 101 turn", "move 101 turn"}, "fire 101 201 4", "half")
	wantModifier(t, battle(t).Do("move 101 turn", "fire 101 201 4"), "half move", -1)
}

func TestAboutFaceIsFreeToInfantryAlone_12B3b(t *testing.T) {
	firesAs(t, []string{"move 101 about"}, "fire 101 201 4", "none")
	firesAs(t, []string{"move 103 about"}, "fire 103 201 2", "half")
	b := battle(t)
	wantDistance(t, b.Do("move 101 about"), 8)
	wantDistance(t, b.Do("move 103 about"), 18)
}

func TestLargestWheel_12B3c(t *testing.T) {
	// 30 SP at 0.25 cm stand on 7.5 cm, and 8/7.5 radians is 61.1°. Two ranks stand on 11.25 cm: 40.7°.
	b := battle(t)
	b.To("movement")
	wantCard(t, b, 101, "Wheel", "up to 61° on a front of 7.5 cm")
	b.Refused("move 101 wheel=62", "at most 61°")
	b.Do("move 101 wheel=61")
	b.Refused("move 201 wheel=41", "at most 40°")
	// 30° on 7.5 cm is an arc of 3.93 cm.
	wantDistance(t, b.Do("move 102 wheel=-30"), 4.07)
}

func TestPartialWheel_12B3d(t *testing.T) {
	// Three counters wheel 90°: 5.9 cm, a full move. On 7 with first volley, 15 SP fire at 9% and 15 at 4.5%: 2.03.
	b := battle(t)
	b.Do("move 101 wheel=90 counters=3")
	wantCard(t, b, 101, "Move", "but for 3 counters")
	part, none, all := b.Mean("fire 101 201 4"), b.Mean("fire 101 201 4 moved=none"), b.Mean("fire 101 201 4 moved=full")
	if !(all < part && part < none) || b.Mean("fire 101 201 4 moved=full counters=3") != part {
		t.Errorf("mean loss %v should lie between %v and %v", part, all, none)
	}
	wantOutcome(t, b.Do("fire 101 201 4 roll=3,4"), "2")
	firesAs(t, []string{"move 101 wheel=90 counters=3", "move 101 dist=1"}, "fire 101 201 4", "full")
	b.Refused("move 102 wheel=10 counters=7", "6 counters")
}

func TestPositionsAreFinal_12E(t *testing.T) {
	b := battle(t)
	b.To("movement")
	for _, phase := range view.New(b.State, forces.Referee).Checklist() {
		reminded := slices.ContainsFunc(phase.Items, func(s engine.Step) bool { return strings.Contains(s.Text, "12 E") })
		if reminded != (phase.ID == "movement") {
			t.Errorf("the %s phase has the items %v", phase.ID, phase.Items)
		}
	}
}

func TestFormedFriendsDoNotPassThrough_12F(t *testing.T) {
	b := battle(t)
	wantDistance(t, b.Says("move 101 through=5", "stops short"), 5)
	b.Refused("move 101 through=5 dist=6", "12 F")
	wantDistance(t, b.Do("move 101 through=8"), 8)
	wantDistance(t, b.Do("move 101 through=5 loose"), 8)
	wantDistance(t, b.Do("move 106 through=5"), 12)
	b.Do("disorder 102")
	wantDistance(t, b.Says("move 102 through=2", "goes round"), 6)
}

func TestBuildings_23b(t *testing.T) {
	b := battle(t)
	wantDistance(t, b.Do("move 101 building form=column"), 6) // half a turn, the change included
	b.Refused("move 102 building form=march-column", "23 b")
	b.Refused("charge 102 201 4 building", "charging into buildings")
	b.Do("mark 102 building")
	b.Refused("charge 102 201 4", "charging in buildings")
}

func TestWallsCounterByCounter_23c(t *testing.T) {
	const over, balks = "1,1,", "5,5,"
	b := battle(t, "dice=table")
	wantOutcome(t, b.Do("cross 201 wall roll="+strings.Repeat(over, 5)+"4,6"), "crossed")
	wantOutcome(t, b.Do("cross 102 wall roll="+balks+"3"), "stopped")
	if u := b.Unit(102); u.Disordered || u.Losses() != 0 {
		t.Errorf("a unit stopped whole, on a 3, is %+v", u)
	}
	b.Refused("cross 101 wall roll="+over+balks+"2,1,1", "too many dice") // the rest do not roll
	wantOutcome(t, b.Do("cross 101 earthwork roll="+over+over+balks+"2"), "split")
	if u := b.Unit(101); !u.Disordered || u.Counters[2].Left != 4 || u.Losses() != 1 {
		t.Errorf("the third counter should lose 1 SP and disorder the unit: %+v", u)
	}
	b.Do("next turn", "next turn")
	if !b.Unit(101).Disordered {
		t.Error("a split unit re-formed without rejoining")
	}
	wantDistance(t, b.Do("reform 101", "move 101"), 4)
}

func TestLightCompany_14(t *testing.T) {
	b := battle(t)
	roles := func(id forces.UnitID) (text string) {
		for _, c := range b.Unit(id).Counters {
			text += "[" + string(c.Role) + "]"
		}
		return text
	}
	b.Do("detach 101")
	if roles(101) != "[][][][][G]" || roles(111) != "[L]" || b.Unit(111).Formation != "skirmish" || b.Unit(111).Men != 100 {
		t.Errorf("after detaching: %s and %+v", roles(101), b.Unit(111))
	}
	b.Refused("detach 101", "no light company")
	b.Do("loss 111 2", "recall 101")
	if u := b.Unit(101); roles(101) != "[L][][][][][G]" || u.Strength() != 28 || u.Losses() != 2 || u.Men != 600 {
		t.Errorf("after recalling: %+v", u)
	}
	b.Do("detach 101")
	if b.Unit(111).Merged() {
		t.Error("the company did not get its old number again")
	}
	for _, f := range []string{"column", "march-column", "square", "mass", "skirmish", "line"} {
		b.Do("form 102 " + f)
		if string(b.Unit(102).Formation) != f {
			t.Errorf("102 did not form %s", f)
		}
	}
}
