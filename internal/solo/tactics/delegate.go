package tactics

import (
	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/field"
	"s7tui/internal/text"
)

// Task is what a player tells a command that he has handed over.
type Task string

// Tasks lists them. The first leaves it to the command.
var Tasks = []Task{"as-it-sees-fit", "attack", "advance", "hold", "screen", "withdraw"}

// Delegation is a player's order to a command that the opponent leads for him. With no Task, he leads it himself.
type Delegation struct {
	Task Task         `json:"task,omitempty"`
	To   *field.Point `json:"to,omitempty"`
}

// Delegated remembers it for each command.
var Delegated = &engine.Memory[Delegation]{ID: "delegated"}

// delegation is the one that covers a command: its own, or that of a command above it.
func delegation(s *engine.State, side forces.Side, id forces.BrigadeID) Delegation {
	for b := range s.Chain(id) {
		if charge := Delegated.Of(s, forces.OfCommand(side, b.ID)); charge.Task != "" {
			return charge
		}
	}
	return Delegated.Of(s, forces.OfSide(side))
}

var scriptFor = map[Task]Script{"attack": Assault, "advance": Firefight, "hold": Hold, "screen": Screen, "withdraw": Withdraw}

// obey turns the order that a command would have chosen into the one that it has been given: with the delegation, or
// else by the game's own written orders.
func (p *player) obey(b *body, charge Delegation, o Order) Order {
	written := p.s.Brigade(b.id).Order
	script, told := scriptFor[charge.Task]
	if !told {
		script, told = scriptFor[Task(written.Task)]
	}
	if told {
		o.Script, o.Why = script, Ordered
	}
	switch old, had := p.scheme.orderFor(b.id); {
	case charge.To != nil:
		o.At, o.Site, o.Why = *charge.To, "", Ordered
	case script == Withdraw:
		o.At, o.Site = b.at.Along(p.s.Field.Edges[p.army()].Outward().Way(), field.Length(3*p.stride)), ""
	case script == Hold && had && old.Script == Hold && old.Why == Ordered:
		o.At, o.Site = old.At, ""
	case script == Hold:
		o.At, o.Site = b.at, ""
	default:
		for _, site := range p.s.Field.Sites {
			if told && written.Destination != "" && text.Slug(site.Name) == text.Slug(written.Destination) {
				o.At, o.Site = site.At, site.Name
			}
		}
	}
	return o
}

// Delegate hands a command over or takes it back. The side then plans again.
func Delegate(d *engine.Draft, side forces.Side, id forces.BrigadeID, charge Delegation) {
	Delegated.Set(d, forces.OfCommand(side, id), charge)
	Schemed.Set(d, forces.OfSide(side), Scheme{})
	Acted.Set(d, forces.OfSide(side), 0)
}
