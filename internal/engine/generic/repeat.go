package generic

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/rulebook"
	"s7tui/internal/wording"
)

// A battery remembers its last shot: the target, the distance, and a mark for each word that was typed with it.
const (
	markAim      engine.Mark = "aim"
	markAimRange engine.Mark = "aim-range"
	aimWord                  = "aim "
)

// AddRepeat gives a book the repeat verb, over whatever its fire verb now is.
func AddRepeat(b *engine.Book) {
	fire := *b.Procedure(VerbFire)
	shoot := fire.Do
	fire.Do = func(d *engine.Draft, c engine.Command) {
		shoot(d, c)
		for _, id := range c.Units {
			if d.Arm(d.Unit(id)) == rulebook.Artillery && !d.Nested() {
				remember(d, id, c)
			}
		}
	}
	b.Add(&fire, &engine.Procedure{
		Verb: VerbRepeat, Summary: "Repeat last turn's bombardment", Args: []engine.Arg{Optional(ArgUnits)}, Do: repeat,
		Able: func(d *engine.Draft, u *engine.Unit) {
			if !bombarded(d, u) {
				d.Reject("%s has no bombardment from last turn to repeat", u)
			}
		},
	})
}

func remember(d *engine.Draft, id engine.UnitID, c engine.Command) {
	d.Mark(id, markAim, float64(c.Target))
	d.Mark(id, markAimRange, float64(c.Span.Length))
	for _, word := range append(wording.Strings(c.Facts), string(c.Span.Band)) {
		if word != "" {
			d.Mark(id, engine.Mark(aimWord+word), float64(c.Target))
		}
	}
}

func bombarded(d *engine.Draft, u *engine.Unit) bool {
	return d.Turn > 1 && u.Stamp(markAim).Turn == d.Turn-1
}

func recall(u *engine.Unit) engine.Command {
	aim := u.Stamp(markAim)
	c := engine.Command{
		Verb: VerbFire, Units: []engine.UnitID{u.ID}, Target: engine.UnitID(aim.Value),
		Span: engine.Span{Given: true, Length: rulebook.Distance(u.Stamp(markAimRange).Value)},
	}
	for _, stamp := range u.Stamps {
		word, typed := strings.CutPrefix(string(stamp.Mark), aimWord)
		switch band := rulebook.Band(word); {
		case !typed || stamp.Step != aim.Step || stamp.Value != aim.Value:
		case band == rulebook.Short || band == rulebook.Long:
			c.Span.Band = band
		default:
			c.Facts = append(c.Facts, rulebook.Fact(word))
		}
	}
	return c
}

func repeat(d *engine.Draft, c engine.Command) {
	var passedOver []string
	fired := 0
	for u := range d.Units() {
		if !bombarded(d, u) || !CountsInAll(d, u) || len(c.Units) > 0 && !slices.Contains(c.Units, u.ID) {
			continue
		}
		shot := recall(u)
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
func objection(d *engine.Draft, u *engine.Unit, shot engine.Command) string {
	target := d.Unit(shot.Target)
	if target == nil {
		return fmt.Sprintf("there is no unit %d", shot.Target)
	}
	if _, err := engine.Foresee(d.State, shot); err != nil {
		return err.Error()
	}
	return string(cmp.Or(SecondVolley(d.State, u, false), IntoMelee(d.State, u, target), Outflanked(d.State, u, target.ID)))
}
