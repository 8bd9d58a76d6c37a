package rules

import (
	"cmp"
	"slices"
	"sync"

	"s7tui/internal/rulebook"
	"s7tui/internal/tomlfile"
)

// supplied holds the numbers of defaults/numbers.toml, by procedures.
var supplied = sync.OnceValue(func() (numbers map[string][]*rulebook.Number) {
	if root := builtIn(defaults, "defaults/numbers.toml"); root != nil {
		root.Decode(&numbers, style, &tomlfile.Problems{}) // a test reads each of them
	}
	return numbers
})

// Supply adds the numbers that a rule set may leave to us.
func Supply(r *rulebook.Rules) {
	for _, usual := range slices.Concat(supplied()["every"], supplied()[r.Procedures]) {
		if own := rulebook.Find(r.Numbers, usual.ID); own != nil {
			own.Label = cmp.Or(own.Label, usual.Label)
			continue
		}
		n := *usual
		n.Source = cmp.Or(n.Source, rulebook.House)
		r.Numbers = append(r.Numbers, &n)
	}
}
