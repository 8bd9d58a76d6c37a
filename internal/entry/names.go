package entry

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/speech"
	"s7tui/internal/rulebook"
	"s7tui/internal/text"
	"s7tui/internal/view"
)

// named is something that a piece of name can stand for. Only the fields of its own sort are set.
type named struct {
	name string
	key  string // the name, folded
	path string // folded, from the side down: "/french/leval/1st-brigade" for a command, and "/french/" for its army

	unit    *forces.Unit
	brigade forces.BrigadeID
	general forces.GeneralID
	side    forces.Side
}

// fold makes "Leval / 1st Brigade" and leval/1st-brigade the same.
func fold(name string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text.Slug(name), "-/", "/"), "/-", "/")
}

// unitKeys remembers units' folded names. Folding 20,000 afresh would make every key press lag.
var unitKeys sync.Map

func keyOf(u *forces.Unit) string {
	key, ok := unitKeys.Load(u.Name)
	if !ok {
		key = fold(u.Name)
		unitKeys.Store(u.Name, key)
	}
	return key.(string)
}

func (n named) is(key string) bool {
	return n.key == key || n.brigade != 0 && strings.HasSuffix(n.path, "/"+key)
}

// holds reports whether a piece is in the name. A piece of a path must reach the command's own name.
func (n named) holds(piece string) bool {
	if strings.Contains(n.key, piece) {
		return true
	}
	if n.brigade == 0 {
		return false
	}
	at := strings.LastIndex(n.path, piece)
	return at >= 0 && at+len(piece) > len(n.path)-len(n.key)
}

// label is how an error tells one from another.
func (n named) label() string {
	switch {
	case n.unit != nil:
		return n.unit.String()
	case n.general != 0:
		return fmt.Sprintf("%d %s", n.general, n.name)
	case n.path != "":
		return n.path[1:]
	}
	return n.name
}

// pick finds the one thing that a word names: by its whole path, by its whole name, or else by a piece.
func pick(w word, what string, among []named) (named, error) {
	key := fold(w.text())
	found := filter(among, func(n named) bool { return n.path == "/"+key })
	if len(found) == 0 {
		found = filter(among, func(n named) bool { return n.is(key) })
	}
	if len(found) == 0 && key != "" {
		found = filter(among, func(n named) bool { return n.holds(key) })
	}
	switch len(found) {
	case 0:
		return named{}, misfitf(w, nameWords(among), "no %s is called %s", what, w)
	case 1:
		return found[0], nil
	}
	labels := make([]string, len(found))
	for i, n := range found {
		labels[i] = n.label()
	}
	return named{}, fmt.Errorf("%s could be %s", w, some(labels))
}

// nameWords lists the words in names that a slip of the finger may have been meant for.
func nameWords(among []named) (list []string) {
	seen := map[string]bool{}
	for _, n := range among {
		for part := range strings.FieldsSeq(n.name) {
			if _, isNumber := whole(part); !isNumber && !seen[part] {
				seen[part], list = true, append(list, part)
			}
		}
	}
	return list
}

func filter[T any](list []T, keep func(T) bool) (kept []T) {
	for _, item := range list {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// directory is what a seat can name. Each list is built when a line first needs it, which numbers never do.
type directory struct {
	Context
	unitList, commandList []named
}

func (d *directory) units() []named {
	if d.unitList == nil {
		d.unitList = make([]named, 0, len(d.State.Muster))
		for u := range d.State.Units() {
			if d.Seat.Sees(u) {
				d.unitList = append(d.unitList, named{name: u.Name, key: keyOf(u), side: u.Side, unit: u})
			}
		}
	}
	return d.unitList
}

// commands leaves out any that has no unit in sight, since its name would give away a reserve.
func (d *directory) commands() []named {
	if d.commandList != nil {
		return d.commandList
	}
	s := d.State
	inSight := make([]bool, len(s.Brigades)+1)
	for u := range s.Units() {
		if d.Seat.Sees(u) && !inSight[u.Brigade] {
			for b := range s.Chain(u.Brigade) {
				inSight[b.ID] = true
			}
		}
	}
	for _, b := range s.Brigades {
		if inSight[b.ID] {
			path := "/" + fold(string(b.Side)+"/"+s.Path(b.ID))
			d.commandList = append(d.commandList, named{name: b.Name, key: fold(b.Name), path: path, side: b.Side, brigade: b.ID})
		}
	}
	return d.commandList
}

func (d *directory) sides() (list []named) {
	for _, army := range d.State.Armies {
		key := fold(string(army.Side))
		list = append(list, named{name: string(army.Side), key: key, path: "/" + key + "/", side: army.Side})
	}
	return list
}

func (d *directory) generalsInSight() []view.General {
	return view.New(d.State, d.Seat).Generals()
}

func (d *directory) generals() (list []named) {
	for _, g := range d.generalsInSight() {
		if g.Fate != forces.Relieved {
			list = append(list, named{name: g.Name, key: fold(g.Name), side: g.Side, general: g.ID})
		}
	}
	return list
}

// numbered finds a unit by its number. It reports false if the word is not a number.
func (d *directory) numbered(w word) (*forces.Unit, bool, error) {
	id, ok := whole(w.raw)
	if !ok {
		return nil, false, nil
	}
	if u := d.State.Unit(forces.UnitID(id)); u != nil && !u.Merged() && d.Seat.Sees(u) {
		return u, true, nil
	}
	return nil, true, misfitf(w, nil, "there is no unit %s", w.raw)
}

// unit finds one unit: any by its number, or by name among those that fit.
func (d *directory) unit(w word, what string, fits func(*forces.Unit) bool) (*forces.Unit, error) {
	if u, isNumber, err := d.numbered(w); isNumber {
		return u, err
	}
	n, err := pick(w, what, slices.DeleteFunc(slices.Clone(d.units()), func(n named) bool { return !fits(n.unit) }))
	if parts, _ := w.joined(); err != nil && len(parts) > 1 {
		return nil, fmt.Errorf("%s is several units, and only one fits here", w)
	}
	return n.unit, err
}

func anyUnit(*forces.Unit) bool { return true }

// body finds a unit, a command or a side.
func (d *directory) body(w word) (named, error) {
	if u, isNumber, err := d.numbered(w); isNumber {
		return named{unit: u}, err
	}
	return pick(w, "unit or command", slices.Concat(d.sides(), d.commands(), d.units()))
}

// ledBy reads a general's name, where no unit or command has it, as his command. Only an order can be given so, since
// whoever removes a general does not mean his men.
func (d *directory) ledBy(w word, kind engine.Kind, notFound error) (named, error) {
	n, err := pick(w, "general", d.generals())
	if _, isNumber := whole(w.raw); err != nil || isNumber {
		return named{}, notFound
	}
	g, _ := d.State.General(n.general)
	command := named{name: cmp.Or(d.State.Brigade(g.Brigade).Name, string(g.Side)), side: g.Side, brigade: g.Brigade}
	if kind == engine.KindAddressee {
		return command, nil
	}
	return named{}, errors.New(text.Clean(fmt.Sprintf("%s is a general: say what befalls him, as in general %s wounded, or name his command, %s",
		g.Name, speech.Typed(g.Name), command.name)))
}

// members lists a command's or a side's units on the table.
func (d *directory) members(n named) (ids []forces.UnitID) {
	for u := range d.State.Units() {
		if u.Side == n.side && u.OnTable() && d.Seat.Sees(u) && (n.brigade == 0 || d.State.Under(u, n.brigade)) {
			ids = append(ids, u.ID)
		}
	}
	return ids
}

func (d *directory) general(w word) (forces.GeneralID, error) {
	id, isNumber := whole(w.raw)
	if !isNumber {
		n, err := pick(w, "general", d.generals())
		return n.general, err
	}
	if !slices.ContainsFunc(d.generalsInSight(), func(g view.General) bool { return int(g.ID) == id }) {
		return 0, misfitf(w, nil, "there is no general %s", w.raw)
	}
	return forces.GeneralID(id), nil
}

// FindUnit reads a unit's number or a piece of its name, as an entry would. The name needs no quotes.
func FindUnit(ctx Context, name string) (forces.UnitID, error) {
	u, err := (&directory{Context: ctx}).unit(word{raw: strings.TrimSpace(name)}, "unit", anyUnit)
	if err != nil {
		return 0, err
	}
	return u.ID, nil
}

// spelling is the shortest name that means an army or command and nothing else.
func (d *directory) spelling(n named) string {
	for _, others := range [][]named{d.commands(), d.sides(), d.units()} {
		if slices.ContainsFunc(others, func(o named) bool { return o.is(n.key) && o.path != n.path }) {
			return strings.TrimSpace(string(n.side) + " / " + d.State.Path(n.brigade))
		}
	}
	return n.name
}

// Name is how an army, or one of its commands, is typed after a verb that takes units.
func Name(ctx Context, verb rulebook.Verb, side forces.Side, id forces.BrigadeID) string {
	p := &parser{directory: directory{Context: ctx}, procedure: ctx.State.Book.Procedure(verb), command: engine.Command{Verb: verb}}
	for _, n := range slices.Concat(p.sides(), p.commands()) {
		if n.side == side && n.brigade == id {
			return p.spell(p.spelling(n))
		}
	}
	return ""
}
