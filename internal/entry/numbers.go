package entry

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"s7tui/internal/rulebook"
	"s7tui/internal/wording"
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
	bands     = []rulebook.Band{rulebook.Short, rulebook.Long}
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
func length(w word, unit string) (rulebook.Distance, error) {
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
	return rulebook.Distance(n), sized(w, n)
}

func span(w word, unit string) (rulebook.Span, error) {
	if band, ok := spelledOut(w, bands); ok {
		return rulebook.Span{Given: true, Band: band}, nil
	}
	d, err := length(w, unit)
	if asMisfit(err) != nil {
		err = misfitf(w, wording.Strings(bands), "%s is not a distance such as 4.5, short or long", w)
	}
	return rulebook.Span{Given: true, Length: d}, err
}
