package entry

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"s7tui/internal/engine"
)

const (
	largest     = 1_000_000 // far past any table or army, and far short of an overflow
	largestLuck = 99
	cmPerInch   = 2.54
)

var (
	numeral   = regexp.MustCompile(`^([-+−]?)(?:(\d*)([¼½¾])|(\d*[.,]\d+|\d+))(.*)$`)
	fractions = map[string]float64{"¼": 0.25, "½": 0.5, "¾": 0.75}
	measures  = map[string]string{"cm": "cm", "in": "in", `"`: "in", "”": "in", "″": "in", "''": "in"}
	bands     = []engine.Band{engine.Short, engine.Long}
)

// whole reads bare digits. A number too long to hold comes back as the largest int.
func whole(s string) (int, bool) {
	if s == "" || strings.ContainsFunc(s, func(r rune) bool { return r < '0' || r > '9' }) {
		return 0, false
	}
	n, _ := strconv.Atoi(s)
	return n, true
}

// decimal reads a number and returns what follows it.
func decimal(s string) (n float64, suffix string, ok bool) {
	m := numeral.FindStringSubmatch(strings.ToLower(s))
	if m == nil {
		return 0, "", false
	}
	n, _ = strconv.ParseFloat("0"+strings.Replace(m[2]+m[4], ",", ".", 1), 64) // an overflow fails the size check
	n += fractions[m[3]]
	if m[1] != "" && m[1] != "+" && n != 0 {
		n = -n
	}
	return n, m[5], true
}

func sized(w word, n float64) error {
	if n > largest || n < -largest {
		return fmt.Errorf("%s is past the limit of %d", w, largest)
	}
	return nil
}

func count(w word) (float64, error) {
	n, ok := whole(w.raw)
	if !ok {
		return 0, misfitf(w, nil, "%s is not a whole number of 0 or more", w)
	}
	return float64(n), sized(w, float64(n))
}

func number(w word) (float64, error) {
	n, suffix, ok := decimal(w.raw)
	if !ok || suffix != "" && suffix != "°" && suffix != "º" {
		return 0, misfitf(w, nil, "%s is not a number", w)
	}
	return n, sized(w, n)
}

// length reads a measure into the rule set's unit.
func length(w word, unit string) (engine.Distance, error) {
	n, suffix, ok := decimal(w.raw)
	given := measures[suffix]
	switch {
	case !ok || suffix != "" && given == "":
		return 0, misfitf(w, nil, "%s is not a distance such as 4 or 4.5", w)
	case n < 0:
		return 0, fmt.Errorf("%s is not a distance: it is below 0", w)
	case given == "in" && unit == "cm":
		n *= cmPerInch
	case given == "cm" && unit == "in":
		n /= cmPerInch
	}
	return engine.Distance(n), sized(w, n)
}

func span(w word, unit string) (engine.Span, error) {
	if band, ok := spelt(w, bands); ok {
		return engine.Span{Given: true, Band: band}, nil
	}
	d, err := length(w, unit)
	if asMisfit(err) != nil {
		err = misfitf(w, engine.Strings(bands), "%s is not a distance such as 4.5, short or long", w)
	}
	return engine.Span{Given: true, Length: d}, err
}

// The parameters that every verb takes: what the players rolled or drew themselves.
var (
	rollParam  = engine.Arg{Name: "roll", Kind: engine.KindCount, Help: "the dice that you rolled, as in roll=3,5"}
	cardParam  = engine.Arg{Name: "card", Kind: engine.KindCard, Help: "the cards that you drew, as in card=7h"}
	valueParam = engine.Arg{Name: "value", Kind: engine.KindCount, Help: "the number on a home-made card, as in value=2"}
	luckParams = []engine.Arg{rollParam, cardParam, valueParam}
)

// addLuck appends the list after roll=, card= or value=.
func addLuck(luck *engine.Luck, param engine.Arg, list word) error {
	for item := range strings.SplitSeq(list.raw, ",") {
		n, ok := whole(item)
		switch {
		case item == "":
			return fmt.Errorf("%s= has a comma with nothing beside it: give %s, with no spaces", param.Name, param.Help)
		case param.Name == cardParam.Name:
			card, err := engine.ParseCard(item)
			if err != nil {
				return err
			}
			luck.Cards = append(luck.Cards, card)
		case !ok || n > largestLuck:
			return fmt.Errorf("%s is not a number from 0 to %d: give %s", word{raw: item}, largestLuck, param.Help)
		case param.Name == rollParam.Name:
			luck.Dice = append(luck.Dice, n)
		default:
			luck.Values = append(luck.Values, n)
		}
	}
	if max(len(luck.Dice), len(luck.Cards), len(luck.Values)) > engine.MaxDice {
		return fmt.Errorf("%s= is past the limit of %d in one entry", param.Name, engine.MaxDice)
	}
	return nil
}
