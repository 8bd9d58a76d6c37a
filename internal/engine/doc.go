// Package engine is the core that every game shares: state, commands, effects, events, Decide and Apply. It names no
// game, reads no file or clock, and knows no rule. Each game's procedures are in a package below it.
package engine
