// Package steps compiles the actions that a rule set writes for itself, each a list of steps, into a part of a game.
// What their expressions can read is in terms.
package steps

import (
	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/terms"
	"s7tui/internal/rulebook"
)

// MaxSteps is the most in one action, and MaxNames its most values, which are kept as the bits of a word.
const MaxSteps, MaxNames = 100, 64

// set is a rule set's written rules, ready to play.
type set struct {
	*terms.Set
	actions []*action
}

type compiler struct {
	*terms.Compiler
	set *set
}

// scope is the action that a step is compiled for.
type scope struct {
	terms.Scope
	set    *set
	action *action
}

// scene is one taking of an action.
type scene struct {
	terms.Scene
	spoke bool
	owed  []debt
}

// Compile gives a game with a rule set's written rules added. It is not to be played if there are any faults.
func Compile(base *engine.Book, r *rulebook.Rules) (*engine.Book, []terms.Fault) {
	c := &compiler{Compiler: terms.Compile(base, r)}
	c.set = &set{Set: c.Set}
	c.compileActions()
	c.findCycles()
	return c.book(), c.Faults
}

func (w *set) sceneFor(d *engine.Draft, h forces.Holder) *scene { return &scene{Scene: *w.Scene(d, h)} }

func (w *set) sceneIn(d *engine.Draft, in forces.Situation) *scene {
	return &scene{Scene: *w.SceneOf(d, in)}
}
