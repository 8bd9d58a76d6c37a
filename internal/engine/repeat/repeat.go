// Package repeat remembers each unit's last volley, so that it can be fired again.
package repeat

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/rulebook"
)

// Shot is what a unit needs to fire the same again.
type Shot struct {
	Turn   int               `json:"turn"`
	Target forces.UnitID     `json:"target"`
	Length rulebook.Distance `json:"length,omitempty"`
	Band   rulebook.Band     `json:"band,omitempty"`
	Facts  []rulebook.Fact   `json:"facts,omitempty"`
	Others []forces.UnitID   `json:"others,omitempty"`
}

// LastShot remembers a unit's last volley, other than one that met a charge.
var LastShot = &engine.Memory[Shot]{ID: "last-shot", Public: true}

// Bombardment is the repeat entry, for whatever procedure a game has for fire.
func Bombardment() *engine.Book {
	return &engine.Book{
		Procedures: []*engine.Procedure{{
			Verb: generic.VerbRepeat, Summary: "Repeat last turn's bombardment", Args: []engine.Arg{generic.Optional(generic.ArgUnits)}, Do: bombard,
			Able: func(d *engine.Draft, u *forces.Unit) {
				if !bombarded(d, u) {
					d.Reject("%s has no bombardment from last turn to repeat", u)
				}
			},
		}},
	}
}

// Remembering keeps LastShot.
func Remembering() *engine.Book {
	return &engine.Book{
		Additions: []engine.Addition{{Verbs: []rulebook.Verb{generic.VerbFire}, After: engine.Each(remember)}},
		Memories:  []engine.AnyMemory{LastShot},
	}
}

func remember(d *engine.Draft, u *forces.Unit, c engine.Command) {
	if !d.Nested() {
		LastShot.Set(d, forces.OfUnit(u.ID), Shot{d.Turn, c.Target, c.Span.Length, c.Span.Band, c.Facts, c.Others})
	}
}

func bombarded(d *engine.Draft, u *forces.Unit) bool {
	return d.Turn > 1 && d.Arm(u) == rulebook.Artillery && LastShot.Of(d.State, forces.OfUnit(u.ID)).Turn == d.Turn-1
}

// Again is the entry that fires a unit's last volley once more.
func Again(s *engine.State, u *forces.Unit) engine.Command {
	shot := LastShot.Of(s, forces.OfUnit(u.ID))
	return engine.Command{
		Verb: generic.VerbFire, Units: []forces.UnitID{u.ID}, Target: shot.Target, Others: shot.Others, Facts: shot.Facts,
		Span: rulebook.Span{Given: s.Field == nil || shot.Length > 0 || shot.Band != "", Length: shot.Length, Band: shot.Band},
	}
}

func bombard(d *engine.Draft, c engine.Command) {
	var passedOver []string
	fired := 0
	for u := range d.Units() {
		if !bombarded(d, u) || !generic.CountsInAll(d, u) || len(c.Units) > 0 && !slices.Contains(c.Units, u.ID) {
			continue
		}
		shot := Again(d.State, u)
		if why := objection(d, u, shot); why != "" {
			d.Warn("Passed over: %s.", why)
			passedOver = append(passedOver, why)
			continue
		}
		d.Also(shot)
		fired++
	}
	if fired == 0 {
		d.Reject("%s", strings.Join(slices.Insert(passedOver, 0, "no battery has a bombardment from last turn that it can repeat"), "; "))
	} else if fired > 1 {
		d.Conclude("")
	}
}

// objection says why a shot is not one for the program to make by itself, or returns "".
func objection(d *engine.Draft, u *forces.Unit, shot engine.Command) string {
	target := d.Unit(shot.Target)
	for _, id := range shot.Targets() {
		if d.Unit(id) == nil {
			return fmt.Sprintf("there is no unit %d", id)
		}
	}
	if _, err := engine.Foresee(d.State, shot); err != nil {
		return err.Error()
	}
	return string(cmp.Or(generic.SecondVolley(d.State, u, false), generic.IntoMelee(d.State, u, target), generic.Outflanked(d.State, u, target.ID)))
}
