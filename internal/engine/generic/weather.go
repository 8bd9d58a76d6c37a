package generic

import (
	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/rulebook"
)

const (
	optionWeather rulebook.OptionID = "weather"
	weatherDiced  string            = "diced"
)

// Weather is the weather entry, and the roll for it as each turn begins in a game that has it diced.
func Weather() *engine.Book {
	return &engine.Book{Procedures: []*engine.Procedure{weather()}, BeginTurn: func(d *engine.Draft) {
		if d.Option(optionWeather) == weatherDiced && len(d.Rules.Table(TableWeather).Rows) > 0 {
			d.FollowUp(engine.Owed{Duty: OweWeather})
		}
	}}
}

func weather() *engine.Procedure {
	return &engine.Procedure{
		Verb: verbWeather, Summary: "Set the weather, or roll for it",
		Args: []engine.Arg{{
			Name: "weather", Kind: engine.KindWord, Optional: true, Help: "the weather",
			Choices: func(s *engine.State, _ *forces.Unit) []engine.Choice { return Offer(s.Rules.Weathers) },
		}},
		Do: func(d *engine.Draft, c engine.Command) {
			d.Settle(OweWeather, 0)
			now := rulebook.Weather(c.Word)
			if now == "" {
				r := Consult(d, TableWeather, forces.Situation{Weather: d.Weather}, "the weather")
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

func weatherNow(s *engine.State) string {
	if weather := rulebook.Find(s.Rules.Weathers, s.Weather); weather != nil {
		return weather.Title()
	}
	return ""
}
