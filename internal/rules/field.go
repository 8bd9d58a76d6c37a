package rules

import (
	"cmp"
	"slices"
	"sync"

	"s7tui/internal/field"
	"s7tui/internal/rulebook"
	"s7tui/internal/tomlfile"
)

// fieldDefaults is defaults/field.toml.
type fieldDefaults struct {
	Stretch  map[string]float64 `json:"stretch"`
	Measures rulebook.FieldRule `json:"measures"`
	Grounds  []*usualGround     `json:"terrain"`
}

// usualGround is a kind of terrain, with the words that rule sets may have for what it does.
type usualGround struct {
	rulebook.Item[rulebook.Terrain]
	Look     rulebook.Look      `json:"look"`
	Height   float64            `json:"height"`
	Cover    []rulebook.Fact    `json:"cover"`
	Going    []rulebook.Fact    `json:"going"`
	Obstacle []rulebook.Terrain `json:"obstacle"`
}

var usualField = sync.OnceValue(func() (usual fieldDefaults) {
	builtIn(defaults, "defaults/field.toml").Decode(&usual, style, &tomlfile.Problems{}) // a test reads it
	return usual
})

// measure is one of a field's distances.
type measure struct {
	key      string
	distance *rulebook.Distance
	meaning  string
}

func measuresOf(f *rulebook.FieldRule) []measure {
	return []measure{
		{"foot", &f.Foot, "frontage of 100 men in line, if their type has none"},
		{"horse", &f.Horse, "the same for 100 cavalry"},
		{"gun", &f.Gun, "the same for one gun"},
		{"rank", &f.Rank, "depth of infantry in line"},
		{"contact", &f.Contact, "enemies this near are in contact"},
		{"woods", &f.Woods, "how far sight reaches into woods and buildings"},
		{"behind", &f.Behind, "how far behind a wall or hedge its cover reaches"},
		{"support", &f.Support, "how near a friend gives support"},
		{"hold", &f.Hold, "how near troops must be to hold an objective"},
		{"ride", &f.Ride, "how far a general rides in a turn"},
		{"horizon", &f.Horizon, "how far off a hidden unit can be spotted"},
	}
}

// numberArc is the arc of fire in a rule set that has one even without a field.
const numberArc rulebook.NumberID = "arc"

// FieldOf is how a rule set is played on a plan of the table, with our figures and kinds of terrain for any that it leaves out.
func FieldOf(r *rulebook.Rules) rulebook.FieldRule {
	usual, f := usualField(), *cmp.Or(r.Field, &rulebook.FieldRule{})
	f.Source = cmp.Or(f.Source, rulebook.House)
	f.Stretch = cmp.Or(f.Stretch, usual.Stretch[r.Words.Distance], 1)
	f.Arc, f.Drift = cmp.Or(f.Arc, r.Number(numberArc).Value, usual.Measures.Arc), cmp.Or(f.Drift, usual.Measures.Drift)
	ours := measuresOf(&usual.Measures)
	for i, m := range measuresOf(&f) {
		*m.distance = cmp.Or(*m.distance, rulebook.Distance(field.Measure(float64(*ours[i].distance)*f.Stretch).Units()))
	}
	f.Grounds = grounds(r)
	for _, own := range cmp.Or(r.Field, &rulebook.FieldRule{}).Grounds {
		g := *own
		if i := slices.Index(rulebook.Keys(f.Grounds), g.ID); i >= 0 {
			g.Look = cmp.Or(g.Look, f.Grounds[i].Look)
			f.Grounds[i] = &g
		} else {
			f.Grounds = append(f.Grounds, &g)
		}
	}
	return f
}

// grounds is our kinds of terrain in a rule set's words, and then those of its own [terrain] that can be put on a plan.
func grounds(r *rulebook.Rules) (all []*rulebook.GroundRule) {
	kinds := slices.Clone(usualField().Grounds)
	for _, t := range r.Terrains {
		if rulebook.Find(kinds, t.ID) != nil {
			continue
		}
		word := []rulebook.Fact{rulebook.Fact(t.ID)}
		kind := &usualGround{Item: t.Item, Look: rulebook.LookRough, Cover: word, Going: word, Obstacle: []rulebook.Terrain{t.ID}}
		switch {
		case t.Sight == rulebook.ScreenGround:
			kind.Look = rulebook.LookHill
		case t.Sight == rulebook.ScreenHeight:
			kind.Look = rulebook.LookBuilding
		case !t.Obstacle:
			continue
		}
		kinds = append(kinds, kind)
	}
	for _, kind := range kinds {
		all = append(all, kind.under(r))
	}
	return all
}

func (u *usualGround) under(r *rulebook.Rules) *rulebook.GroundRule {
	saidOf := func(verbs ...rulebook.Verb) func(rulebook.Fact) bool {
		return func(id rulebook.Fact) bool {
			c := rulebook.Find(r.Circumstances, id)
			return c != nil && slices.ContainsFunc(verbs, func(verb rulebook.Verb) bool { return slices.Contains(c.Verbs, verb) })
		}
	}
	g := &rulebook.GroundRule{Item: u.Item, Look: u.Look, Height: u.Height, Cover: first(u.Cover, saidOf("fire", "melee"))}
	g.Origin = rulebook.Origin{Source: rulebook.House}
	g.Obstacle = first(u.Obstacle, func(id rulebook.Terrain) bool {
		t := rulebook.Find(r.Terrains, id)
		return t != nil && t.Obstacle
	})
	if g.Obstacle == "" {
		g.Going = first(u.Going, saidOf("move"))
	}
	switch t := rulebook.Find(r.Terrains, u.ID); {
	case t == nil || u.Look == rulebook.LookHill:
	case t.Sight == rulebook.ScreenHeight:
		g.Height = t.Height
	case t.Sight == rulebook.ScreenNever:
		g.Height = 0
	}
	return g
}

func first[S any](words []S, fits func(S) bool) (word S) {
	if i := slices.IndexFunc(words, fits); i >= 0 {
		return words[i]
	}
	return word
}

// Bounds past which a field's figure is surely a slip.
const (
	leastStretch, mostStretch = 0.1, 10
	finest                    = 0.01
	mostHeight                = 100
)

func (c *checker) field() {
	r, at, f := c.r, c.root.Get("field"), c.r.Field
	if f == nil {
		return
	}
	c.origin(at, &f.Origin)
	given := func(key string, value, least, most float64) {
		if value != 0 || at.Get(key).Given() {
			within(c, at.Get(key), value, least, most)
		}
	}
	given("stretch", f.Stretch, leastStretch, mostStretch)
	given("arc", f.Arc, 1, 180)
	given("drift", f.Drift, 1, 90)
	for _, m := range measuresOf(f) {
		given(m.key, float64(*m.distance), finest, field.MaxLength.Units())
	}
	usual, circumstances := grounds(r), rulebook.Keys(r.Circumstances)
	obstacles := slices.DeleteFunc(slices.Clone(r.Terrains), func(t *rulebook.TerrainRule) bool { return !t.Obstacle })
	each(c, at.Get("terrain"), f.Grounds, func(at node, g *rulebook.GroundRule) *rulebook.Item[rulebook.Terrain] {
		if g.Look != "" || rulebook.Find(usual, g.ID) == nil {
			known(c, at.Get("look"), "look", g.Look, rulebook.Looks)
		}
		optional(c, at.Get("cover"), "circumstance", g.Cover, circumstances...)
		optional(c, at.Get("going"), "circumstance", g.Going, circumstances...)
		optional(c, at.Get("obstacle"), "obstacle", g.Obstacle, rulebook.Keys(obstacles)...)
		within(c, at.Get("height"), g.Height, 0, mostHeight)
		return &g.Item
	})
}
