package ui

import (
	"s7tui/internal/engine"
	"s7tui/internal/rulebook"
)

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

func opensDialog(build func(*battle) dialog) func(*battle) event {
	return does(func(b *battle) { b.dialog = build(b) })
}

func commits(line string) func(*battle) event { return does(func(b *battle) { b.enter(line) }) }

func actionTable() keymap {
	return keymap{
		{group: playing, keys: []string{" "}, label: "next thing", help: "Do what comes next: whatever is owed, or else end the phase",
			run: doNext},
		{group: playing, keys: []string{"enter"}, label: "actions", help: "List what the selection can do; in the log, explain the entry",
			run: does(openSelected)},
		{group: playing, keys: []string{":"}, label: "type", help: "Type an entry from its first word", changes: true,
			run: does(func(b *battle) { b.openLine("", nil) })},
		{group: playing, keys: []string{"ctrl+p"}, label: "last line", help: "Bring back the last line typed", changes: true,
			run: does(func(b *battle) { b.openLine("", nil); b.prompt.goBack(1) })},
		{group: playing, keys: []string{"ctrl+o"}, label: "back to the line", help: "Set a half-typed line aside, or come back to it",
			run:    does(func(b *battle) { b.openLine(b.earlier.TakeAside(), nil) }),
			unable: func(b *battle) string { return onlyIf(b.earlier.Aside() == "", "No line is set aside.") }},
		{group: playing, keys: []string{"n"}, label: "end phase", help: "End the phase, passing over anything optional", changes: true,
			verb: endPhase, run: commits(string(endPhase))},
		{group: playing, keys: []string{"u"}, label: "undo", help: "Take back the last entry and all that it caused", changes: true,
			run: commits("undo"), unable: func(b *battle) string { return onlyIf(b.game.Undoable(b.seat) == "", nothingTo(b.seat, "undo")) }},
		{group: playing, keys: []string{"U"}, label: "redo", help: "Restore the entry last taken back", changes: true,
			run: commits("redo"), unable: func(b *battle) string { return onlyIf(b.game.Redoable(b.seat) == "", nothingTo(b.seat, "redo")) }},
		{group: playing, keys: []string{"p"}, label: "play from here", help: "Take over the lesson or a battle that you are watching, and save it",
			run: does(takeOver), unable: func(b *battle) string {
				return onlyIf(b.watch == nil && !b.host.Status().lesson, "You are playing already.")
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
		{group: entries, keys: []string{"a"}, label: "fire again", verb: repeatFire, changes: true, run: does(fireAgain),
			help: "Repeat last turn's bombardment: every battery's, or after a number just that one's"},
		{group: entries, keys: []string{"+"}, label: "and", changes: true, run: does(markUnit),
			help: "Put several units in one entry: 104+105f, or + on each row"},
		{group: entries, keys: []string{"h"}, label: "hold back", help: "Hold back the unit that may pursue", changes: true, verb: hold,
			run: does(holdBack), unable: func(b *battle) string { return onlyIf(!mayPursue(b.view), "No unit has a pursuit to decide.") }},

		{group: mending, keys: []string{"e"}, label: "fix", help: "Fix the entry chosen in the log or a history, or else the latest",
			changes: true, referee: true, run: does(func(b *battle) { mend(b, fixLine) })},
		{group: mending, keys: []string{"d", "delete"}, label: "strike", help: "Strike that entry out. Both show what would change first",
			changes: true, referee: true, run: does(func(b *battle) { mend(b, strikeLine) })},
		{group: mending, keys: []string{"L"}, label: "log", typed: true, help: "Go to the log", run: does(func(b *battle) { b.focusOn(b.log); b.log.Narrow("", nil) })},
		{group: mending, keys: []string{"H"}, label: "history", typed: true, help: "Go to the selected unit's history", run: does(openHistory)},

		{group: sharing, keys: []string{"S"}, label: "seat", typed: true, help: "Change seat: the shared table, one side's, or the referee's", changes: true,
			run: opensDialog(func(b *battle) dialog { return seatMenu(b.session, b.host.Status().curtainsOff) })},
		{group: sharing, keys: []string{"C"}, label: "cards", typed: true, help: "Fill the screen with the selected command's cards, to show its player",
			run: func(b *battle) event { return showCards{row: b.tree.Selected()} }},
		{group: sharing, keys: []string{"P"}, label: "phones", typed: true, help: "Put each player's cards on their phone: shows the QR codes", changes: true,
			run: func(*battle) event { return showPhones{} }, unable: func(b *battle) string {
				return onlyIf(atTable(b.seat), "A phone link is one side's secret. Press S and take your own seat, then P.")
			}},
		{group: sharing, keys: []string{"W"}, label: "print", typed: true, help: "Write cards, base labels or a quick-reference sheet, to print", changes: true,
			run: opensDialog(func(b *battle) dialog { return paperMenu(b.session) })},

		{group: looking, keys: []string{"v"}, label: "filter", typed: true, help: "Show only the units owing, disordered, routed or in one command",
			run: opensDialog(func(b *battle) dialog { return b.tree.FilterMenu() })},
		{group: looking, keys: []string{"R"}, label: "recap", typed: true, help: "Recap the turn, what is owed, the last entries and the notes",
			run: opensDialog(func(b *battle) dialog { return newRecap(b.session) })},
		{group: looking, keys: []string{"A"}, label: "report", typed: true, help: "Show the after-action report, and write it to a file", run: does(showReport)},
		{group: looking, keys: []string{"/"}, label: "find", typed: true, help: "Find a unit by name",
			run: opensDialog(func(b *battle) dialog { return newFinder(b.session) })},
		{group: looking, keys: []string{"left"}, label: "fold", help: "Fold a command away", run: does(func(b *battle) { b.tree.Fold() })},
		{group: looking, keys: []string{"right"}, label: "unfold", help: "Unfold it", run: does(func(b *battle) { b.tree.Unfold() })},
		{group: looking, keys: []string{"tab"}, label: "panes", help: "Go to the next pane: order of battle, card, checklist, log",
			run: does(func(b *battle) { b.turnFocus(1) })},
		{group: looking, keys: []string{"shift+tab"}, label: "back", help: "Go to the pane before", run: does(func(b *battle) { b.turnFocus(-1) })},
		{group: looking, keys: []string{"esc"}, label: "back", help: "Go back to the order of battle; there, clear marks, then the filter", run: does((*battle).goBack)},
		{group: looking, keys: []string{"w"}, label: "why", help: "Show the dice and modifiers of the latest result",
			run: opensDialog(func(b *battle) dialog { return workingsOf(b.session, b.lastEntry()) })},
		{group: looking, keys: []string{"s"}, label: "sight", help: "Rule on a line of sight", verb: "sight"},
		{group: looking, keys: []string{"b"}, label: "briefing", typed: true, help: "Read the briefing and this game's settings",
			run: opensDialog(func(b *battle) dialog { return briefing(b.theme, b.game) })},
		{group: looking, keys: []string{rulesKey}, label: "rules", help: "Look up the rules behind the card, entry, workings or refusal; type to search"}, // taken by the root
		{group: looking, keys: []string{"?", "f1"}, label: "help", typed: true, help: "Explain whatever is on the screen", run: opensDialog(func(b *battle) dialog { return helpDialog(b.session, b.focus, b.keys.bindings()) })},
	}
}

const (
	endPhase                 = engine.EndPhase // the one entry that space makes without showing it first
	pursue     rulebook.Verb = "pursue"
	hold       rulebook.Verb = "hold"
	repeatFire rulebook.Verb = "repeat"
)

func nothingTo(seat engine.Seat, step string) string {
	if seat.Player {
		return "There is nothing that this seat may " + step + ". A roll, a reveal or another's entry is for the referee."
	}
	return "There is nothing to " + step + "."
}
