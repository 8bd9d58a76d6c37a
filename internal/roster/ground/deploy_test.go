package ground_test

import (
	"flag"
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"s7tui/internal/engine/forces"
	"s7tui/internal/enginetest"
	"s7tui/internal/field"
	"s7tui/internal/library"
	"s7tui/internal/roster"
	"s7tui/internal/roster/ground"
	"s7tui/internal/rulebook"
	"s7tui/internal/rules"
)

type failer interface {
	Helper()
	Fatalf(string, ...any)
}

// standClear fails unless every unit that starts is wholly on the table and on top of no other.
func standClear(t failer, s *forces.Setup) {
	t.Helper()
	board := field.NewBoard(s.Field.Table, len(s.Muster))
	for _, u := range s.Muster {
		box := u.Pose.Box(s.Field.Footprint(s.Rules, u))
		if !s.Field.Holds(&box) {
			t.Fatalf("%s is off the table at %v", u, u.Pose)
		}
		if other := board.Under(&box, 0); other != nil && u.Arrives == 0 {
			t.Fatalf("%s is on top of %d", u, other.ID)
		} else if u.Arrives == 0 {
			board = board.With(nil, &field.Piece{Box: box, ID: int(u.ID)})
		}
	}
}

func TestBundledScenariosDeployUnderEveryRuleSet(t *testing.T) {
	for _, name := range roster.Names() {
		scenario, err := roster.Load(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, ruleSet := range rules.Names() {
			t.Run(name+"/"+ruleSet, func(t *testing.T) {
				s, warnings, err := library.MusterOn(scenario, ruleSet, forces.OnScreen)
				if err != nil {
					t.Fatal(err)
				}
				standClear(t, &s)
				own := ruleSet == scenario.RulesName()
				if own && warnings != nil {
					t.Errorf("it warns: %q", warnings)
				}
				for i, u := range s.Muster {
					// Other frontages may shift a unit, but never out of its place in the line.
					shift := scenario.Units[i].At.Scaled(s.Field.Measures.Stretch).To(u.Pose.At)
					if own && shift > 0 || shift > field.Measure(6*s.Field.Measures.Stretch) {
						t.Errorf("%s is moved by %s", u, shift)
					}
				}
				if name == "meeting" {
					mirrored(t, &s)
					mirroredGround(t, s.Field)
				}
			})
		}
	}
}

func reflected(f *forces.Field, p field.Point) field.Point {
	if f.Edges[0] == field.East || f.Edges[0] == field.West {
		return field.Point{X: f.Width - p.X, Y: p.Y}
	}
	return field.Point{X: p.X, Y: f.Depth - p.Y}
}

// mirrored fails unless the second half of the muster is the mirror image of the first.
func mirrored(t failer, s *forces.Setup) {
	t.Helper()
	half := len(s.Muster) / 2
	for i, u := range s.Muster[:half] {
		twin := s.Muster[half+i]
		if want := (field.Pose{At: reflected(s.Field, u.Pose.At), Facing: s.Field.Edges[1].Inward()}); *twin.Pose != want ||
			twin.Men != u.Men || twin.Type != u.Type || twin.Grade != u.Grade {
			t.Fatalf("%s at %v does not mirror %s at %v", twin, twin.Pose, u, u.Pose)
		}
	}
}

func mirroredGround(t *testing.T, f *forces.Field) {
	t.Helper()
	corners := map[string]bool{}
	for _, piece := range f.Terrain {
		for _, p := range piece.Shape.Points() {
			corners[fmt.Sprint(piece.ID, p)] = true
		}
	}
	for _, piece := range f.Terrain {
		for _, p := range piece.Shape.Points() {
			if !corners[fmt.Sprint(piece.ID, reflected(f, p))] {
				t.Errorf("%s has no mirror image at %v", piece.Name, p)
			}
		}
	}
	for _, site := range f.Sites {
		if site.At != reflected(f, site.At) {
			t.Errorf("%s is nearer one side", site.Name)
		}
	}
}

func TestACommandIsDrawnUpByArm(t *testing.T) {
	s := enginetest.New(t, "system7", enginetest.Field(120, 80)+enginetest.Units(
		"101 Blue command=A men=640 formation=column", "102 Blue command=A men=640", "103 Blue command=A men=160 type=skirmishers",
		"104 Blue command=A men=100 guns=5", "105 Blue command=Horse men=200 type=light-cavalry",
		"106 Blue command=A men=640 hidden=true", "107 Blue command=A men=640 formation=column arrives=3",
		"201 Red men=640"), "field=table").State
	// The cavalry is 6 wide, the guns 4, and each battalion 8 in line. With intervals of 1.5, and 3 between commands, that is 32.
	for id, want := range map[forces.UnitID]field.Point{
		105: field.At(47, 20), 104: field.At(55, 20), 101: field.At(62.5, 17), 102: field.At(72, 17), 103: field.At(67.25, 20),
		106: field.At(60, 10.06), // 4 behind the column, which is 2.94 deep
		107: field.At(60, 2.94),  // with its back to the edge
		201: field.At(60, 60),
	} {
		if got := s.Unit(id).Pose.At; got != want {
			t.Errorf("%d is at %v, want %v", id, got.Units(), want.Units())
		}
	}
}

func TestOpenGroundAndItsObjectives(t *testing.T) {
	f := enginetest.New(t, "morale-napoleon", enginetest.Units("101 Blue men=600", "201 Red men=600 edge=west")+
		enginetest.Objectives("name=Mill holder=Blue", "name=Ford", "name=Inn holder=Red"), "field=screen").State.Field
	// 80 by 60 cm, in inches. A held objective is a sixth of the table from the middle.
	got := fmt.Sprint(f.Table, f.Edges, f.Sites[0].At.Units(), f.Sites[1].At.Units(), f.Sites[2].At.Units())
	if want := "{48 36 6} [east west] [32 9] [24 18] [16 27]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func system7(t testing.TB) *rulebook.Rules {
	r, err := library.LoadRules("system7")
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// twins is a scenario in which both sides have the same army.
func twins(edge field.Edge, army []roster.Unit) *roster.Scenario {
	s := &roster.Scenario{Sides: []roster.Side{{Name: "Blue", Edge: edge}, {Name: "Red"}}}
	for _, side := range s.Sides {
		for _, u := range army {
			u.Side = side.Name
			s.Units = append(s.Units, u)
		}
	}
	return s
}

func laid(t failer, s *roster.Scenario, r *rulebook.Rules) *forces.Setup {
	t.Helper()
	setup, _, err := s.Muster(r, nil)
	if err == nil {
		_, err = ground.Lay(&setup, s, r, forces.OnScreen)
	}
	if err != nil {
		t.Fatalf("%v", err)
	}
	return &setup
}

var types = []rulebook.TroopType{"infantry", "infantry", "infantry", "skirmishers", "light-cavalry", "foot-artillery"}

func TestLikeArmiesStandClearAndMirrored(t *testing.T) {
	if flag.Lookup("rapid.seed").Value.String() == "0" && flag.Set("rapid.seed", "1") != nil || flag.Set("rapid.nofailfile", "true") != nil {
		t.Fatal("rapid's flags have changed")
	}
	r := system7(t)
	unit := rapid.Custom(func(t *rapid.T) roster.Unit {
		return roster.Unit{
			Name: "Unit", Type: rapid.SampledFrom(types).Draw(t, "type"), Men: rapid.IntRange(20, 1500).Draw(t, "men"),
			Command:   rapid.StringMatching(`([AB]( / [A-D])?)?`).Draw(t, "command"),
			Formation: rapid.SampledFrom([]rulebook.Formation{"", "column", "march-column", "square", "limbered"}).Draw(t, "formation"),
			Hidden:    rapid.IntRange(0, 9).Draw(t, "hidden") == 9, Arrives: rapid.SampledFrom([]int{0, 0, 0, 0, 2, 3}).Draw(t, "arrives"),
		}
	})
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.IntRange(1, 120).Draw(t, "size")
		s := twins(rapid.SampledFrom(field.Edges).Draw(t, "edge"), rapid.SliceOfN(unit, size, size).Draw(t, "army"))
		if size < 30 && rapid.Bool().Draw(t, "on a given table") {
			s.Field = &roster.Table{Width: 120, Depth: 150}
		}
		setup := laid(t, s, r)
		standClear(t, setup)
		mirrored(t, setup)
	})
}

func host(size int) *roster.Scenario {
	army := make([]roster.Unit, size/2)
	for i := range army {
		army[i] = roster.Unit{Name: "Unit", Type: types[i%len(types)], Men: 300 + i%7*50, Command: fmt.Sprintf("D%d / B%d", i/24, i/6)}
	}
	return twins(field.South, army)
}

func TestTheLargestArmiesDeploy(t *testing.T) {
	s := laid(t, host(20_000), system7(t))
	standClear(t, s)
	mirrored(t, s)
}

func BenchmarkDeploy(b *testing.B) {
	r := system7(b)
	for _, size := range []int{200, 20_000} {
		s := host(size)
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			for b.Loop() {
				laid(b, s, r)
			}
		})
	}
}
