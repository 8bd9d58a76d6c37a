package solo

import (
	_ "embed"
	"fmt"
	"hash/fnv"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/luck"
	"s7tui/internal/rulebook"
	"s7tui/internal/tomlfile"
	"s7tui/internal/wording"
)

//go:embed tables.toml
var bundled []byte

type (
	temper    string
	condition string
	bearing   string // which way an intention takes a command
	weights   map[engine.Intent]float64
)

const (
	attack   engine.Intent = "attack"
	advance  engine.Intent = "advance"
	hold     engine.Intent = "hold"
	screen   engine.Intent = "screen"
	withdraw engine.Intent = "withdraw"
	commit   engine.Intent = "commit the reserve"

	far     engine.Gap = "far"
	near    engine.Gap = "near"
	closeBy engine.Gap = "close"

	fresh     condition = "fresh"
	worn      condition = "worn"
	shattered condition = "shattered"

	forward  bearing = "forward"
	standing bearing = "standing"
	back     bearing = "back"
)

var (
	intents = []engine.Intent{attack, advance, hold, screen, withdraw}
	gaps    = []engine.Gap{far, near, closeBy}
	tempers = []temper{"cautious", "methodical", "bold"}
)

// Tables are the opponent's weights. The bundled file explains each.
type Tables struct {
	Whim      float64 `json:"whim"`
	Worn      int     `json:"worn"`
	Shattered int     `json:"shattered"`
	Unfit     int     `json:"unfit"`
	Chargers  int     `json:"chargers"`
	Weighed   int     `json:"weighed"`
	Cost      struct {
		Routed     float64 `json:"routed"`
		Shaken     float64 `json:"shaken"`
		Disordered float64 `json:"disordered"`
		Ground     float64 `json:"ground"`
	} `json:"cost"`
	Plan      map[engine.Plan]weights              `json:"plan"`
	Temper    map[temper]weights                   `json:"temper"`
	Gap       map[engine.Gap]weights               `json:"gap"`
	Condition map[condition]weights                `json:"condition"`
	Rating    map[engine.Rating]map[temper]float64 `json:"rating"`
	Nerve     map[temper]float64                   `json:"nerve"`
	Reserve   map[engine.Plan]struct {
		Commands int `json:"commands"`
		Turn     int `json:"turn"`
	} `json:"reserve"`
	Shape map[bearing]map[rulebook.Arm]map[engine.Gap]rulebook.Shape `json:"shape"`
}

// Load reads the bundled tables, with the user's own file, if there is one, laid over them.
func Load(own *tomlfile.Node) (*Tables, error) {
	root, err := tomlfile.Parse("tables.toml", bundled)
	if err != nil {
		return nil, err
	}
	if own != nil {
		root.Merge(own)
	}
	var t Tables
	var problems tomlfile.Problems
	root.Decode(&t, tomlfile.Style{}, &problems)
	str := wording.Strings[engine.Intent]
	for key, levels := range map[string][][]string{
		"plan":      {wording.Strings(engine.Plans), str(intents)},
		"temper":    {wording.Strings(tempers), str(intents)},
		"gap":       {wording.Strings(gaps), str(intents)},
		"condition": {wording.Strings([]condition{fresh, worn, shattered}), str(intents)},
		"rating":    {wording.Strings(engine.Ratings), wording.Strings(tempers)},
		"nerve":     {wording.Strings(tempers)},
		"reserve":   {wording.Strings(engine.Plans)},
		"shape":     {wording.Strings([]bearing{forward, standing, back}), wording.Strings(rulebook.Arms), wording.Strings(gaps)},
	} {
		checkKeys(root.Get(key), levels, &problems)
	}
	return &t, problems.Err()
}

// checkKeys catches a misspelt name at any level of a table, which would otherwise weigh nothing.
func checkKeys(table *tomlfile.Node, levels [][]string, problems *tomlfile.Problems) {
	for _, key := range table.Keys() {
		at := table.Get(key)
		switch {
		case !tomlfile.OneOf(problems, at, "name", key, levels[0]):
		case len(levels) > 1:
			checkKeys(at, levels[1:], problems)
		case at.Text() != "" && slices.Contains(at.Trail(), "shape"):
			tomlfile.OneOf(problems, at, "shape", rulebook.Shape(at.Text()), rulebook.Shapes)
		}
	}
}

// whim is a number from 0 up to 1 that depends only on the seed and on what it is for. It comes from a generator
// of its own, so it neither spends nor foretells the game's dice.
func whim(s *engine.State, side engine.Side, purpose string, keys ...int) float64 {
	const steps = 1000
	h := fnv.New64a()
	_, _ = fmt.Fprint(h, s.Seed, side, purpose, keys) // a hash takes any write
	own := luck.Generator{Seed: h.Sum64()}
	return float64(own.Roll(luck.Throw{Dice: rulebook.Dice{Count: 1, Sides: steps}})[0]-1) / steps
}
