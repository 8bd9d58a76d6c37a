package tactics

import (
	"cmp"
	"math"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/verdict"
	"s7tui/internal/field"
	"s7tui/internal/rulebook"
)

// Script is how a command fights for a turn.
type Script string

// The scripts.
const (
	Assault   Script = "assault"
	Firefight Script = "firefight"
	Outflank  Script = "flank"
	Hold      Script = "hold"
	Screen    Script = "screen"
	Withdraw  Script = "withdraw"
	Reserve   Script = "reserve"
)

// Reason is why a command was given its script.
type Reason string

// The reasons.
const (
	Stronger   Reason = "stronger"
	Weaker     Reason = "weaker"
	Behind     Reason = "behind"
	Ahead      Reason = "ahead"
	Unguarded  Reason = "unguarded"
	Ours       Reason = "ours"
	Preparing  Reason = "preparing"
	Supporting Reason = "supporting"
	Spare      Reason = "spare"
	Shattered  Reason = "shattered"
	Ordered    Reason = "ordered"
	Foreseen   Reason = "foreseen"
)

// Order is what one command is to do.
type Order struct {
	Turn    int              `json:"turn"` // in which it was first given
	Brigade forces.BrigadeID `json:"command,omitempty"`
	Script  Script           `json:"script"`
	At      field.Point      `json:"at"`
	Site    string           `json:"objective,omitempty"`
	Why     Reason           `json:"why"`
}

// Scheme is a side's secret plan.
type Scheme struct {
	Turn   int     `json:"turn"`
	Orders []Order `json:"orders,omitempty"`
	// Earlier lists the orders that have been replaced, to be told after the battle.
	Earlier []Order `json:"earlier,omitempty"`
}

// Schemed remembers it.
var Schemed = &engine.Memory[Scheme]{ID: "scheme"}

func (s *Scheme) orderFor(id forces.BrigadeID) (Order, bool) {
	if i := slices.IndexFunc(s.Orders, func(o Order) bool { return o.Brigade == id }); i >= 0 {
		return s.Orders[i], true
	}
	return Order{}, false
}

// Lean is a plan that a player has chosen for the opponent.
type Lean string

// The plans. With none, it chooses for itself from turn to turn.
const (
	ToAttack Lean = "attack"
	ToDefend Lean = "defend"
	ToProbe  Lean = "probe"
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
	const bodyPoints, mostBodies = 3, 24
	foes := bodies(p.foes)
	for i := 0; i < len(foes); i += 1 + len(foes)/mostBodies {
		all = append(all, &aim{at: foes[i].at, points: bodyPoints})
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

// standing is the side's lead in points, and the percentage of it that is out of the fight, as far as it can tell.
func (p *player) standing() (lead, lost float64) {
	var own, foe forces.Tally
	for u := range p.s.Units() {
		switch t := p.byID[u.ID]; {
		case u.Side == p.side:
			own.Add(u)
		case t != nil && !t.routed():
			lost := float64(u.Losses()) * p.s.Rules.Scale.MenToPoint(t.arm)
			foe.Full, foe.Fighting = foe.Full+t.men, foe.Fighting+max(0, t.men-lost)
		case t != nil:
			foe.Full += t.men
		case u.Gone() && !u.Concealed():
			foe.Full += float64(p.s.Ordinary(u).Men)
		}
	}
	lead = float64(own.Percent() - foe.Percent())
	for _, o := range p.s.Objectives {
		if o.Holder == p.side {
			lead += float64(o.Points)
		} else if o.Holder != "" {
			lead -= float64(o.Points)
		}
	}
	return lead, float64(100 - own.Percent())
}

// plan gives each command its script, once a turn.
func (p *player) plan() {
	if p.scheme.Turn == p.s.Turn || p.skill == Stand || p.skill == Rush {
		return
	}
	p.look()
	lead, lost := p.standing()
	if p.s.Automated(p.side) && lost >= p.Beaten && -lead >= p.Hopeless && !verdict.Judge(p.s).Decided {
		p.conceded = p.enter(engine.Command{Verb: "concede", Side: p.side})
		return
	}
	orders := p.scripts(lead)
	if p.skill == Hard && p.s.Automated(p.side) {
		orders = p.search(orders)
	}
	p.adopt(orders)
}

func (p *player) adopt(orders []Order) {
	now := Scheme{Turn: p.s.Turn, Orders: orders, Earlier: slices.Clip(p.scheme.Earlier)}
	for i := range orders {
		o := &orders[i]
		o.Turn = p.s.Turn
		if old, had := p.scheme.orderFor(o.Brigade); had && old.Script == o.Script && old.Site == o.Site {
			o.Turn, o.Why = old.Turn, old.Why
		} else if had && len(now.Earlier) < mostTold {
			now.Earlier = append(now.Earlier, old)
		}
	}
	p.scheme = now
	p.table.Keep(Schemed.Effect(forces.OfSide(p.side), now))
}

// mostTold keeps the account of a very large battle from filling the file.
const mostTold = 60

// scripts sends each command where it will do most, the foot first, and says how it is to fight there.
func (p *player) scripts(lead float64) (orders []Order) {
	aims, all := p.aims(), bodies(p.own)
	if len(aims) == 0 {
		aims = []*aim{{at: field.Point{X: p.s.Field.Width / 2, Y: p.s.Field.Depth / 2}, points: 1}}
	}
	chosen := make([]*aim, len(all))
	for pass := range 2 {
		for _, horse := range []bool{false, true} {
			for i, b := range all {
				if b.horse != horse {
					continue
				}
				if pass > 0 {
					chosen[i].sent -= b.worth
				}
				chosen[i] = slices.MaxFunc(aims, func(x, y *aim) int { return cmp.Compare(p.appeal(b, x, lead), p.appeal(b, y, lead)) })
				chosen[i].sent += b.worth
			}
		}
	}
	for i, b := range all {
		o := p.script(b, chosen[i], lead)
		if charge := delegation(p.s, p.side, b.id); charge.Task != "" {
			o = p.obey(b, charge, o)
		}
		orders = append(orders, o)
	}
	p.keepReserve(all, orders)
	return orders
}

// appeal is how much a command would do at a place, given the others that are going there.
func (p *player) appeal(b *body, a *aim, lead float64) float64 {
	march := max(0, apart(b.at, a.at)-p.hold()) / p.stride
	if b.horse {
		march /= 2
	}
	value := a.points
	switch lean := p.Lean(p.s, p.side); {
	case a.holder == p.side:
		value *= 2 * min(1, 0.1+2*a.coming/b.worth)
	case lean == ToDefend && a.there > 0:
		value /= 8
	case a.holder != "":
		value *= 2
	default:
		value *= 1.5
	}
	if a.holder != p.side && a.there > 0 && lead > 2*p.margin() {
		value /= 3
	}
	// A command counts for most where it tips the scale, and for little where enough are going already.
	needed := max(1.6*a.coming, b.worth/2)
	enough := func(worth float64) float64 { return math.Pow(min(1, worth/needed), 1.5) }
	if a.holder == p.side || a.there == 0 {
		enough = func(worth float64) float64 { return math.Sqrt(min(1, worth/needed)) }
	}
	value *= 0.02 + enough(a.sent+b.worth) - enough(a.sent)
	if march > float64(p.turnsLeft()) {
		value /= 20
	}
	if old, had := p.scheme.orderFor(b.id); had && old.Site == a.name && a.name != "" {
		value *= p.Stick
	}
	return value * (0.9 + 0.2*p.whim(whimAim, int(b.id), len(a.name), int(a.points))) / (1 + p.Distance*march)
}

// margin is the lead that wins.
func (p *player) margin() float64 { return p.s.Rules.Number(verdict.NarrowVictory).Value }

func (p *player) script(b *body, a *aim, lead float64) Order {
	o := Order{Brigade: b.id, At: a.at, Site: a.name}
	spare := float64(p.turnsLeft()) - apart(b.at, a.at)/p.stride
	odds, wanted := a.sent/max(a.there, 1), p.Odds*(1-0.15*p.temper(b.troops[0]))
	lean := p.Lean(p.s, p.side)
	if lean == ToAttack {
		wanted *= 0.7
	}
	a.bodies++
	switch {
	case b.worth < p.Shattered*b.men && a.holder != p.side || p.s.Brigade(b.id).Spirit == forces.Broken:
		o.Script, o.Why, o.Site = Withdraw, Shattered, ""
		o.At = b.at.Along(p.s.Field.Edges[p.army()].Outward().Way(), field.Length(2*p.stride))
	case a.holder == p.side:
		o.Script, o.Why = Hold, Ours
	case a.name != "" && a.there < b.worth/8:
		o.Script, o.Why = Hold, Unguarded
	case lean == ToDefend:
		o.Script, o.Why, o.At, o.Site = Hold, Ordered, b.at, ""
	case lead > 2*p.margin() && odds < 1.5*wanted && lean != ToAttack:
		o.Script, o.Why = Screen, Ahead
	case a.bodies > 1 && spare > 3 || b.horse:
		o.Script, o.Why = Outflank, Supporting
	case b.guns && spare > 8 && a.holder != "" && p.s.Turn <= 2 && odds < 2*wanted:
		o.Script, o.Why = Firefight, Preparing
	case odds >= wanted && (lean != ToProbe || odds >= 1.5*wanted):
		o.Script, o.Why = Assault, Stronger
	case lead < p.margin() && spare < 5:
		o.Script, o.Why = Assault, Behind
	default:
		o.Script, o.Why = Firefight, Weaker
	}
	return o
}

// keepReserve holds back the last of three or more commands of foot, until the rest have suffered or half the battle is gone.
func (p *player) keepReserve(all []*body, orders []Order) {
	last, foot := -1, 0
	for i, b := range all {
		if b.horse || orders[i].Why == Ordered {
			continue
		}
		if b.worth < 0.85*b.men {
			return
		}
		if foot++; last < 0 || apart(b.at, orders[i].At) > apart(all[last].at, orders[last].At) {
			last = i
		}
	}
	if foot < 3 || 2*p.s.Turn > p.s.Turn+p.turnsLeft() {
		return
	}
	shared := slices.ContainsFunc(orders, func(o Order) bool { return o.Brigade != orders[last].Brigade && o.At == orders[last].At })
	if old, had := p.scheme.orderFor(all[last].id); shared && (!had || old.Script == Reserve) {
		orders[last].Script, orders[last].Why = Reserve, Spare
	}
}

// temper is how bold the general over a unit is, from -1 to 1. It is the same all game, and a good general is seldom timid.
func (p *player) temper(t *troop) float64 {
	g, led := generic.Commander(p.s, p.s.Unit(t.id))
	if !led {
		return 0
	}
	return max(-1, min(1, math.Round(2.4*p.whim(whimTemper, int(g.ID))-1.4+0.2*float64(g.Rating.Rank()))))
}
