// Package rulesets holds the bundled rule sets.
package rulesets

import "embed"

// Files has one TOML file for each rule set, named after it.
//
//go:embed *.toml
var Files embed.FS
