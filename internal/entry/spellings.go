package entry

import (
	"slices"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/text"
	"s7tui/internal/wording"
)

// longestPhrase is the most words that are read as one, as in "form square if charged".
const longestPhrase = 4

// synonyms gives the entry language's word for one that the rule books or the program's own sentences use.
// It applies only where the word itself means nothing and its synonym is on offer.
var synonyms = map[string]string{
	"assault": "melee", "unformed": "disorder",
	"forwards": "forward", "backward": "back", "backwards": "back",
	"sideways": "side", "diagonal": "side", "diagonally": "side", "wheel": "turn",
	"effective": "short", "maximum": "long", "rear": "flank",
	"battalion-mass": "mass", "skirmish-order": "skirmish",
	"form-square": "square", "form-square-if-charged": "square-if-charged", "cic": "charge-if-charged",
	"defend": "hold", "retreat": "withdraw", "retire": "withdraw",
	"wood": "woods", "open-woods": "woods", "fieldwork": "earthwork", "field-work": "earthwork",
	"buildings": "building", "farmhouse": "building", "estate": "building", "inn": "building",
	"town": "building", "church": "building", "monastery": "building",
}

// meant finds the word on offer that was spelt, in full or by a synonym.
func meant(spelling string, offered []string) (string, bool) {
	if found, ok := spelledOut(word{raw: spelling}, offered); ok {
		return found, true
	}
	synonym, ok := synonyms[text.Slug(spelling)]
	return synonym, ok && slices.Contains(offered, synonym)
}

// wordsOf lists the fixed words that an argument takes. Names are not among them.
func (p *parser) wordsOf(arg engine.Arg) []string {
	switch {
	case arg.Kind == engine.KindSpan:
		return wording.Strings(bands)
	case arg.Kind == engine.KindWord && arg.Choices != nil:
		return p.allowed(arg)
	}
	return nil
}

// offered lists the fixed words that could come next.
func (p *parser) offered() (list []string) {
	if p.procedure == nil {
		for _, verb := range p.verbs() {
			list = append(list, string(verb.Word))
		}
		return list
	}
	for _, arg := range p.pending {
		list = append(list, p.wordsOf(arg)...)
		if !arg.Optional {
			return list
		}
	}
	return append(list, p.keywords()...)
}

// phrase reads "march column" as march-column. It returns the next word, and how many typed words that took.
func (p *parser) phrase(list []word) (word, int) {
	offered := p.offered()
	for n := min(len(list), longestPhrase); n > 1; n-- {
		var parts []string
		for _, w := range list[:n] {
			parts = append(parts, w.raw)
		}
		if found, ok := meant(strings.Join(parts, "-"), offered); ok && !slices.ContainsFunc(list[:n], word.quoted) {
			return word{found, list[0].start}, n
		}
	}
	if _, suffix, isNumber := decimal(list[0].raw); isNumber && suffix == "" && len(list) > 1 && measures[strings.ToLower(list[1].raw)] != "" && p.wantsMeasure() {
		return word{list[0].raw + list[1].raw, list[0].start}, 2
	}
	if len(list) > 1 && p.placeFollows(list[0], list[1]) {
		return word{list[0].raw + list[1].raw, list[1].start - len(list[0].raw)}, 2
	}
	return list[0], 1
}

// placeFollows reports whether a space has slipped in between "to=" and its place, or "face=" and its bearing.
func (p *parser) placeFollows(w, next word) bool {
	key, value, isPair := w.pair()
	if _, _, another := next.pair(); !isPair || another || value.raw != "" || p.procedure == nil {
		return false
	}
	param, own := findParam(p.procedure.Params, key)
	return own && (param.Kind == engine.KindPlace || param.Kind == engine.KindBearing)
}

// wantsMeasure reports whether a distance comes next, so that "4 cm" is one word.
func (p *parser) wantsMeasure() bool {
	if len(p.pending) > 0 && (p.pending[0].Kind == engine.KindSpan || p.pending[0].Kind == engine.KindLength) {
		return true
	}
	return p.missing() == nil && slices.ContainsFunc(p.procedure.Params, func(param engine.Arg) bool { return param.Unnamed })
}

// synonymFor turns a word that fits nowhere into the synonym that does, on either side of an equals sign.
func (p *parser) synonymFor(w word) (word, bool) {
	key, value, isPair := w.pair()
	if !isPair || p.procedure == nil {
		found, ok := meant(w.text(), p.offered())
		return word{found, w.start}, ok
	}
	if param, ok := findParam(p.procedure.Params, key); ok {
		found, ok := meant(value.text(), p.wordsOf(param))
		return word{key.raw + "=" + found, w.start}, ok
	}
	found, ok := meant(key.raw, paramNames(p.procedure.Params))
	return word{found + "=" + value.raw, w.start}, ok
}
