package rules

import (
	"embed"
	"slices"

	"s7tui/internal/engine/generic"
	"s7tui/internal/rulebook"
	"s7tui/internal/tomlfile"
)

// guides has a file of notes for each set of procedures.
//
//go:embed guides
var guides embed.FS

// Note says in words what the procedures do with some entries, and names the figures that they read for it.
type Note struct {
	Name    string              `json:"name"`
	Rule    string              `json:"rule"` // the authors' number for it, if it is published
	Verbs   []rulebook.Verb     `json:"verbs"`
	Text    string              `json:"text"`
	Tables  []rulebook.TableID  `json:"tables"`
	Numbers []rulebook.NumberID `json:"numbers"`
	Deck    bool                `json:"deck"`
	Field   bool                `json:"field"` // it is only for a game on a field
}

// Origin says whose rule the note describes.
func (n Note) Origin() rulebook.Origin {
	if n.Rule == "" {
		return generic.House
	}
	return generic.Published(n.Rule)
}

// Notes is the Guide to a rule set's procedures, less those whose place its own actions take. A game on a
// field also has the notes on that.
func Notes(r *rulebook.Rules, onField bool) []Note {
	notes := Guide(r.Procedures)
	if onField {
		notes = append(notes, Guide("field")...)
	}
	return slices.DeleteFunc(notes, func(n Note) bool {
		if n.Field {
			return !onField
		}
		return len(n.Verbs) > 0 && slices.ContainsFunc(r.Actions, func(a *rulebook.Action) bool { return a.ID == n.Verbs[0] && !a.Rides() })
	})
}

// Guide lists the notes on a set of procedures: those that it borrows from the generic ones, and then its own.
func Guide(procedures string) []Note {
	var file struct {
		Borrows []string `json:"borrows"`
		Notes   []Note   `json:"note"`
	}
	if root := builtIn(guides, "guides/"+procedures+".toml"); root != nil {
		root.Decode(&file, tomlfile.Style{Prose: []string{"text"}}, &tomlfile.Problems{})
	}
	if file.Borrows == nil {
		return file.Notes
	}
	borrowed := slices.DeleteFunc(Guide("generic"), func(n Note) bool { return !slices.Contains(file.Borrows, n.Name) })
	return append(borrowed, file.Notes...)
}
