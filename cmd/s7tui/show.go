package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/luck"
	"s7tui/internal/engine/speech"
	"s7tui/internal/engine/verdict"
	"s7tui/internal/rulebook"
	"s7tui/internal/view"
	"s7tui/internal/wording"
)

func showCommand() *cobra.Command {
	return withSeat(withJSON(&cobra.Command{
		Use:   "show GAME [UNIT]",
		Short: "Print the order of battle, or one unit's card",
		Long:  "Print the order of battle and what is owed, or one unit's card. UNIT is a number or a piece of a name.",
		Args:  checkArgs(1, "GAME"),
		RunE: run(func(c *call, args []string) error {
			g, unit, err := c.read(args)
			if err != nil {
				return err
			}
			switch v := g.View(c.seat); {
			case c.json:
				c.encode(positionOf(v, unit), indented)
			case unit != 0:
				c.showCard(v, unit)
			default:
				c.showBattle(v)
			}
			return nil
		}),
	}))
}

// position is what show --json prints. It is made from the view alone, so two files with the same live entries
// print the same.
type position struct {
	Title      string                      `json:"title"`
	Rules      string                      `json:"rules"`
	Dice       forces.DiceMode             `json:"dice"`
	Turn       int                         `json:"turn"`
	Turns      int                         `json:"turns,omitempty"`
	Phase      rulebook.PhaseID            `json:"phase"`
	Weather    rulebook.Weather            `json:"weather,omitempty"`
	Next       engine.Step                 `json:"next"`
	Owed       []view.Owed                 `json:"owed"`
	YetToAct   []forces.UnitID             `json:"yet_to_act"`
	Sides      []view.Army                 `json:"sides"`
	Commands   []view.Brigade              `json:"commands"`
	Generals   []general                   `json:"generals"`
	Objectives []objective                 `json:"objectives"`
	Field      *ground                     `json:"field,omitempty"`
	Trophies   []verdict.Trophy            `json:"trophies,omitempty"`
	Verdict    *verdict.Verdict            `json:"verdict,omitempty"`
	Hands      map[forces.Side][]luck.Card `json:"hands,omitempty"`
	Units      []view.Unit                 `json:"units"`
	Card       []speech.Field              `json:"card,omitempty"` // of the one unit asked for
}

func positionOf(v *view.View, only forces.UnitID) position {
	p := position{
		Title: v.Title, Rules: v.Rules.ID, Dice: v.Dice, Turn: v.Turn, Turns: v.Turns, Phase: v.Phase.ID,
		Weather: v.Weather, Next: v.Next(), Owed: list(v.Owed()), Sides: list(v.Armies()),
		Commands: []view.Brigade{}, Generals: generalsOf(v), Objectives: objectivesOf(v), Field: groundOf(v),
		YetToAct: list(v.Waiting().Units), Trophies: v.Trophies(),
	}
	p.Hands = map[forces.Side][]luck.Card{}
	for _, army := range p.Sides {
		if hand := v.Hand(army.Side); len(hand) > 0 {
			p.Hands[army.Side] = hand
		}
	}
	for _, node := range v.Tree() {
		if node.Unit == 0 && node.Brigade != 0 {
			p.Commands = append(p.Commands, v.Brigade(node.Brigade))
		}
	}
	if verdict, ok := v.Verdict(); ok {
		verdict.Scores = list(verdict.Scores)
		p.Verdict = &verdict
	}
	if u, ok := v.Unit(only); ok {
		p.Units, p.Card = []view.Unit{u}, v.Card(only)
	} else {
		p.Units = list(slices.Collect(v.Units()))
	}
	return p
}

func (c *call) showBattle(v *view.View) {
	c.say("%s · %s · Turn %s · %s", v.Title, v.Rules.Name, v.TurnOf(), v.Phase.Title())
	c.table(orderOfBattle(v))
	c.say("")
	for _, o := range v.Objectives() {
		c.say("Objective: %s", o)
	}
	for _, army := range v.Armies() {
		if hand := v.Hand(army.Side); len(hand) > 0 {
			c.say("%s hand: %s", army.Side, strings.Trim(fmt.Sprint(hand), "[]"))
		}
	}
	for _, t := range v.Trophies() {
		c.say("Trophy: the %s side has taken %s", t.Side, t.Text)
	}
	for _, o := range v.Owed() {
		c.say("Owed: %s", o.Text)
	}
	if verdict, ok := v.Verdict(); ok && verdict.Decided {
		c.say("%s.", verdict)
	}
	next := v.Next()
	c.say("Next: %s (%s)", next.Text, strings.TrimSpace(next.Line))
}

func orderOfBattle(v *view.View) (rows [][]string) {
	for _, node := range v.Tree() {
		indent := strings.Repeat("  ", node.Depth)
		switch u, isUnit := v.Unit(node.Unit); {
		case isUnit:
			name := fmt.Sprintf("%s%d %s", indent, u.ID, u.Name)
			rows = append(rows, []string{name, strength(v, u), string(u.Formation), strings.Join(conditionWords(v, u), ", ")})
		case node.Brigade != 0:
			b := v.Brigade(node.Brigade)
			rows = append(rows, []string{indent + strings.TrimSuffix(b.Name+": "+b.Notes(), ": ")})
		default:
			heading := fmt.Sprintf("%s: %s", node.Side, v.Army(node.Side).Notes())
			rows = append(rows, []string{""}, []string{heading})
		}
	}
	return rows
}

func strength(v *view.View, u view.Unit) string {
	if u.Secrets == nil {
		return ""
	}
	return fmt.Sprintf("%d/%s", u.Strength, v.Rules.Points(u.Full))
}

// conditionWords is a unit's condition and markers, in words.
func conditionWords(v *view.View, u view.Unit) []string {
	if u.Secrets == nil {
		return v.Troubles(u)
	}
	return append(v.Troubles(u), wording.Strings(u.Markers)...)
}

func (c *call) showCard(v *view.View, id forces.UnitID) {
	u, _ := v.Unit(id)
	c.say("%d %s", u.ID, u.Name)
	var rows [][]string
	add := func(label, value string) {
		if value != "" {
			rows = append(rows, []string{"  " + label, value})
		}
	}
	add("Side", string(u.Side))
	add("Part of", u.Command)
	add("Type", v.Kind(u))
	if u.Secrets != nil {
		add("Strength", strength(v, u))
		add("Counters", counters(u.Counters))
	}
	add("Formation", v.Rules.Formation(u.Formation).Title())
	for _, line := range v.Lines(u) {
		add(line.Label, line.Text)
	}
	c.table(rows)
}

func counters(all []forces.Counter) string {
	var row strings.Builder
	for _, counter := range all {
		fmt.Fprintf(&row, "[%s]", strings.TrimSpace(fmt.Sprintf("%s %d", counter.Role, counter.Left)))
	}
	return row.String()
}
