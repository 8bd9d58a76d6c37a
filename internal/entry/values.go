package entry

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/luck"
	"s7tui/internal/rulebook"
	"s7tui/internal/text"
)

const everyUnit = "all"

// read puts a word into the field of c that its kind fills.
func (p *parser) read(arg engine.Arg, w word, c *engine.Command) (err error) {
	unit := p.State.Rules.Words.Distance
	switch arg.Kind {
	case engine.KindUnits, engine.KindUnitsOrAll, engine.KindAddressee:
		return p.readUnits(arg.Kind, w, c)
	case engine.KindUnit, engine.KindTarget, engine.KindFriend:
		if parts, _ := w.joined(); arg.Several && len(parts) > 1 && !p.namesOneUnit(w) {
			return p.readTargets(w, parts, c)
		}
		return p.readUnit(arg.Kind, w, c)
	case engine.KindGeneral:
		c.General, err = p.general(w)
	case engine.KindSide:
		var n named
		n, err = pick(w, "side", p.sides())
		c.Side = n.side
	case engine.KindSpan:
		c.Span, err = span(w, unit)
	case engine.KindWord:
		c.Word, err = p.readWord(arg, w)
	case engine.KindCount:
		c.Number, err = count(w)
	case engine.KindNumber:
		c.Number, err = number(w)
	case engine.KindLength:
		var d rulebook.Distance
		d, err = length(w, unit)
		c.Number = float64(d)
	case engine.KindCard:
		c.Card, err = luck.ParseCard(w.raw)
	case engine.KindName:
		c.Text, err = p.readName(arg, w)
	case engine.KindText:
		c.Text = text.Clean(w.text())
	case engine.KindPlace:
		c.Place, err = p.place(w)
	case engine.KindBearing:
		c.Number, err = bearing(w)
	case engine.KindPlaced:
		return p.readPlaced(arg, w, c)
	case engine.KindFlag:
		if _, ok := spelledOut(w, []engine.Key{arg.Name}); !ok {
			return misfitf(w, []string{string(arg.Name)}, "%s does not fit here", w)
		}
		setParam(c, arg.Name, engine.Value{})
	}
	return err
}

// value reads the right-hand side of KEY=VALUE.
func (p *parser) value(param engine.Arg, w word) (engine.Value, error) {
	var c engine.Command
	err := p.read(param, w, &c)
	value := engine.Value{
		Number: cmp.Or(c.Number, float64(c.Span.Length), float64(c.Target), float64(c.General)),
		Word:   cmp.Or(c.Word, engine.Word(c.Span.Band)),
		Text:   cmp.Or(c.Text, string(c.Side)),
		Placed: c.Params[param.Name].Placed,
		Place:  c.Place,
	}
	for _, id := range c.Units {
		value.Number = cmp.Or(value.Number, float64(id))
		value.Placed = append(value.Placed, forces.Placed{Unit: id})
	}
	return value, err
}

func setParam(c *engine.Command, key engine.Key, value engine.Value) {
	if c.Params == nil {
		c.Params = map[engine.Key]engine.Value{}
	}
	c.Params[key] = value
}

// actor is the first unit named, or nil.
func (p *parser) actor() *forces.Unit {
	if len(p.command.Units) == 0 {
		return nil
	}
	return p.State.Unit(p.command.Units[0])
}

// fits reports whether a unit can be an argument of a kind, given the units named before it.
func (p *parser) fits(kind engine.Kind, u *forces.Unit) bool {
	switch actor := p.actor(); {
	case actor == nil:
		return kind != engine.KindTarget || u.Side != cmp.Or(p.command.Side, p.State.Brigade(p.command.Brigade).Side)
	case kind == engine.KindTarget:
		return u.Side != actor.Side
	case kind == engine.KindFriend:
		return u.Side == actor.Side && !slices.Contains(p.command.Units, u.ID)
	}
	return true
}

func (p *parser) readUnit(kind engine.Kind, w word, c *engine.Command) error {
	what := map[engine.Kind]string{engine.KindTarget: "enemy unit", engine.KindFriend: "other friendly unit"}[kind]
	u, err := p.unit(w, cmp.Or(what, "unit"), func(u *forces.Unit) bool { return p.fits(kind, u) })
	switch {
	case err != nil:
		return err
	case slices.Contains(p.command.Units, u.ID):
		return namedTwice(u)
	case kind == engine.KindUnit:
		c.Units = append(c.Units, u.ID)
	case p.fits(kind, u):
		c.Target = u.ID
	case kind == engine.KindTarget:
		return fmt.Errorf("%s is on the same side as %s", text.Clean(u.String()), p.subject())
	default:
		return fmt.Errorf("%s is not on the same side as %s", text.Clean(u.String()), p.subject())
	}
	return nil
}

func (p *parser) namesOneUnit(w word) bool {
	_, err := p.unit(w, "unit", anyUnit)
	return err == nil
}

func (p *parser) readTargets(w word, parts []word, c *engine.Command) error {
	var ids []forces.UnitID
	for _, part := range parts {
		if part.raw == "" {
			return strayPlus(w)
		}
		if err := p.readUnit(engine.KindTarget, part, c); err != nil {
			return err
		}
		if slices.Contains(ids, c.Target) {
			return namedTwice(p.State.Unit(c.Target))
		}
		ids = append(ids, c.Target)
	}
	c.Target, c.Others = ids[0], ids[1:]
	return nil
}

func strayPlus(w word) error {
	return fmt.Errorf("%s has a + with no unit beside it: join units with no spaces, as in 104+105", w)
}

// reserves lists a command's units that have yet to arrive, if the entry may name those and is of no use to the rest.
func (p *parser) reserves(n named, onTable []forces.UnitID) (ids []forces.UnitID) {
	able := func(id forces.UnitID) bool {
		return engine.Unable(p.State, p.procedure, p.State.Unit(id), p.Seat) == nil
	}
	if !p.procedure.OffTable || slices.ContainsFunc(onTable, able) {
		return nil
	}
	for u := range p.State.Units() {
		if u.Side == n.side && u.Arrives != 0 && p.Seat.Sees(u) && (n.brigade == 0 || p.State.Under(u, n.brigade)) {
			ids = append(ids, u.ID)
		}
	}
	return ids
}

// subject names whoever the line is about so far: a unit, a command or an army.
func (p *parser) subject() string {
	switch {
	case p.actor() != nil:
		return text.Clean(p.actor().String())
	case p.command.Brigade != 0:
		return text.Clean(p.State.Brigade(p.command.Brigade).Name)
	}
	return text.Clean(fmt.Sprintf("the %s army", p.command.Side))
}

func namedTwice(u *forces.Unit) error { return fmt.Errorf("%s is named twice", text.Clean(u.String())) }

func (p *parser) readUnits(kind engine.Kind, w word, c *engine.Command) error {
	if kind == engine.KindUnitsOrAll && strings.EqualFold(w.raw, everyUnit) {
		c.All = true
		return nil
	}
	parts, _ := w.joined()
	seen := map[forces.UnitID]bool{}
	for _, part := range parts {
		if part.raw == "" {
			return strayPlus(w)
		}
		n, err := p.body(part)
		if asMisfit(err) != nil {
			n, err = p.ledBy(part, kind, err)
		}
		var ids []forces.UnitID
		switch {
		case err != nil:
			return err
		case n.unit != nil:
			ids = append(ids, n.unit.ID)
		case kind == engine.KindAddressee && len(parts) == 1 && n.brigade != 0:
			c.Brigade = n.brigade
		case kind == engine.KindAddressee && len(parts) == 1:
			c.Side = n.side
		default:
			ids, c.Group = p.members(n), true
			if waiting := p.reserves(n, ids); waiting != nil {
				ids = waiting
			}
			if len(ids) == 0 {
				return fmt.Errorf("%s has no units on the table", text.Clean(n.name))
			}
		}
		for _, id := range ids {
			if seen[id] {
				return namedTwice(p.State.Unit(id))
			}
			seen[id], c.Units = true, append(c.Units, id)
		}
	}
	return nil
}

func (p *parser) readPlaced(arg engine.Arg, w word, c *engine.Command) error {
	var placed []forces.Placed
	parts, _ := w.joined()
	for _, part := range parts {
		colon := strings.LastIndexByte(part.raw, ':')
		if colon < 1 {
			return misfitf(w, nil, "%s is not a unit and its distance, as in 206:2+207:4.5", part)
		}
		u, err := p.unit(word{raw: part.raw[:colon]}, "unit", anyUnit)
		if err != nil {
			return err
		}
		if slices.ContainsFunc(placed, func(have forces.Placed) bool { return have.Unit == u.ID }) {
			return namedTwice(u)
		}
		at, err := length(part.from(colon+1), p.State.Rules.Words.Distance)
		if err != nil {
			return err
		}
		placed = append(placed, forces.Placed{Unit: u.ID, At: at})
	}
	setParam(c, arg.Name, engine.Value{Placed: placed})
	return nil
}

// allowed lists an argument's words for this unit and then for any, so that the rules give their own reason
// for what this unit cannot do.
func (p *parser) allowed(arg engine.Arg) (list []string) {
	for _, choice := range slices.Concat(arg.Choices(p.State, p.actor()), arg.Choices(p.State, nil)) {
		if !slices.Contains(list, string(choice.Word)) {
			list = append(list, string(choice.Word))
		}
	}
	return list
}

// spelledOut finds the name that a word spells in full.
func spelledOut[S ~string](w word, names []S) (S, bool) {
	slug := w.slug()
	for _, name := range names {
		if text.Slug(string(name)) == slug {
			return name, true
		}
	}
	return "", false
}

func (p *parser) readWord(arg engine.Arg, w word) (engine.Word, error) {
	if arg.Choices == nil {
		return engine.Word(text.Clean(w.slug())), nil
	}
	allowed := p.allowed(arg)
	if found, ok := spelledOut(w, allowed); ok {
		return engine.Word(found), nil
	}
	if len(allowed) == 0 {
		return "", misfitf(w, nil, "%s does not fit: this game has no %s to choose", w, arg.Name)
	}
	return "", misfitf(w, allowed, "%s is not one of %s", w, some(allowed))
}

func (p *parser) readName(arg engine.Arg, w word) (string, error) {
	if arg.Choices == nil {
		return text.Clean(w.text()), nil
	}
	var among []named
	for _, name := range p.allowed(arg) {
		among = append(among, named{name: name, key: fold(name)})
	}
	n, err := pick(w, string(arg.Name), among)
	return n.name, err
}
