package ui

import (
	"s7tui/internal/engine"
	"s7tui/internal/library"
	"s7tui/internal/reference"
)

// battle is an open game as one seat plays it. It routes keys to its panes, entry line and dialog, and acts on what
// they report.
type battle struct {
	*session
	host host
	keys keymap

	tree      *tree
	card      *card
	checklist *checklist
	log       *logPane
	panes     []pane // in the order that tab goes through them
	focus     pane   // takes the arrow keys

	number  *unitNumber
	earlier *recall
	prompt  *prompt // nil unless a line is being typed
	dialog  dialog  // nil unless one is open
	watch   *watch  // nil unless the battle is a script's

	unsaved        bool // the last entry tried could not be written
	returnsToTable bool // the seat was opened from the table for one entry

	// As last drawn.
	arrangement arrangement
	zones       []zone
}

// newBattle builds a seat's screen from nothing.
func newBattle(s *session, h host) *battle {
	b := &battle{
		session: s, host: h, keys: actionTable(), earlier: newRecall(s),
		tree: newTree(s), card: newCard(s), checklist: newChecklist(s), log: newLog(s),
	}
	b.panes = []pane{b.tree, b.card, b.checklist, b.log}
	b.focus, b.number = b.tree, newUnitNumber(b.tree)
	return b
}

// welcome adds what is said only when a game is first opened.
func (b *battle) welcome(script []library.DemoStep) {
	opening := b.log.Told()
	opening.warnings = b.notices()
	switch {
	case script != nil:
		b.watch = &watch{steps: script}
		opening.narration = "Press space to see each entry made. You can look about as you go, and p takes over."
	case b.host.Status().lesson:
		opening.narration = "Follow the box at the foot of the screen. A wrong key does no harm."
	case b.lastEntry() <= 0 && b.game.Briefing() == "":
		opening.narration = "Set the table out, then follow the checklist."
	case b.lastEntry() <= 0:
		opening.narration = "Set the table out as the briefing says (b), then follow the checklist."
	default:
		b.dialog = newRecap(b.session)
	}
	b.log.Tell(opening)
}

// Dialog is the one that is open, or nil.
func (b *battle) Dialog() dialog { return b.dialog }

// EntryLine is the line being typed, or nil.
func (b *battle) EntryLine() *prompt { return b.prompt }

// SelectedUnit is the one under the cursor in the order of battle, or 0.
func (b *battle) SelectedUnit() engine.UnitID { return b.tree.Selected().Unit }

// Sidetracked reports whether marks or a mistyped number would take an entry key away from the selected unit.
func (b *battle) Sidetracked() bool { return b.tree.HasMarks() || b.number.Impossible() }

// Watching reports whether a script makes the entries.
func (b *battle) Watching() bool { return b.watch != nil }

func (b *battle) Zones() []zone { return b.zones }

func (b *battle) Capturing() bool {
	if b.dialog != nil {
		return b.dialog.Capturing()
	}
	return b.prompt != nil
}

// Explain leaves the help keys to the table of actions, unless a line is being typed.
func (b *battle) Explain() explanation {
	if b.prompt != nil {
		return b.prompt.Explain()
	}
	return explanation{ownKeys: helpKeys}
}

// Rules opens the rules at whatever has the keys, and then at the card that is showing.
func (b *battle) Rules() dialog {
	var subject reference.Subject
	var hasKeys any = b.focus
	switch {
	case b.dialog != nil:
		hasKeys = b.dialog
	case b.prompt != nil:
		hasKeys = b.prompt
	case b.focus == b.tree:
		subject.Refusal = b.log.Told().refusal
	}
	if s, ok := hasKeys.(ruleSubject); ok {
		subject = s.Subject()
	}
	subject.Unit = b.card.Showing().Unit
	return rulesDialog(b.session, subject)
}
