package generic

import (
	"fmt"
	"slices"
	"strconv"

	"s7tui/internal/engine"
	"s7tui/internal/engine/events"
	"s7tui/internal/engine/forces"
	"s7tui/internal/rulebook"
)

// The values of moved=.
const (
	MovedNone engine.Word = "none"
	MovedHalf engine.Word = "half"
	MovedFull engine.Word = "full"
)

// Volley is one unit's fire, before the dice.
type Volley struct {
	forces.Situation
	Table      rulebook.TableID
	Ammunition *rulebook.Ammunition // nil for small arms
	Points     float64              // the firing strength
	Moved      engine.Word
	Still      float64            // the share of Points that did not move with the rest
	Split      rulebook.Modifiers // what scales it, if it is one of several targets' shares
	// Then is given the loss before rounding, for whatever else the volley does.
	Then func(loss float64)
}

// Firing is what a game changes about fire. Any part may be left out.
type Firing struct {
	// InOrder has each volley find both units as they are now. Otherwise all of a phase's fire is simultaneous.
	InOrder bool
	Adjust  func(*engine.Draft, *Volley, engine.Command)
}

// Fire makes the fire verb.
func Fire(game Firing) *engine.Procedure {
	found := func(d *engine.Draft, u *forces.Unit) *forces.Unit {
		if game.InOrder {
			return u
		}
		return AsFireBegan(d.State, u)
	}
	return &engine.Procedure{
		Verb: VerbFire, Summary: "Fire on a target", Args: []engine.Arg{ArgUnits, ArgTargets, ArgDistance},
		Params: []engine.Arg{{
			Name: KeyMoved, Kind: engine.KindWord, Help: "how far it moved this turn",
			Choices: engine.Fixed(MovedHalf, MovedFull, MovedNone),
		}},
		OffTable: !game.InOrder, // a unit shot down in this phase still fires its own volley
		Able:     func(d *engine.Draft, u *forces.Unit) { CanFire(d, found(d, u)) },
		Do: func(d *engine.Draft, c engine.Command) {
			target := found(d, d.Unit(c.Target))
			if !target.OnTable() {
				d.Forbid(rulebook.Origin{}, "%s is not on the table", target)
			}
			total, most := 0, target.Strength()
			for _, id := range c.Units {
				if game.InOrder {
					target = d.Unit(c.Target)
				}
				v := Aim(d, found(d, d.Unit(id)), target, c)
				if game.Adjust != nil {
					game.Adjust(d, &v, c.For(id))
				}
				loss := v.fire(d, c)
				total += loss
				d.Conclude(rulebook.Outcome(strconv.Itoa(loss)))
				d.Took(id, c.Target)
			}
			d.Conclude(rulebook.Outcome(strconv.Itoa(min(total, most))))
		},
	}
}

// CanFire refuses a unit that has nothing to shoot with.
func CanFire(d *engine.Draft, u *forces.Unit) {
	NotRouted(d, u)
	formation := d.Rules.Formation(u.Formation)
	switch {
	case !u.OnTable():
		d.Forbid(rulebook.Origin{}, "%s is not on the table", u)
	case RangesOf(d.State, u).Long == 0:
		d.Reject("%s has nothing to fire with", u)
	case formation.Fire == 0:
		d.Forbid(formation.Origin, "%s cannot fire while %s", u, Stance(d.Rules, u.Formation))
	}
}

// Reach is a unit's range bands and whose figures they are.
type Reach struct {
	rulebook.Ranges
	rulebook.Origin
}

// RangesOf is how far a unit shoots.
func RangesOf(s *engine.State, u *forces.Unit) (reach Reach) {
	if s.Arm(u) == rulebook.Artillery {
		gun := s.Gun(u)
		reach = Reach{gun.Ranges, gun.Origin}
	} else if weapon := rulebook.Find(s.Rules.Weapons, u.Weapon); weapon != nil {
		reach = Reach{weapon.Ranges, weapon.Origin}
	}
	if reach.Long > 0 {
		reach.Short, reach.Long = reach.Short+u.RangeBonus, reach.Long+u.RangeBonus
	}
	return reach
}

// Sight gives a unit's reach with what it is firing, the band that an entry's distance falls in, and any guns' ammunition.
func Sight(s *engine.State, u *forces.Unit, c engine.Command) (reach Reach, band rulebook.Band, shot *rulebook.Ammunition) {
	reach, c = RangesOf(s, u), c.For(u.ID)
	if s.Arm(u) == rulebook.Artillery {
		if shot = loaded(s.Rules, c); shot != nil && shot.Close {
			reach.Short, reach.Long = s.Gun(u).Canister, s.Gun(u).Canister
		}
	}
	if c.Span.Within(reach.Ranges).Over(reach.Short) {
		return reach, rulebook.Long, shot
	}
	return reach, rulebook.Short, shot
}

// Aim checks the range and sets up a volley.
func Aim(d *engine.Draft, u, target *forces.Unit, c engine.Command) Volley {
	c = c.For(u.ID)
	v := Volley{Situation: d.Situation(u, target, c.Facts), Table: TableFire, Points: float64(u.Strength())}
	var reach Reach
	reach, v.Range, v.Ammunition = Sight(d.State, u, c)
	if v.Unit.Arm == rulebook.Artillery {
		v.Table, v.Points = TableArtillery, float64(u.GunsServed())*d.Gun(u).Points
		if v.Ammunition != nil {
			v.Unit = v.Unit.With(v.Ammunition.ID)
		}
	} else if a := loaded(d.Rules, c); a != nil && c.Says(a.ID) {
		d.Reject("%s has no guns to fire %s", u, a.ID)
	}
	if share := d.Rules.Formation(u.Formation).Fire; share > 0 {
		v.Points *= share
	}
	distance := c.Span.Within(reach.Ranges)
	if reach.Long == 0 {
		d.Forbid(reach.Origin, "%s has no such ammunition", u)
	} else if distance.Over(reach.Long) {
		d.Forbid(reach.Origin, "out of range: %s reaches %s, not %s", u, d.Rules.Length(reach.Long), d.Rules.Length(distance))
	}
	if u.Stamp(MarkFired).Turn == 0 {
		v.Unit = v.Unit.With(FactFirstVolley)
	}
	if c.Part.Of > 1 {
		v.Split = rulebook.Modifiers{{Label: "split fire", Times: rulebook.Fraction{Num: 1, Den: c.Part.Of}, Origin: House}}
	}
	v.Moved = c.Params[KeyMoved].Word
	if v.Moved == "" && d.Did(u, MarkMoved) {
		v.Moved = MovedFull
	}
	return v
}

// loaded is the ammunition named in an entry, or else the rule set's usual one.
func loaded(r *rulebook.Rules, c engine.Command) (usual *rulebook.Ammunition) {
	for _, a := range slices.Backward(r.Ammunition) {
		usual = a
		if c.Says(a.ID) {
			break
		}
	}
	return usual
}

// Open warns of a doubtful volley, shows both units, and records that it was fired.
func (v Volley) Open(d *engine.Draft) {
	u, target := v.Unit.Unit, v.Target.Unit
	WarnOf(d, SecondVolley(d.State, u, d.Nested()), IntoMelee(d.State, u, target), Outflanked(d.State, u, target.ID))
	Reveal(d, u.ID, target.ID)
	d.Report(events.Fired, []forces.UnitID{u.ID}, []forces.UnitID{target.ID}, "")
}

// Moving is the situation of those that fire after moving.
func (v Volley) Moving() forces.Situation {
	switch v.Moved {
	case MovedHalf:
		v.Unit = v.Unit.With(FactHalfMove)
	case MovedFull:
		v.Unit = v.Unit.With(FactFullMove)
	}
	return v.Situation
}

// FireRoll names a volley's roll, with its target if the fire is split.
func FireRoll(id forces.UnitID, c engine.Command) string {
	if c.Part.Of > 1 {
		return RollOf(id, fmt.Sprint("fire on ", c.Target))
	}
	return RollOf(id, "fire")
}

// fire rolls the volley, applies it, and returns the loss.
func (v Volley) fire(d *engine.Draft, c engine.Command) int {
	u, target := v.Unit.Unit, v.Target.Unit
	v.Open(d)
	d.Mark(u.ID, MarkFired, 1)
	shot := "fires"
	if v.Ammunition != nil {
		shot += " " + v.Ammunition.Title()
	}
	var r Reading
	var exact float64
	switch called, ruled := CalledLoss(c, u.ID); {
	case ruled:
		exact = float64(called)
	case v.Ammunition != nil && v.misses(d):
		d.Say("%s %s on %s, and misses.", u, shot, target)
		return 0
	default:
		r = Consult(d, v.Table, v.Moving(), FireRoll(u.ID, c))
		exact = v.effect(d, r, 1-v.Still, "Fire")
		if v.Still > 0 {
			still := Weigh(d, r.Table, v.Situation)
			still.read(r.Faces)
			exact += v.effect(d, still, v.Still, "Counters that stood still")
		}
	}
	loss := Round(exact)
	d.Say("%s %s on %s: %s.", u, shot, target, LossWords(d, min(loss, target.Strength()))).Weigh(LossWeight(loss))
	TakeFire(d, target.ID, loss, r.Row, FactsOfTarget(d, v.Situation))
	driveBack(d, d.Unit(target.ID), r.Row)
	if v.Then != nil {
		v.Then(exact)
	}
	return loss
}

// CalledLoss is a firer's share of a loss that was settled at the table.
func CalledLoss(c engine.Command, id forces.UnitID) (loss int, ruled bool) {
	firers := len(c.Units)
	return (int(c.Params[KeyLoss].Number) + firers - 1 - slices.Index(c.Units, id)) / firers, c.Has(KeyLoss)
}

func (v Volley) misses(d *engine.Draft) bool {
	if v.Ammunition.Accuracy == "" {
		return false
	}
	r := Consult(d, v.Ammunition.Accuracy, v.Situation, RollOf(v.Unit.ID, v.Ammunition.Title()))
	r.Explain(d, r.Table.Title(), "%s", r.Result)
	if r.Result == Miss {
		d.Waive(d.Rules.Table(v.Table).Dice)
	}
	return r.Result == Miss
}

// effect is the loss that a share of the volley does, before rounding.
func (v Volley) effect(d *engine.Draft, r Reading, share float64, label string) float64 {
	r.Modifiers = slices.Concat(r.Modifiers, v.Split)
	exact := r.Modifiers.Scale(share * (v.Points*r.Percent/100 + float64(r.Loss)))
	if r.Percent == 0 {
		r.Explain(d, label, "%s range, a loss of %.3g", v.Range, exact)
	} else {
		r.Explain(d, label, "%s range, %g%% of %.3g firing, a loss of %.3g", v.Range, r.Percent, share*v.Points, exact)
	}
	return exact
}
