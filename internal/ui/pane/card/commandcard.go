package card

import (
	"cmp"
	"fmt"
	"slices"

	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/speech"
	"s7tui/internal/ui/kit"
	"s7tui/internal/view"
	"s7tui/internal/wording"
)

func (c *Pane) commandCard(id forces.BrigadeID, w int) [][]string {
	b := c.View.Brigade(id)
	pending := ""
	if b.Pending.Task != "" {
		pending = fmt.Sprintf("%s, from turn %d", b.Pending, b.Pending.From)
	}
	return [][]string{
		c.intention(b.Side, id, w),
		slices.Concat(
			c.Field("Army", string(b.Side), w, c.Plain),
			c.Field("Morale", string(b.Spirit), w, c.SpiritStyle(b.Spirit)),
			c.plainLines(b.Lines, w), c.generals(b.Side, id, w)),
		slices.Concat(c.Field("Order", b.Order.String(), w, c.Plain), c.Field("Sent", pending, w, c.Plain)),
	}
}

func (c *Pane) armyCard(side forces.Side, w int) [][]string {
	army := c.View.Army(side)
	var objectives, verdict []string
	for _, o := range c.View.Objectives() {
		objectives = append(objectives, c.Field("Objective", o.String(), w, c.Plain)...)
	}
	for _, t := range c.View.Trophies() {
		if t.Side == side {
			objectives = append(objectives, c.Field("Trophy", t.Text+", "+wording.Plural(t.Points, "point"), w, c.Plain)...)
		}
	}
	if v, ok := c.View.Verdict(); ok {
		label := "So far"
		if v.Decided {
			label = "Verdict"
		}
		verdict = c.Field(label, v.String(), w, c.Plain)
	}
	standing := slices.Concat(c.Field("Morale", army.State(), w, c.SpiritStyle(army.Spirit)), c.plainLines(army.Lines, w), c.generals(side, 0, w))
	return [][]string{standing, c.intention(side, 0, w), objectives, verdict}
}

func (c *Pane) generalCard(g view.General, w int) [][]string {
	state, with := c.Field("State", "in command", w, c.Plain), "no unit"
	if g.Fate != "" {
		state, with = c.Field("State", string(g.Fate), w, c.Bad), ""
	}
	if g.With != 0 {
		with = c.UnitName(g.With)
	}
	var others []string
	for _, other := range c.View.Generals() {
		if other.ID != g.ID && other.Side == g.Side && other.Brigade == g.Brigade && other.Fate == "" {
			others = append(others, c.Field("Now led by", other.Name, w, c.Plain)...)
		}
	}
	command := c.View.Brigade(g.Brigade)
	return [][]string{
		slices.Concat(state, c.Field("Rating", string(g.Rating), w, c.Plain), c.Field("With", with, w, c.Plain), c.Field("Number", fmt.Sprint(g.ID), w, c.Plain)),
		slices.Concat(c.Field("Command", cmp.Or(command.Path, "the "+string(g.Side)+" army"), w, c.Plain), others,
			c.Field("Morale", string(command.Spirit), w, c.SpiritStyle(command.Spirit)), c.Field("Order", command.Order.String(), w, c.Plain)),
	}
}

func (c *Pane) generals(side forces.Side, command forces.BrigadeID, w int) (lines []string) {
	for _, g := range c.View.Generals() {
		if g.Side != side || g.Brigade != command || g.Fate == forces.Relieved {
			continue
		}
		with := ""
		if g.With != 0 {
			with = "with " + c.UnitName(g.With)
		}
		lines = append(lines, c.Field("General", kit.Joined(", ", g.Name, string(g.Rating), string(g.Fate), with), w, c.Plain)...)
	}
	return lines
}

// intention is what the solo opponent has decided for a command.
func (c *Pane) intention(side forces.Side, id forces.BrigadeID, w int) []string {
	return c.plainLines(c.View.Intention(side, id), w)
}

func (c *Pane) plainLines(fields []speech.Field, w int) (lines []string) {
	for _, f := range fields {
		lines = append(lines, c.Field(f.Label, f.Text, w, c.Plain)...)
	}
	return lines
}
