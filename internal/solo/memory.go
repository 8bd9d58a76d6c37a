package solo

import (
	"fmt"
	"slices"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/speech"
	"s7tui/internal/rulebook"
	"s7tui/internal/wording"
)

// Plan is how the solo opponent means to fight the battle. A side that a person commands has none.
type Plan string

// Plans lists the battle plans. The first is the default.
var Plans = []Plan{"attack", defend, "probe"}

const defend Plan = "defend"

// Intent is what one of the solo opponent's commands means to do in a turn.
type Intent string

// Gap is how far a command is from the nearest enemy, as the player judges it.
type Gap string

// Sighting is the player's answer about the table.
type Sighting struct {
	Gap   Gap           `json:"gap"`
	Enemy forces.UnitID `json:"enemy,omitempty"`
	Turn  int           `json:"turn"`
}

// Task is what an intention means for one unit.
type Task struct {
	Unit   forces.UnitID      `json:"unit"`
	Text   string             `json:"text"`
	Fire   string             `json:"fire,omitempty"`   // apart from Text, since it takes no activation
	Target forces.UnitID      `json:"target,omitempty"` // of its fire or its charge
	Form   rulebook.Formation `json:"form,omitempty"`   // to be taken up
	Charge bool               `json:"charge,omitempty"`
	Moves  bool               `json:"moves,omitempty"`
	Beyond bool               `json:"beyond,omitempty"` // its target is further off than its command's nearest enemy
	Flank  bool               `json:"flank,omitempty"`  // it is riding round the enemy
}

func (t Task) String() string { return strings.Trim(t.Text+", "+t.Fire, ", ") }

// Memo is what the solo opponent remembers about one command, or with no Brigade about its army.
type Memo struct {
	Side      forces.Side      `json:"-"`
	Brigade   forces.BrigadeID `json:"-"`
	Sighting  Sighting         `json:"sighting,omitzero"`
	Turn      int              `json:"turn,omitempty"` // for which the intention holds
	Intent    Intent           `json:"intent,omitempty"`
	Reason    string           `json:"reason,omitempty"`
	Aim       Aim              `json:"aim,omitzero"`
	Tasks     []Task           `json:"tasks,omitempty"`
	Committed bool             `json:"committed,omitempty"` // it is no longer in reserve
	Acted     int              `json:"acted,omitempty"`     // the last Step in which the army manoeuvred
	Offered   int              `json:"offered,omitempty"`   // one more than the last Step in which it took what the phase offered
	Held      []string         `json:"held,omitempty"`      // every objective that the army has held
}

// briefs words the tasks of the units that pass a test, those with the same task together.
func (m Memo) briefs(wanted func(forces.UnitID) bool) (briefs []speech.Mention) {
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
		var units []forces.UnitID
		for _, t := range alike[text] {
			numbers, units = append(numbers, fmt.Sprint(t.Unit)), append(units, t.Unit)
		}
		briefs = append(briefs, speech.Mention{Words: wording.And(numbers) + ": " + text, Units: units})
	}
	return briefs
}

// Planned remembers each side's plan, and Noted each command's memo. The player moves the opponent's figures, so he
// may read both.
var (
	Planned = &engine.Memory[Plan]{ID: "plan", Public: true, Describe: describePlan}
	Noted   = &engine.Memory[Memo]{ID: "memo", Public: true, Fits: memoFits}
)

func planOf(s *engine.State, side forces.Side) Plan { return Planned.Of(s, forces.OfSide(side)) }

func describePlan(_ *engine.State, h forces.Holder, plan Plan) string {
	if plan == "" {
		return fmt.Sprintf("A player commands the %s side", h.Side)
	}
	if plan == OwnPlan {
		return fmt.Sprintf("The solo opponent commands the %s side, with a plan of its own", h.Side)
	}
	return fmt.Sprintf("The solo opponent commands the %s side, with a plan to %s", h.Side, plan)
}

func memoFits(s *engine.State, m Memo) bool {
	return s.HasOrNone(m.Sighting.Enemy) &&
		!slices.ContainsFunc(m.Tasks, func(t Task) bool { return s.Unit(t.Unit) == nil || !s.HasOrNone(t.Target) })
}

// memoOf returns what is remembered about a command, which may be nothing.
func memoOf(s *engine.State, side forces.Side, id forces.BrigadeID) Memo {
	m := Noted.Of(s, forces.OfCommand(side, id))
	m.Side, m.Brigade = side, id
	return m
}

func remember(d *engine.Draft, m Memo) { Noted.Set(d, forces.OfCommand(m.Side, m.Brigade), m) }

// concealTasks takes out the tasks of units that a seat has not seen.
func concealTasks(d *engine.Draft, seat forces.Seat) {
	unseen := func(t Task) bool { return !seat.Sees(d.Unit(t.Unit)) }
	for holder, m := range Noted.All(d.State) {
		if !seat.Knows(holder.Side) && slices.ContainsFunc(m.Tasks, unseen) {
			m.Tasks = slices.DeleteFunc(slices.Clone(m.Tasks), unseen)
			Noted.Set(d, holder, m)
		}
	}
}

// inMelee reports whether a unit is fighting hand to hand, and so can do nothing else.
func inMelee(s *engine.State, id forces.UnitID) bool { return s.InTheWay(0, id) != 0 }

// safe is a task less any fire that would go into a melee with friends.
func (t Task) safe(s *engine.State) Task {
	if t.Fire != "" && s.InTheWay(t.Unit, t.Target) != 0 {
		t.Text, t.Fire, t.Target = strings.TrimPrefix(t.Text+", hold fire: friends are in the way", ", "), "", 0
	}
	return t
}
