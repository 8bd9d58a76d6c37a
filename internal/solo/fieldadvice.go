package solo

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/onfield"
	"s7tui/internal/engine/speech"
	"s7tui/internal/engine/verdict"
	"s7tui/internal/rulebook"
	"s7tui/internal/solo/tactics"
	"s7tui/internal/wording"
)

const (
	verbDelegate rulebook.Verb = "delegate"
	verbHint     rulebook.Verb = "hint"
	verbReasons  rulebook.Verb = "reasons"
)

func delegate() *engine.Procedure {
	return &engine.Procedure{
		Verb: verbDelegate, Summary: "Have the opponent lead one of your own commands", Secrecy: engine.InFog,
		Args: []engine.Arg{
			{Name: "command", Kind: engine.KindAddressee, Help: "the command"},
			{
				Name: "order", Kind: engine.KindWord, Optional: true, Help: "its order, or off to lead it yourself again",
				Choices: engine.Fixed(append(wording.Strings(tactics.Tasks[1:]), string(noPlan))...),
			},
		},
		Params: []engine.Arg{{Name: onfield.KeyTo, Kind: engine.KindPlace, Help: "where it is to go"}},
		Do: func(d *engine.Draft, c engine.Command) {
			side, id := cmp.Or(c.Side, d.Brigade(c.Brigade).Side), c.Brigade
			if len(c.Units) > 0 {
				side, id = d.Unit(c.Units[0]).Side, d.Unit(c.Units[0]).Brigade
			}
			name, charge := cmp.Or(d.Brigade(id).Name, "The "+string(side)+" army"), tactics.Delegation{Task: cmp.Or(tactics.Task(c.Word), tactics.Tasks[0])}
			where := ""
			if to := c.Params[onfield.KeyTo].Place; to.Given {
				charge.To, where = &to.At, " at "+d.Field.SquareOf(to.At)
			}
			switch {
			case d.Automated(side):
				d.Reject("the solo opponent has the whole %s side already", side)
			case len(d.Armies) < 2:
				d.Reject("there is no enemy to lead it against")
			case c.Word == noPlan:
				charge = tactics.Delegation{}
				d.Confide(side, "", "%s is yours to lead again.", name)
			case c.Word == "":
				d.Confide(side, "", "%s is delegated%s. It follows its written order, or with none does as it sees fit.", name, where)
			default:
				d.Confide(side, "", "%s is delegated, with orders to %s%s.", name, c.Word, where)
			}
			tactics.Delegate(d, side, id, charge)
		},
	}
}

func (o opponent) hint() *engine.Procedure {
	return &engine.Procedure{
		Verb: verbHint, Summary: "Ask what the opponent would do in your seat, and why", Query: true, Secrecy: engine.InFog,
		Args: []engine.Arg{generic.Optional(generic.ArgSide)},
		Do: func(d *engine.Draft, c engine.Command) {
			side := cmp.Or(c.Side, d.By.Side, sideToHint(d.State))
			switch {
			case len(d.Armies) < 2:
				d.Reject("there is no enemy to plan against")
			case side == "":
				d.Reject("say whose seat it is to take, as in hint %s", speech.Typed(d.Armies[0].Side))
			case d.Automated(side):
				d.Reject("the solo opponent does not tell its intentions; it gives its %s after the battle", verbReasons)
			default:
				o.advise(d, side)
			}
		},
	}
}

// sideToHint is the only side that a player has, or else the one whose go it is.
func sideToHint(s *engine.State) forces.Side {
	if i := slices.IndexFunc(s.Armies, func(a forces.Army) bool { return s.Automated(a.Side) }); i >= 0 {
		return s.Enemy(s.Armies[i].Side)
	}
	return s.Active()
}

func (o opponent) advise(d *engine.Draft, side forces.Side) {
	world := d.Imagine(forces.Seat{Side: side, Player: true}, uint64(d.Step))
	orders, entries := o.game.Advise(world, side)
	for _, one := range orders {
		d.Confide(side, "", "%s should %s.", commandName(d.State, side, one.Brigade), orderWords(d.State, one))
	}
	var lines []string
	for _, c := range entries {
		lines = append(lines, typedLine(d.State, c))
	}
	const most = 24
	if len(lines) > most {
		lines = append(lines[:most], fmt.Sprintf("and %d more", len(lines)-most))
	}
	if len(lines) == 0 {
		d.Confide(side, "", "There is nothing that it would enter now.")
	} else {
		d.Confide(side, "", "It would now enter: %s.", strings.Join(lines, "; "))
	}
}

func commandName(s *engine.State, side forces.Side, id forces.BrigadeID) string {
	return cmp.Or(s.Brigade(id).Name, "The "+string(side)+" army")
}

func reasons() *engine.Procedure {
	return &engine.Procedure{
		Verb: verbReasons, Summary: "Hear why the opponent fought as it did, once the battle is over", Query: true,
		Do: func(d *engine.Draft, _ engine.Command) {
			switch {
			case !plays(d.State):
				d.Reject("the solo opponent has no side in this game")
			case !verdict.Judge(d.State).Decided:
				d.Reject("the solo opponent keeps its reasons until the battle is over")
			}
			for _, army := range d.Armies {
				if !d.Automated(army.Side) {
					continue
				}
				told := tactics.Account(d.State, army.Side)
				if len(told) == 0 {
					d.Say("The %s side had no plan.", army.Side)
				}
				for _, one := range told {
					d.Say("In turn %d, %s was to %s.", one.Turn, commandName(d.State, army.Side, one.Brigade), orderWords(d.State, one))
				}
			}
		},
	}
}

// fieldIntention gives no more than a chosen plan until the battle is over, and then each command's orders.
func fieldIntention(s *engine.State, side forces.Side, id forces.BrigadeID) (fields []speech.Field) {
	if plan := planOf(s, side); id == 0 && plan == OwnPlan {
		fields = append(fields, speech.Field{Label: "Solo", Text: fmt.Sprintf("the program's, %s, with a plan of its own", tactics.SkillOf(s, side))})
	} else if id == 0 {
		fields = append(fields, speech.Field{Label: "Solo", Text: fmt.Sprintf("the program's, %s, with a plan to %s", tactics.SkillOf(s, side), plan)})
	}
	if !verdict.Judge(s).Decided {
		return fields
	}
	for _, one := range tactics.Account(s, side) {
		if one.Brigade == id {
			fields = append(fields, speech.Field{Label: fmt.Sprint("Turn ", one.Turn), Text: orderWords(s, one)})
		}
	}
	return fields
}
