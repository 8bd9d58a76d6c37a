package base

import (
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/speech"
	"s7tui/internal/engine/verdict"
	"s7tui/internal/wording"
)

func victory() []*engine.Procedure {
	objective := engine.Arg{
		Name: "objective", Kind: engine.KindName, Help: "the objective",
		Choices: func(s *engine.State, _ *forces.Unit) (choices []engine.Choice) {
			for _, o := range s.Objectives {
				choices = append(choices, engine.Choice{Word: engine.Word(o.Name), Note: wording.Plural(o.Points, "point")})
			}
			return choices
		},
	}
	return []*engine.Procedure{
		{Verb: "claim", Summary: "Record who holds an objective", Args: []engine.Arg{objective, generic.ArgSide}, Do: claim},
		{Verb: "concede", Summary: "Give up the battle", Args: []engine.Arg{generic.ArgSide}, Do: concede},
		{Verb: "verdict", Summary: "Judge the battle as it stands", Do: judge},
	}
}

func claim(d *engine.Draft, c engine.Command) {
	i := slices.IndexFunc(d.Objectives, func(o forces.Objective) bool { return o.Name == c.Text })
	if i < 0 {
		d.Reject("this scenario has no objective called %q", c.Text)
		return
	}
	o := d.Objectives[i]
	o.Holder = c.Side
	d.SetObjective(o)
	d.Say("The %s side holds %s, worth %s.", c.Side, o.Name, wording.Plural(o.Points, "point")).Weigh(speech.Notable)
}

func concede(d *engine.Draft, c engine.Command) { verdict.Concede(d, c.Side) }

// judge gives the verdict that is asked for. One side alone could use it to weigh the enemy's hidden losses.
func judge(d *engine.Draft, _ engine.Command) {
	if d.By.Side != "" && !d.By.NoFog {
		d.Reject("under fog of war, ask for the verdict at the shared table or of the referee")
	}
	verdict.Pronounce(d, d.By.Player || verdict.Judge(d.State).Decided)
}
