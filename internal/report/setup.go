package report

import (
	"cmp"
	"errors"
	"fmt"
	"html/template"
	"io"
	"strings"

	"s7tui/internal/engine/forces"
	"s7tui/internal/field"
	"s7tui/internal/rulebook"
	"s7tui/internal/svgmap"
	"s7tui/internal/view"
)

// mostInTwoColumns is the number of units from which the measurements need three columns to stay on a page.
const mostInTwoColumns = 70

// setUp is the map, with what a tape must measure to lay the table.
type setUp struct {
	Map, Legend template.HTML
	Size, Unit  string
	Crowded     bool
	Terrain     []extent
	Objectives  []measured
	Sides       []deployment
}

// extent is where a piece of terrain lies.
type extent struct {
	Name, Kind string
	field.Bounds
	Points string
}

// measured is one row of measurements. A unit has them all, and a general or an objective has only a place.
type measured struct {
	Number     forces.UnitID
	Name, Note string
	At         field.Point
	Square     string
	Facing     field.Angle
	Frontage   field.Length
}

// deployment is one side, by command.
type deployment struct {
	Side     forces.Side
	Edge     field.Edge
	Commands []deployed
	Later    []string
}

type deployed struct {
	Name     string
	Generals []measured
	Units    []measured
}

func printMap(w io.Writer, v *view.View) error {
	f := v.Field()
	if f == nil {
		return errors.New("this game has no field, and so no map; begin one with --field table or --field screen")
	}
	drawer, scene := svgmap.New(v), v.Scene()
	length := func(l field.Length) string { return v.Rules.Length(rulebook.Distance(l.Units())) }
	s := setUp{
		Map: drawer.Sheet("Map of the table", scene), Unit: v.Rules.Words.Distance, Crowded: len(scene.Troops) > mostInTwoColumns,
		Size:  fmt.Sprintf("%s from west to east and %s from south to north, in squares of %s", length(f.Width), length(f.Depth), length(f.Square)),
		Sides: deploymentsOf(v),
	}
	s.Legend = drawer.Legend()
	if s.Unit == "in" {
		s.Unit = "inches"
	}
	for _, t := range f.Terrain {
		s.Terrain = append(s.Terrain, extentOf(t))
	}
	for _, o := range scene.Objectives {
		s.Objectives = append(s.Objectives, measured{Name: o.String(), At: o.At, Square: f.SquareOf(o.At)})
	}
	return render(w, string(Map), "Set-up", v, s)
}

func extentOf(t *forces.Terrain) extent {
	var points []string
	for _, p := range t.Shape.Points() {
		points = append(points, fmt.Sprintf("%s×%s", p.X, p.Y))
	}
	lead := "Through "
	if t.Shape.IsArea() {
		lead = "Corners at "
	}
	return extent{t.Name, svgmap.KindOf(t), t.Shape.Bounds(), lead + strings.Join(points, ", ")}
}

// deploymentsOf lists all that the seat sees, since one player may have to lay out both armies.
func deploymentsOf(v *view.View) (sides []deployment) {
	f, generals := v.Field(), v.Generals()
	for _, node := range v.Tree() {
		if node.Depth == 0 {
			sides = append(sides, deployment{Side: node.Side, Edge: f.Edges[len(sides)]})
		}
		side := &sides[len(sides)-1]
		u, isUnit := v.Unit(node.Unit)
		box, onTable := v.Piece(node.Unit)
		switch {
		case node.IsCommand():
			c := deployed{Name: v.Brigade(node.Brigade).Name}
			for _, g := range generals {
				if g.Side != node.Side || g.Brigade != node.Brigade {
					continue
				}
				if at, ok := v.Post(g.ID); ok {
					c.Generals = append(c.Generals, measured{Name: g.Name, At: at, Square: f.SquareOf(at)})
				}
			}
			side.Commands = append(side.Commands, c)
		case !isUnit || u.Removed:
		case onTable:
			row := measured{u.ID, u.Name, v.Rules.Formation(u.Formation).Title(), box.At, f.SquareOf(box.At), box.Facing, box.Width}
			if u.Secrets != nil && u.Hidden {
				row.Note += ", hidden"
			}
			c := &side.Commands[len(side.Commands)-1]
			c.Units = append(c.Units, row)
		default:
			side.Later = append(side.Later, fmt.Sprintf("%d %s (%s)", u.ID, u.Name, cmp.Or(strings.Join(v.Troubles(u), ", "), "not placed")))
		}
	}
	return sides
}
