package entry

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/field"
	"s7tui/internal/rulebook"
	"s7tui/internal/text"
)

var pointPattern = regexp.MustCompile(`^(-?[0-9]{1,6}(?:\.[0-9]+)?)[xX×,](-?[0-9]{1,6}(?:\.[0-9]+)?)$`)

// landmark is a place with a name.
type landmark struct {
	name, kind string
	at         field.Point
}

// landmarks lists the objectives, and then the terrain that has no objective of the same name.
func (d *directory) landmarks() (all []landmark) {
	for _, site := range d.State.Field.Sites {
		all = append(all, landmark{site.Name, "objective", site.At})
	}
	for _, t := range d.State.Field.Terrain {
		if !slices.ContainsFunc(all, func(l landmark) bool { return fold(l.name) == fold(t.Name) }) {
			all = append(all, landmark{t.Name, string(t.ID), t.Shape.Middle()})
		}
	}
	return all
}

// place reads a square, a point, an objective, a terrain or a unit.
func (d *directory) place(w word) (engine.Place, error) {
	table := d.State.Field.Table
	if parts := pointPattern.FindStringSubmatch(w.raw); parts != nil {
		x, _ := strconv.ParseFloat(parts[1], 64) // the pattern has checked both
		y, _ := strconv.ParseFloat(parts[2], 64)
		if at := field.At(x, y); table.Has(at) {
			return engine.Place{Given: true, At: at}, nil
		}
		return engine.Place{}, fmt.Errorf("%s is off the table, which runs from 0x0 to %s", w, table.Bounds().Max)
	}
	middle, isSquare, onTable := table.FindSquare(w.raw)
	if onTable {
		return engine.Place{Given: true, At: middle}, nil
	}
	u, isNumber, err := d.numbered(w)
	if !isNumber {
		var at field.Point
		if at, u, err = d.namedPlace(w); u == nil && err == nil {
			return engine.Place{Given: true, At: at}, nil
		}
	}
	switch {
	case isSquare && err != nil:
		return engine.Place{}, fmt.Errorf("%s is off the table, whose squares run from A1 to %s", w, table.SquareOf(table.Bounds().Max))
	case err != nil:
		return engine.Place{}, err
	case u.Piece == nil:
		return engine.Place{}, fmt.Errorf("%s is not on the table", text.Clean(u.String()))
	}
	return engine.Place{Given: true, At: u.Piece.Centre(), Unit: u.ID}, nil
}

// namedPlace looks among the objectives first, then the terrain, and then the units.
func (d *directory) namedPlace(w word) (field.Point, *forces.Unit, error) {
	all := d.landmarks()
	var ground []named
	for _, l := range all {
		ground = append(ground, named{name: l.name, key: fold(l.name)})
	}
	n, err := pick(w, "place", ground)
	if objective, sole := pick(w, "place", ground[:len(d.State.Field.Sites)]); err != nil && sole == nil {
		n, err = objective, nil
	}
	if asMisfit(err) != nil {
		n, err = pick(w, "square, objective, terrain or unit", slices.Concat(ground, d.units()))
	}
	if err != nil || n.unit != nil {
		return field.Point{}, n.unit, err
	}
	return all[slices.IndexFunc(all, func(l landmark) bool { return l.name == n.name })].at, nil, nil
}

var compass = []field.Angle{0, 45, 90, 135, 180, 225, 270, 315}

// bearing reads degrees, or a point of the compass in full or by its initials.
func bearing(w word) (float64, error) {
	for _, a := range compass {
		initials := ""
		for part := range strings.SplitSeq(a.Words(), "-") {
			initials += part[:1]
		}
		if _, ok := spelledOut(w, []string{a.Words(), strings.ReplaceAll(a.Words(), "-", ""), initials}); ok {
			return float64(a), nil
		}
	}
	degrees, err := number(w)
	if err != nil || degrees < -360 || degrees > 360 {
		return 0, misfitf(w, nil, "%s is not a facing: give degrees clockwise from north, as in 90, or a word such as north-east", w)
	}
	return degrees, nil
}

func (m *menu) offerBearings(w word) {
	var choices []engine.Choice
	for _, a := range compass {
		choices = append(choices, engine.Choice{Word: engine.Word(a.Words()), Note: fmt.Sprintf("%d°", a)})
	}
	m.offerWords(w, choices)
}

// offerPlaces offers the landmarks. A square or a point is complete as it is typed, and must not be taken for the start of one.
func (m *menu) offerPlaces(w word) {
	if _, isSquare, _ := m.State.Field.FindSquare(w.raw); isSquare || strings.IndexAny(w.raw, "0123456789") == 0 {
		return
	}
	for _, l := range m.landmarks() {
		m.offerName(w, l.name, l.kind+", "+m.State.Field.SquareOf(l.at))
	}
}

// inReach lists the enemies that the plan says an entry could be aimed at, the best first, and then the rest by distance.
func (m *menu) inReach(actor *forces.Unit) (reached, others []forces.Placed) {
	if actor.Piece == nil || !m.Seat.Knows(actor.Side) && m.Seat.Side != "" {
		return nil, nil
	}
	switch m.command.Verb {
	case generic.VerbFire:
		reached = m.State.Book.Field.Shots(m.State, actor)
	case generic.VerbCharge:
		reached = m.State.Book.Field.Reach(m.State, actor).Charges
	}
	for p := range m.State.Board.Around(actor.Piece.At, field.Measure(m.State.Field.Measures.Horizon)) {
		if p.Army != actor.Piece.Army {
			others = append(others, forces.Placed{Unit: forces.UnitID(p.ID), At: rulebook.Distance(p.Range(actor.Piece.At).Units())})
		}
	}
	slices.SortFunc(others, func(a, b forces.Placed) int { return cmp.Or(cmp.Compare(a.At, b.At), cmp.Compare(a.Unit, b.Unit)) })
	return reached, others
}

// offerByReach offers targets in the order that the plan gives them. Picking one that is in reach ends the line.
func (m *menu) offerByReach(actor *forces.Unit, have []forces.UnitID) {
	reached, others := m.inReach(actor)
	for i, t := range slices.Concat(reached, others) {
		u := m.State.Unit(t.Unit)
		if m.full() || !m.Seat.Sees(u) || slices.Contains(have, u.ID) {
			continue
		}
		note := m.State.Rules.Length(t.At) // first, since a narrow list cuts the end off
		if i >= len(reached) && (m.command.Verb == generic.VerbFire || m.command.Verb == generic.VerbCharge) {
			note += ", out of reach"
		}
		note = fmt.Sprintf("%s: %s, %s", note, u.Name, u.Formation)
		m.add(Choice{Text: strconv.Itoa(int(u.ID)), Note: note, Unit: u.ID, Whole: i < len(reached)})
	}
}
