package base

import (
	"cmp"
	"slices"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/rollcall"
	"s7tui/internal/rulebook"
)

// The parameters of add and detach.
const (
	keyMen      engine.Key = "men"
	keyStrength engine.Key = "strength"
	keyGuns     engine.Key = "guns"
	keyCommand  engine.Key = "command"
	keyArrives  engine.Key = "arrives"
	keyHidden   engine.Key = "hidden"
	keyName     engine.Key = "name"
	keyType     engine.Key = "type"
	// KeyID chooses a new unit's number.
	KeyID engine.Key = "id"
)

var paramID = engine.Arg{Name: KeyID, Kind: engine.KindCount, Help: "the new unit's number, if not the next"}

// Number gives a new unit the number that was typed, or else the usual one. Of several, the rest take the next free.
func Number(d *engine.Draft, u *forces.Unit, c engine.Command, usual forces.UnitID) {
	u.ID = usual
	if !c.Has(KeyID) {
		return
	}
	u.ID, u.Apart = forces.UnitID(c.Params[KeyID].Number), true
	switch {
	case u.ID == 0:
		d.Reject("a unit's number must be 1 or more")
	case d.Involves(u.ID) && len(c.Units) > 1 && !slices.Contains(c.Units, u.ID):
		u.ID = rollcall.FreeNumber(d.State, u.ID)
	case u.ID != usual && rollcall.Taken(d.State, u.ID):
		d.Reject("the number %d is taken", u.ID)
	}
}

func roster() []*engine.Procedure {
	words := func(name engine.Key, offer func(*rulebook.Rules) []engine.Choice) engine.Arg {
		return engine.Arg{Name: name, Kind: engine.KindWord, Help: "its " + string(name), Choices: func(s *engine.State, _ *forces.Unit) []engine.Choice {
			return offer(s.Rules)
		}}
	}
	command := engine.Arg{Name: keyCommand, Kind: engine.KindText, Help: "the command, old or new", Choices: commands}
	return []*engine.Procedure{
		Detach(nil),
		{
			Verb: "merge", Summary: "Merge a unit into another", Able: unengaged, Do: merge, FromStrength: true,
			Args: []engine.Arg{generic.ArgUnit, {Name: "into", Kind: engine.KindFriend, Help: "the unit that it joins"}},
		},
		{
			Verb: "assign", Summary: "Move a unit to another command", OffTable: true, Args: []engine.Arg{generic.ArgUnits, command},
			Do: engine.Each(func(d *engine.Draft, u *forces.Unit, c engine.Command) {
				u = u.Clone()
				u.Brigade = commandNamed(d, u.Side, c.Text)
				d.Enlist(u)
				d.Tell(u, "%s now belongs to %s.", u, cmp.Or(d.Path(u.Brigade), "the army itself"))
			}),
		},
		{
			Verb: "add", Summary: "Add a unit to the game, now or as a reserve", Ruling: true, Do: add,
			Args: []engine.Arg{
				generic.ArgSide, {Name: keyName, Kind: engine.KindText, Help: "its name, in quotes if it has spaces"},
				{Name: "amount", Kind: engine.KindCount, Optional: true, Help: "how many men"},
			},
			Params: []engine.Arg{
				{Name: keyMen, Kind: engine.KindCount, Help: "how many men"},
				{Name: keyStrength, Kind: engine.KindCount, Help: "its strength in this game's measure"},
				{Name: keyGuns, Kind: engine.KindCount, Help: "how many guns"},
				words(keyType, func(r *rulebook.Rules) []engine.Choice { return generic.Offer(r.Troops) }),
				words("grade", func(r *rulebook.Rules) []engine.Choice { return generic.Offer(r.Grades) }),
				words("formation", func(r *rulebook.Rules) []engine.Choice { return generic.Offer(r.Formations) }),
				words("weapon", func(r *rulebook.Rules) []engine.Choice { return generic.Offer(r.Weapons) }),
				{Name: "calibre", Kind: engine.KindText, Help: "pounds, or rocket"},
				command,
				{Name: keyArrives, Kind: engine.KindCount, Help: "the turn in which it arrives"},
				{Name: keyHidden, Kind: engine.KindFlag, Help: "hidden from the enemy"},
				paramID,
			},
		},
	}
}

func commands(s *engine.State, u *forces.Unit) (choices []engine.Choice) {
	for _, b := range s.Brigades {
		if u != nil && b.Side == u.Side && b.ID != u.Brigade {
			choices = append(choices, engine.Choice{Word: engine.Word(s.Path(b.ID))})
		}
	}
	return choices
}

// commandNamed finds a side's command by its path or its own name, and makes whatever part of a path is new.
func commandNamed(d *engine.Draft, side forces.Side, path string) (id forces.BrigadeID) {
	if path == "" || strings.EqualFold(path, string(side)) {
		return 0
	}
	names := strings.Split(path, " / ")
	if len(names) > forces.MaxDepth {
		d.Reject("that is past the limit of %d levels of command", forces.MaxDepth)
		return 0
	}
	for _, name := range names {
		name = checkedName(d, name)
		called := func(b forces.Brigade) bool { return b.Side == side && strings.EqualFold(b.Name, name) }
		i := slices.IndexFunc(d.Brigades, func(b forces.Brigade) bool { return called(b) && b.Parent == id })
		if i < 0 && len(names) == 1 {
			i = slices.IndexFunc(d.Brigades, called)
		}
		if i < 0 {
			i = len(d.Brigades)
			d.SetBrigade(forces.Brigade{ID: forces.BrigadeID(i + 1), Side: side, Parent: id, Name: name, Spirit: forces.Firm, Order: d.Brigade(id).Order})
			d.Warn("%s is a new command.", name)
		}
		id = d.Brigades[i].ID
	}
	return id
}

func checkedName(d *engine.Draft, name string) string {
	name = strings.TrimSpace(name)
	if name == "" || len([]rune(name)) > forces.MaxName {
		d.Reject("a name must have from 1 to %d characters", forces.MaxName)
	}
	return name
}

func add(d *engine.Draft, c engine.Command) {
	r, whole := d.Rules, func(key engine.Key) int { return int(c.Params[key].Number) }
	guns, strength, men := whole(keyGuns), whole(keyStrength), cmp.Or(whole(keyMen), int(c.Number))
	troop := rulebook.Find(r.Troops, rulebook.TroopType(c.Params[keyType].Word))
	if i := slices.IndexFunc(r.Troops, func(t *rulebook.Troop) bool { return (t.Arm == rulebook.Artillery) == (guns > 0) }); troop == nil {
		troop = r.Troops[max(i, 0)]
	}
	if men == 0 && strength > 0 {
		men = r.Scale.MenFor(strength, troop.Arm)
	}
	men = cmp.Or(men, guns*r.Scale.Crew)
	last, total := forces.UnitID(100*(d.ArmyIndex(c.Side)+1)), 0
	for u := range d.Units() {
		total++
		if u.Side == c.Side && !u.Apart {
			last = max(last, u.ID)
		}
	}
	switch {
	case men == 0:
		d.Reject("say how large it is, with men=, strength= or guns=")
	case max(men, strength) > mostStrength || guns > mostOther:
		d.Reject("that is past the limit of %d men or %d guns", mostStrength, mostOther)
	case guns > 0 && troop.Arm != rulebook.Artillery:
		d.Reject("only artillery has guns")
	case total >= forces.MaxUnits:
		d.Reject("the game is at its limit of %d units", forces.MaxUnits)
	}
	if d.Refused() {
		return
	}
	u := &forces.Unit{
		Side: c.Side, Name: checkedName(d, c.Text), Type: troop.ID, Grade: r.UsualGrade(), Men: men,
		Nation: d.Armies[d.ArmyIndex(c.Side)].Nation, Weapon: troop.Weapon, Formation: troop.Formations[0], Morale: rulebook.Steady,
		Brigade: commandNamed(d, c.Side, c.Params[keyCommand].Text), Hidden: c.Has(keyHidden),
	}
	Number(d, u, c, rollcall.FreeNumber(d.State, last))
	if d.Refused() {
		return
	}
	if troop.Arm == rulebook.Artillery {
		u.Guns, u.Calibre = cmp.Or(guns, r.Scale.GunsFor(men)), r.Scale.Calibre
	}
	if whole(keyArrives) > d.Turn {
		u.Arrives = whole(keyArrives)
	}
	u.Counters = forces.CountersOf(troop, cmp.Or(strength, r.Scale.Strength(men, troop.Arm)), u.Guns)
	d.Enlist(u)
	for _, s := range settings {
		if value := c.Params[engine.Key(s.field)]; s.field != engine.Word(keyType) && (value.Word != "" || value.Text != "") {
			s.set(d, d.Unit(u.ID), cmp.Or(string(value.Word), value.Text))
		}
	}
	if u.Arrives != 0 {
		d.Tell(u, "%s joins the %s army, and arrives in turn %d.", u, u.Side, u.Arrives)
	} else {
		d.Tell(u, "%s joins the %s army%s.", u, u.Side, d.Field.ByHand(": put it on the table"))
	}
}
