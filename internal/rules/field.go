package rules

import (
	"cmp"
	"maps"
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

// distances names each of a field's distances by its key.
func distances(f *rulebook.FieldRule) map[string]*rulebook.Distance {
	return map[string]*rulebook.Distance{
		"foot": &f.Foot, "horse": &f.Horse, "gun": &f.Gun, "rank": &f.Rank, "contact": &f.Contact, "woods": &f.Woods,
		"behind": &f.Behind, "support": &f.Support, "hold": &f.Hold, "ride": &f.Ride, "horizon": &f.Horizon,
	}
}

// FieldOf is how a rule set is played on a plan of the table, with our figures and kinds of terrain for any that it leaves out.
func FieldOf(r *rulebook.Rules) rulebook.FieldRule {
	usual, f := usualField(), *cmp.Or(r.Field, &rulebook.FieldRule{})
	f.Source = cmp.Or(f.Source, rulebook.House)
	f.Stretch = cmp.Or(f.Stretch, usual.Stretch[r.Words.Distance], 1)
	f.Arc, f.Drift = cmp.Or(f.Arc, r.Number("arc").Value, usual.Measures.Arc), cmp.Or(f.Drift, usual.Measures.Drift)
	ours := distances(&usual.Measures)
	for key, distance := range distances(&f) {
		*distance = cmp.Or(*distance, rulebook.Distance(field.Measure(float64(*ours[key])*f.Stretch).Units()))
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
	all := distances(f)
	for _, key := range slices.Sorted(maps.Keys(all)) {
		given(key, float64(*all[key]), finest, field.MaxLength.Units())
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
