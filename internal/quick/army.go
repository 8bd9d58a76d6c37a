package quick

import (
	"math"
	"slices"
	"strings"

	"s7tui/internal/engine/forces"
	"s7tui/internal/roster"
	"s7tui/internal/rulebook"
)

// army is one side in the making.
type army struct {
	side           forces.Side
	nation         Nation
	north, defends bool
	brigades       []*brigade // the foot, and then the horse
	names          map[string]bool
}

// brigade is the units under one general, by arm.
type brigade struct {
	general                   string
	foot, screen, guns, horse []*roster.Unit
	hidden                    bool
	arrives                   int
}

func (g *brigade) all() []*roster.Unit { return slices.Concat(g.foot, g.screen, g.guns, g.horse) }

func (g *brigade) inReserve() bool { return g.hidden || g.arrives > 0 }

const (
	defenderShare = 2.0 / 3
	unitWorth     = 600  // of an average unit, in regular infantrymen
	luck          = 0.07 // the most by which an army is over or under its due
	horseWorth    = 2    // of a trooper
	gunWorth      = 50
	twoRankWorth  = 1.08
	crew          = 20 // to a gun
	reserveChance = 0.5
)

// raise makes up an army's brigades.
func (b *battle) raise(a *army) {
	due := float64(b.units)
	if a.defends {
		due *= defenderShare
	}
	share := func(part float64) int { return max(1, int(due*part+b.dice.Float64())) }
	horse, guns, screen := share(0.15), share(0.13), share(0.12)
	foot := max(int(due+b.between(0, 1))-horse-guns-screen, len(b.Objectives))
	reserve := b.chance(reserveChance)

	brigades := max(2, (foot+2)/4, min(3, foot/3))
	if a.defends {
		brigades = len(b.Objectives)
		if reserve && foot >= 2*(brigades+1) {
			brigades++
		}
	}
	c := characters[a.nation]
	a.names = map[string]bool{}
	for i := range brigades + (horse+2)/3 {
		a.brigades = append(a.brigades, &brigade{general: b.general(a, i)})
	}
	infantry, cavalry := a.brigades[:brigades], a.brigades[brigades:]
	if reserve {
		held := cavalry[len(cavalry)-1]
		if spare := brigades > len(b.Objectives) || !a.defends && brigades > 2; spare && (a.defends || b.chance(0.6)) {
			held = infantry[brigades-1]
		}
		if held.hidden = b.chance(0.5); !held.hidden {
			held.arrives = 2 + b.dice.IntN(2)
		}
	}
	for i := range foot {
		g := infantry[i%brigades]
		g.foot = append(g.foot, b.regiment(a, c.foot, "infantry", 90, b.between(520, 720)))
	}
	front := slices.DeleteFunc(slices.Clone(infantry), (*brigade).inReserve)
	for i := range screen {
		g := front[i%len(front)]
		g.screen = append(g.screen, b.regiment(a, c.skirmishers, "skirmishers", 12, b.between(200, 320)))
	}
	for i := range guns {
		g := front[len(front)-1-i%len(front)]
		g.guns = append(g.guns, &roster.Unit{
			Name: g.general + "'s " + [...]string{"Guns", "2nd Battery", "3rd Battery", "4th Battery"}[len(g.guns)],
			Type: "foot-artillery", Grade: regular, Guns: c.guns, Men: c.guns * crew, Calibre: pick(b.dice, c.calibres),
		})
	}
	for i := range horse {
		g, kinds, troop := cavalry[i%len(cavalry)], c.light, rulebook.TroopType("light-cavalry")
		if i%2 == 1 {
			kinds, troop = c.heavies, "heavy-cavalry"
		}
		g.horse = append(g.horse, b.regiment(a, kinds, troop, 14, b.between(240, 360)))
	}
	a.bringTo(due * unitWorth * b.between(1-luck, 1+luck))
}

// fresh draws names until it has one that the army has not used.
func (a *army) fresh(draw func() string) string {
	for {
		if name := draw(); !a.names[name] {
			a.names[name] = true
			return name
		}
	}
}

// general names a general. Each army has its own half of the names, in case both are of one nation.
func (b *battle) general(a *army, i int) string {
	names := strings.Fields(characters[a.nation].generals)
	if b.armies[0].nation != b.armies[1].nation {
		return a.fresh(func() string { return pick(b.dice, names) })
	}
	if a.north {
		slices.Reverse(names)
	}
	return names[i]
}

func (b *battle) regiment(a *army, kinds []corps, troop rulebook.TroopType, highest int, men float64) *roster.Unit {
	kind := pick(b.dice, kinds)
	name := a.fresh(func() string { return characters[a.nation].number(1+b.dice.IntN(highest)) + " " + kind.name })
	return &roster.Unit{Name: name, Type: troop, Grade: pick(b.dice, kind.grades), Weapon: kind.weapon, Men: tens(men)}
}

func tens(men float64) int { return 10 * int(math.Round(men/10)) }

// bringTo makes an army worth so much, by giving all but its gunners more men or fewer. Poor troops come in greater numbers.
func (a *army) bringTo(worth float64) {
	var troops float64
	var units []*roster.Unit
	for _, g := range a.brigades {
		for _, u := range g.all() {
			each := gradeWorth[u.Grade]
			switch {
			case u.Guns > 0:
				worth -= float64(u.Guns * gunWorth)
				continue
			case g.horse != nil:
				each *= horseWorth
			case characters[a.nation].twoRanks:
				each *= twoRankWorth
			}
			troops, units = troops+each*float64(u.Men), append(units, u)
		}
	}
	for _, u := range units {
		u.Men = tens(float64(u.Men) * worth / troops)
	}
}

// enrol writes an army into the scenario.
func (b *battle) enrol(a *army) {
	ratings, order := characters[a.nation].ratings, rulebook.Order("attack")
	if a.defends {
		order = "hold"
	}
	b.Generals = append(b.Generals, roster.General{Side: a.side, Name: b.general(a, len(a.brigades)), Rating: pick(b.dice, ratings)})
	for _, g := range a.brigades {
		b.Generals = append(b.Generals, roster.General{Side: a.side, Command: g.general, Name: g.general, Rating: pick(b.dice, ratings), Order: order})
		for _, u := range g.all() {
			u.Side, u.Command, u.Hidden, u.Arrives = a.side, g.general, g.hidden, g.arrives
			b.Units = append(b.Units, *u)
		}
	}
}
