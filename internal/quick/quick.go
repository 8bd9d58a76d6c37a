// Package quick invents battles: two armies, their ground and their objectives, as an ordinary scenario.
// Every figure in it is house.
package quick

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"s7tui/internal/engine/forces"
	"s7tui/internal/field"
	"s7tui/internal/library"
	"s7tui/internal/roster"
	"s7tui/internal/rulebook"
	"s7tui/internal/rules"
	"s7tui/internal/wording"
)

// draftRules is the rule set in whose centimetres and words a battle is drawn up, before it is put into any other's.
const draftRules = "system7"

// Maker makes the battles of one Spec, a battle to a seed. It is safe for concurrent use.
type Maker struct {
	spec         Spec
	draft, rules *rulebook.Rules
}

// NewMaker loads the rules that its battles are to be written for.
func NewMaker(spec Spec) (*Maker, error) {
	spec.Size, spec.Kind = cmp.Or(spec.Size, Medium), cmp.Or(spec.Kind, Meeting)
	spec.Rules = cmp.Or(spec.Rules, rules.Default)
	draft, err := library.LoadRules(draftRules)
	if err != nil {
		return nil, err
	}
	m := &Maker{spec, draft, draft}
	if spec.Rules != draftRules {
		m.rules, err = library.LoadRules(spec.Rules)
	}
	return m, err
}

// Rules is the rule set that its battles are written for.
func (m *Maker) Rules() *rulebook.Rules { return m.rules }

// battle is a scenario in the making. The first side is in the south.
type battle struct {
	*roster.Scenario
	scale
	dice   *rand.Rand
	kind   Kind
	armies [2]*army
	taken  []patch // ground that no more terrain may be put on
}

// Battle is the battle of a seed. Its armies and its ground are the same under every rule set.
func (m *Maker) Battle(seed uint64) (*roster.Scenario, error) {
	b := &battle{Scenario: &roster.Scenario{}, scale: scales[m.spec.Size], kind: m.spec.Kind, dice: rand.New(rand.NewPCG(seed, 1811))}
	b.Field = &roster.Table{Width: b.width, Depth: b.depth}
	b.placeObjectives()
	b.chooseSides(m.spec.Nations)
	for _, a := range b.armies {
		b.raise(a)
		b.deploy(a)
		b.enrol(a)
	}
	b.scatterTerrain()
	b.Turns = b.turnsUnder(m.rules)
	b.describe(m.spec.Size, seed)
	if err := m.translate(b.Scenario); err != nil {
		return nil, fmt.Errorf("no battle could be made under %s from seed %d: %w", m.rules.Name, seed, err)
	}
	return b.Scenario, nil
}

func (b *battle) chooseSides(given [2]Nation) {
	// The draw is made in any case, so that naming the nations leaves the rest of the seed's battle alone.
	drawn := [2]Nation{French, pick(b.dice, Nations[1:])}
	if b.dice.IntN(2) == 0 {
		slices.Reverse(drawn[:])
	}
	names := Spec{Kind: b.kind, Nations: given}.Sides()
	for i, edge := range []field.Edge{field.South, field.North} {
		a := &army{side: names[i], nation: cmp.Or(given[i], drawn[i]), north: i == 1, defends: b.kind.defender() == i}
		b.armies[i] = a
		b.Sides = append(b.Sides, roster.Side{Name: a.side, Nation: rulebook.Nation(a.nation), Edge: edge})
		if a.defends {
			for o := range b.Objectives {
				b.Objectives[o].Holder = a.side
			}
		}
	}
}

// Where a rule set's cards move only a few units at a time.
const (
	cardGame    = "bertonian"
	activations = 3  // on an average card
	cardMove    = 10 // of a column, in centimetres
	holdWithin  = 6  // of an objective
)

// turnsUnder gives an army the first third of the battle to reach the objectives.
func (b *battle) turnsUnder(r *rulebook.Rules) int {
	if r.Procedures != cardGame {
		return b.turns
	}
	moves := float64(b.units) * (b.approach() - holdWithin) / cardMove
	return max(b.turns, 3*int(math.Ceil(moves/activations)))
}

// describe words the battle. Both sides read the briefing, so it says nothing of either's strength or reserves.
func (b *battle) describe(size Size, seed uint64) {
	south, north := b.armies[0], b.armies[1]
	place := pick(b.dice, placeNames)
	b.Name = "Encounter at " + place
	story := fmt.Sprintf("%s, from the south, and %s, from the north, come upon each other near %s. Neither holds anything yet.",
		south.title(), north.title(), place)
	if i := b.kind.defender(); i >= 0 {
		b.Name = "Attack on " + place
		story = fmt.Sprintf("%s must carry a position near %s, which %s holds from the %s.",
			b.armies[1-i].title(), place, b.armies[i].title(), b.Sides[i].Edge)
	}
	b.Summary = fmt.Sprintf("A %s invented battle, %s against %s.", size, south.nation.Title(), north.nation.Title())
	var prizes []string
	for _, o := range b.Objectives {
		prizes = append(prizes, fmt.Sprintf("%s %d", o.Name, *o.Points))
	}
	b.Briefing = fmt.Sprintf("%s\n\nNeither general knows the other's strength, or whether he has troops out of sight or on the march.\n\n"+
		"After %d turns each side scores the percentage of the enemy out of the fight, plus its objectives: %s. An army that breaks loses at once.\n",
		strings.ToUpper(story[:1])+story[1:], b.Turns, wording.And(prizes))
	b.Credits = fmt.Sprintf("An invented action, made by the program from seed %d. Every unit, general and figure, and the ground, is ours.\n", seed)
}

func (a *army) title() string {
	if string(a.side) == a.nation.Title() {
		return fmt.Sprintf("the %s army", a.side)
	}
	return fmt.Sprintf("the %s army (%s)", a.nation.Title(), a.side)
}

func pick[T any](dice *rand.Rand, from []T) T { return from[dice.IntN(len(from))] }

func (b *battle) between(least, most float64) float64 { return least + b.dice.Float64()*(most-least) }

func (b *battle) chance(p float64) bool { return b.dice.Float64() < p }

// point is a place to the nearest half centimetre, which reads well in a file.
func point(x, y float64) roster.Point {
	return roster.Point{math.Round(2*x) / 2, math.Round(2*y) / 2}
}

// Sides names the southern army and the northern. Those that are not given two different nations have names that
// stay the same from seed to seed.
func (s Spec) Sides() [2]forces.Side {
	switch {
	case s.Nations[0] != s.Nations[1]:
		return [2]forces.Side{forces.Side(s.Nations[0].Title()), forces.Side(s.Nations[1].Title())}
	case s.Kind == Attack:
		return [2]forces.Side{"Attacker", "Defender"}
	case s.Kind == Defence:
		return [2]forces.Side{"Defender", "Attacker"}
	}
	return [2]forces.Side{"Red", "Blue"}
}

// RandomSeed is a seed that is easy to note down and type again.
func RandomSeed() uint64 { return 1 + rand.Uint64N(99_999) }
