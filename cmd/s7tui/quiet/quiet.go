// Package quiet stops Bubble Tea from asking the terminal for its background colour as the program loads. Where
// nothing answers, that question costs five seconds and the keys typed meanwhile.
//
// The question is not put to a dumb terminal, so this package says that it is one until main begins. It must
// import only syscall: Go then initialises it before time, and so before Bubble Tea.
package quiet

import "syscall"

const variable = "TERM"

var term, wasSet = syscall.Getenv(variable)

// A failure to change the variable only brings the delay back, so errors are dropped.
func init() { _ = syscall.Setenv(variable, "dumb") }

// Restore puts the real terminal's name back. Call it before anything is styled.
func Restore() {
	if wasSet {
		_ = syscall.Setenv(variable, term)
	} else {
		_ = syscall.Unsetenv(variable)
	}
}
