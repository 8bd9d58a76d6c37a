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

// Answer is what the table says that it rolled or drew.
type Answer struct {
	Values []string
	Total  bool // the one value is what several dice came to
}

// ReadAnswer reads the reply to a question for dice or a card. Digits may be run together, as 35 is for a 3 and a 5,
// unless they could be meant for a total.
func ReadAnswer(wanted *luck.MissingLuck, typed string) Answer {
	const teens = 19
	a, dice := Answer{Values: strings.FieldsFunc(typed, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })}, wanted.Dice
	if len(a.Values) != 1 || dice.Count < 2 {
		return a
	}
	n, numbered := whole(a.Values[0])
	together := len(a.Values[0]) == dice.Count && dice.Sides < 10 && !slices.ContainsFunc(wanted.Faces, func(f rulebook.Face) bool { return len(f) > 1 })
	switch {
	case wanted.Added && numbered && (!together || n <= max(teens, dice.Count*dice.Sides)):
		a.Total = true
	case together:
		a.Values = strings.Split(a.Values[0], "")
	}
	return a
}

// WithLuck is a line with the table's answer to what it lacked, after any dice or cards already there.
func WithLuck(line string, wanted *luck.MissingLuck, typed string) string {
	answer, param := ReadAnswer(wanted, typed), rollParam
	if wanted.Dice.Count == 0 {
		param = cardParam
	} else if answer.Total {
		param = totalParam
	}
	values, list := strings.Join(answer.Values, ","), strings.Fields(line)
	gives := func(word string, p engine.Arg) bool {
		return strings.HasPrefix(strings.ToLower(word), string(p.Name)+"=")
	}
	for i, word := range slices.Backward(list) {
		if gives(word, param) {
			list[i] += "," + values
			return strings.Join(list, " ")
		}
		if param.Name != cardParam.Name && (gives(word, rollParam) || gives(word, totalParam)) {
			break // dice and totals are used in the order of the line
		}
	}
	end := len(list)
	if end > 1 && strings.EqualFold(list[end-1], force) {
		end--
	}
	return strings.Join(slices.Insert(list, end, string(param.Name)+"="+values), " ")
}

// The parameters that every verb takes: what the players rolled or drew themselves.
var (
	rollParam  = engine.Arg{Name: "roll", Kind: engine.KindCount, Help: "the dice that you rolled, as in roll=3,5"}
	cardParam  = engine.Arg{Name: "card", Kind: engine.KindCard, Help: "the cards that you drew, as in card=7h"}
	valueParam = engine.Arg{Name: "value", Kind: engine.KindCount, Help: "the number on a home-made card, as in value=2"}
	totalParam = engine.Arg{Name: "total", Kind: engine.KindCount, Help: "what your dice add up to, as in total=9"}
	luckParams = []engine.Arg{rollParam, totalParam, cardParam, valueParam}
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
		case ok && param.Name == totalParam.Name && n <= largest:
			typed.Totals = append(typed.Totals, luck.Total{Sum: n, After: len(typed.Dice)})
		case !ok || n > largestLuck:
			return fmt.Errorf("%s is not a number from 0 to %d: give %s", word{raw: item}, largestLuck, param.Help)
		case param.Name == rollParam.Name:
			typed.Dice = append(typed.Dice, n)
		default:
			typed.Values = append(typed.Values, n)
		}
	}
	if max(len(typed.Dice), len(typed.Cards), len(typed.Values), len(typed.Faces), len(typed.Totals)) > mostLuck {
		return fmt.Errorf("%s= is past the limit of %d in one entry", param.Name, mostLuck)
	}
	return nil
}
