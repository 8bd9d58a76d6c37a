package base

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/rulebook"
	"s7tui/internal/wording"
)

// setting is one field that the referee can overrule.
type setting struct {
	field  engine.Word
	note   string
	public bool // it shows across the table
	set    func(d *engine.Draft, u *forces.Unit, value string)
}

// Bounds on what can be typed, wide enough for any army.
const mostStrength, mostOther = 1_000_000, 1000

var settings = []setting{
	{"strength", "what it has left", false, func(d *engine.Draft, u *forces.Unit, value string) {
		setStrength(d, u, count(d, value, 0, mostStrength))
	}},
	{"losses", "what it has lost", false, func(d *engine.Draft, u *forces.Unit, value string) {
		setStrength(d, u, u.Full()-count(d, value, 0, u.Full()))
	}},
	{"formation", "", true, func(d *engine.Draft, u *forces.Unit, value string) {
		d.SetFormation(u.ID, oneOf(d, value, rulebook.Keys(d.Rules.Formations)))
	}},
	{"morale", "steady, shaken or routed", true, func(d *engine.Draft, u *forces.Unit, value string) {
		if m := oneOf(d, value, rulebook.Morales); m == rulebook.Routed {
			generic.Rout(d, u.ID)
			d.TakeDrives() // a ruling moves no piece
		} else {
			d.SetMorale(u.ID, m)
		}
	}},
	{"disordered", "true or false", true, func(d *engine.Draft, u *forces.Unit, value string) {
		if truth(d, value) {
			generic.Disorder(d, u.ID)
		} else {
			d.SetDisordered(u.ID, false)
		}
	}},
	{"removed", "true or false", true, func(d *engine.Draft, u *forces.Unit, value string) {
		d.SetRemoved(u.ID, truth(d, value))
	}},
	{"hidden", "true or false", false, func(d *engine.Draft, u *forces.Unit, value string) {
		d.SetHidden(u.ID, truth(d, value))
	}},
	{"arrives", "the turn, or 0 for now", false, func(d *engine.Draft, u *forces.Unit, value string) {
		turn := count(d, value, 0, mostOther)
		if turn <= d.Turn {
			turn = 0
		}
		d.SetArrival(u.ID, turn)
	}},
	{"name", "", true, profile(func(d *engine.Draft, u *forces.Unit, value string) {
		u.Name = checkedName(d, value)
	})},
	{"type", "", true, profile(func(d *engine.Draft, u *forces.Unit, value string) {
		u.Type = oneOf(d, value, rulebook.Keys(d.Rules.Troops))
		if open := d.Rules.Troop(u.Type).Formations; !slices.Contains(open, u.Formation) {
			u.Formation = open[0]
		}
	})},
	{"grade", "", false, profile(func(d *engine.Draft, u *forces.Unit, value string) {
		u.Grade = oneOf(d, value, rulebook.Keys(d.Rules.Grades))
	})},
	{"weapon", "", false, profile(func(d *engine.Draft, u *forces.Unit, value string) {
		u.Weapon = oneOf(d, value, append(rulebook.Keys(d.Rules.Weapons), "none"))
	})},
	{"nation", "", false, profile(func(_ *engine.Draft, u *forces.Unit, value string) { u.Nation = rulebook.Nation(slug(value)) })},
	{"guns", "how many", false, profile(func(d *engine.Draft, u *forces.Unit, value string) { u.Guns = count(d, value, 0, mostOther) })},
	{"calibre", "pounds, or rocket", false, profile(func(d *engine.Draft, u *forces.Unit, value string) {
		u.Calibre = rulebook.Rocket
		if slug(value) != rulebook.Rocket.String() {
			u.Calibre = rulebook.Calibre(number(d, value, 1, mostOther))
		}
	})},
	{"range_bonus", "", false, profile(func(d *engine.Draft, u *forces.Unit, value string) {
		u.RangeBonus = rulebook.Distance(number(d, value, 0, mostOther))
	})},
	{"morale_modifier", "permanent", false, profile(func(d *engine.Draft, u *forces.Unit, value string) {
		u.MoraleModifier = count(d, value, -mostOther, mostOther)
	})},
}

func set() *engine.Procedure {
	fields := func(s *engine.State, _ *forces.Unit) (choices []engine.Choice) {
		for _, s := range settingsOf(s.Rules) {
			choices = append(choices, engine.Choice{Word: s.field, Note: s.note})
		}
		return choices
	}
	return &engine.Procedure{
		Verb: "set", Summary: "Overrule a value, as the referee's ruling", Ruling: true, OffTable: true, FromStrength: true,
		Args: []engine.Arg{
			generic.ArgUnits,
			{Name: "field", Kind: engine.KindWord, Help: "what to overrule", Choices: fields},
			{Name: "value", Kind: engine.KindText, Help: "its new value"},
		},
		Do: overrule,
	}
}

func overrule(d *engine.Draft, c engine.Command) {
	if t := d.Book.Track(rulebook.TrackID(c.Word)); t != nil && t.On != rulebook.OnUnit {
		setHigherTrack(d, t, c)
		return
	}
	all := settingsOf(d.Rules)
	s := all[slices.IndexFunc(all, func(s setting) bool { return s.field == c.Word })]
	for _, id := range c.Units {
		u := d.Unit(id)
		ruling := fmt.Sprintf("Ruling: %s of %s is set to %s.", s.field, u, c.Text)
		s.set(d, u, c.Text)
		if s.public {
			d.Tell(u, "%s", ruling)
		} else {
			d.Confide(u.Side, "", "%s", ruling)
		}
		generic.Tidy(d)
	}
}

// profile makes a setting that changes what a unit is, rather than how it stands.
func profile(change func(*engine.Draft, *forces.Unit, string)) func(*engine.Draft, *forces.Unit, string) {
	return func(d *engine.Draft, u *forces.Unit, value string) {
		u = u.Clone()
		change(d, u, value)
		d.Enlist(u)
	}
}

// setStrength raises a unit's full strength too, if it must.
func setStrength(d *engine.Draft, u *forces.Unit, strength int) {
	if extra := strength - u.Full(); extra > 0 {
		u = u.Clone()
		u.Men = u.Men * strength / max(u.Full(), 1)
		for i := range u.Counters {
			u.Counters[i].Full += (extra + i) / len(u.Counters)
		}
		d.Enlist(u)
	}
	d.SetStrength(u.ID, strength)
}

func slug(value string) string { return strings.Join(strings.Fields(strings.ToLower(value)), "-") }

func oneOf[S ~string](d *engine.Draft, value string, allowed []S) S {
	if word := S(slug(value)); slices.Contains(allowed, word) {
		return word
	}
	d.Reject("%q will not do: it must be %s", value, wording.Or(allowed))
	return allowed[0]
}

func truth(d *engine.Draft, value string) bool {
	words := []string{"true", "false", "yes", "no", "on", "off"}
	return slices.Index(words, oneOf(d, value, words))%2 == 0
}

func number(d *engine.Draft, value string, least, most int) float64 {
	n, err := strconv.ParseFloat(strings.ReplaceAll(value, ",", "."), 64)
	if err != nil || math.IsNaN(n) || n < float64(least) || n > float64(most) {
		d.Reject("%q will not do: it must be a number from %d to %d", value, least, most)
		return float64(least)
	}
	return n
}

func count(d *engine.Draft, value string, least, most int) int {
	if strings.ContainsAny(value, ".,") {
		d.Reject("%q will not do: it must be a whole number", value)
	}
	return int(number(d, value, least, most))
}
