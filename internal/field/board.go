package field

import (
	"iter"
	"math"
	"slices"
)

// Piece is a unit's footprint on a board. It is never changed: a unit that moves gets a new one.
type Piece struct {
	Box
	ID     int
	Army   int
	Hidden bool
	Loose  bool  // it is in open order, and so hides nothing behind it
	Groups []int // those whose middle it counts towards
}

// Board finds the pieces near a place. It is never changed either, so a copy of a game shares it at no cost: With
// returns a new board that shares all but the cells that differ. The nil board is empty.
type Board struct {
	grid
	pages  []*page
	widest Length // no piece reaches further than this from the middle of its front
	hidden int
	sums   []*sumPage
}

const pageSize = 16

type (
	page    [pageSize][]*Piece
	sumPage [pageSize]sum
)

type sum struct {
	Point
	count Length
}

type grid struct {
	cell          Length
	columns, rows int
}

// NewBoard rules a table into cells that suit so many pieces.
func NewBoard(t Table, pieces int) *Board {
	const fewEnough, toCell = 48, 6 // a short list is quicker to read through than to index
	b := &Board{grid: grid{MaxLength, 1, 1}}
	if pieces > fewEnough {
		b.cell = max(1, round(math.Sqrt(float64(t.Width)*float64(t.Depth)*toCell/float64(pieces))))
		b.columns, b.rows = int(t.Width/b.cell)+1, int(t.Depth/b.cell)+1
	}
	b.pages = slices.Repeat([]*page{{}}, b.columns*b.rows/pageSize+1)
	return b
}

func (g grid) place(p Point) (column, row int) {
	return max(0, min(int(p.X/g.cell), g.columns-1)), max(0, min(int(p.Y/g.cell), g.rows-1))
}

// With is the board with one piece in place of another. Either may be nil.
func (b *Board) With(old, now *Piece) *Board {
	c := *b
	c.pages = slices.Clone(b.pages)
	if old != nil {
		cell := c.edit(old.At)
		*cell = slices.DeleteFunc(slices.Clone(*cell), func(p *Piece) bool { return p.ID == old.ID })
		c.count(old, -1)
	}
	if now != nil {
		// In order of number, so that what is found does not depend on who moved first.
		cell := c.edit(now.At)
		at, _ := slices.BinarySearchFunc(*cell, now, func(p, q *Piece) int { return p.ID - q.ID })
		*cell = slices.Insert(slices.Clip(*cell), at, now)
		c.widest = max(c.widest, now.Width/2+now.Depth)
		c.count(now, 1)
	}
	return &c
}

func (b *Board) edit(p Point) *[]*Piece {
	column, row := b.place(p)
	i := row*b.columns + column
	own := *b.pages[i/pageSize]
	b.pages[i/pageSize] = &own
	return &own[i%pageSize]
}

func (b *Board) count(p *Piece, sign Length) {
	if p.Hidden {
		b.hidden += int(sign)
	}
	b.sums = slices.Clone(b.sums)
	copied := -1
	for _, group := range p.Groups {
		for len(b.sums) <= group/pageSize {
			b.sums = append(b.sums, &sumPage{})
		}
		if copied != group/pageSize {
			copied = group / pageSize
			b.sums[copied] = new(*b.sums[copied])
		}
		s := &b.sums[copied][group%pageSize]
		s.X, s.Y, s.count = s.X+sign*p.At.X, s.Y+sign*p.At.Y, s.count+sign
	}
}

// Middle is the mean place of a group's pieces, if it has any.
func (b *Board) Middle(group int) (Point, bool) {
	if b == nil || group/pageSize >= len(b.sums) {
		return Point{}, false
	}
	s := b.sums[group/pageSize][group%pageSize]
	if s.count == 0 {
		return Point{}, false
	}
	return s.vector().times(1 / float64(s.count)).point(), true
}

// AnyHidden reports whether a piece is hidden.
func (b *Board) AnyHidden() bool { return b != nil && b.hidden > 0 }

// In yields the pieces that may reach into a rectangle.
func (b *Board) In(area Bounds) iter.Seq[*Piece] {
	return func(yield func(*Piece) bool) {
		if b == nil {
			return
		}
		wide := area.Grown(b.widest)
		west, south := b.place(wide.Min)
		east, north := b.place(wide.Max)
		for row := south; row <= north; row++ {
			for i := row*b.columns + west; i <= row*b.columns+east; i++ {
				for _, p := range b.pages[i/pageSize][i%pageSize] {
					if p.bounds.Meets(area) && !yield(p) {
						return
					}
				}
			}
		}
	}
}

// Around yields the pieces that may come within a distance of a point.
func (b *Board) Around(p Point, distance Length) iter.Seq[*Piece] {
	return b.In(Bounds{p, p}.Grown(distance))
}

// All yields every piece.
func (b *Board) All() iter.Seq[*Piece] { return b.Around(Point{}, 4*MaxLength) }

// Under finds a piece that a box overlaps, other than the one of a number, or returns nil.
func (b *Board) Under(box *Box, but int) *Piece {
	for p := range b.In(box.bounds) {
		if p.ID != but && box.Overlaps(&p.Box) {
			return p
		}
	}
	return nil
}

// Room finds the nearest place for a box that is on the table and on top of nobody. It looks behind the box first,
// then on the flank nearer the middle of the table, and reports false if the table is too crowded.
func (b *Board) Room(t Table, box Box, id int) (Box, bool) {
	start := t.Inside(&box)
	if b.Under(&start, id) == nil {
		return start, true
	}
	hand := Angle(1)
	if inward, _ := start.Relative(Point{t.Width / 2, t.Depth / 2}); inward < 0 || inward == 0 && start.right().dot(vector{1, 1}) < 0 {
		hand = -1
	}
	step := max(min(box.Width, box.Depth)/4, 10)
	for distance := step; distance < t.Width+t.Depth; distance += max(step, distance/6) {
		for _, turn := range [...]Angle{180, 90, -90, 135, -135, 0, 45, -45, 158, -158, 112, -112, 68, -68, 22, -22} {
			if tried := start.Moved((box.Facing + hand*turn).Way(), distance); t.Holds(&tried) && b.Under(&tried, id) == nil {
				return tried, true
			}
		}
	}
	return start, false
}
