package format1

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/speech"
	"s7tui/internal/text"
)

// Phrases is a result's sentence with the units that each part speaks of. The first release did not record them, so
// its results are cut into sentences and read for unit numbers.
func Phrases(s *engine.State, r *engine.Result) speech.Sentence {
	if recorded(r) {
		return r.Text
	}
	return sentencesWith(s, r, "")
}

// sentencesWith reads those of an old result's sentences that hold some text.
func sentencesWith(s *engine.State, r *engine.Result, held string) (said speech.Sentence) {
	for _, p := range r.Text {
		parts := []string{p.Text}
		if p.Else == "" && strings.Contains(p.Text, held) {
			parts = text.Sentences(p.Text)
		}
		for _, part := range parts {
			if strings.Contains(part, held) {
				p.Text, p.Units = part, unitsIn(s, part, r.Units)
				said = append(said, p)
			}
		}
	}
	return said
}

// About is the part of Phrases that speaks of one unit to a seat. It reads only what has the unit's number in it.
func About(s *engine.State, r *engine.Result, id forces.UnitID, seat forces.Seat) speech.Sentence {
	if recorded(r) {
		return r.Text.About(id, seat)
	}
	return sentencesWith(s, r, strconv.Itoa(int(id))).About(id, seat)
}

func recorded(r *engine.Result) bool {
	return slices.ContainsFunc(r.Text, func(p speech.Phrase) bool { return p.Units != nil })
}

// figure is a number, with whatever comes before it that shows that it counts something.
var figure = regexp.MustCompile(`(?i)(turn |entry |counter |general |draws |inflicts |morale |cohesion |[#/.])?\b(\d+)`)

// unitsIn lists which of some units a sentence of the first release names.
func unitsIn(s *engine.State, sentence string, among []forces.UnitID) (named []forces.UnitID) {
	words := s.Rules.Words
	measures := []string{" " + words.Strength, " " + words.Distance, `"`, "°", "%", "/", " counter", " gun", " point", " unit", " card"}
	if words.OneStrength != "" {
		measures = append(measures, " "+words.OneStrength)
	}
	for _, at := range figure.FindAllStringSubmatchIndex(sentence, -1) {
		n, _ := strconv.Atoi(sentence[at[4]:at[5]]) // one too long to read is no unit's
		u, rest := s.Unit(forces.UnitID(n)), sentence[at[5]:]
		if u == nil || !slices.Contains(among, u.ID) {
			continue
		}
		counts := at[2] >= 0 || slices.ContainsFunc(measures, func(measure string) bool { return beginsWith(rest, measure) })
		if !counts || strings.HasPrefix(rest, " "+u.Name) {
			named = append(named, u.ID)
		}
	}
	return named
}

// beginsWith reports whether text begins with a measure or its plural, and not with a longer word such as "into".
func beginsWith(text, measure string) bool {
	rest, found := strings.CutPrefix(text, measure)
	next, _ := utf8.DecodeRuneInString(strings.TrimPrefix(rest, "s"))
	return found && !unicode.IsLetter(next)
}
