package rules

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"s7tui/internal/rulebook"
	"s7tui/internal/tomlfile"
	"s7tui/internal/wording"
)

// Schema is a JSON Schema of a rule set's file, for an editor.
func Schema(books Books) *tomlfile.Schema {
	s := tomlfile.SchemaOf(reflect.TypeFor[rulebook.Rules](), books.style(), map[reflect.Type][]string{
		reflect.TypeFor[rulebook.Source]():    {string(rulebook.House), string(rulebook.Published)},
		reflect.TypeFor[rulebook.Arm]():       wording.Strings(rulebook.Arms),
		reflect.TypeFor[rulebook.Shape]():     wording.Strings(rulebook.Shapes),
		reflect.TypeFor[rulebook.Look]():      wording.Strings(rulebook.Looks),
		reflect.TypeFor[rulebook.Morale]():    wording.Strings(rulebook.Morales),
		reflect.TypeFor[rulebook.Reaction]():  wording.Strings(rulebook.Reactions),
		reflect.TypeFor[rulebook.Level]():     wording.Strings([]rulebook.Level{rulebook.OnUnit, rulebook.OnCommand, rulebook.OnSide, rulebook.OnGame}),
		reflect.TypeFor[rulebook.Moment]():    {string(rulebook.TurnStart), string(rulebook.TurnEnd)},
		reflect.TypeFor[rulebook.Expiry]():    {string(rulebook.UntilPhase), string(rulebook.UntilTurn)},
		reflect.TypeFor[rulebook.Aim]():       {string(rulebook.AtEnemy), string(rulebook.AtFriend)},
		reflect.TypeFor[rulebook.Turnabout](): {string(rulebook.FirstSide), string(rulebook.SecondSide)},
	})
	s.Title = "An s7tui rule set"
	word := func(description string) *tomlfile.Schema {
		return &tomlfile.Schema{Type: []string{"string"}, Description: description}
	}
	list := func(description string) *tomlfile.Schema {
		return &tomlfile.Schema{Type: []string{"array", "string"}, Items: word(""), Description: description}
	}
	delete(s.Properties, "id")
	delete(s.Properties, "ancestor")
	s.Properties["procedures"].Examples = slices.Sorted(maps.Keys(books))
	s.Properties["extends"] = word("The rule set that this one is laid over, by name or path.")
	s.Properties["remove"] = list("Dotted names of what to delete from the rule set extended.")
	s.Properties["replace"] = list("Dotted names of what to take from this file alone.")
	s.Definitions["Phase"].Properties["before"] = word("The phase that it goes ahead of.")
	for key, words := range guide {
		s.Properties[key].Description = strings.ReplaceAll(words, "\n# ", " ")
	}
	return s
}
