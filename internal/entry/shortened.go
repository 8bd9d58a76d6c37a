package entry

import (
	"fmt"
	"slices"
	"strings"

	"s7tui/internal/text"
)

// takeShortened deals with a word that fitted nowhere, in case it is the start of one that would. The start of a
// word that the unit cannot use is read as that word, so that the rules give their own reason. Any other stays refused.
func (p *parser) takeShortened(w word, refusal error) error {
	if p.procedure == nil || w.quoted() {
		return refusal
	}
	m, lead, begun := &menu{parser: p, Completion: Completion{Start: w.start}}, "", w
	var known []string
	if key, value, isPair := w.pair(); !isPair {
		known = p.offered()
		m.offerNext(w)
	} else if param, ok := findParam(p.procedure.Params, key); ok {
		known, lead, begun = p.wordsOf(param), key.raw+"=", value
		m.offerValues(param, value)
	}
	fits := beginning(begun, known)
	switch {
	case len(fits) == 0:
		return refusal
	case len(fits) > 1:
		return fmt.Errorf("%s could be %s", begun, some(fits))
	case len(m.Choices) > 0:
		return fmt.Errorf("%s is only the start of a word%s", begun, text.Clean(text.Suggest(begun.text(), fits)))
	}
	return p.take(word{lead + fits[0], w.start})
}

// beginning lists the names that begin with a word.
func beginning(w word, names []string) (list []string) {
	begun := w.slug()
	for _, name := range names {
		if begun != "" && strings.HasPrefix(text.Slug(name), begun) && !slices.Contains(list, name) {
			list = append(list, name)
		}
	}
	return list
}
