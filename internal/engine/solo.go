package engine

import (
	"fmt"
	"strings"

	"s7tui/internal/rulebook"
	"s7tui/internal/wording"
)

// Plan is how the solo opponent means to fight the battle. A side that a person commands has none.
type Plan string

// Plans lists the battle plans. The first is the default.
var Plans = []Plan{"attack", "defend", "probe"}

// Intent is what one of the solo opponent's commands means to do in a turn.
type Intent string

// Gap is how far a command is from the nearest enemy, as the player judges it.
type Gap string

// Sighting is the player's answer about the table.
type Sighting struct {
	Gap   Gap    `json:"gap"`
	Enemy UnitID `json:"enemy,omitempty"`
	Turn  int    `json:"turn"`
}

// Task is what an intention means for one unit.
type Task struct {
	Unit   UnitID             `json:"unit"`
	Text   string             `json:"text"`
	Fire   string             `json:"fire,omitempty"`   // apart from Text, since it takes no activation
	Target UnitID             `json:"target,omitempty"` // of its fire or its charge
	Form   rulebook.Formation `json:"form,omitempty"`   // to be taken up
	Charge bool               `json:"charge,omitempty"`
	Moves  bool               `json:"moves,omitempty"`
}

func (t Task) String() string { return strings.Trim(t.Text+", "+t.Fire, ", ") }

// TaskOf returns what the solo opponent has told a unit to do in this turn. It holds its fire while friends are in the way.
func (s *State) TaskOf(u *Unit) (Task, bool) {
	m := s.Memo(u.Side, u.Brigade)
	if m.Turn != s.Turn || !s.Automated(u.Side) || !u.OnTable() {
		return Task{}, false
	}
	t, ok := first(m.Tasks, func(t Task) bool { return t.Unit == u.ID })
	return s.Safe(t), ok
}

// Safe is a task less any fire that would go into a melee with friends.
func (s *State) Safe(t Task) Task {
	if t.Fire != "" && s.InTheWay(t.Unit, t.Target) != 0 {
		t.Text, t.Fire, t.Target = strings.TrimPrefix(t.Text+", hold fire: friends are in the way", ", "), "", 0
	}
	return t
}

// Memo is what the solo opponent remembers about one command, or with no Brigade about its army.
type Memo struct {
	Side      Side      `json:"side"`
	Brigade   BrigadeID `json:"brigade,omitempty"`
	Sighting  Sighting  `json:"sighting,omitzero"`
	Turn      int       `json:"turn,omitempty"` // for which the intention holds
	Intent    Intent    `json:"intent,omitempty"`
	Reason    string    `json:"reason,omitempty"`
	Tasks     []Task    `json:"tasks,omitempty"`
	Committed bool      `json:"committed,omitempty"` // it is no longer in reserve
	Acted     int       `json:"acted,omitempty"`     // the last Step in which the army manoeuvred
}

// Automated reports whether the solo opponent commands a side.
func (s *State) Automated(side Side) bool {
	i := s.ArmyIndex(side)
	return i >= 0 && s.Armies[i].Plan != ""
}

// Memo returns what is remembered about a command, which may be nothing.
func (s *State) Memo(side Side, id BrigadeID) Memo {
	if m, ok := first(s.Memos, func(m Memo) bool { return m.Side == side && m.Brigade == id }); ok {
		return m
	}
	return Memo{Side: side, Brigade: id}
}

// Remember records a memo as it now is.
func (d *Draft) Remember(m Memo) { d.do(Effect{Kind: DoMemo, Payload: &Payload{Memo: &m}}) }

// Briefs words the tasks of the units that pass a test, those with the same task together.
func (m Memo) Briefs(wanted func(UnitID) bool) (briefs []Mention) {
	var texts []string
	alike := map[string][]Task{}
	for _, t := range m.Tasks {
		if !wanted(t.Unit) {
			continue
		}
		text := t.String()
		if alike[text] == nil {
			texts = append(texts, text)
		}
		alike[text] = append(alike[text], t)
	}
	for _, text := range texts {
		var numbers []string
		var units []UnitID
		for _, t := range alike[text] {
			numbers, units = append(numbers, fmt.Sprint(t.Unit)), append(units, t.Unit)
		}
		briefs = append(briefs, Mention{wording.And(numbers) + ": " + text, units})
	}
	return briefs
}
