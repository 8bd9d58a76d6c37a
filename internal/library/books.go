package library

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"s7tui/internal/engine/bertonian"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/moralenapoleon"
	"s7tui/internal/engine/system7"
	"s7tui/internal/engine/tracker"
	"s7tui/internal/rules"
	"s7tui/internal/solo"
	"s7tui/internal/tomlfile"
)

// Books gives the procedures for each value of a rule set's `procedures` key.
var Books = rules.Books{
	"bertonian":       solo.Join(bertonian.Book(), soloTables),
	"generic":         solo.Join(generic.Book(), soloTables),
	"morale-napoleon": solo.Join(moralenapoleon.Book(), soloTables),
	"system7":         solo.Join(system7.Book(), soloTables),
	"tracker":         tracker.Book(),
}

// soloTables is the opponent's weights, with the user's own laid over them.
func soloTables() (*solo.Tables, error) {
	path := filepath.Join(filepath.Dir(RulesFolder()), "solo", "tables.toml")
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return solo.Load(nil)
	}
	own, err := tomlfile.Read(path)
	if err != nil {
		return nil, err
	}
	return solo.Load(own)
}
