package mapdraw

import (
	"slices"
	"strconv"
	"unicode"

	"s7tui/internal/engine/forces"
)

// emphasis is how a unit stands out from the rest.
type emphasis struct {
	selected, target bool
	before           []rune // its number
}

// tag is a unit's number as it is to be written.
type tag struct {
	unit                  int32
	before, digits, after []rune
	facing                rune
	onBody, offBody       ink
}

func (p *picture) tagFor(i int) tag {
	u := &p.scene.Units[i]
	e := p.emphases[u.ID]
	t := tag{
		unit: int32(i + 1), before: e.before, digits: []rune(strconv.Itoa(int(u.ID))), after: stateSigns(u, p.signs),
		facing: p.facingSign(u, p.signs), onBody: sideCounter.of(u.Army), offBody: sideWords.of(u.Army),
	}
	switch {
	case e.selected && p.colour:
		t.onBody, t.offBody = reversed, strong
	case e.target:
		t.onBody, t.offBody = targetCounter, target
	}
	if e.selected && !p.colour {
		t.before, t.after = []rune{'['}, append(t.after, ']')
	}
	return t
}

// numberAll writes the numbers that it has room for, those that matter first, and counts the units in view that go without.
func (p *picture) numberAll() (missed int) {
	var first, rest []int
	for i := range p.scene.Units {
		u := &p.scene.Units[i]
		e, stressed := p.emphases[u.ID]
		switch {
		case len(p.troops.bodies[i]) == 0:
			if p.Has(p.Cell(u.Centre())) {
				missed++
			}
		case !slices.ContainsFunc(p.troops.bodies[i], func(c Cell) bool { return !p.marks.Covered.Has(c) }):
		case p.troops.byCommand && (!stressed || e.selected && len(p.marks.Selected) > 1):
		case e.selected || e.target:
			first = slices.Insert(first, 0, i)
		case stressed:
			first = append(first, i)
		default:
			rest = append(rest, i)
		}
	}
	for _, waiting := range [][]int{first, rest} {
		waiting = slices.DeleteFunc(slices.Clone(waiting), p.numberOn)
		for _, i := range waiting {
			p.markFront(i)
		}
		for _, room := range []elbowRoom{roomy, tight} {
			waiting = slices.DeleteFunc(waiting, func(i int) bool { return p.numberBeside(i, room) })
		}
		missed += len(waiting)
	}
	for _, i := range first {
		if id := p.scene.Units[i].ID; !p.numbered[id] && (p.emphases[id].target || len(p.marks.Selected) == 1 && p.emphases[id].selected) {
			p.numberBeside(i, overOthers)
		}
	}
	return missed
}

// owns reports whether a cell is part of a unit's body, and has nothing written on it.
func (p *picture) owns(unit int32, c Cell) bool {
	return p.Has(c) && p.at(c).unit == unit && p.at(c).use == body && !p.marks.Covered.Has(c)
}

// apart reports whether text can stand in a row without running into other words, as 10 and 7 would make 107.
func (p *picture) apart(from Cell, length int) bool {
	for _, c := range []Cell{{from.X - 1, from.Y}, {from.X + length, from.Y}} {
		if at := p.at(c); at.use == words && (at.r == 0 || unicode.IsDigit(at.r) || unicode.IsLetter(at.r)) {
			return false
		}
	}
	return true
}

// numberOn writes a unit's number on its body, if that is wide enough. The signs about it may overhang.
func (p *picture) numberOn(i int) bool {
	t, u := p.tagFor(i), &p.scene.Units[i]
	text := slices.Concat(t.before, t.digits, t.after, []rune{t.facing})
	middle, best, bestCost := p.Cell(u.Centre()), Cell{}, -1
	for _, c := range p.troops.bodies[i] {
		from, cost := Cell{c.X - len(t.before), c.Y}, 0
		for n := range text {
			switch at := from.Plus(Cell{n, 0}); {
			case p.owns(t.unit, at):
			case (n < len(t.before) || n >= len(t.before)+len(t.digits)) && p.free(at, line):
				cost += 4
			default:
				cost = -1
			}
			if cost < 0 {
				break
			}
		}
		if cost < 0 || !p.apart(from, len(text)) {
			continue
		}
		off := Cell{from.X + len(text)/2, from.Y}.Minus(middle)
		if cost += max(off.X, -off.X) + tall*max(off.Y, -off.Y); bestCost < 0 || cost < bestCost {
			best, bestCost = from, cost
		}
	}
	if bestCost < 0 {
		return false
	}
	for n, r := range text {
		at, in, as := best.Plus(Cell{n, 0}), t.offBody, words
		if p.owns(t.unit, at) && !p.loose(u) {
			in = t.onBody
		}
		if n == len(text)-1 {
			as = sign
		}
		*p.at(at) = cell{r: r, ink: in, use: as, unit: t.unit}
	}
	p.noteNumbered(u.ID)
	return true
}

// loose reports whether a unit is drawn as scattered men, and not as a solid counter.
func (p *picture) loose(u *Unit) bool {
	r := p.bodySign(u, patch{}, p.signs)
	return r == p.signs.rabble || r == p.signs.skirmish
}

func (p *picture) noteNumbered(id forces.UnitID) {
	if _, stressed := p.emphases[id]; stressed {
		p.numbered[id] = true
	}
}

// markFront puts the sign of a unit's facing on the part of its body that is nearest the middle of its front.
func (p *picture) markFront(i int) {
	t, u := p.tagFor(i), &p.scene.Units[i]
	x, y := p.exact(u.At)
	away := func(c Cell) float64 {
		across, down := float64(c.X)+0.5-x, tall*(float64(c.Y)+0.5-y)
		return across*across + down*down
	}
	front := slices.MinFunc(p.troops.bodies[i], func(a, b Cell) int { return int(100 * (away(a) - away(b))) })
	if p.loose(u) {
		t.onBody = t.offBody
	}
	if p.at(front).use == body {
		*p.at(front) = cell{r: t.facing, ink: t.onBody, use: sign, unit: t.unit}
	}
}

// elbowRoom is how much space a number asks for.
type elbowRoom int

const (
	roomy      elbowRoom = iota // it touches no other unit and covers no line
	tight                       // it covers no other unit
	overOthers                  // it covers no other words
)

// numberBeside writes a unit's number next to its body: behind it for choice, or else on a flank or ahead.
func (p *picture) numberBeside(i int, room elbowRoom) bool {
	t, u, cells := p.tagFor(i), &p.scene.Units[i], p.troops.bodies[i]
	text := slices.Concat(t.before, t.digits, t.after)
	middle := p.Cell(u.Centre())
	if !slices.Contains(cells, middle) {
		middle = cells[len(cells)/2]
	}
	facing := p.quarter(u.Facing)
	for _, turn := range [...]int{2, 1, 3, 0} {
		way, from := quarters[(facing+turn)%4], middle
		for slices.Contains(cells, from) {
			from = from.Plus(way)
		}
		shifts := []int{-len(text) / 2, 0, 1 - len(text)}
		if way.X != 0 {
			shifts = []int{min(way.X, 0) * (len(text) - 1)}
		}
		for _, shift := range shifts {
			if at := from.Plus(Cell{shift, 0}); p.roomFor(at, len(text), t.unit, room) {
				for n, r := range text {
					*p.at(at.Plus(Cell{n, 0})) = cell{r: r, ink: t.offBody, use: words, unit: t.unit}
				}
				p.noteNumbered(u.ID)
				return true
			}
		}
	}
	return false
}

func (p *picture) roomFor(from Cell, length int, unit int32, room elbowRoom) bool {
	over := [...]use{roomy: scenery, tight: line, overOthers: body}[room]
	for n := range length {
		if !p.free(from.Plus(Cell{n, 0}), over) {
			return false
		}
	}
	for _, end := range []Cell{{from.X - 1, from.Y}, {from.X + length, from.Y}} {
		if at := p.at(end); at.use == words || room == roomy && at.use >= body && at.unit != unit {
			return false
		}
	}
	return true
}

// free reports whether a cell is in view and of no more than a use.
func (p *picture) free(c Cell, most use) bool {
	return p.Has(c) && p.at(c).use <= most && !p.marks.Covered.Has(c)
}
