package quick

import (
	"slices"

	"s7tui/internal/roster"
	"s7tui/internal/rulebook"
)

// Distances on the table, in System 7 centimetres.
const (
	interval      = 1.5 // between units side by side
	secondLine    = 6   // behind the first
	screenAhead   = 4
	flankRoom     = 6
	columnRoom    = 6  // the frontage that a column in reserve is given
	reserveFront  = 8  // from its own edge, behind the ridge
	meetingMarch  = 21 // from an army's front to the objectives
	attackMarch   = 30
	attackerFront = 25 // from its own edge
)

// approach is how far a side that does not hold the objectives has to go.
func (b *battle) approach() float64 {
	if b.kind == Meeting {
		return meetingMarch
	}
	return attackMarch
}

// northing is the place so far in from an army's own edge.
func (b *battle) northing(north bool, in float64) float64 {
	if north {
		return b.depth - in
	}
	return in
}

// frontage is the room that a unit needs to form line.
func (a *army) frontage(u *roster.Unit) float64 {
	switch hundreds := float64(u.Men) / 100; {
	case u.Guns > 0:
		return 0.8*float64(u.Guns) + interval
	case u.Type != "infantry" && u.Type != "skirmishers":
		return 3*hundreds + interval
	case characters[a.nation].twoRanks:
		return 1.9*hundreds + interval
	default:
		return 1.25*hundreds + interval
	}
}

func (a *army) span(units []*roster.Unit) (width float64) {
	for _, u := range units {
		width += a.frontage(u)
	}
	return width
}

// lines draws a brigade up in one line or two, with its guns in the middle of the first.
func (g *brigade) lines(deep int) (first, second []*roster.Unit) {
	body := slices.Concat(g.foot, g.horse)
	n := (len(body) + deep - 1) / deep
	return slices.Concat(body[:(n+1)/2], g.guns, body[(n+1)/2:n]), body[n:]
}

// rank puts units side by side about a point, so far in from their own edge.
func (b *battle) rank(a *army, units []*roster.Unit, x, in float64) {
	x -= a.span(units) / 2
	for _, u := range units {
		u.At = point(x+a.frontage(u)/2, b.northing(a.north, in))
		x += a.frontage(u)
	}
}

// post puts a brigade about a point, in as few lines as fit a width. Its skirmishers leave the guns a clear front.
func (b *battle) post(a *army, g *brigade, x, in, width float64) {
	first, second := g.lines(1)
	if a.span(first) > width {
		first, second = g.lines(2)
	}
	b.rank(a, first, x, in)
	b.rank(a, second, x, in-secondLine)
	for i, u := range g.screen {
		b.rank(a, []*roster.Unit{u}, g.foot[i%len(g.foot)].At[0], in+screenAhead)
	}
	b.taken = append(b.taken, patch{x, b.northing(a.north, in-1), a.span(first)/2 + 1, secondLine + 1})
}

// deploy gives every unit its formation and, unless it arrives later, its place.
func (b *battle) deploy(a *army) {
	ridge := b.width * b.between(0.35, 0.65)
	var foot, horse []*brigade
	hides := false
	for _, g := range a.brigades {
		g.form(a.defends && !g.inReserve())
		switch {
		case g.arrives > 0:
		case g.hidden:
			hides = true
			for i, u := range g.all() {
				u.At = point(ridge+columnRoom*(float64(i)-float64(len(g.all())-1)/2), b.northing(a.north, reserveFront))
			}
		case g.horse != nil:
			horse = append(horse, g)
		default:
			foot = append(foot, g)
		}
	}
	// A ridge often has nothing behind it, so that it gives no reserve away.
	if b.chance(0.6) || hides {
		b.addRidge(a, ridge)
	}
	if a.defends {
		b.holdObjectives(a, foot, horse)
	} else {
		b.formFront(a, foot, horse)
	}
}

func (g *brigade) form(inAction bool) {
	var foot, guns, horse rulebook.Formation = "column", "limbered", "line"
	if inAction {
		foot, guns = "line", "unlimbered"
	}
	if g.hidden {
		horse = "column"
	}
	setFormation(g.foot, foot)
	setFormation(g.guns, guns)
	setFormation(g.horse, horse)
}

func setFormation(units []*roster.Unit, formation rulebook.Formation) {
	for _, u := range units {
		u.Formation = formation
	}
}

// holdObjectives puts a brigade on each objective, and the rest behind the gaps between them.
func (b *battle) holdObjectives(a *army, foot, horse []*brigade) {
	lane := b.lane() - 2*objectiveDrift
	for i, o := range b.Objectives {
		b.post(a, foot[i], o.At[0], b.northing(a.north, o.At[1])+1, lane)
	}
	for i, g := range slices.Concat(horse, foot[len(b.Objectives):]) {
		gap := i % (len(b.Objectives) - 1)
		b.post(a, g, (b.Objectives[gap].At[0]+b.Objectives[gap+1].At[0])/2, b.depth-attackerFront-attackMarch-2*secondLine, lane)
	}
}

// formFront puts the brigades side by side across the table, with the cavalry on the wings.
func (b *battle) formFront(a *army, foot, horse []*brigade) {
	order := slices.Concat(horse[:len(horse)/2], foot, horse[len(horse)/2:])
	if b.chance(0.5) {
		slices.Reverse(order)
	}
	widths, total := make([]float64, len(order)), 0.0
	for deep := 1; deep <= 2 && (deep == 1 || total > b.width-2*flankRoom); deep++ {
		total = 0
		for i, g := range order {
			first, _ := g.lines(deep)
			widths[i] = a.span(first)
			total += widths[i]
		}
	}
	in := b.depth/2 - meetingMarch
	if b.kind != Meeting {
		in = attackerFront
	}
	gap := min(max(0, b.width-2*flankRoom-total)/float64(len(order)), 10)
	x := (b.width - total - gap*float64(len(order)-1)) / 2
	for i, g := range order {
		b.post(a, g, x+widths[i]/2, in, widths[i])
		x += widths[i] + gap
	}
}
