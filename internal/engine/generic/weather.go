package generic

import "s7tui/internal/engine"

const (
	optionWeather engine.OptionID = "weather"
	weatherDiced  string          = "diced"
)

func weather() *engine.Procedure {
	return &engine.Procedure{
		Verb: "weather", Summary: "Set the weather, or roll for it",
		Args: []engine.Arg{{
			Name: "weather", Kind: engine.KindWord, Optional: true, Help: "the weather",
			Choices: func(s *engine.State, _ *engine.Unit) []engine.Choice { return Offer(s.Rules.Weathers) },
		}},
		Do: func(d *engine.Draft, c engine.Command) {
			d.Settle(engine.OweWeather, 0)
			now := engine.Weather(c.Word)
			if now == "" {
				r := Consult(d, TableWeather, engine.Situation{Weather: d.Weather}, "the weather")
				if now = engine.Weather(r.Result); engine.Find(d.Rules.Weathers, now) == nil {
					now = d.Weather
				}
				r.Explain(d, "Weather", "%s", now)
			}
			d.SetWeather(now)
			d.Conclude(engine.Outcome(now))
			d.Say("The weather: %s.", now)
		},
	}
}
