package rulebook

import (
	"encoding/json"
	"strconv"

	"s7tui/internal/text"
)

// MaxFormula is the most characters in an expression, or in a sentence that holds some.
const MaxFormula = 500

// Formula is an expression as it was written. A plain number or truth is one too, and "" is none.
type Formula string

// Longest lets a file give a formula as it stands, and as a number or a truth.
func (Formula) Longest() int { return MaxFormula }

// Whole is the formula's value if it is a plain whole number, or is left out.
func (f Formula) Whole() (int, bool) {
	if f == "" {
		return 0, true
	}
	n, err := strconv.Atoi(string(f))
	return n, err == nil
}

// MarshalJSON writes a plain whole number as one, which is how the first release wrote a modifier's value.
func (f Formula) MarshalJSON() ([]byte, error) {
	if n, plain := f.Whole(); plain && strconv.Itoa(n) == string(f) {
		return []byte(f), nil
	}
	return json.Marshal(string(f))
}

// UnmarshalJSON reads what MarshalJSON writes.
func (f *Formula) UnmarshalJSON(data []byte) error {
	if _, plain := Formula(data).Whole(); plain {
		*f = Formula(data)
		return nil
	}
	return json.Unmarshal(data, (*string)(f))
}

// Template is a sentence with expressions in braces.
type Template = Formula

// Face is a side of a die, a card or a cell of a table: a whole number or a word.
type Face string

// UnmarshalText lets a file give a number with no quotes.
func (f *Face) UnmarshalText(written []byte) error {
	*f = Face(text.Slug(string(written)))
	return nil
}

// Number is the face's value, if it is one.
func (f Face) Number() (int, bool) {
	n, err := strconv.Atoi(string(f))
	return n, err == nil
}

// Pair is a name and its formula. A table of them keeps the file's order, and may be written with dotted keys.
type Pair struct {
	ID    string  `json:"id" toml:"dotted"`
	Value Formula `json:"value" toml:"lone"`
}

// Key implements Keyed.
func (p *Pair) Key() string { return p.ID }
