package quick

import (
	"math"
	"slices"

	"s7tui/internal/roster"
	"s7tui/internal/rulebook"
)

// patch is a rectangle, by its middle and half its sides.
type patch struct{ x, y, across, deep float64 }

func (p patch) within(gap float64, o patch) bool {
	return math.Abs(p.x-o.x) < p.across+o.across+gap && math.Abs(p.y-o.y) < p.deep+o.deep+gap
}

func (p patch) corners() []roster.Point {
	return []roster.Point{point(p.x-p.across, p.y-p.deep), point(p.x+p.across, p.y-p.deep), point(p.x+p.across, p.y+p.deep), point(p.x-p.across, p.y+p.deep)}
}

// blob is an uneven outline inside a patch, which is at least so much of its size.
func (b *battle) blob(p patch, least float64) (outline []roster.Point) {
	const corners = 8
	for i := range corners {
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) + 0.5) / corners)
		reach := b.between(least, 1.08)
		outline = append(outline, point(p.x+p.across*cos*reach, p.y+p.deep*sin*reach))
	}
	return outline
}

func (b *battle) addArea(name string, kind rulebook.Terrain, p patch) {
	outline := p.corners()
	if kind != "farmhouse" {
		outline = b.blob(p, 0.85)
	}
	b.Terrain, b.taken = append(b.Terrain, roster.Terrain{Name: name, Kind: kind, Area: outline}), append(b.taken, p)
}

func (b *battle) addLine(name string, kind rulebook.Terrain, line ...roster.Point) {
	b.Terrain = append(b.Terrain, roster.Terrain{Name: name, Kind: kind, Line: line})
}

// addRidge makes the dead ground behind which an army may hide its reserve.
func (b *battle) addRidge(a *army, x float64) {
	name := "South ridge"
	if a.north {
		name = "North ridge"
	}
	b.addArea(name, "hill", patch{x, b.northing(a.north, reserveFront+4), 21, 3})
	b.taken = append(b.taken, patch{x, b.northing(a.north, reserveFront/2), 21, reserveFront / 2})
}

// objectiveDrift is the most that an objective lies to one side of the middle of its lane.
const objectiveDrift = 3

// lane is each objective's share of the table's width. The flanks are left open.
func (b *battle) lane() float64 { return b.width / (float64(len(b.Objectives)) + 0.5) }

// landmark is something to fight for.
type landmark struct {
	name string
	draw func(b *battle, name string, x, y float64)
}

func drawHill(b *battle, name string, x, y float64) {
	b.addArea(name, "hill", patch{x, y, b.between(11, 15), b.between(7, 9)})
}

var landmarks = []landmark{
	{"Knoll", drawHill},
	{"Windmill hill", drawHill},
	{"Meadow", func(*battle, string, float64, float64) {}},
	{"Orchard", func(b *battle, name string, x, y float64) {
		b.addArea(name, "open-woods", patch{x, y, b.between(6, 8), 4})
	}},
	{"Crossroads", func(b *battle, _ string, x, y float64) {
		b.addLine("High road", "road", point(x+b.between(-12, 12), 0), point(x, y), point(x+b.between(-12, 12), b.depth))
		b.addLine("Lane", "road", point(0, y+b.between(-9, 9)), point(x, y), point(b.width, y+b.between(-9, 9)))
	}},
	// The buildings stand clear of the yard, so that it can be charged under any rules.
	{"Farmyard", func(b *battle, _ string, x, y float64) {
		farm := patch{x + 9, y, 3, 2}
		if i := b.kind.defender(); i >= 0 {
			farm.x, farm.y = x, b.northing(i == 1, b.northing(i == 1, y)-2*secondLine)
		}
		b.addArea("Farm", "farmhouse", farm)
	}},
}

// placeObjectives spreads them across the table: midway between the armies, or along the defender's position.
func (b *battle) placeObjectives() {
	b.Objectives = make([]roster.Objective, b.fewest+b.dice.IntN(b.objectives-b.fewest+1))
	y := b.depth / 2
	if i := b.kind.defender(); i >= 0 {
		y = b.northing(i == 0, attackerFront+attackMarch)
	}
	chief, drawn := b.dice.IntN(len(b.Objectives)), b.dice.Perm(len(landmarks))
	for i := range b.Objectives {
		mark, points := landmarks[drawn[i]], 10
		if i == chief {
			points = 15
		}
		at := point(b.lane()*(float64(i)+0.75)+b.between(-objectiveDrift, objectiveDrift), y)
		b.Objectives[i] = roster.Objective{Name: mark.name, Points: &points, At: at}
		mark.draw(b, mark.name, at[0], at[1])
		b.taken = append(b.taken, patch{at[0], at[1], holdWithin, holdWithin})
	}
}

// feature is terrain that may lie anywhere, with the most of half its width and depth.
type feature struct {
	name         string
	kind         rulebook.Terrain
	across, deep float64
}

var features = []feature{
	{"Black wood", "dense-woods", 8, 6}, {"Oak wood", "open-woods", 10, 7}, {"Copse", "open-woods", 6, 5}, {"Pine wood", "open-woods", 9, 6},
	{"Long hill", "hill", 15, 7}, {"Round hill", "hill", 9, 8}, {"Marsh", "marsh", 8, 5}, {"Heath", "rough", 10, 6},
	{"Grange", "farmhouse", 4, 3}, {"Hedge", "hedge", 9, 2}, {"Stone wall", "wall", 8, 2}, {"Brook", "stream", 3, 14},
}

// scatterTerrain fills some of the empty ground, and leaves a way between any two pieces.
func (b *battle) scatterTerrain() {
	const tries, passage, widthEach = 30, 3, 26
	wanted := int(b.width/widthEach) + b.dice.IntN(3)
	for _, i := range b.dice.Perm(len(features))[:wanted] {
		f := features[i]
		for range tries {
			p := patch{across: f.across * b.between(0.7, 1), deep: f.deep * b.between(0.7, 1)}
			// The edges are kept clear for troops that arrive.
			p.x, p.y = b.between(p.across+1, b.width-p.across-1), b.between(p.deep+reserveFront, b.depth-p.deep-reserveFront)
			if !slices.ContainsFunc(b.taken, func(o patch) bool { return p.within(passage, o) }) {
				b.addFeature(f, p)
				break
			}
		}
	}
}

func (b *battle) addFeature(f feature, p patch) {
	switch f.kind {
	case "hedge", "wall":
		tilt := b.between(-p.deep, p.deep)
		b.addLine(f.name, f.kind, point(p.x-p.across, p.y-tilt), point(p.x+p.across, p.y+tilt))
	case "stream":
		bend := func(along float64) roster.Point { return point(p.x+b.between(-p.across, p.across), p.y+along*p.deep) }
		b.addLine(f.name, f.kind, bend(-1), bend(-0.3), bend(0.3), bend(1))
	default:
		b.addArea(f.name, f.kind, p)
		return
	}
	b.taken = append(b.taken, p)
}
