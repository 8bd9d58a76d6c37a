package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/engine/generic"
	"s7tui/internal/game"
)

const sentencesInParagraph = 6

// Turn is one turn of the battle, in words.
type Turn struct {
	N          int
	Standing   string
	Paragraphs []string
}

// Turns tells the battle.
func (a *AfterAction) Turns() (turns []Turn) {
	namesakes := map[string]int{}
	for _, army := range a.Armies {
		for _, u := range army.Units {
			namesakes[u.Name]++
		}
	}
	for i, c := range a.Chapters[1:] {
		n := narrator{namesakes: namesakes}
		var fighting []string
		closing := []string{cost(a.Chapters[i], c)}
		for _, e := range gather(c.Events) {
			if e.Kind >= game.Claimed {
				closing = append(closing, n.sentence(e))
			} else {
				fighting = append(fighting, n.sentence(e))
			}
		}
		t := Turn{N: c.Turn, Standing: standing(c)}
		paragraphs := max(1, (len(fighting)+sentencesInParagraph-1)/sentencesInParagraph)
		for part := range slices.Chunk(fighting, max(1, (len(fighting)+paragraphs-1)/paragraphs)) {
			t.Paragraphs = append(t.Paragraphs, strings.Join(part, " "))
		}
		if last := strings.TrimSpace(strings.Join(closing, " ")); last != "" || fighting == nil {
			t.Paragraphs = append(t.Paragraphs, cmp.Or(last, "Nothing of note happened."))
		}
		turns = append(turns, t)
	}
	return turns
}

func standing(c game.Chapter) string {
	var parts []string
	for _, army := range c.Armies {
		if army.Percent == nil {
			parts = append(parts, fmt.Sprintf("%s %s", army.Side, army.Spirit))
		} else {
			parts = append(parts, fmt.Sprintf("%s %d%%, %s", army.Side, *army.Percent, army.Spirit))
		}
	}
	return strings.Join(parts, " · ")
}

func cost(before, after game.Chapter) string {
	var parts []string
	for i, army := range after.Armies {
		switch lost := army.MenLost - before.Armies[i].MenLost; {
		case lost == 1:
			parts = append(parts, fmt.Sprintf("the %s one man", army.Side))
		case lost > 1:
			parts = append(parts, fmt.Sprintf("the %s %d men", army.Side, lost))
		}
	}
	if parts == nil {
		return ""
	}
	return "The turn cost " + engine.And(parts) + "."
}

// episode is the events that make one sentence: a charge with its melee and any rout, or like things side by side.
type episode struct {
	game.Event
	names              []string
	charged            bool
	overtaken          bool // a charge that is told with its melee
	routed, wereRouted bool
}

func shares(a, b []game.Actor) bool {
	return slices.ContainsFunc(a, func(x game.Actor) bool { return slices.Contains(b, x) })
}

func gather(events []game.Event) []*episode {
	var all []*episode
	open := map[engine.UnitID]*episode{} // charges that have not come to blows, by target
	for _, e := range events {
		next, last := &episode{Event: e, names: []string{e.Name}, charged: e.Kind == game.Charged}, &episode{}
		if len(all) > 0 {
			last = all[len(all)-1]
		}
		next.Units = slices.Clip(e.Units)
		switch e.Kind {
		case game.Charged:
			if c := open[e.Foes[0].ID]; c != nil && c.Reaction == e.Reaction && !shares(c.Units, e.Units) {
				c.Units = slices.Concat(c.Units, e.Units)
				continue
			}
			open[e.Foes[0].ID] = next
		case game.Fought:
			if c := next.follows(open); c != nil {
				delete(open, c.Foes[0].ID)
				c.overtaken = true
			}
		case game.FellShort, game.GeneralFell, game.ArmyChanged, game.Conceded:
		default:
			if e.Kind == game.Routed && (last.Kind == game.Fought || last.charged) && last.endsIn(e.Units[0]) {
				continue
			}
			if last.Kind == e.Kind && last.Side == e.Side && last.Spirit == e.Spirit && !shares(last.Units, e.Units) {
				last.Units, last.names = append(last.Units, e.Units...), append(last.names, e.Name)
				continue
			}
		}
		all = append(all, next)
	}
	return slices.DeleteFunc(all, func(e *episode) bool { return e.overtaken })
}

// follows finds the charge that led to a melee, and makes the melee its sequel, told from the charger's side.
func (e *episode) follows(open map[engine.UnitID]*episode) *episode {
	for _, target := range slices.Concat(e.Foes, e.Units) {
		c := open[target.ID]
		if c == nil || !shares(c.Units, slices.Concat(e.Units, e.Foes)) {
			continue
		}
		if c.Side != e.Side {
			reverse := map[engine.Outcome]engine.Outcome{generic.Won: generic.Lost, generic.Lost: generic.Won}
			e.Side, e.Units, e.Foes, e.Outcome = c.Side, e.Foes, e.Units, cmp.Or(reverse[e.Outcome], e.Outcome)
		}
		e.charged, e.Reaction = true, c.Reaction
		return c
	}
	return nil
}

// endsIn takes in the rout of a lone attacker who did not win, or of a lone defender who lost.
func (e *episode) endsIn(routed game.Actor) bool {
	alone := []game.Actor{routed}
	switch {
	case e.routed || e.wereRouted:
		return false
	case e.Outcome == generic.Won:
		e.routed = slices.Equal(e.Foes, alone)
	default:
		e.wereRouted = slices.Equal(e.Units, alone)
	}
	return e.routed || e.wereRouted
}

// narrator names the side only when it turns from one to the other.
type narrator struct {
	namesakes map[string]int
	side      engine.Side
}

func (n *narrator) list(units []game.Actor) string {
	names := make([]string, len(units))
	for i, u := range units {
		if names[i] = u.Name; n.namesakes[u.Name] > 1 {
			names[i] = fmt.Sprintf("%s (%d)", u.Name, u.ID)
		}
	}
	return engine.And(names)
}

var (
	spiritWords = map[engine.Spirit]string{engine.Firm: "steadied", engine.Wavering: "wavered", engine.Broken: "broke"}
	fateWords   = map[game.EventKind]string{
		game.Routed: "broke and ran", game.Rallied: "rallied", game.Destroyed: "had no men left",
		game.Left: "left the field", game.Arrived: "reached the field",
	}
	reactionWords = map[engine.Reaction]string{
		engine.StandAndFire: "came under fire", engine.FormSquare: "met a square",
		engine.CounterCharge: "met a counter-charge", engine.Evade: "forced an evasion",
	}
)

func (n *narrator) sentence(e *episode) string {
	switch e.Kind {
	case game.GeneralFell:
		return fmt.Sprintf("The %s general %s was %s.", e.Side, e.Name, e.Outcome)
	case game.Claimed:
		return fmt.Sprintf("The %s took %s.", e.Side, engine.And(e.names))
	case game.CommandChanged:
		noun := "command"
		if len(e.names) > 1 {
			noun += "s"
		}
		return fmt.Sprintf("The %s %s %s %s.", e.Side, noun, engine.And(e.names), spiritWords[e.Spirit])
	case game.ArmyChanged:
		return fmt.Sprintf("The %s army %s.", e.Side, spiritWords[e.Spirit])
	case game.Conceded:
		return fmt.Sprintf("The %s gave up the battle.", e.Side)
	}
	lead := ""
	if n.side != e.Side {
		n.side, lead = e.Side, fmt.Sprintf("On the %s side, ", e.Side)
	}
	return fmt.Sprintf("%s%s %s.", lead, n.list(e.Units), cmp.Or(fateWords[e.Kind], n.attack(e)))
}

func (n *narrator) attack(e *episode) string {
	deeds := []string{"closed with " + n.list(e.Foes)}
	if e.charged || e.Kind == game.FellShort {
		deeds[0] = "charged " + n.list(e.Foes)
	}
	if met, ok := reactionWords[e.Reaction]; ok {
		deeds = append(deeds, met)
	}
	switch {
	case e.Kind == game.FellShort:
		return deeds[0] + " but fell short"
	case e.routed:
		deeds = append(deeds, "put the enemy to flight")
	case e.wereRouted && e.Kind == game.Charged:
		deeds = append(deeds, "broke before contact")
	case e.wereRouted:
		deeds = append(deeds, "broke in the melee")
	case e.Outcome == generic.Won:
		deeds = append(deeds, "won the melee")
	case e.Outcome == generic.Lost:
		deeds = append(deeds, "came off worse")
	case e.Outcome == generic.Drawn:
		deeds = append(deeds, "fought to a draw")
	}
	return engine.And(deeds)
}
