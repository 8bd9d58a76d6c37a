// Package scenarios holds the bundled scenarios.
package scenarios

import "embed"

// Files has one TOML file for each scenario, named after it, and scripted battles named SCENARIO.RULES.txt.
//
//go:embed *.toml *.txt
var Files embed.FS

// Lesson is the script of the guided turn, in TOML.
//
//go:embed lessons/skirmish.toml
var Lesson string

// SoloLesson is the script of the guided turn against the solo opponent.
//
//go:embed lessons/solo.toml
var SoloLesson string
