package quick

import (
	"fmt"
	"slices"
	"strings"

	"s7tui/internal/text"
	"s7tui/internal/wording"
)

// Spec is what may be chosen about a battle. Its zero value is a medium meeting between nations drawn by the seed.
type Spec struct {
	Size    Size
	Kind    Kind
	Nations [2]Nation // both or neither
	Rules   string    // a name or a path
}

// Size is how large the armies are.
type Size string

// The sizes.
const (
	Small  Size = "small"
	Medium Size = "medium"
	Large  Size = "large"
)

// Sizes lists them.
var Sizes = []Size{Small, Medium, Large}

// Units is about how many a side has, unless it defends.
func (s Size) Units() int { return scales[s].units }

// scale is what follows from a size. Distances are System 7 centimetres.
type scale struct {
	units, turns       int
	width, depth       float64
	fewest, objectives int // the least and the most objectives
}

var scales = map[Size]scale{
	Small:  {units: 8, turns: 10, width: 100, depth: 90, fewest: 2, objectives: 2},
	Medium: {units: 14, turns: 12, width: 140, depth: 90, fewest: 2, objectives: 3},
	Large:  {units: 30, turns: 15, width: 200, depth: 100, fewest: 3, objectives: 4},
}

// Kind is what the armies are about.
type Kind string

// The kinds.
const (
	Meeting Kind = "meeting" // nobody holds anything
	Attack  Kind = "attack"  // the first side attacks an army two-thirds its size, which holds the objectives
	Defence Kind = "defence" // the same, with the first side defending
)

// Kinds lists them.
var Kinds = []Kind{Meeting, Attack, Defence}

// defender is the army that holds the objectives, or -1.
func (k Kind) defender() int { return slices.Index([]Kind{Defence, Attack}, k) }

func read[T ~string](what, word string, choices []T) (T, error) {
	if choice := T(text.Slug(word)); slices.Contains(choices, choice) {
		return choice, nil
	}
	return "", fmt.Errorf("%s must be %s, not %q%s", what, wording.Or(choices), word, text.Suggest(word, choices))
}

// ReadSize reads a size.
func ReadSize(word string) (Size, error) { return read("size", word, Sizes) }

// ReadKind reads a kind.
func ReadKind(word string) (Kind, error) { return read("kind", word, Kinds) }

// ReadNations reads two nations with a comma between them.
func ReadNations(words string) (nations [2]Nation, err error) {
	pair := strings.Split(words, ",")
	if len(pair) != len(nations) {
		return nations, fmt.Errorf("nations must be two, as in french,british, not %q", words)
	}
	for i, word := range pair {
		nations[i], err = read("nations", strings.TrimSpace(word), Nations)
		if err != nil {
			return [2]Nation{}, err
		}
	}
	return nations, nil
}

// Name stands for generated battles where a scenario's name is expected.
const Name = "quick"

// ReadName reads a name such as quick, quick:attack or quick:large:french,russian, and reports whether it is of that form.
func ReadName(name string) (spec Spec, ours bool, err error) {
	parts := strings.Split(name, ":")
	if text.Slug(parts[0]) != Name {
		return spec, false, nil
	}
	for _, part := range parts[1:] {
		switch word := text.Slug(part); {
		case slices.Contains(Sizes, Size(word)) && spec.Size == "":
			spec.Size = Size(word)
		case slices.Contains(Kinds, Kind(word)) && spec.Kind == "":
			spec.Kind = Kind(word)
		case strings.Contains(part, ",") && spec.Nations[0] == "":
			spec.Nations, err = ReadNations(part)
		default:
			err = fmt.Errorf("after %s: may come one size (%s), one kind (%s) and two nations, but not %q%s", Name,
				wording.Or(Sizes), wording.Or(Kinds), part, text.Suggest(part, append(wording.Strings(Sizes), wording.Strings(Kinds)...)))
		}
		if err != nil {
			return Spec{}, true, fmt.Errorf("%s: %w", name, err)
		}
	}
	return spec, true, nil
}
