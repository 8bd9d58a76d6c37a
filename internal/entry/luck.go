package entry

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"s7tui/internal/engine"
	"s7tui/internal/engine/luck"
	"s7tui/internal/rulebook"
	"s7tui/internal/text"
)

// WithLuck is a line with the table's answer to what it lacked in its roll= or card=, after any already there.
func WithLuck(line string, wanted *luck.MissingLuck, answer string) string {
	values := strings.FieldsFunc(answer, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
	key := string(rollParam.Name) + "="
	if dice := wanted.Dice; dice.Count == 0 {
		key = string(cardParam.Name) + "="
	} else if len(values) == 1 && len(values[0]) == dice.Count && dice.Sides < 10 && !slices.ContainsFunc(wanted.Faces, func(f rulebook.Face) bool { return len(f) > 1 }) {
		values = strings.Split(values[0], "") // "35" can only be a 3 and a 5
	}
	answer, typed := strings.Join(values, ","), strings.Fields(line)
	for i, word := range typed {
		if strings.HasPrefix(strings.ToLower(word), key) {
			typed[i] += "," + answer
			return strings.Join(typed, " ")
		}
	}
	if last := len(typed) - 1; last > 0 && strings.EqualFold(typed[last], force) {
		return strings.Join(append(typed[:last], key+answer, force), " ")
	}
	return strings.Join(append(typed, key+answer), " ")
}

// The parameters that every verb takes: what the players rolled or drew themselves.
var (
	rollParam  = engine.Arg{Name: "roll", Kind: engine.KindCount, Help: "the dice that you rolled, as in roll=3,5"}
	cardParam  = engine.Arg{Name: "card", Kind: engine.KindCard, Help: "the cards that you drew, as in card=7h"}
	valueParam = engine.Arg{Name: "value", Kind: engine.KindCount, Help: "the number on a home-made card, as in value=2"}
	luckParams = []engine.Arg{rollParam, cardParam, valueParam}
)

// mostLuck is the most dice in one entry: a large melee's hits, rerolls and saves.
const mostLuck = 4 * rulebook.MaxDice

// isFace reports whether an item is a word on one of a rule set's own dice, or a card from one of its bags.
func isFace(r *rulebook.Rules, param engine.Arg, item string) bool {
	if param.Name == cardParam.Name {
		_, err := luck.ParseCard(item)
		return len(r.Bags) > 0 && (r.Deck == nil || err != nil)
	}
	_, numbered := whole(item)
	return param.Name == rollParam.Name && !numbered && len(r.Dice) > 0
}

// addLuck appends the list after roll=, card= or value=.
func addLuck(r *rulebook.Rules, typed *luck.Luck, param engine.Arg, list word) error {
	for item := range strings.SplitSeq(list.raw, ",") {
		n, ok := whole(item)
		switch {
		case item == "":
			return fmt.Errorf("%s= has a comma with nothing beside it: give %s, with no spaces", param.Name, param.Help)
		case isFace(r, param, item):
			typed.Faces = append(typed.Faces, rulebook.Face(text.Slug(text.Clean(item))))
		case param.Name == cardParam.Name:
			card, err := luck.ParseCard(item)
			if err != nil {
				return err
			}
			typed.Cards = append(typed.Cards, card)
		case !ok || n > largestLuck:
			return fmt.Errorf("%s is not a number from 0 to %d: give %s", word{raw: item}, largestLuck, param.Help)
		case param.Name == rollParam.Name:
			typed.Dice = append(typed.Dice, n)
		default:
			typed.Values = append(typed.Values, n)
		}
	}
	if max(len(typed.Dice), len(typed.Cards), len(typed.Values), len(typed.Faces)) > mostLuck {
		return fmt.Errorf("%s= is past the limit of %d in one entry", param.Name, mostLuck)
	}
	return nil
}
