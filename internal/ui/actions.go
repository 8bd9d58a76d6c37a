package ui

import (
	"fmt"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/rulebook"
)

// group is a heading in the help.
type group string

const (
	playing group = "Playing"
	entries group = "Entries for the selected unit"
	mending group = "Mending"
	sharing group = "Players"
	looking group = "Looking about"
)

// action is something that a key does on the battle screen. The table of them drives keys, menu, footer and help.
type action struct {
	group group
	keys  []string // the first is the one shown
	label string   // for the footer
	help  string
	verb  rulebook.Verb       // it opens the entry line with this verb, unless it has a handler
	run   func(*battle) event // the handler
	// unable says why it cannot be done just now, or "".
	unable func(*battle) string
	// changes marks an action that alters the game or needs its file, and so waits while a battle is being watched.
	changes bool
	// referee marks an action that a player's seat is neither offered nor told of.
	referee bool
	// typed marks an action whose label may be typed on the entry line, by someone who has forgotten its key.
	typed bool
}

func verbAction(key string, verb rulebook.Verb, help string) action {
	return action{group: entries, keys: []string{key}, label: string(verb), help: help, verb: verb, changes: true}
}

// does makes a handler that reports nothing.
func does(do func(*battle)) func(*battle) event {
	return func(b *battle) event {
		do(b)
		return nil
	}
}

func commits(line string) func(*battle) event { return does(func(b *battle) { b.enter(line) }) }

func actionTable() []action {
	return []action{
		{group: playing, keys: []string{" "}, label: "next thing", help: "Do what comes next: whatever is owed, or else end the phase",
			run: does((*battle).doNext)},
		{group: playing, keys: []string{"enter"}, label: "actions", help: "List what the selection can do; in the log, explain the entry",
			run: does((*battle).openSelected)},
		{group: playing, keys: []string{":"}, label: "type", help: "Type an entry from its first word", changes: true,
			run: does(func(b *battle) { b.openLine("", nil) })},
		{group: playing, keys: []string{"ctrl+p"}, label: "last line", help: "Bring back the last line typed", changes: true,
			run: does(func(b *battle) { b.openLine("", nil); b.prompt.goBack(1) })},
		{group: playing, keys: []string{"ctrl+o"}, label: "back to the line", help: "Set a half-typed line aside, or come back to it",
			run: does((*battle).takeUp), unable: func(b *battle) string { return unless(len(b.aside) > 0, "No line is set aside.") }},
		{group: playing, keys: []string{"n"}, label: "end phase", help: "End the phase, passing over anything optional", changes: true,
			verb: endPhase, run: commits(string(endPhase))},
		{group: playing, keys: []string{"u"}, label: "undo", help: "Take back the last entry and all that it caused", changes: true,
			run: commits("undo"), unable: func(b *battle) string { return unless(b.game.Undoable(b.seat) != "", b.nothingTo("undo")) }},
		{group: playing, keys: []string{"U"}, label: "redo", help: "Restore the entry last taken back", changes: true,
			run: commits("redo"), unable: func(b *battle) string { return unless(b.game.Redoable(b.seat) != "", b.nothingTo("redo")) }},
		{group: playing, keys: []string{"p"}, label: "play from here", help: "Take over the lesson or a battle that you are watching, and save it",
			run: does((*battle).takeOver), unable: func(b *battle) string {
				return unless(b.watch != nil || b.desk.lesson != nil, "You are playing already.")
			}},
		{group: playing, keys: []string{"q"}, label: "quit", typed: true, help: "Quit, or leave the lesson or a watched battle. Every entry is saved as it is made",
			run: func(*battle) event { return quit{} }},

		verbAction("f", "fire", "Fire on a target"),
		verbAction("c", "charge", "Declare a charge"),
		verbAction("m", "move", "Move, or ask how far"),
		verbAction("o", "form", "Change formation"),
		verbAction("r", "react", "Answer a charge"),
		verbAction("x", "melee", "Fight a melee"),
		verbAction("t", "morale", "Test morale"),
		verbAction("y", "rally", "Try to rally"),
		verbAction("l", "loss", "Record a loss"),
		verbAction("M", "mark", "Mark a lasting circumstance, such as woods or a wall"),
		{group: entries, keys: []string{"a"}, label: "fire again", verb: repeatFire, changes: true, run: does((*battle).repeat),
			help: "Repeat last turn's bombardment: every battery's, or after a number just that one's"},
		{group: entries, keys: []string{"+"}, label: "and", changes: true, run: does((*battle).gather),
			help: "Put several units in one entry: 104+105f, or + on each row"},
		{group: entries, keys: []string{"h"}, label: "hold back", help: "Hold back the unit that may pursue", changes: true, verb: hold,
			run: does((*battle).holdBack), unable: func(b *battle) string { return unless(b.mayPursue(), "No unit has a pursuit to decide.") }},

		{group: mending, keys: []string{"e"}, label: "fix", help: "Fix the entry chosen in the log or a history, or else the latest",
			changes: true, referee: true, run: does(func(b *battle) { b.mend(b.fixLine) })},
		{group: mending, keys: []string{"d", "delete"}, label: "strike", help: "Strike that entry out. Both show what would change first",
			changes: true, referee: true, run: does(func(b *battle) { b.mend(strikeLine) })},
		{group: mending, keys: []string{"L"}, label: "log", typed: true, help: "Go to the log", run: does(func(b *battle) { b.focusOn(onLog); b.log.Narrow("", nil) })},
		{group: mending, keys: []string{"H"}, label: "history", typed: true, help: "Go to the selected unit's history", run: does((*battle).openHistory)},

		{group: sharing, keys: []string{"S"}, label: "seat", typed: true, help: "Change seat: the shared table, one side's, or the referee's", changes: true,
			run: does(func(b *battle) { b.dialog = b.seatMenu() })},
		{group: sharing, keys: []string{"C"}, label: "cards", typed: true, help: "Fill the screen with the selected command's cards, to show its player",
			run: does((*battle).showCards)},
		{group: sharing, keys: []string{"P"}, label: "phones", typed: true, help: "Put each player's cards on their phone: shows the QR codes", changes: true,
			run: does((*battle).showPhones), unable: func(b *battle) string {
				return unless(!atTable(b.seat), "A phone link is one side's secret. Press S and take your own seat, then P.")
			}},
		{group: sharing, keys: []string{"W"}, label: "print", typed: true, help: "Write cards, base labels or a quick-reference sheet, to print", changes: true,
			run: does(func(b *battle) { b.dialog = b.paperMenu() })},

		{group: looking, keys: []string{"v"}, label: "filter", typed: true, help: "Show only the units owing, disordered, routed or in one command",
			run: does(func(b *battle) { b.dialog = b.filterMenu() })},
		{group: looking, keys: []string{"R"}, label: "recap", typed: true, help: "Recap the turn, what is owed, the last entries and the notes",
			run: does(func(b *battle) { b.dialog = b.recap() })},
		{group: looking, keys: []string{"A"}, label: "report", typed: true, help: "Show the after-action report, and write it to a file", run: does((*battle).showReport)},
		{group: looking, keys: []string{"/"}, label: "find", typed: true, help: "Find a unit by name",
			run: does(func(b *battle) { b.dialog = newFinder(b.session) })},
		{group: looking, keys: []string{"left"}, label: "fold", help: "Fold a command away", run: does(func(b *battle) { b.tree.Fold() })},
		{group: looking, keys: []string{"right"}, label: "unfold", help: "Unfold it", run: does(func(b *battle) { b.tree.Unfold() })},
		{group: looking, keys: []string{"tab"}, label: "panes", help: "Go to the next pane: order of battle, card, checklist, log",
			run: does(func(b *battle) { b.turnFocus(1) })},
		{group: looking, keys: []string{"shift+tab"}, label: "back", help: "Go to the pane before", run: does(func(b *battle) { b.turnFocus(-1) })},
		{group: looking, keys: []string{"esc"}, label: "back", help: "Go back to the order of battle; there, clear marks, then the filter", run: does((*battle).goBack)},
		{group: looking, keys: []string{"w"}, label: "why", help: "Show the dice and modifiers of the latest result",
			run: does(func(b *battle) { b.explain(b.lastEntry()) })},
		{group: looking, keys: []string{"s"}, label: "sight", help: "Rule on a line of sight", verb: "sight"},
		{group: looking, keys: []string{"b"}, label: "briefing", typed: true, help: "Read the briefing and this game's settings",
			run: does(func(b *battle) { b.dialog = briefing(b.theme, b.game) })},
		{group: looking, keys: []string{rulesKey}, label: "rules", help: "Look up the rules behind the card, entry, workings or refusal; type to search"}, // taken by the root
		{group: looking, keys: []string{"?", "f1"}, label: "help", typed: true, help: "Explain whatever is on the screen", run: does(func(b *battle) { b.dialog = b.help() })},
	}
}

const (
	endPhase                 = engine.EndPhase // the one entry that space makes without showing it first
	pursue     rulebook.Verb = "pursue"
	hold       rulebook.Verb = "hold"
	repeatFire rulebook.Verb = "repeat"
)

func (b *battle) nothingTo(step string) string {
	if b.seat.Player {
		return "There is nothing that this seat may " + step + ". A roll, a reveal or another's entry is for the referee."
	}
	return "There is nothing to " + step + "."
}

var keyNames = map[string]string{" ": "space", "left": "←", "right": "→"}

func (a action) hint() hint {
	if name, ok := keyNames[a.keys[0]]; ok {
		return hint{name, a.label}
	}
	return hint{a.keys[0], a.label}
}

func (b *battle) action(wanted func(action) bool) (action, bool) {
	if i := slices.IndexFunc(b.actions, wanted); i >= 0 {
		return b.actions[i], true
	}
	return action{}, false
}

// bound finds the action of a key.
func (b *battle) bound(key string) (action, bool) {
	return b.action(func(a action) bool { return slices.Contains(a.keys, key) })
}

// namedAction finds the action whose label is all that the entry line holds.
func (b *battle) namedAction() (action, bool) {
	line := tidy(b.prompt.input.Value())
	return b.action(func(a action) bool { return a.typed && a.label == line })
}

// keyFor is the key that begins a verb's entry, or "".
func (b *battle) keyFor(verb rulebook.Verb) string {
	if a, ok := b.action(func(a action) bool { return a.verb == verb }); ok {
		return a.keys[0]
	}
	return ""
}

// disabled says why an action cannot be taken just now, or "".
func (b *battle) disabled(a action) string {
	switch {
	case a.referee && b.seat.Player:
		return "That is for the referee's seat."
	case a.verb != "" && !b.knows(a.verb):
		return fmt.Sprintf("%s has no %q entry.", b.view.Rules.Name, a.verb)
	case (a.changes || a.run == nil) && b.watch != nil: // with no handler, it opens the entry line
		return onlyWatching
	case a.group == sharing && b.desk.lesson != nil:
		return "That is not part of the lesson. Press p to play on without it."
	case a.unable != nil:
		return a.unable(b)
	}
	return ""
}
