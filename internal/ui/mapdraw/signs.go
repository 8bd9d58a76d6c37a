package mapdraw

import (
	"s7tui/internal/rulebook"
	"s7tui/internal/ui/kit"
)

// signs are the characters of a map. All are in WGL4, the set that the fonts of Windows consoles cover.
type signs struct {
	foot, horse, guns, pointer []rune // by heading, clockwise from up
	stroke, road, wall         []rune // by slope: upright, rising, level, falling
	hills                      []rune // by level
	bodies                     [2][]rune
	upright                    rune // if set, the second army's body where its front runs up the screen
	areas                      map[rulebook.Look]rune

	square, skirmish, rabble, ghost rune
	general, objective              rune
	grid, reach, arc, shot, blocked rune
	routed, charging, chargeable    rune
}

// The signs that are the same in any terminal.
const (
	disordered, shaken, hidden = '~', '!', '?'
	shootable, crosshair       = '*', '+'
)

// A body's characters are for: a whole cell, and its top, bottom, left and right.
var (
	solid = []rune("█▀▄▌▐")
	fine  = signs{
		foot: []rune("▲┐►┘▼└◄┌"), horse: []rune("↑╗→╝↓╚←╔"), guns: []rune("╨╞╥╡"), pointer: []rune("↑→↓←"),
		stroke: []rune(`│/─\`), road: []rune(`¦/-\`), wall: []rune("╫╪╪╪"), hills: []rune("░▒▓"), bodies: [2][]rune{solid, solid},
		areas: map[rulebook.Look]rune{
			rulebook.LookWoods: '♣', rulebook.LookBuilding: '⌂', rulebook.LookWater: '≈', rulebook.LookRough: '"', rulebook.LookRoad: '-', rulebook.LookWall: '╪',
		},
		square: '■', skirmish: '▪', rabble: '∙', ghost: '□', general: '☼', objective: '♦',
		grid: '+', reach: '◦', arc: '·', shot: '•', blocked: '×', routed: '‼', charging: '»', chargeable: '†',
	}
	ascii = signs{
		foot: []rune("^>v<"), horse: []rune("A}V{"), guns: []rune("TTTT"), pointer: []rune("^>v<"),
		stroke: []rune(`|/-\`), road: []rune(`|/-\`), wall: []rune("IIII"), hills: []rune(".:;"), bodies: [2][]rune{[]rune("#####"), []rune("=====")},
		areas: map[rulebook.Look]rune{
			rulebook.LookWoods: '&', rulebook.LookBuilding: 'H', rulebook.LookWater: '~', rulebook.LookRough: '"', rulebook.LookRoad: '-', rulebook.LookWall: 'I',
		},
		square: 'O', skirmish: 's', rabble: ',', ghost: '%', general: '@', objective: '$',
		grid: '+', reach: 'o', arc: '\'', shot: '*', blocked: 'X', routed: 'R', charging: 'C', chargeable: 'c',
	}
)

func signsFor(t *kit.Theme) signs {
	if t.ASCII {
		return ascii
	}
	s := fine
	if !t.Colour {
		s.bodies[1], s.upright = []rune("═════"), '║'
	}
	return s
}

// Legend explains the signs, in lines of w cells. Armies are the sides' names.
func Legend(t *kit.Theme, armies []string, w int) (lines []string) {
	s, m := signsFor(t), t.Map
	draw := func(in kit.Style, signs ...rune) string { return in(string(signs)) }
	add := func(label string, drawn ...string) {
		const column = 16
		lead := "  " + kit.Joined(" ", drawn...)
		lines = append(lines, kit.Hang(lead+kit.Spaces(max(column-kit.Width(lead), 1)), label, w, t.Plain)...)
	}
	for i, name := range armies {
		flank := draw(t.Sides[i&1], s.bodies[i&1][0], s.bodies[i&1][0])
		add(name+": a unit at its true frontage", flank+m.Counters[i&1]("12"+string(s.foot[0]))+flank)
	}
	facings := func(label string, signs []rune) {
		var square, between []string
		for i, r := range signs {
			if len(signs) > len(quarters) && i%2 == 1 {
				between = append(between, string(r))
			} else {
				square = append(square, draw(t.Strong, r))
			}
		}
		add(label+kit.OnlyIf(between != nil, "; "+kit.Joined(" ", between...)+" face a corner"), square...)
	}
	facings("Infantry, and the way that it faces", s.foot)
	facings("Cavalry, or guns on the move", s.horse)
	facings("Guns in action", s.guns)
	add("A square; skirmishers; a routed unit", draw(t.Strong, s.square, ' ', s.skirmish, s.skirmish, ' ', s.rabble, s.rabble))
	add("Disordered, shaken, routed, hidden, charging", draw(t.Strong, disordered, ' ', shaken, ' ', s.routed, ' ', hidden, ' ', s.charging))
	add("The selected unit can shoot it, or charge it", t.Strong(string(shootable)+"12 "+string(s.chargeable)+"12"))
	add("How far the selected unit moves; its arc and ranges", draw(t.Plain, s.reach, s.reach), draw(m.Target, s.arc, s.arc))
	add("A path, and where it ends; a line of fire; a block",
		draw(t.Strong, s.stroke[2], s.pointer[1], s.ghost, s.ghost), draw(m.Target, s.shot, s.shot), draw(t.Bad, s.blocked))
	add("A general; an objective, with its holder in brackets", draw(t.Strong, s.general, ' ', s.objective))
	add("Hills, by height", draw(m.Hill, s.hills...))
	area := func(look rulebook.Look) string { return draw(palette(t)[lookInks[look]], s.areas[look], s.areas[look]) }
	add("Woods, rough ground, water, buildings", area(rulebook.LookWoods), area(rulebook.LookRough), area(rulebook.LookWater), area(rulebook.LookBuilding))
	add("A road; a wall or hedge", area(rulebook.LookRoad), area(rulebook.LookWall))
	return lines
}
