// Package weather is the part of a game that sets the weather, or rolls for it.
package weather

import (
	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/rulebook"
)

const (
	optionWeather rulebook.OptionID = "weather"
	weatherDiced  string            = "diced"
)

// Book is the weather entry, and the roll for it as each turn begins in a game that has it diced.
func Book() *engine.Book {
	return &engine.Book{Procedures: []*engine.Procedure{entry()}, BeginTurn: func(d *engine.Draft) {
		if d.Option(optionWeather) == weatherDiced && len(d.Rules.Table(generic.TableWeather).Rows) > 0 {
			d.FollowUp(engine.Owed{Duty: generic.OweWeather})
		}
	}}
}

func entry() *engine.Procedure {
	return &engine.Procedure{
		Verb: generic.VerbWeather, Summary: "Set the weather, or roll for it",
		Args: []engine.Arg{{
			Name: "weather", Kind: engine.KindWord, Optional: true, Help: "the weather",
			Choices: func(s *engine.State, _ *forces.Unit) []engine.Choice { return generic.Offer(s.Rules.Weathers) },
		}},
		Do: func(d *engine.Draft, c engine.Command) {
			d.Settle(generic.OweWeather, 0)
			now := rulebook.Weather(c.Word)
			if now == "" {
				r := generic.Consult(d, generic.TableWeather, forces.Situation{Weather: d.Weather}, "the weather")
				now = rulebook.Weather(r.Result)
				if rulebook.Find(d.Rules.Weathers, now) == nil {
					now = d.Weather
				}
				r.Explain(d, "Weather", "%s", now)
			}
			d.SetWeather(now)
			d.Conclude(rulebook.Outcome(now))
			d.Say("The weather: %s.", now)
		},
	}
}
