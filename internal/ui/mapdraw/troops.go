package mapdraw

import (
	"math"
	"slices"

	"s7tui/internal/field"
	"s7tui/internal/rulebook"
)

// patch is a cell that a footprint covers, and which quarters of it.
type patch struct {
	Cell
	quarters uint8
}

const (
	topHalf, bottomHalf = 0b0011, 0b1100
	leftHalf, rightHalf = 0b0101, 0b1010
)

// part is the place among a body's signs of the one that is nearest in shape.
func (p patch) part() int {
	for i, half := range [...]uint8{topHalf, bottomHalf, leftHalf, rightHalf} {
		if p.quarters&^half == 0 {
			return i + 1
		}
	}
	return 0
}

// cover lists the window's cells under a footprint. With snap, one that is thinner than a row or a column keeps to
// just one and fills it, so that a number can be written on it.
func (w Window) cover(b *field.Box, snap bool) (patches []patch) {
	// Only the core is sampled, or every cell that an edge grazes would count.
	across, deep := max(float64(b.Width)-w.Scale/2, 0), max(float64(b.Depth)-w.Scale, 0)
	cx, cy := w.exact(b.Centre())
	sin, cos := math.Sincos((b.Facing - w.Up).Radians())
	rightX, rightY, backX, backY := cos*across/w.Scale, sin*across/w.Scale/tall, -sin*deep/w.Scale, cos*deep/w.Scale/tall
	spanX, spanY := math.Abs(rightX)+math.Abs(backX), math.Abs(rightY)+math.Abs(backY)
	if cx+spanX < 0 || cy+spanY < 0 || cx-spanX > float64(w.W) || cy-spanY > float64(w.H) {
		return nil
	}
	oneRow, oneColumn := snap && spanY < 0.75, snap && spanX < 0.75
	const perCell = 3
	columns, rows := int(across/w.Scale*perCell)+1, int(deep/w.Scale*perCell)+1
	found := map[Cell]int{}
	for i := range columns + 1 {
		for j := range rows + 1 {
			r, d := float64(i)/float64(columns)-0.5, float64(j)/float64(rows)-0.5
			x, y := cx+r*rightX+d*backX, cy+r*rightY+d*backY
			wide, high := [2]uint8{leftHalf, rightHalf}[floor(2*x)&1], [2]uint8{topHalf, bottomHalf}[floor(2*y)&1]
			if oneRow {
				y, high = cy, topHalf|bottomHalf
			}
			if oneColumn {
				x, wide = cx, leftHalf|rightHalf
			}
			at := Cell{floor(x), floor(y)}
			if !w.Has(at) {
				continue
			}
			n, ok := found[at]
			if !ok {
				n, found[at], patches = len(patches), len(patches), append(patches, patch{Cell: at})
			}
			patches[n].quarters |= wide & high
		}
	}
	return patches
}

// troops is the ground with the units on it, not yet labelled.
type troops struct {
	*canvas
	bodies    [][]Cell // in the order of the scene's units
	byCommand bool     // there is no room for most of their numbers
}

// drawTroops draws counters if most can be numbered, and otherwise finer shapes that are named by command.
func drawTroops(ground *canvas, scene *Scene, s *signs) *troops {
	inView := 0
	for i := range scene.Units {
		if ground.Has(ground.Cell(scene.Units[i].Centre())) {
			inView++
		}
	}
	const cellsToNumber = 4
	if inView*cellsToNumber > len(ground.cells) && len(scene.Commands) > 0 {
		return layTroops(ground, scene, s, true)
	}
	t := layTroops(ground, scene, s, false)
	trial := picture{canvas: t.clone(), troops: t, scene: scene, signs: s}
	// A small battle keeps its numbers through a crowded melee. A large one is clearer by command as soon as it is cramped.
	const smallBattle = 32
	spare := inView / 12
	if inView <= smallBattle {
		spare = inView / 2
	}
	if trial.numberAll() <= spare || len(scene.Commands) == 0 {
		return t
	}
	return layTroops(ground, scene, s, true)
}

func layTroops(ground *canvas, scene *Scene, s *signs, byCommand bool) *troops {
	t := &troops{ground.clone(), make([][]Cell, len(scene.Units)), byCommand}
	for i := range scene.Units {
		u := &scene.Units[i]
		patches := t.cover(&u.Box, !byCommand)
		if !byCommand {
			t.makeWay(patches, u)
		}
		for _, p := range patches {
			switch at := t.at(p.Cell); {
			case at.use != body:
				*at = cell{r: t.bodySign(u, p, s), ink: side.of(u.Army), use: body, unit: int32(i + 1)}
			case !byCommand:
				continue
			case at.ink == side.of(u.Army) && at.r != t.bodySign(u, p, s):
				at.r = s.bodies[u.Army&1][0]
			}
			t.bodies[i] = append(t.bodies[i], p.Cell)
		}
	}
	return t
}

// makeWay shifts a unit by one cell, to the side where it truly is, if it would otherwise be lost under another.
func (t *troops) makeWay(patches []patch, u *Unit) {
	lost := func(by Cell) (n int) {
		for _, p := range patches {
			if to := p.Plus(by); !t.Has(to) || t.at(to).use == body {
				n++
			}
		}
		return n
	}
	if 2*lost(Cell{}) < len(patches) {
		return
	}
	x, y := t.exact(u.Centre())
	lean := func(at float64) int { return 2*(floor(2*at)&1) - 1 }
	by := slices.MinFunc([]Cell{{}, {lean(x), 0}, {0, lean(y)}}, func(a, b Cell) int { return lost(a) - lost(b) })
	for i := range patches {
		patches[i].Cell = patches[i].Plus(by)
	}
}

func (w Window) bodySign(u *Unit, p patch, s *signs) rune {
	switch {
	case u.Morale == rulebook.Routed:
		return s.rabble
	case u.Shape == rulebook.ShapeSkirmish:
		return s.skirmish
	case s.upright != 0 && u.Army&1 == 1 && w.quarter(u.Facing)%2 == 1:
		return s.upright
	}
	return s.bodies[u.Army&1][p.part()]
}

// pointing picks from signs for four or eight headings.
func (w Window) pointing(signs []rune, a field.Angle) rune {
	if len(signs) == len(quarters) {
		return signs[w.quarter(a)]
	}
	return signs[w.heading(a)]
}

// facingSign shows a unit's arm and the way that it faces.
func (w Window) facingSign(u *Unit, s *signs) rune {
	switch {
	case u.Shape == rulebook.ShapeSquare:
		return s.square
	case u.Shape == rulebook.ShapeGuns:
		return w.pointing(s.guns, u.Facing)
	case u.Arm == rulebook.Cavalry || u.Arm == rulebook.Artillery:
		return w.pointing(s.horse, u.Facing)
	}
	return w.pointing(s.foot, u.Facing)
}

// stateSigns go after a unit's number.
func stateSigns(u *Unit, s *signs) (state []rune) {
	switch u.Morale {
	case rulebook.Routed:
		state = append(state, s.routed)
	case rulebook.Shaken:
		state = append(state, shaken)
	}
	if u.Disordered && u.Morale != rulebook.Routed {
		state = append(state, disordered)
	}
	if u.Charging != 0 {
		state = append(state, s.charging)
	}
	if u.Hidden {
		state = append(state, hidden)
	}
	return state
}
