package library

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"s7tui/internal/engine"
	"s7tui/internal/games"
	"s7tui/internal/rules"
	"s7tui/internal/solo"
	"s7tui/internal/solo/tables"
	"s7tui/internal/tomlfile"
)

// Books says what each game needs of a rule set, and which entries it has. To play one, use Tuning.Book.
var Books = sync.OnceValue(func() rules.Books {
	books := rules.Books{}
	for name, book := range games.All {
		books[name] = book(&solo.Weights{})
	}
	return books
})

// Tuning is the solo opponent's tables for one game: the bundled ones, with the user's own file laid over them.
type Tuning struct {
	weights solo.Weights
	file    fs.FileInfo // as it was when read; nil if there was none
}

// Book is a game whose opponent plays by these tables.
func (t *Tuning) Book(procedures string) *engine.Book { return games.All[procedures](&t.weights) }

var bundledTables = sync.OnceValues(func() (*solo.Tables, error) { return tables.Load(nil) })

// Refresh reads the tables, unless they are as they were last time.
func (t *Tuning) Refresh() {
	path := filepath.Join(filepath.Dir(RulesFolder()), "solo", "tables.toml")
	file, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		t.weights.Tables, t.weights.Fault = bundledTables()
	case err != nil || t.file == nil || t.weights.Fault != nil || file.Size() != t.file.Size() || !file.ModTime().Equal(t.file.ModTime()):
		t.weights.Tables, t.weights.Fault = ownTables(path)
	}
	t.file = file
}

func ownTables(path string) (*solo.Tables, error) {
	own, err := tomlfile.Read(path)
	if err != nil {
		return nil, err
	}
	return tables.Load(own)
}
