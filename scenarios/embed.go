// Package scenarios holds the bundled scenarios.
package scenarios

import "embed"

// Files has one TOML file for each scenario, named after it.
//
//go:embed *.toml
var Files embed.FS
