package generic

import (
	"s7tui/internal/engine"
	"s7tui/internal/rulebook"
)

// The kinds of owed item that any game may have.
const (
	OweMorale   rulebook.Duty = "morale"
	OweReaction rulebook.Duty = "reaction"
	OweMelee    rulebook.Duty = "melee"
	OwePursuit  rulebook.Duty = "pursuit"
	OweRally    rulebook.Duty = "rally"
	OweArrival  rulebook.Duty = "arrival"
	OweRisk     rulebook.Duty = "risk"
	OweWeather  rulebook.Duty = "weather"
)

// Tests come first, since they may end a charge.
var duties = []*engine.DutyKind{
	{ID: OweMorale, Verb: VerbMorale, Text: "owes a morale test", Brief: "a morale test", Urgency: 3},
	{ID: OweRisk, Verb: VerbRisk, Text: "owes a roll for its general", Brief: "a roll for its general", Urgency: 2},
	{ID: OwePursuit, Verb: VerbPursue, Text: "may pursue", Brief: "may pursue", Urgency: 1},
	{ID: OweReaction, Verb: VerbReact, Text: "owes a reaction to the charge by", Brief: "a reaction to", OwedBy: engine.TheTarget},
	{ID: OweMelee, Verb: VerbMelee, Text: "owes a melee with", Brief: "a melee with", OwedBy: engine.TheCharger, Fight: true},
	{ID: OweRally, Verb: VerbRally, Text: "may try to rally", Brief: "may try to rally"},
	{ID: OweArrival, Verb: VerbArrive, Text: "arrives: put it on the table", Brief: "its arrival"},
	{ID: OweWeather, Verb: VerbWeather, Text: "the weather must be rolled", Settled: weatherNow},
}

func weatherNow(s *engine.State) string {
	if weather := rulebook.Find(s.Rules.Weathers, s.Weather); weather != nil {
		return weather.Title()
	}
	return ""
}
