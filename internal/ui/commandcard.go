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
	army := c.view.Army(side)
	var objectives, verdict []string
	for _, o := range c.view.Objectives() {
		objectives = append(objectives, c.field("Objective", o.String(), w, c.plain)...)
	}
	if v, ok := c.view.Verdict(); ok {
		label := "So far"
		if v.Decided {
			label = "Verdict"
		}
		verdict = c.field(label, v.String(), w, c.plain)
	}
	standing := slices.Concat(c.field("Morale", army.State(), w, c.spirit(army.Spirit)), c.generals(side, 0, w))
	return [][]string{standing, c.intention(side, 0, w), objectives, verdict}
}

func (c *card) generals(side engine.Side, command engine.BrigadeID, w int) (lines []string) {
	for _, g := range c.view.Generals() {
		if g.Side != side || g.Brigade != command {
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

// intention is what the solo opponent has decided for a command.
func (c *card) intention(side engine.Side, id engine.BrigadeID, w int) (lines []string) {
	for _, f := range c.view.Intention(side, id) {
		lines = append(lines, c.field(f.Label, f.Text, w, c.plain)...)
	}
	return lines
}
