package solo

import (
	"fmt"
	"hash/fnv"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/luck"
	"s7tui/internal/rulebook"
	"s7tui/internal/wording"
)

type (
	temper    string
	condition string
	bearing   string // which way an intention takes a command
	weights   map[Intent]float64
)

const (
	attack   Intent = "attack"
	advance  Intent = "advance"
	hold     Intent = "hold"
	screen   Intent = "screen"
	withdraw Intent = "withdraw"
	commit   Intent = "commit the reserve"

	far     Gap = "far"
	near    Gap = "near"
	closeBy Gap = "close"

	fresh     condition = "fresh"
	worn      condition = "worn"
	shattered condition = "shattered"

	forward  bearing = "forward"
	standing bearing = "standing"
	back     bearing = "back"
)

var (
	intents = []Intent{attack, advance, hold, screen, withdraw}
	gaps    = []Gap{far, near, closeBy}
	tempers = []temper{"cautious", "methodical", "bold"}
)

// Tables are the opponent's weights. The bundled file explains each.
type Tables struct {
	Whim        float64 `json:"whim"`
	Worn        int     `json:"worn"`
	Shattered   int     `json:"shattered"`
	Unfit       int     `json:"unfit"`
	Chargers    int     `json:"chargers"`
	Weighed     int     `json:"weighed"`
	Beaten      int     `json:"beaten"`
	Closing     int     `json:"closing"`
	Mass        int     `json:"mass"`
	Squares     int     `json:"squares"`
	Enough      float64 `json:"enough"`
	Skirmishers float64 `json:"skirmishers"`
	Cost        struct {
		Routed     float64 `json:"routed"`
		Shaken     float64 `json:"shaken"`
		Disordered float64 `json:"disordered"`
		Ground     float64 `json:"ground"`
	} `json:"cost"`
	Plan      map[Plan]weights                     `json:"plan"`
	Temper    map[temper]weights                   `json:"temper"`
	Gap       map[Gap]weights                      `json:"gap"`
	Condition map[condition]weights                `json:"condition"`
	Aim       map[Purpose]weights                  `json:"aim"`
	Prospect  map[prospect]weights                 `json:"prospect"`
	Prefer    map[Gap][]engine.Word                `json:"prefer"`
	Rating    map[forces.Rating]map[temper]float64 `json:"rating"`
	Nerve     map[temper]float64                   `json:"nerve"`
	Reserve   map[Plan]struct {
		Commands int `json:"commands"`
		Turn     int `json:"turn"`
	} `json:"reserve"`
	Shape map[bearing]map[rulebook.Arm]map[Gap]rulebook.Shape `json:"shape"`
}

// whim is a number from 0 up to 1 that depends only on the seed and on what it is for. It comes from a generator
// of its own, so it neither spends nor foretells the game's dice.
func whim(s *engine.State, side forces.Side, purpose string, keys ...int) float64 {
	const steps = 1000
	h := fnv.New64a()
	_, _ = fmt.Fprint(h, s.Seed, side, purpose, keys) // a hash takes any write
	own := luck.Generator{Seed: h.Sum64()}
	return float64(own.Roll(luck.Throw{Dice: rulebook.Dice{Count: 1, Sides: steps}})[0]-1) / steps
}

// TableKeys lists, for each table that is keyed by name, the names that each of its levels allows.
func TableKeys() map[string][][]string {
	str := wording.Strings[Intent]
	return map[string][][]string{
		"plan":      {wording.Strings(Plans), str(intents)},
		"temper":    {wording.Strings(tempers), str(intents)},
		"gap":       {wording.Strings(gaps), str(intents)},
		"condition": {wording.Strings([]condition{fresh, worn, shattered}), str(intents)},
		"aim":       {wording.Strings([]Purpose{keep, take, retake, support, flank}), str(intents)},
		"prospect":  {wording.Strings([]prospect{ahead, behind, beaten}), str(intents)},
		"prefer":    {wording.Strings(gaps)},
		"rating":    {wording.Strings(forces.Ratings), wording.Strings(tempers)},
		"nerve":     {wording.Strings(tempers)},
		"reserve":   {wording.Strings(Plans)},
		"shape":     {wording.Strings([]bearing{forward, standing, back}), wording.Strings(rulebook.Arms), wording.Strings(gaps)},
	}
}
