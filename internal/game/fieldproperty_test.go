package game

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/field"
	"s7tui/internal/game/newgame"
	"s7tui/internal/rulebook"
)

// standApart checks that every unit in play has a piece, wholly on the table and on top of no other.
func standApart(t *rapid.T, s *engine.State) {
	if s.Field == nil {
		return
	}
	var pieces []*field.Piece
	for u := range s.Units() {
		if (u.Piece != nil) != u.OnTable() || s.PieceOf(u) != u.Piece {
			t.Fatalf("%s has the piece %+v, and should have %+v", u, u.Piece, s.PieceOf(u))
		}
		if u.Piece == nil {
			continue
		}
		if !s.Field.Holds(&u.Piece.Box) {
			t.Fatalf("%s is partly off the table, at %v", u, u.Pose)
		}
		for _, other := range pieces {
			if other.Overlaps(&u.Piece.Box) {
				t.Fatalf("%s at %v is on top of %d at %v", u, u.Pose, other.ID, other.Pose)
			}
		}
		pieces = append(pieces, u.Piece)
	}
	if indexed := slices.Collect(s.Board.All()); len(indexed) != len(pieces) {
		t.Fatalf("the board has %d pieces, and the units have %d", len(indexed), len(pieces))
	}
}

// A clash is four units a side at random places on a table of 120 by 80, with a hill, a wood and a wall among them.
const clashWidth = 120

var clashUnits = []forces.UnitID{101, 102, 103, 104, 201, 202, 203, 204}

// clash opens one. Its mirror image, from west to east, comes from the same seed.
func clash(t *rapid.T, rules, folder string, seed uint64, mirrored bool, more string) *Game {
	dice := rand.New(rand.NewPCG(seed, 2))
	point := func(x, y float64) string {
		if mirrored {
			x = clashWidth - x
		}
		return fmt.Sprintf("[%.1f, %.1f]", x, y)
	}
	tenths := func(n int) float64 { return float64(dice.IntN(10*n)) / 10 }
	var toml strings.Builder
	toml.WriteString("name = 'Clash'\nrules = 'system7'\n[field]\nwidth = 120\ndepth = 80\n[[side]]\nname = 'French'\n[[side]]\nname = 'British'\n")
	for _, kind := range []string{"hill", "open-woods", "wall"} {
		x, y := 25+tenths(60), 20+tenths(30)
		if kind == "wall" {
			fmt.Fprintf(&toml, "[[terrain]]\nkind = 'wall'\nline = [%s, %s]\n", point(x, y), point(x+15, y+3))
		} else {
			fmt.Fprintf(&toml, "[[terrain]]\nkind = '%s'\narea = [%s, %s, %s]\n", kind, point(x, y), point(x+14, y+1), point(x+5, y+11))
		}
	}
	for i, id := range clashUnits {
		side, facing := []string{"French", "British"}[i/4], 180*(i/4)+dice.IntN(61)-30
		if mirrored {
			facing = -facing
		}
		fmt.Fprintf(&toml, "[[unit]]\nid = %d\nside = '%s'\ncommand = '%s Wing'\nname = 'Unit %d'\n%s\nat = %s\nfacing = %d\n", id, side, side, id,
			[]string{"men = 500", "men = 400\nformation = 'column'", "type = 'light-cavalry'\nmen = 200", "type = 'foot-artillery'\nguns = 6"}[i%4],
			point(35+15*float64(i%4)+tenths(4), 28+13*float64(i/4)+tenths(6)), (facing+360)%360)
	}
	path := filepath.Join(folder, "clash.toml")
	check(t, os.WriteFile(path, []byte(toml.String()+more), 0o600))
	g, err := Scratch(newgame.Settings{Scenario: path, Rules: rules, Seed: &seed, Field: forces.OnScreen})
	check(t, err)
	return g
}

// manoeuvre makes up a line for a clash, and the same line for its mirror image.
func manoeuvre(g *Game, dice *rand.Rand) (line, mirrored string) {
	i := dice.IntN(len(clashUnits))
	unit, foe := clashUnits[i], clashUnits[4*(1-i/4)+dice.IntN(4)]
	table := g.state.Field.Table
	at := field.Point{X: 10 * field.Length(dice.IntN(int(table.Width/10))), Y: 10 * field.Length(dice.IntN(int(table.Depth/10)))}
	image, face := field.Point{X: table.Width - at.X, Y: at.Y}, dice.IntN(360)
	switch dice.IntN(12) {
	case 0, 1:
		return fmt.Sprintf("move %d to=%s", unit, at), fmt.Sprintf("move %d to=%s", unit, image)
	case 2:
		return fmt.Sprintf("move %d to=%s face=%d", unit, at, face), fmt.Sprintf("move %d to=%s face=%d", unit, image, -face)
	case 3:
		wing := fmt.Sprintf(`move "%s Wing" to=`, g.state.Unit(unit).Side)
		return wing + at.String(), wing + image.String()
	case 4:
		line = fmt.Sprintf("move %d to=%d", unit, foe)
	case 5, 6:
		line = fmt.Sprintf("fire %d %d", unit, foe)
	case 7:
		line = fmt.Sprintf("charge %d %d", unit, foe)
	default:
		line = g.View(forces.Referee).Next().Line
		switch verb, _ := cutWord(line); {
		case verb == string(generic.VerbMove) || verb == string(generic.VerbFire):
			line = "next"
		case g.Complete(forces.Referee, line+" ").Needed:
			if choices := g.Complete(forces.Referee, line+" ").Choices; len(choices) > 0 {
				line += " " + pick(dice, choices).Text
			}
		}
	}
	return line, line
}

const manoeuvres = 80

func TestNoUnitOutrunsItsAllowanceAndSightIsMutual(t *testing.T) {
	tries(t, *games)
	underEveryRuleSet(t, func(t *rapid.T, name string, _ *rulebook.Rules, folder string) {
		seed := rapid.Uint64().Draw(t, "seed")
		g, dice := clash(t, name, folder, seed, false, ""), rand.New(rand.NewPCG(seed, 3))
		for range manoeuvres {
			line, _ := manoeuvre(g, dice)
			before := g.state.Clone()
			reply, err := g.Do(forces.Referee, line)
			t.Logf("%s: %s %v", line, reply.Text, err)
			standApart(t, g.state)
			if c, _ := g.parse(forces.Referee, line); err == nil && c.Verb == generic.VerbMove {
				for _, id := range c.Units {
					withinAllowance(t, before, before.Unit(id), g.state.Unit(id), reply.Distance, len(c.Units) == 1)
				}
			}
			a, b := pick(dice, clashUnits[:4]), pick(dice, clashUnits[4:])
			there, _ := g.Do(forces.Referee, fmt.Sprint("sight ", a, " ", b))
			back, _ := g.Do(forces.Referee, fmt.Sprint("sight ", b, " ", a))
			if there.Outcome != back.Outcome {
				t.Fatalf("from %d: %s From %d: %s", a, there.Text, b, back.Text)
			}
		}
	})
}

// withinAllowance measures a move by the part of the front that has gone least far, since a turn swings the rest.
func withinAllowance(t *rapid.T, before *engine.State, was, now *forces.Unit, said *rulebook.Distance, alone bool) {
	if was.Piece == nil || now.Piece == nil || now.Morale != was.Morale {
		return
	}
	may := before.Book.Field.Reach(before, was).Move
	if alone && said != nil {
		may = max(may, field.Measure(*said)) // dice, or a general, may add to the usual
	} else if may == 0 || before.Rules.Table(generic.TableMove).Dice.Count > 0 || before.Book.Procedure(generic.VerbMove).Written {
		return
	}
	gone := min(was.Piece.At.To(now.Piece.At), was.Piece.Centre().To(now.Piece.Centre()))
	if was.Piece.Facing != now.Piece.Facing {
		gone -= max(was.Piece.Width/2, was.Piece.Depth) // a wheel, an about-face, or the room to turn in
	}
	if gone > may+5 {
		t.Fatalf("%s went from %v to %v, which is %s, with %s allowed", was, was.Pose, now.Pose, gone, may)
	}
}

func TestAMirroredPositionGivesAMirroredResult(t *testing.T) {
	tries(t, *games)
	underEveryRuleSet(t, func(t *rapid.T, name string, _ *rulebook.Rules, folder string) {
		seed := rapid.Uint64().Draw(t, "seed")
		g, image, dice := clash(t, name, folder, seed, false, ""), clash(t, name, folder, seed, true, ""), rand.New(rand.NewPCG(seed, 3))
		for range manoeuvres {
			line, mirrored := manoeuvre(g, dice)
			reply, err := g.Do(forces.Referee, line)
			echo, echoErr := image.Do(forces.Referee, mirrored)
			t.Logf("%s: %s %v\n%s: %s %v", line, reply.Text, err, mirrored, echo.Text, echoErr)
			if (err == nil) != (echoErr == nil) || reply.Outcome != echo.Outcome {
				t.Fatalf("%q and %q come out differently", line, mirrored)
			}
			for u := range g.state.Units() {
				twin := image.state.Unit(u.ID)
				want := field.Pose{At: field.Point{X: g.state.Field.Width - u.Pose.At.X, Y: u.Pose.At.Y}, Facing: (-u.Pose.Facing).Compass()}
				if twin.Hits != u.Hits || twin.Morale != u.Morale || twin.Pose.At.To(want.At) > 10 || twin.Pose.Facing.Turn(want.Facing).Size() > 1 {
					t.Fatalf("%s is at %v with %d hits, and its image at %v with %d", u, u.Pose, u.Hits, twin.Pose, twin.Hits)
				}
				// Rounding must not be left to grow.
				check(t, image.state.Apply(engine.Effect{Kind: engine.DoPlace, Unit: u.ID, Pose: &want}))
			}
		}
	})
}

// Twin games differ only in where a hidden British unit stands in a deep wood. Until it is found in either, the French
// and the shared table must not be able to tell them apart.
func TestNoHiddenPlaceReachesTheEnemy(t *testing.T) {
	tries(t, max(*games/3, 1))
	underEveryRuleSet(t, func(t *rapid.T, name string, _ *rulebook.Rules, folder string) {
		seed := rapid.Uint64().Draw(t, "seed")
		dice := rand.New(rand.NewPCG(seed, 3))
		var twins [2]*Game
		for i := range twins {
			twins[i] = clash(t, name, folder, seed, false, fmt.Sprintf(`[[terrain]]
name = 'Forest'
kind = 'dense-woods'
area = [[0, 55], [120, 55], [120, 80], [0, 80]]
[[objective]]
name = 'Clearing'
at = [30, 66]
[[general]]
side = 'British'
command = 'British Wing'
name = 'Graham'
[[unit]]
id = 209
side = 'British'
command = 'British Wing'
name = 'Ambush'
men = 400
hidden = true
at = [%d, 64]
`, 30+50*i))
		}
		french, _ := twins[0].Seat("French")
		table, _ := twins[0].Seat("table")
		for step := range manoeuvres {
			line, _ := manoeuvre(twins[0], dice)
			by := pick(dice, []forces.Seat{french, table, forces.Referee})
			if strings.Contains(line, "British Wing") && by == forces.Referee {
				continue // it would move the hidden unit too, whose place rightly bears on the pace of the rest
			}
			var answers [2]string
			for i, g := range twins {
				reply, err := g.Do(by, line)
				answers[i] = asJSON(t, reply, err)
			}
			t.Logf("%v: %s", by, line)
			if !twins[0].state.Unit(209).Hidden || !twins[1].state.Unit(209).Hidden || touchesTheForest(twins[0].state) {
				return
			}
			if by != forces.Referee {
				alike(t, "the answer to "+line, answers[0], answers[1])
			}
			if step%16 != 0 {
				continue
			}
			probe, _ := manoeuvre(twins[0], dice)
			probes := []string{probe, "move 103 to=Clearing", "move 101 to=209", "move 101 to=", "sight 104 209", "fire 104", "charge 103", "move 201 to=Clearing", "place 101 Clearing"}
			for _, seat := range []forces.Seat{french, table} {
				var seen [2]string
				for i, g := range twins {
					seen[i] = everythingSeen(t, g, seat, probes)
					for _, line := range probes {
						seen[i] += asJSON(t, g.Trace(seat, line))
					}
				}
				alike(t, "after "+line, seen[0], seen[1])
			}
		}
	})
}

// touchesTheForest reports whether a unit in sight has come so near the hidden one that it may have been stopped by it.
func touchesTheForest(s *engine.State) bool {
	return slices.ContainsFunc(clashUnits, func(id forces.UnitID) bool {
		u := s.Unit(id)
		return u.Piece == nil || u.Piece.Bounds().Max.Y > s.Field.Depth*3/4
	})
}
