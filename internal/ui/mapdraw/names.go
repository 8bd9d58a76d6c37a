package mapdraw

import (
	"slices"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"

	"s7tui/internal/engine/forces"
	"s7tui/internal/field"
	"s7tui/internal/text"
	"s7tui/internal/ui/kit"
)

const softHyphen = '\u00ad'

// spell is a user's words, one character to a cell. A character that takes several code points keeps only its first.
func spell(name string) (letters []rune) {
	const firstMark = 0x300 // every letter before this takes one cell by itself
	name = text.Clean(name)
	if !strings.ContainsFunc(name, func(r rune) bool { return r >= firstMark || r == softHyphen }) {
		return []rune(name)
	}
	for all := uniseg.NewGraphemes(norm.NFC.String(name)); all.Next(); {
		r := all.Runes()[0]
		// Half of a flag, or a mark with no letter, would join its neighbour and shift the row.
		switch width := kit.Width(string(r)); {
		case width == 0 || uniseg.GraphemeClusterCount(string([]rune{'a', r, r, 'a'})) != 4:
			letters = append(letters, '?')
		case width == 2:
			letters = append(letters, r, 0)
		default:
			letters = append(letters, r)
		}
	}
	return letters
}

// nearby are the offsets at which a name is tried, the nearest first.
var nearby = []Cell{{0, 0}, {0, 1}, {0, -1}, {2, 0}, {-2, 0}, {3, 1}, {-3, 1}, {3, -1}, {-3, -1}, {5, 0}, {-5, 0}, {0, 2}, {0, -2}, {4, 2}, {-4, 2}, {4, -2}, {-4, -2}}

// write puts words at a cell if they cover nothing but scenery, and stand clear of all else in their row.
func (p *picture) write(from Cell, letters []rune, in ink) bool {
	if !p.roomFor(from, len(letters), 0, roomy) {
		return false
	}
	for n, r := range letters {
		*p.at(from.Plus(Cell{n, 0})) = cell{r: r, ink: in, use: words}
	}
	return true
}

// writeNear centres a name on a cell that suits, as near to a point as there is room.
func (p *picture) writeNear(at field.Point, name string, in ink, suits func(Cell) bool) bool {
	middle := p.Cell(at)
	if !p.Has(middle) {
		return false
	}
	letters := spell(name)
	return slices.ContainsFunc(nearby, func(by Cell) bool {
		c := middle.Plus(by)
		return suits(c) && p.write(Cell{max(0, min(c.X-len(letters)/2, p.W-len(letters))), c.Y}, letters, in)
	})
}

// pin puts a sign on a point, or in a free cell next to it.
func (p *picture) pin(at field.Point, r rune, in ink, over use) (Cell, bool) {
	middle := p.Cell(at)
	for _, by := range []Cell{{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {2, 0}, {-2, 0}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}, {3, 0}, {-3, 0}} {
		if c := middle.Plus(by); p.Has(middle) && p.free(c, over) {
			*p.at(c) = cell{r: r, ink: in, use: sign}
			return c, true
		}
	}
	return Cell{}, false
}

// caption writes the first of some wordings that fits next to a sign.
func (p *picture) caption(c Cell, in ink, wordings ...string) {
	for _, name := range wordings {
		letters := spell(name)
		n := len(letters)
		if slices.ContainsFunc([]Cell{{1, 0}, {-n, 0}, {-n / 2, 1}, {-n / 2, -1}, {0, 1}, {1 - n, 1}, {0, -1}, {1 - n, -1}}, func(by Cell) bool {
			return p.write(c.Plus(by), letters, in)
		}) {
			return
		}
	}
}

// nameAll adds the objectives, the generals and the names of things, in the room that the units have left.
func (p *picture) nameAll() {
	var captions []func()
	for _, o := range p.scene.Objectives {
		in, wordings := strong, []string{o.Name}
		if o.Holder != "" {
			initial := "(" + string([]rune(o.Holder)[:1]) + ")"
			in, wordings = side.of(o.Army), []string{o.Name + " (" + string(o.Holder) + ")", o.Name + " " + initial, initial}
		}
		if c, ok := p.pin(o.At, p.signs.objective, in, scenery); ok {
			captions = append(captions, func() { p.caption(c, plain, wordings...) })
		}
	}
	if p.troops.byCommand {
		p.nameCommands()
	}
	for i, g := range p.scene.Generals {
		in := side.of(g.Army)
		if g.ID == p.marks.General {
			in = reversed
		} else if p.troops.byCommand {
			continue
		}
		if c, ok := p.pin(g.At, p.signs.general, in, scenery); ok {
			p.at(c).general = int32(i + 1)
			captions = append(captions, func() { p.caption(c, side.of(g.Army), g.Name) })
		}
	}
	for _, caption := range captions {
		caption()
	}
	p.nameTerrain()
}

// nameCommands writes each command's name on its own units if it can, beginning with those that are selected.
func (p *picture) nameCommands() {
	chosen := map[forces.BrigadeID]bool{}
	for _, id := range p.marks.Selected {
		if u := p.scene.Unit(id); u != nil {
			chosen[u.Command] = true
		}
	}
	for _, first := range []bool{true, false} {
		for i, c := range p.scene.Commands {
			if chosen[c.ID] == first && p.Has(p.Cell(c.Middle)) {
				p.nameCommand(i, first && len(p.marks.Selected) > 1)
			}
		}
	}
}

func (p *picture) nameCommand(i int, selected bool) {
	const (
		shortest              = 5 // cells
		onGround, onOthers    = 1, 4
		perLetterCut, tooMuch = 2, 26
	)
	c := p.scene.Commands[i]
	whole, middle := spell(c.Name), p.Cell(c.Middle)
	best, bestLength, bestCost := Cell{}, 0, tooMuch
	for _, length := range []int{len(whole), min(len(whole), shortest+3), min(len(whole), shortest)} {
		// The last cell of a shortened name is a full stop, which must not part a wide letter or a number.
		if length < len(whole) && (whole[length-1] == 0 || unicode.IsDigit(whole[length-1])) {
			continue
		}
		for _, by := range nearby {
			from := middle.Plus(by).Minus(Cell{length / 2, 0})
			cost := max(by.X, -by.X) + 3*max(by.Y, -by.Y) + perLetterCut*min(len(whole)-length, shortest)
			for n := 0; n < length && cost < bestCost; n++ {
				switch at := from.Plus(Cell{n, 0}); {
				case !p.free(at, body) || p.at(at).use == line:
					cost = tooMuch
				case p.at(at).use != body:
					cost += onGround
				case p.scene.Units[p.at(at).unit-1].Army != c.Army:
					cost = tooMuch
				case p.scene.Units[p.at(at).unit-1].Command != c.ID:
					cost += onOthers
				}
			}
			if cost < bestCost && p.at(from.Minus(Cell{1, 0})).use != words && p.at(from.Plus(Cell{length, 0})).use != words {
				best, bestLength, bestCost = from, length, cost
			}
		}
	}
	in := sideCounter.of(c.Army)
	if selected && p.colour {
		in = reversed
	}
	if bestLength > 0 && bestLength < len(whole) {
		whole[bestLength-1] = '.'
	}
	for n, r := range whole[:bestLength] {
		*p.at(best.Plus(Cell{n, 0})) = cell{r: r, ink: in, use: words, command: int32(i + 1)}
	}
	// A blank at each end parts the name from the signs of the troops, which in ASCII look like letters.
	for _, end := range []Cell{best.Minus(Cell{1, 0}), best.Plus(Cell{bestLength, 0})} {
		if bestLength > 0 && p.Has(end) && p.at(end).use == body && p.scene.Units[p.at(end).unit-1].Army == c.Army &&
			!slices.Contains(p.marks.Selected, p.scene.Units[p.at(end).unit-1].ID) {
			*p.at(end) = cell{r: ' ', ink: in, use: words, command: int32(i + 1)}
		}
	}
}

func (p *picture) nameTerrain() {
	named := map[string]bool{"": true}
	for _, o := range p.scene.Objectives {
		named[o.Name] = named[o.Name] || p.Has(p.Cell(o.At))
	}
	for _, t := range p.scene.Field.Terrain {
		if named[t.Name] {
			continue
		}
		at := t.Shape.Middle()
		if !p.Has(p.Cell(at)) {
			at = t.Shape.Nearest(p.Point(Cell{p.W / 2, p.H / 2}))
		}
		named[t.Name] = p.writeNear(at, t.Name, faint, func(c Cell) bool {
			return float64(p.Point(c).To(t.Shape.Nearest(p.Point(c)))) <= tall*p.Scale
		})
	}
}
