package game

import (
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/system7"
	"s7tui/internal/rules"
)

// books gives the procedures for each value of a rule set's `procedures` key.
var books = rules.Books{
	"generic": generic.Book(),
	"system7": system7.Book(),
}
