package rules

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/engine/steps"
	"s7tui/internal/engine/terms"
	"s7tui/internal/rulebook"
	"s7tui/internal/tomlfile"
	"s7tui/internal/wording"
)

// This file loads and checks the rules that a rule set writes for itself.

// writtenSections are the parts of a file that hold them.
var writtenSections = []string{"stat", "special", "state", "track", "die", "bag", "action"}

// tidyWritten fills in what may be left out, and declares the states that tracks set.
func tidyWritten(r *rulebook.Rules) {
	eachOptional(r, func(_, _ string, o *rulebook.Optional) { o.Option = o.Option.Underscored() })
	for _, a := range r.Actions {
		a.By = cmp.Or(a.By, rulebook.OnUnit)
	}
	for _, t := range r.Tracks {
		if t.On = cmp.Or(t.On, rulebook.OnUnit); t.Most == "" && len(t.Words) > 0 {
			t.Most = rulebook.Formula(strconv.Itoa(t.Least + len(t.Words) - 1))
		}
		for _, state := range t.States {
			if id := rulebook.Fact(state.ID); rulebook.Find(r.States, id) == nil {
				r.States = append(r.States, &rulebook.StateRule{Item: rulebook.Item[rulebook.Fact]{ID: id, Origin: t.Origin}, Optional: t.Optional, Open: t.Open})
			}
		}
	}
}

func eachOptional(r *rulebook.Rules, visit func(section, id string, o *rulebook.Optional)) {
	for _, s := range r.Stats {
		visit("stat", string(s.ID), &s.Optional)
	}
	for _, s := range r.Specials {
		visit("special", string(s.ID), &s.Optional)
	}
	for _, s := range r.States {
		visit("state", string(s.ID), &s.Optional)
	}
	for _, t := range r.Tracks {
		visit("track", string(t.ID), &t.Optional)
	}
	for _, b := range r.Bags {
		visit("bag", string(b.ID), &b.Optional)
	}
	for _, a := range r.Actions {
		visit("action", string(a.ID), &a.Optional)
	}
}

// learn compiles the written rules, and has the rest of the checks go by the game that they make.
func (c *checker) learn() {
	if c.book == nil || !c.r.HasWritten() {
		return
	}
	if !c.fresh() && c.book.For(c.r).Written != nil {
		c.book = c.book.For(c.r)
		return
	}
	var faults []terms.Fault
	c.book, faults = steps.Compile(c.book, c.r)
	for _, f := range faults {
		c.AddWithin(c.root.Follow(f.At...), f.Offset, f.Cause)
	}
	for _, kind := range c.book.Duties {
		c.duties = append(c.duties, kind.ID)
	}
}

func (c *checker) written() {
	r := c.r
	each(c, c.root.Get("stat"), r.Stats, func(_ node, s *rulebook.Stat) *rulebook.Item[rulebook.StatID] { return &s.Item })
	each(c, c.root.Get("special"), r.Specials, func(_ node, s *rulebook.Special) *rulebook.Item[rulebook.Fact] { return &s.Item })
	each(c, c.root.Get("state"), r.States, func(_ node, s *rulebook.StateRule) *rulebook.Item[rulebook.Fact] { return &s.Item })
	each(c, c.root.Get("die"), r.Dice, func(_ node, d *rulebook.Die) *rulebook.Item[rulebook.Face] { return &d.Item })
	each(c, c.root.Get("bag"), r.Bags, func(_ node, b *rulebook.Bag) *rulebook.Item[rulebook.BagID] { return &b.Item })
	each(c, c.root.Get("track"), r.Tracks, func(at node, t *rulebook.Track) *rulebook.Item[rulebook.TrackID] {
		each(c, at.Get("modifier"), t.Modifiers, func(at node, m *rulebook.TrackModifier) *rulebook.Item[string] {
			return c.modifier(at, &m.ModifierRule, "value", "times")
		})
		return &t.Item
	})
	each(c, c.root.Get("action"), r.Actions, func(at node, a *rulebook.Action) *rulebook.Item[rulebook.Verb] {
		each(c, at.Get("input"), a.Inputs, func(_ node, in *rulebook.Input) *rulebook.Item[string] { return &in.Item })
		for i, step := range a.Steps {
			each(c, at.Get("step").At(i).Get("modifier"), step.Modifiers, func(at node, m *rulebook.StepModifier) *rulebook.Item[string] {
				return c.modifier(at, &m.ModifierRule, "value", "dice", "times")
			})
		}
		return &a.Item
	})
	if !c.fresh() {
		return
	}
	eachOptional(r, func(section, id string, o *rulebook.Optional) {
		at := c.root.Follow(section, id, "option")
		if o.Option != "" && at.Given() && known(c, at, "option", o.Option, rulebook.Keys(r.Options)) &&
			!slices.Contains(rulebook.Find(r.Options, o.Option).Values, "true") {
			c.Add(at, `the option %s must have "true" among its values`, o.Option)
		}
	})
	for _, t := range r.Troops {
		c.profile(c.root.Follow("troop", string(t.ID)), t.Profile)
	}
	for _, g := range r.Grades {
		c.profile(c.root.Follow("grade", string(g.ID)), g.Profile)
	}
}

func (c *checker) profile(at node, p rulebook.Profile) {
	for _, stat := range p.Stats {
		known(c, at.Follow("stats", stat.ID), "stat", rulebook.StatID(stat.ID), rulebook.Keys(c.r.Stats))
	}
	allKnown(c, at.Get("special"), "special rule", p.Special, rulebook.Keys(c.r.Specials))
}

// checkOptions finds what would be left naming something that is gone, in a game with some of the options off.
func checkOptions(problems *tomlfile.Problems, root node, r *rulebook.Rules, book *engine.Book) {
	options := r.WrittenOptions()
	if len(options) == 0 {
		return
	}
	for _, only := range append([]rulebook.OptionID{""}, options...) {
		var need rulebook.OptionID
		if only != "" {
			need = rulebook.Find(r.Options, only).Needs["true"]
		}
		off := slices.DeleteFunc(slices.Clone(options), func(id rulebook.OptionID) bool { return id == only || id == need })
		some := r.Keeping(func(id rulebook.OptionID) bool { return !slices.Contains(off, id) })
		_, faults := steps.Compile(book, some)
		for _, f := range faults {
			problems.AddWithin(root.Follow(f.At...), f.Offset, fmt.Sprintf("this names something that is not in a game with %s off: put both under one option", wording.And(off)))
		}
		if len(faults) > 0 {
			return
		}
		if found, ok := errors.AsType[tomlfile.Errors](Check(some, book)); ok {
			problems.Add(root.Follow(strings.Split(found[0].Key, ".")...), "with %s off: %s", wording.And(off), found[0].Cause)
			return
		}
	}
}

// shed drops the bundled options that bring written rules, with those rules, if wanted says so of them. A file that
// was written before there were any must load as it did, though it leaves them out or takes away what they name.
func (a *assembly) shed(root node, wanted func(option node) bool) {
	for _, section := range writtenSections {
		for _, item := range root.GetLoosely(section).Entries() {
			under := item.GetLoosely("option")
			if option := root.GetLoosely("option").GetLoosely(under.Text()); under.Given() && under.File() == a.bundled && wanted(option) {
				item.Drop()
				if option.File() == a.bundled {
					option.Drop()
				}
			}
		}
	}
}

// fillForActions gives a game whose actions have no use for morale tests or rallies a plain one of each.
func fillForActions(root node) {
	actions := root.GetLoosely("action")
	if !actions.IsTable() {
		return
	}
	if actions.GetLoosely("melee").Given() && root.Follow("table", "melee").File() != root.File() {
		root.Follow("table", "melee").Drop()
	}
	tables := root.GetLoosely("table")
	if !tables.IsTable() || tables.GetLoosely("morale").Given() {
		return
	}
	for _, table := range builtIn(defaults, "defaults/tests.toml").Get("table").Entries() {
		if !actions.GetLoosely(table.Key()).Given() && !tables.GetLoosely(table.Key()).Given() {
			tables.Put(table)
		}
	}
}
