package ui

import (
	"fmt"
	"slices"

	"s7tui/internal/engine"
)

func (c *card) commandCard(id engine.BrigadeID, w int) [][]string {
	b := c.view.Brigade(id)
	pending := ""
	if b.Pending.Task != "" {
		pending = fmt.Sprintf("%s, from turn %d", b.Pending, b.Pending.From)
	}
	return [][]string{
		c.intention(b.Side, id, w),
		slices.Concat(
			c.field("Army", string(b.Side), w, c.plain),
			c.field("Morale", string(b.Spirit), w, c.spirit(b.Spirit)),
			c.generals(b.Side, id, w)),
		slices.Concat(c.field("Order", b.Order.String(), w, c.plain), c.field("Sent", pending, w, c.plain)),
	}
}

func (c *card) armyCard(side engine.Side, w int) [][]string {
	var standing, objectives, verdict []string
	for _, army := range c.armies() {
		if army.Side != side {
			continue
		}
		morale := string(army.Spirit)
		if army.Percent != nil {
			morale += fmt.Sprintf(", %d%% still fighting", *army.Percent)
		}
		standing = c.field("Morale", morale, w, c.spirit(army.Spirit))
	}
	for _, o := range c.view.Objectives() {
		held := "unclaimed"
		if o.Holder != "" {
			held = "held by the " + string(o.Holder)
		}
		line := fmt.Sprintf("%s, %s: %s", o.Name, engine.Plural(o.Points, "point"), held)
		objectives = append(objectives, c.field("Objective", line, w, c.plain)...)
	}
	if v, ok := c.view.Verdict(); ok {
		label := "So far"
		if v.Decided {
			label = "Verdict"
		}
		verdict = c.field(label, v.Text+": "+v.Reason, w, c.plain)
	}
	return [][]string{append(standing, c.generals(side, 0, w)...), c.intention(side, 0, w), objectives, verdict}
}

func (c *card) generals(side engine.Side, of engine.BrigadeID, w int) (lines []string) {
	for _, g := range c.view.Generals() {
		if g.Side != side || g.Brigade != of {
			continue
		}
		with := ""
		if g.With != 0 {
			with = "with " + c.unitName(g.With)
		}
		lines = append(lines, c.field("General", joined(", ", g.Name, string(g.Rating), string(g.Fate), with), w, c.plain)...)
	}
	return lines
}
