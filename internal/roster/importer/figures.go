package importer

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"s7tui/internal/roster"
	"s7tui/internal/tomlfile"
)

// size is how large a unit is said to be.
type size struct {
	men, strength, guns int
	bases               int
	bare                int // a figure that does not say what it counts
	calibre             roster.Calibre
}

func (s size) given() bool { return s.men+s.strength+s.guns+s.bases+s.bare > 0 }

const (
	roughly = `(?:\b(?:circa|ca?|approx|approximately|about|some|env)\.? ?|[~≈] ?)?`
	grouped = `\d{1,3}(?:[,.'’]\d{3})+|[1-9] \d{3}`
	pounder = `(\d{1,2})[ -]?(?:pdrs?|prs?|lbs?|pounders?)\b\.?`
)

var (
	footnote = pattern(`\[[^\]]*\]|[*†‡¹²³⁴-⁹⁰]+`)
	aside    = pattern(`\([^)]*\)`)
	figure   = pattern(`(?i)^` + roughly + `(` + grouped + `|\d{1,3}(?: \d{3})+|\d+)(?:[.,]00?)?[.?+]?$`)
	measure  = pattern(`(?i)` + roughly + `\b(` + grouped + `|\d+) ?(?:(men|bayonets|sabres|sabers|all ranks|hommes|mann)|` +
		`(bases?|stands?)|(sps?|figures?|figs?|points?)|(guns?|pieces?|cannons?|howitzers?))\b`)
	pieces  = pattern(`(?i)\b(\d+)(?: ?[x×] ?| )` + pounder + `(?: guns?)?`)
	weight  = pattern(`(?i)\b` + pounder)
	nothing = set("", "-", "--", "–", "—", "n/a", "none", "nil", "null")
)

// number reads the digits of a figure, stopping short of overflow.
func number(digits string) (n int) {
	for _, c := range digits {
		if c >= '0' && c <= '9' && n <= tomlfile.MaxNumber {
			n = n*10 + int(c-'0')
		}
	}
	return n
}

func dropFootnotes(s string) string {
	if !strings.ContainsAny(s, "[*†‡¹²³⁴⁵⁶⁷⁸⁹⁰") {
		return s
	}
	return footnote().ReplaceAllString(s, "")
}

// cutMeasures takes out figures that say what they count, such as "4 bases", leaving mark in their place.
func cutMeasures(s, mark string) (found size, rest string) {
	if strings.ContainsAny(s, "pPlL") {
		s = pieces().ReplaceAllStringFunc(s, func(written string) string {
			m := pieces().FindStringSubmatch(written)
			found.guns, found.calibre = found.guns+number(m[1]), max(found.calibre, roster.Calibre(number(m[2])))
			return mark
		})
	}
	rest = measure().ReplaceAllStringFunc(s, func(written string) string {
		m := measure().FindStringSubmatch(written)
		for i, count := range []*int{&found.men, &found.bases, &found.strength, &found.guns} {
			if m != nil && m[i+2] != "" {
				*count += number(m[1])
			}
		}
		return mark
	})
	return found, rest
}

// readSize reads a cell that should hold figures and nothing else.
func readSize(cell string) (s size, ok bool) {
	if _, err := strconv.ParseUint(cell, 10, 64); err == nil || cell == "" {
		return size{bare: number(cell)}, true
	}
	if len(cell) > tomlfile.MaxName {
		return s, false
	}
	// A spreadsheet may save 1577 as 1.577E+03.
	if n, err := strconv.ParseFloat(cell, 64); err == nil && strings.ContainsAny(cell, "eE") && n >= 0 && n <= tomlfile.MaxNumber && n == math.Trunc(n) {
		return size{bare: int(n)}, true
	}
	s, rest := cutMeasures(dropFootnotes(cell), "")
	rest = strings.Trim(aside().ReplaceAllString(rest, ""), " ,;&'")
	if m := figure().FindStringSubmatch(rest); m != nil {
		s.bare = number(m[1])
		return s, true
	}
	return s, nothing[strings.ToLower(rest)] || s.given() && !strings.ContainsAny(rest, "0123456789")
}

// pattern compiles an expression when it is first used, so that starting a game does not wait for the importer's.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
