package ground

import (
	"slices"

	"s7tui/internal/engine/forces"
	"s7tui/internal/field"
	"s7tui/internal/rulebook"
)

// block is some units drawn up together, before it is known where.
type block struct {
	width, depth field.Length
	spots        []spot
}

// spot is the middle of a unit's front, measured along its block and back from the block's front.
type spot struct {
	unit        *forces.Unit
	along, back field.Length
}

func (b *block) take(part block, along, back field.Length) {
	for _, s := range part.spots {
		b.spots = append(b.spots, spot{s.unit, s.along + along, s.back + back})
	}
	b.width, b.depth = max(b.width, along+part.width), max(b.depth, back+part.depth)
}

// abreast puts blocks side by side, with their fronts level.
func abreast(gap field.Length, parts ...block) (all block) {
	var along field.Length
	for _, part := range parts {
		if part.spots != nil {
			all.take(part, along, 0)
			along = all.width + gap
		}
	}
	return all
}

// inDepth puts blocks one behind another, each in the middle.
func inDepth(gap field.Length, parts ...block) (all block) {
	for _, part := range parts {
		all.width = max(all.width, part.width)
	}
	var back field.Length
	for _, part := range parts {
		if part.spots != nil {
			all.take(part, (all.width-part.width)/2, back)
			back = all.depth + gap
		}
	}
	return all
}

// lines cuts a row of blocks into as many as it takes to keep within a width.
func lines(parts []block, gap, width field.Length) (rows [][]block) {
	var used field.Length
	for _, part := range parts {
		if rows == nil || used+part.width > width {
			rows, used = append(rows, nil), 0
		}
		rows[len(rows)-1], used = append(rows[len(rows)-1], part), used+part.width+gap
	}
	return rows
}

// drill is how closely an army is drawn up.
type drill struct {
	*forces.Setup
	roomy              bool         // every unit has the room to form line
	interval, distance field.Length // between units side by side, and between lines
}

func (l *layer) drill(roomy bool) drill {
	if roomy {
		return drill{l.Setup, true, l.cm(1.5), l.cm(4)}
	}
	return drill{l.Setup, false, l.cm(0.3), l.cm(0.5)}
}

func (d drill) unit(u *forces.Unit) block {
	size := d.Field.Footprint(d.Rules, u)
	for _, id := range d.Rules.Troop(u.Type).Formations {
		if shape := d.Rules.Formation(id).Shape; d.roomy && (shape == rulebook.ShapeLine || shape == rulebook.ShapeGuns) {
			formed := *u
			formed.Formation = id
			size.Width = max(size.Width, d.Field.Footprint(d.Rules, &formed).Width)
		}
	}
	return block{size.Width, size.Depth, []spot{{u, size.Width / 2, 0}}}
}

// ranks draws up units in so many lines, or in more if they would be too wide.
func (d drill) ranks(units []*forces.Unit, deep int, width field.Length) block {
	var rows []block
	for line := range slices.Chunk(units, max(1, (len(units)+deep-1)/deep)) {
		parts := make([]block, len(line))
		for i, u := range line {
			parts[i] = d.unit(u)
		}
		for _, row := range lines(parts, d.interval, width) {
			rows = append(rows, abreast(d.interval, row...))
		}
	}
	return inDepth(d.distance, rows...)
}

// command is the units directly under one general, by arm.
type command struct{ foot, screen, guns, horse []*forces.Unit }

func (c *command) mounted() bool { return c.horse != nil && c.foot == nil && c.screen == nil }

// commands sorts units so that the brigades of a division come together.
func (d drill) commands(units []*forces.Unit) (all []*command) {
	paths := map[forces.BrigadeID][]forces.BrigadeID{}
	for _, b := range d.Brigades {
		paths[b.ID] = append(slices.Clip(paths[b.Parent]), b.ID)
	}
	units = slices.Clone(units)
	slices.SortStableFunc(units, func(a, b *forces.Unit) int { return slices.Compare(paths[a.Brigade], paths[b.Brigade]) })
	for i, u := range units {
		if i == 0 || u.Brigade != units[i-1].Brigade {
			all = append(all, &command{})
		}
		switch c, arm := all[len(all)-1], d.Rules.Troop(u.Type).Arm; {
		case arm == rulebook.Cavalry:
			c.horse = append(c.horse, u)
		case arm == rulebook.Artillery:
			c.guns = append(c.guns, u)
		case d.Rules.Formation(u.Formation).Shape == rulebook.ShapeSkirmish:
			c.screen = append(c.screen, u)
		default:
			c.foot = append(c.foot, u)
		}
	}
	return all
}

// command draws up the foot behind its skirmishers, with guns on the inner flank and cavalry on the outer.
func (d drill) command(c *command, deep int, width field.Length, firstHalf bool) block {
	foot := inDepth(d.distance/2, d.ranks(c.screen, 1, width), d.ranks(c.foot, deep, width))
	parts := []block{d.ranks(c.guns, 1, width), foot, d.ranks(c.horse, deep, width)}
	if firstHalf {
		slices.Reverse(parts)
	}
	if all := abreast(d.interval, parts...); all.width <= width {
		return all
	}
	return inDepth(d.distance, d.ranks(c.guns, 1, width), foot, d.ranks(c.horse, deep, width))
}

// army draws up units within a width. The hidden stand behind the rest, so that no gap gives them away.
func (d drill) army(units []*forces.Unit, width field.Length) block {
	seen := slices.DeleteFunc(slices.Clone(units), func(u *forces.Unit) bool { return u.Hidden })
	hidden := slices.DeleteFunc(slices.Clone(units), func(u *forces.Unit) bool { return !u.Hidden })
	return inDepth(d.distance, d.body(seen, width), d.body(hidden, width))
}

// body puts the commands side by side, in one line or two. If they are still too wide, some stand behind the others.
func (d drill) body(units []*forces.Unit, width field.Length) block {
	var wings [2][]*command
	var centre []*command
	for _, c := range d.commands(units) {
		if wing := len(wings[0]) - len(wings[1]); c.mounted() {
			wings[wing] = append(wings[wing], c)
		} else {
			centre = append(centre, c)
		}
	}
	order, gap := slices.Concat(wings[0], centre, wings[1]), 2*d.interval
	parts := make([]block, len(order))
	for deep := 1; deep <= 2; deep++ {
		for i, c := range order {
			parts[i] = d.command(c, deep, width, 2*i < len(order)-1)
		}
		if all := abreast(gap, parts...); all.width <= width {
			return all
		}
	}
	// Each wing takes its share of the width, so that the cavalry stays on the flanks.
	var total field.Length
	for _, part := range parts {
		total += part.width
	}
	var columns []block
	left := width
	for _, wing := range [][]block{parts[:len(wings[0])], parts[len(wings[0])+len(centre):]} {
		column := d.waves(wing, abreast(0, wing...).width*width/total)
		columns, left = append(columns, column), left-column.width-gap
	}
	if all := abreast(gap, columns[0], d.waves(parts[len(wings[0]):][:len(centre)], left), columns[1]); all.width <= width {
		return all
	}
	return d.waves(parts, width)
}

// waves puts commands side by side as far as a width allows, and the rest behind them.
func (d drill) waves(parts []block, width field.Length) block {
	var rows []block
	for _, row := range lines(parts, 2*d.interval, width) {
		rows = append(rows, abreast(2*d.interval, row...))
	}
	return inDepth(d.distance, rows...)
}
