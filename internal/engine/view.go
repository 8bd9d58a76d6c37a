package engine

import (
	"fmt"
	"iter"
	"slices"
)

// View is a game as one seat may see it. Everything it returns is built field by field, so a secret stays
// out unless it is put in. It is good until the state changes, and builds only what is asked for.
type View struct {
	Seat    Seat
	Title   string
	Rules   *Rules
	Dice    DiceMode
	Turn    int
	Turns   int
	Phase   *Phase
	Weather Weather
	Roster  int // changes whenever Tree may have

	state *State
	book  *Book

	// Worked out when first wanted.
	owed []*Owed
	due  int
	busy map[UnitID]engagement
}

// engagement is what charges and owed items say of one unit.
type engagement struct {
	charging      UnitID
	charged, owes bool
}

func (v *View) engagement(id UnitID) engagement {
	if v.busy == nil {
		v.busy = make(map[UnitID]engagement, len(v.state.Owed))
		for i := range v.state.Owed {
			v.busy[v.state.Owed[i].Unit] = engagement{owes: true}
		}
		for _, c := range v.state.Charges {
			charger, target := v.busy[c.Unit], v.busy[c.Target]
			charger.charging, target.charged = c.Target, true
			v.busy[c.Unit], v.busy[c.Target] = charger, target
		}
	}
	return v.busy[id]
}

// NewView looks at a state from a seat.
func NewView(s *State, book *Book, seat Seat) *View {
	return &View{
		Seat: seat, Title: s.Title, Rules: s.Rules, Dice: s.Dice, Turn: s.Turn, Turns: s.Turns, Phase: s.Rules.Phase(s.Phase),
		Weather: s.Weather, Roster: s.roster, state: s, book: book,
	}
}

// Option is the value of one of the game's options.
func (v *View) Option(id OptionID) string { return v.state.Option(id) }

// TurnOf is the turn as it is shown: "3 of 12", or "13" once past the last.
func (v *View) TurnOf() string {
	if v.Turn <= v.Turns {
		return fmt.Sprintf("%d of %d", v.Turn, v.Turns)
	}
	return fmt.Sprint(v.Turn)
}

// ArmyView is a side's standing.
type ArmyView struct {
	Side    Side   `json:"name"`
	Spirit  Spirit `json:"morale"`
	Percent *int   `json:"percent,omitempty"` // still fighting
}

// State is the army's morale and, if that is known, how much of it is fighting.
func (a ArmyView) State() string {
	if a.Percent == nil {
		return string(a.Spirit)
	}
	return fmt.Sprintf("%s, %d%% fighting", a.Spirit, *a.Percent)
}

// Armies lists the sides.
func (v *View) Armies() []ArmyView {
	var armies []ArmyView
	for i, tally := range v.state.ArmyTallies() {
		army := ArmyView{Side: v.state.Armies[i].Side, Spirit: v.state.Armies[i].Spirit}
		if v.Seat.Knows(army.Side) {
			army.Percent = new(tally.Percent())
		}
		armies = append(armies, army)
	}
	return armies
}

// Army returns one of the sides.
func (v *View) Army(side Side) ArmyView { return v.Armies()[v.state.ArmyIndex(side)] }

// UnitView is a unit's line in the order of battle. Roll is nil for a unit seen across the table.
type UnitView struct {
	ID         UnitID    `json:"id"`
	Name       string    `json:"name"`
	Side       Side      `json:"side"`
	Brigade    BrigadeID `json:"-"`
	Command    string    `json:"command,omitempty"`
	Type       TroopType `json:"type"`
	Formation  Formation `json:"formation"`
	Disordered bool      `json:"disordered"`
	Morale     Morale    `json:"morale"`
	Removed    bool      `json:"removed"`
	Charging   UnitID    `json:"charging,omitempty"`
	Charged    bool      `json:"charged,omitempty"`
	Owes       bool      `json:"-"`
	*Roll
}

// Roll is what only a unit's own side knows of it.
type Roll struct {
	Strength int       `json:"strength"`
	Losses   int       `json:"losses"`
	Full     int       `json:"full"`
	Men      int       `json:"men"` // at full strength
	Grade    Grade     `json:"grade"`
	Weapon   Weapon    `json:"weapon,omitempty"`
	Guns     int       `json:"guns,omitempty"`
	Counters []Counter `json:"counters"`
	Order    Order     `json:"order,omitempty"`
	Markers  []Fact    `json:"markers,omitempty"`
	Hidden   bool      `json:"hidden,omitempty"`
	Arrives  int       `json:"arrives,omitempty"`
}

// Unit returns one unit, if the seat knows of it.
func (v *View) Unit(id UnitID) (UnitView, bool) {
	s := v.state
	u := s.Unit(id)
	if u == nil || u.Merged() || !v.Seat.Sees(u) {
		return UnitView{}, false
	}
	busy := v.engagement(id)
	view := UnitView{
		ID: id, Name: u.Name, Side: u.Side, Brigade: u.Brigade, Command: s.Path(u.Brigade), Type: u.Type,
		Formation: u.Formation, Disordered: u.Disordered, Morale: u.Morale, Removed: u.Gone(),
		Charging: busy.charging, Charged: busy.charged, Owes: busy.owes,
	}
	if v.Seat.Knows(u.Side) {
		view.Roll = &Roll{
			Strength: u.Strength(), Losses: u.Losses(), Full: u.Full(), Men: u.Men, Grade: u.Grade, Weapon: u.Weapon,
			Guns: u.Guns, Counters: slices.Clone(u.Counters), Order: u.Order, Markers: slices.Clone(u.Markers),
			Hidden: u.Hidden, Arrives: u.Arrives,
		}
	}
	return view, true
}

// Troubles lists every way in which a unit is not simply standing in good order, in the game's own words.
func (v *View) Troubles(u UnitView) (words []string) {
	if u.Removed {
		return []string{"removed"}
	}
	note := func(holds bool, word string) {
		if holds {
			words = append(words, word)
		}
	}
	note(u.Morale != Steady, string(u.Morale))
	note(u.Disordered, v.Rules.Words.Disordered)
	note(u.Charging != 0, "charging")
	note(u.Charged, "charged")
	if u.Roll != nil {
		note(u.Hidden, "hidden")
		note(u.Arrives != 0, fmt.Sprintf("arrives on turn %d", u.Arrives))
	}
	return words
}

// Kind says what a unit is: "veteran infantry, musket", or from across the table only its type.
func (v *View) Kind(u UnitView) string {
	kind := v.Rules.Troop(u.Type).Title()
	if u.Roll == nil {
		return kind
	}
	switch kind = v.Rules.Grade(u.Grade).Title() + " " + kind; {
	case u.Guns > 0:
		return kind + ", " + Plural(u.Guns, "gun")
	case u.Weapon != "":
		return kind + ", " + string(u.Weapon)
	}
	return kind
}

// Units yields every unit that the seat knows of.
func (v *View) Units() iter.Seq[UnitView] {
	return func(yield func(UnitView) bool) {
		for u := range v.state.Units() {
			if view, ok := v.Unit(u.ID); ok && !yield(view) {
				return
			}
		}
	}
}

// Node is one row of the order of battle: an army, a command in it, or a unit.
type Node struct {
	Side    Side
	Brigade BrigadeID // the command itself, or the unit's
	Unit    UnitID
	Depth   int
}

// Tree lists the order of battle from the top down. A command with no unit in sight is left out.
func (v *View) Tree() []Node {
	s := v.state
	members, children := make([][]*Unit, len(s.Brigades)+1), make([][]Brigade, len(s.Brigades)+1)
	for u := range s.Units() {
		if v.Seat.Sees(u) {
			members[u.Brigade] = append(members[u.Brigade], u)
		}
	}
	for _, b := range s.Brigades {
		children[b.Parent] = append(children[b.Parent], b)
	}
	nodes := make([]Node, 0, len(s.units)+len(s.Brigades)+len(s.Armies))
	var walk func(head Node)
	walk = func(head Node) {
		start := len(nodes)
		nodes = append(nodes, head)
		for _, u := range members[head.Brigade] {
			if u.Side == head.Side {
				nodes = append(nodes, Node{u.Side, u.Brigade, u.ID, head.Depth + 1})
			}
		}
		for _, b := range children[head.Brigade] {
			if b.Side == head.Side {
				walk(Node{b.Side, b.ID, 0, head.Depth + 1})
			}
		}
		if head.Brigade != 0 && len(nodes) == start+1 {
			nodes = nodes[:start]
		}
	}
	for _, army := range s.Armies {
		walk(Node{Side: army.Side})
	}
	return nodes
}

// BrigadeView is a command's line in the order of battle.
type BrigadeView struct {
	ID      BrigadeID `json:"-"`
	Name    string    `json:"name"`
	Path    string    `json:"command"`
	Side    Side      `json:"side"`
	Spirit  Spirit    `json:"morale"`
	Order   Dispatch  `json:"order,omitzero"`
	Pending Dispatch  `json:"pending,omitzero"`
}

// Brigade returns one command of the tree.
func (v *View) Brigade(id BrigadeID) BrigadeView {
	b := v.state.Brigade(id)
	view := BrigadeView{ID: id, Name: b.Name, Path: v.state.Path(id), Side: b.Side, Spirit: b.Spirit}
	if v.Seat.Knows(b.Side) {
		view.Order, view.Pending = b.Order, b.Pending
	}
	return view
}

// GeneralView is a general. His rating is his own side's secret.
type GeneralView struct {
	ID      GeneralID `json:"id"`
	Name    string    `json:"name"`
	Side    Side      `json:"side"`
	Brigade BrigadeID `json:"-"`
	Rating  Rating    `json:"rating,omitempty"`
	With    UnitID    `json:"with,omitempty"`
	Fate    Outcome   `json:"fate,omitempty"`
}

// Generals lists the generals of both sides, but for an enemy whose whole command is out of sight.
func (v *View) Generals() []GeneralView {
	var generals []GeneralView
	inSight := map[BrigadeID]bool{0: true}
	if v.Seat.Player {
		for _, node := range v.Tree() {
			inSight[node.Brigade] = true
		}
	}
	for _, g := range v.state.Generals {
		if !v.Seat.Knows(g.Side) && !inSight[g.Brigade] {
			continue
		}
		view := GeneralView{ID: g.ID, Name: g.Name, Side: g.Side, Brigade: g.Brigade, Fate: g.Fate}
		if v.Seat.Knows(g.Side) {
			view.Rating = g.Rating
		}
		if _, seen := v.Unit(g.With); seen {
			view.With = g.With
		}
		generals = append(generals, view)
	}
	return generals
}

// Objectives lists the objectives and who holds them.
func (v *View) Objectives() []Objective { return slices.Clone(v.state.Objectives) }

// Verdict judges the battle, for a seat that knows both sides' losses.
func (v *View) Verdict() (Verdict, bool) {
	for _, army := range v.state.Armies {
		if !v.Seat.Knows(army.Side) {
			return Verdict{}, false
		}
	}
	return v.state.Verdict(), true
}

// Hand is a side's cards, if the seat may see them. Turning fog of war off does not show a hand.
func (v *View) Hand(side Side) []Card {
	if v.Seat.Player && v.Seat.Side != side {
		return nil
	}
	return v.state.Pack.At(v.state.HandOf(side))
}

// Card lists the lines of a unit's card that the game adds to its strength and formation.
func (v *View) Card(id UnitID) (fields []Field) {
	u := v.state.Unit(id)
	if _, ok := v.Unit(id); !ok || v.book.Card == nil {
		return nil
	}
	for _, f := range v.book.Card(newDraft(v.state, v.book, nil), u) {
		if f.Public || v.Seat.Knows(u.Side) {
			fields = append(fields, f)
		}
	}
	return fields
}
