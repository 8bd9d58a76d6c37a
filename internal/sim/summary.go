package sim

import (
	"slices"

	"s7tui/internal/engine/forces"
	"s7tui/internal/roster"
	"s7tui/internal/rulebook"
	"s7tui/internal/solo/tactics"
)

// Losses has these besides the sides, unless every game was drawn.
const (
	Winner forces.Side = "winner"
	Loser  forces.Side = "loser"
)

// Summary is what a run came to. Its JSON is what simulate prints.
type Summary struct {
	Scenario  string                        `json:"scenario"`
	Generated bool                          `json:"generated"`
	Rules     string                        `json:"rules"`
	RulesName string                        `json:"-"`
	Options   map[rulebook.OptionID]string  `json:"options"` // those that are not at their defaults
	Sides     [2]forces.Side                `json:"sides"`
	Skills    map[forces.Side]tactics.Skill `json:"skills"`
	Seed      uint64                        `json:"seed"`
	Games     int                           `json:"games"`
	Asked     int                           `json:"asked"` // more than Games if the run was stopped

	Draws      int                    `json:"draws"`
	Wins       map[forces.Side]int    `json:"wins"`
	WinRates   map[forces.Side]Rate   `json:"win_rates"`
	SkillWins  map[tactics.Skill]int  `json:"wins_by_skill,omitempty"` // only when the skills are swapped
	SkillRates map[tactics.Skill]Rate `json:"win_rates_by_skill,omitempty"`

	Losses  map[forces.Side]Spread     `json:"losses"` // percent of men, prisoners included
	History map[forces.Side]RealLosses `json:"history,omitempty"`

	Turns      Spread      `json:"turns"`
	Lengths    map[int]int `json:"games_by_turns"`
	TurnLimit  int         `json:"turn_limit"`
	NoOwnLimit bool        `json:"-"`
	Early      int         `json:"ended_early"` // by a break or a concession

	Entries  int      `json:"entries"`
	Refused  int      `json:"refused"`
	Warned   int      `json:"warned"`
	Stalled  int      `json:"stalled"`
	Troubled []uint64 `json:"troubled_seeds"` // the first few with any of the last three

	Against *Summary `json:"against,omitempty"`
	Changes *Changes `json:"changes,omitempty"`
}

// RealLosses is where what a side really lost falls among its simulated losses.
type RealLosses struct {
	roster.History
	Percent float64 `json:"percent"`
	Lighter int     `json:"games_lighter"` // how many games cost it less
	Falls   Fall    `json:"falls"`
}

// Fall places a figure among others.
type Fall string

// The places, in order.
const (
	BelowAll Fall = "below-all"
	Low      Fall = "low" // under the 10th percentile
	Within   Fall = "within"
	High     Fall = "high" // over the 90th
	AboveAll Fall = "above-all"
)

// Changes is how the games of Against differ from the main ones.
type Changes struct {
	Wins   map[forces.Side]Change `json:"wins"` // in percent of the games
	Draws  Change                 `json:"draws"`
	Losses map[forces.Side]Change `json:"losses"`
	Turns  Change                 `json:"turns"`
}

const mostTroubled = 10

func (s *series) sum(results []result) *Summary {
	setup := &s.first.Setup
	sum := &Summary{
		Scenario: setup.Title, Generated: s.maker != nil, Rules: setup.Rules.ID, RulesName: setup.Rules.Name, Options: map[rulebook.OptionID]string{},
		Seed: s.Seed, Games: len(results), Asked: s.Games, TurnLimit: setup.Turns, NoOwnLimit: s.noLimit,
		Skills: map[forces.Side]tactics.Skill{}, Wins: map[forces.Side]int{}, WinRates: map[forces.Side]Rate{},
		Losses: map[forces.Side]Spread{}, History: map[forces.Side]RealLosses{}, Lengths: map[int]int{}, Troubled: []uint64{},
	}
	if sum.Generated {
		sum.Scenario = s.Scenario
	}
	for _, o := range setup.Rules.Options {
		if setup.Options[o.ID] != o.Values[0] {
			sum.Options[o.ID] = setup.Options[o.ID]
		}
	}
	for army := range sum.Sides {
		side := setup.Armies[army].Side
		sum.Sides[army], sum.Skills[side] = side, s.first.Skills[army]
		sum.addSide(army, results, s.first.Scenario)
	}
	if s.Swap {
		sum.addSkills(results)
	}
	var winners, losers []float64
	for n, r := range results {
		if r.winner == drawn {
			sum.Draws++
		} else {
			winners, losers = append(winners, r.losses[r.winner]), append(losers, r.losses[1-r.winner])
		}
		sum.addConduct(r, s.Seed+uint64(n))
	}
	if winners != nil {
		sum.Losses[Winner], sum.Losses[Loser] = SpreadOf(winners), SpreadOf(losers)
	}
	sum.Turns = SpreadOf(each(results, turnsOf))
	return sum
}

func each(results []result, figure func(result) float64) []float64 {
	values := make([]float64, len(results))
	for i, r := range results {
		values[i] = figure(r)
	}
	return values
}

func turnsOf(r result) float64 { return float64(r.turns) }

func lossesOf(army int) func(result) float64 { return func(r result) float64 { return r.losses[army] } }

// wonBy is 100 for each game that an army won, so that its mean is a percentage.
func wonBy(army int) func(result) float64 {
	return func(r result) float64 {
		if int(r.winner) == army {
			return 100
		}
		return 0
	}
}

func count[T any](items []T, counts func(T) bool) (n int) {
	for _, item := range items {
		if counts(item) {
			n++
		}
	}
	return n
}

func (s *Summary) addSide(army int, results []result, scenario *roster.Scenario) {
	side, losses := s.Sides[army], each(results, lossesOf(army))
	s.Wins[side] = count(results, func(r result) bool { return int(r.winner) == army })
	s.WinRates[side], s.Losses[side] = RateOf(s.Wins[side], s.Games), SpreadOf(losses)
	if army < len(scenario.Sides) && scenario.Sides[army].History != nil && len(results) > 0 {
		s.History[side] = Place(*scenario.Sides[army].History, losses)
	}
}

// Place sets real losses among simulated ones, of which there must be some.
func Place(h roster.History, losses []float64) RealLosses {
	percent, spread := 100*float64(h.Lost)/float64(h.Men), SpreadOf(losses)
	placed := RealLosses{h, tenths(percent), count(losses, func(lost float64) bool { return lost < percent }), Within}
	switch {
	case percent < slices.Min(losses):
		placed.Falls = BelowAll
	case percent > slices.Max(losses):
		placed.Falls = AboveAll
	case percent < spread.P10:
		placed.Falls = Low
	case percent > spread.P90:
		placed.Falls = High
	}
	return placed
}

func (s *Summary) addSkills(results []result) {
	s.SkillWins, s.SkillRates = map[tactics.Skill]int{}, map[tactics.Skill]Rate{}
	for army, side := range s.Sides {
		won := count(results, func(r result) bool { return r.winner != drawn && (int(r.winner) == army) != r.swapped })
		s.SkillWins[s.Skills[side]], s.SkillRates[s.Skills[side]] = won, RateOf(won, s.Games)
	}
}

func (s *Summary) addConduct(r result, seed uint64) {
	s.Lengths[r.turns]++
	s.Entries, s.Refused, s.Warned = s.Entries+r.Entries, s.Refused+r.Refused, s.Warned+r.Warned
	switch {
	case r.stalled:
		s.Stalled++
	case r.early:
		s.Early++
	}
	if (r.stalled || r.Refused+r.Warned > 0) && len(s.Troubled) < mostTroubled {
		s.Troubled = append(s.Troubled, seed)
	}
}

func (s *Summary) compare(against *Summary, from, to []result) {
	change := func(figure func(result) float64) Change { return ChangeOf(each(from, figure), each(to, figure)) }
	wins := func(army int) Change { return RateChangeOf(each(from, wonBy(army)), each(to, wonBy(army))) }
	s.Against = against
	s.Changes = &Changes{Wins: map[forces.Side]Change{}, Draws: wins(drawn), Losses: map[forces.Side]Change{}, Turns: change(turnsOf)}
	for army, side := range s.Sides {
		s.Changes.Wins[side], s.Changes.Losses[side] = wins(army), change(lossesOf(army))
	}
}
