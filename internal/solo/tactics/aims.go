package tactics

import (
	"math"
	"slices"

	"s7tui/internal/engine/forces"
	"s7tui/internal/field"
	"s7tui/internal/rulebook"
)

// body is a command's own units.
type body struct {
	id     forces.BrigadeID
	troops []*troop
	at     field.Point
	worth  float64
	men    float64
	horse  bool // it has no infantry
	guns   bool
}

func bodies(troops []*troop) (all []*body) {
	index := map[forces.BrigadeID]*body{}
	for _, t := range troops {
		b := index[t.brigade]
		if b == nil {
			b = &body{id: t.brigade, horse: true}
			index[t.brigade], all = b, append(all, b)
		}
		b.troops, b.men = append(b.troops, t), b.men+t.men
		b.horse, b.guns = b.horse && t.arm != rulebook.Infantry, b.guns || t.arm == rulebook.Artillery
	}
	for _, b := range all {
		b.at, b.worth = middle(b.troops)
	}
	return slices.DeleteFunc(all, func(b *body) bool { return b.worth == 0 })
}

// aim is somewhere worth going: an objective, or an enemy command.
type aim struct {
	name   string // empty for a command
	at     field.Point
	points float64
	holder forces.Side
	there  float64 // the enemy's worth at it
	coming float64 // and what could soon be
	sent   float64 // the side's own worth that is bound for it
	bodies int
}

func (p *player) turnsLeft() int {
	if p.s.Turns == 0 {
		return 8
	}
	return max(1, p.s.Turns-p.s.Turn+1)
}

func (p *player) hold() float64 { return float64(field.Measure(p.s.Field.Measures.Hold)) }

// aims lists the objectives, and then the enemy's commands.
func (p *player) aims() (all []*aim) {
	for _, site := range p.s.Field.Sites {
		for _, o := range p.s.Objectives {
			if o.Name == site.Name {
				all = append(all, &aim{name: o.Name, at: site.At, points: float64(o.Points), holder: o.Holder})
			}
		}
	}
	const mostBodies = 24
	foes := bodies(p.foes)
	sites := len(all)
	for i := 0; i < len(foes); i += 1 + len(foes)/mostBodies {
		if !slices.ContainsFunc(all[:sites], func(a *aim) bool { return apart(a.at, foes[i].at) < p.hold()+p.musket }) {
			all = append(all, &aim{at: foes[i].at})
		}
	}
	if len(all) == 0 {
		all = []*aim{{at: field.Point{X: p.s.Field.Width / 2, Y: p.s.Field.Depth / 2}}}
	}
	var near []*troop
	for _, a := range all {
		reach := p.hold() + p.musket + p.stride/2
		near = p.nearest(a.at, reach+4*p.stride, p.enemy(), 60, near)
		for _, e := range near {
			far := float64(e.Range(a.at))
			if !e.routed() {
				a.there += e.worth * fade(far, reach, reach+p.stride)
				a.coming += e.worth * fade(far, reach, reach+4*p.stride)
			}
		}
	}
	return all
}

// fade is 1 as far as one distance, and falls to 0 at another.
func fade(x, full, none float64) float64 {
	switch {
	case x <= full:
		return 1
	case x >= none:
		return 0
	}
	return (none - x) / (none - full)
}

// assign gives each command an aim. It starts from the nearest, and moves one command, or swaps two, for as long as
// that does better for the army as a whole.
func (p *player) assign(all []*body, aims []*aim, lead float64) []*aim {
	chosen, worths := make([]int, len(all)), make([][]float64, len(all))
	sent := make([]float64, len(aims))
	for i, b := range all {
		worths[i] = make([]float64, len(aims))
		for j, a := range aims {
			if worths[i][j] = p.arriving(b, a); worths[i][j] > worths[i][chosen[i]] {
				chosen[i] = j
			}
		}
		sent[chosen[i]] += worths[i][chosen[i]]
	}
	_, enemy := middle(p.foes)
	value := func(j int) float64 { return p.prospect(aims[j], sent[j], lead, enemy) }
	send := func(i, to int) (gain float64) {
		from := chosen[i]
		gain = -value(from) - value(to)
		chosen[i], sent[from], sent[to] = to, sent[from]-worths[i][from], sent[to]+worths[i][to]
		return gain + value(from) + value(to) + (worths[i][to]-worths[i][from])/max(enemy, 1)
	}
	const passes, fewEnough = 3, 8
	for range passes {
		for i := range all {
			for j := range aims {
				from := chosen[i]
				if j == from {
					continue
				}
				gain := send(i, j)
				// It may do better only with a second command changing places with it, or going there too.
				for k := 0; gain <= 0 && k < len(all) && len(all) <= fewEnough; k++ {
					if was, to := chosen[k], j; k != i {
						if was == j {
							to = from
						}
						if more := send(k, to); gain+more > 0 {
							gain += more
						} else {
							send(k, was)
						}
					}
				}
				if gain <= 0 {
					send(i, from)
				}
			}
		}
	}
	picked := make([]*aim, len(all))
	for i, b := range all {
		picked[i] = aims[chosen[i]]
		picked[i].sent += b.worth
	}
	return picked
}

// arriving is how much of a command's worth would count at a place: less for a long march, and for one across the enemy's front.
func (p *player) arriving(b *body, a *aim) float64 {
	march := max(0, apart(b.at, a.at)-p.hold()-p.musket) / p.stride
	if b.horse {
		march /= 2
	}
	worth := b.worth * fade(march, 0.6*float64(p.turnsLeft()), 1.1*float64(p.turnsLeft())) / (1 + p.Distance*march)
	var room [24]*troop
	route := field.Segment{From: b.at, To: a.at}
	for _, e := range p.nearest(route.Point(route.Length()/2), float64(route.Length())/2, p.enemy(), 12, room[:0]) {
		if !e.routed() && apart(e.At, a.at) > p.hold()+p.musket+p.stride {
			worth *= 1 - min(0.5, p.Crossing*e.worth/b.worth)*fade(apart(e.At, route.Nearest(e.At)), p.musket, p.musket+2*p.stride)
		}
	}
	if old, had := p.scheme.orderFor(b.id); had && (old.Site == a.name && a.name != "" || apart(old.At, a.at) < p.stride) {
		worth *= p.Stick
	}
	return worth * (0.85 + 0.3*p.whim(whimAim, int(b.id), len(a.name), int(a.points)))
}

// prospect is the points to be expected from sending some worth to an aim: for the place, and for the fight there.
func (p *player) prospect(a *aim, sent, lead, enemy float64) float64 {
	sent = max(sent, 0)
	against := a.there + p.Coming*(a.coming-a.there)
	wins := func(odds float64) float64 {
		x := math.Pow(sent/max(odds*against, enemy/20, 1), p.Mass)
		return x / (1 + x)
	}
	swing, odds := 2*a.points, p.Odds
	switch {
	case a.holder == p.side:
		swing, odds = swing*p.Keep*min(1, 4*against/max(enemy, 1)), 1/p.Odds
	case a.there > 0 && p.Lean(p.s, p.side) == ToDefend:
		swing /= 8
	case a.holder == "":
		swing, odds = 1.7*a.points, 1
	case lead > 2*p.margin():
		swing /= 2
	}
	fight := 100 * min(sent, against) / max(enemy, 1) * (wins(odds) - 0.5) * p.Stake
	if lead < p.margin() {
		fight = max(fight, fight/4) // a side that is not winning must fight somewhere
	}
	return swing*wins(odds) + fight
}
