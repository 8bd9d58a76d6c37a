package roster

import (
	"strings"

	"s7tui/internal/engine"
)

const levelMark = " / "

// Place is a command by its full path, or a whole side if the path is empty.
type Place struct {
	Side    engine.Side
	Command string
}

func (p Place) String() string {
	return strings.TrimSuffix(string(p.Side)+levelMark+p.Command, levelMark)
}

func (p Place) covers(side engine.Side, command string) bool {
	return side == p.Side && (p.Command == "" || command == p.Command || strings.HasPrefix(command, p.Command+levelMark))
}

func (p Place) holds(u Unit) bool { return p.covers(u.Side, u.Command) }

func below(parent, name string) string {
	if parent == "" {
		return name
	}
	return parent + levelMark + name
}

func above(command string) string { return command[:max(strings.LastIndex(command, levelMark), 0)] }

// RowKind is what a row of a draft's tree shows.
type RowKind int

// The kinds of row.
const (
	SideRow RowKind = iota
	CommandRow
	GeneralRow
	UnitRow
)

// Totals count a unit, or all those under a side or command.
type Totals struct {
	Units, Guns int
	Men         int // as written: none for a unit that is given by strength or guns alone
	Strength    int // under the draft's rules
}

// Row is a line of a draft's tree. It is good until the draft changes.
type Row struct {
	Place // the side or command itself, or the one that the unit or general is in
	Totals
	Kind  RowKind
	Index int // among the scenario's sides, generals or units
	Depth int
	Name  string
	Unit  *engine.Unit // as it would begin a game
}

// Is reports whether two rows show the same thing.
func (r Row) Is(other Row) bool {
	if r.Kind == CommandRow {
		return other.Kind == CommandRow && r.Place == other.Place
	}
	return r.Kind == other.Kind && r.Index == other.Index
}

// Rows lists the tree: under each side or command its generals, then its units and commands in the file's order.
func (d *Draft) Rows() (rows []Row) {
	members := map[Place][]Row{}
	for i, g := range d.now.Generals {
		p := Place{g.Side, g.Command}
		members[p] = append(members[p], Row{Place: p, Kind: GeneralRow, Index: i, Name: g.Name})
	}
	raised := map[Place]bool{}
	for i, u := range d.now.Units {
		p := Place{Side: u.Side}
		for _, name := range splitCommand(u.Command) {
			parent := p
			if p.Command = below(p.Command, name); !raised[p] {
				raised[p], members[parent] = true, append(members[parent], Row{Place: p, Kind: CommandRow, Name: name})
			}
		}
		unit := d.now.setup.Muster[i]
		members[p] = append(members[p], Row{Place: p, Totals: Totals{1, unit.Guns, u.Men, unit.Full()}, Kind: UnitRow, Index: i, Name: u.Name, Unit: unit})
	}
	var list func(r Row) Totals
	list = func(r Row) Totals {
		at := len(rows)
		if rows = append(rows, r); r.Kind == SideRow || r.Kind == CommandRow {
			for _, member := range members[r.Place] {
				member.Depth = r.Depth + 1
				t := list(member)
				r.Totals = Totals{r.Units + t.Units, r.Guns + t.Guns, r.Men + t.Men, r.Strength + t.Strength}
			}
		}
		rows[at] = r
		return r.Totals
	}
	for i, side := range d.now.Sides {
		list(Row{Place: Place{Side: side.Name}, Index: i, Name: string(side.Name)})
	}
	return rows
}

// Places lists the sides and commands, in the tree's order.
func (d *Draft) Places() (places []Place) {
	for _, r := range d.Rows() {
		if r.Kind == SideRow || r.Kind == CommandRow {
			places = append(places, r.Place)
		}
	}
	return places
}
