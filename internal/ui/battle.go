package ui

import (
	"strconv"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/engine"
	"s7tui/internal/engine/luck"
	"s7tui/internal/game"
	"s7tui/internal/library"
)

// focus is the pane that takes the arrow keys.
type focus int

const (
	onTree focus = iota
	onCard
	onChecklist
	onLog
	paneCount
)

// battle is the screen of an open game. It routes keys, and is the only part that makes entries.
type battle struct {
	*session
	desk    *desk
	actions []action
	verbs   []game.Action // every entry that the game has

	tree      *tree
	card      *card
	checklist *checklist
	log       *logPane
	focus     focus
	arrangement

	number string // the digits of a unit's number typed so far
	prompt *prompt
	dialog dialog
	watch  *watch

	earlier  *recall
	aside    []string // half-typed lines to come back to, the latest last
	unsaved  bool     // the last entry tried could not be written
	onErrand bool     // the seat was opened from the table for one entry
	zones    []zone
}

func newBattle(d *desk, seat engine.Seat) *battle {
	s := newSession(d.theme, d.game, seat)
	b := &battle{
		session: s, desk: d, actions: actionTable(), earlier: newRecall(s),
		tree: newTree(s), card: &card{session: s}, checklist: &checklist{session: s}, log: &logPane{session: s},
	}
	b.verbs = s.game.Actions(seat, b.tree.Selected().Unit)
	b.log.Tell(news{entry: s.lastEntry(), text: s.game.Entry(seat, s.lastEntry()).Text})
	return b
}

// welcome adds what is said only when a game is first opened.
func (b *battle) welcome(script []library.DemoStep) {
	opening := b.log.news
	opening.warnings = b.notices()
	switch {
	case script != nil:
		b.watch = &watch{steps: script}
		opening.narration = "Press space to see each entry made. You can look about as you go, and p takes over."
	case b.desk.lesson != nil:
		opening.narration = "Follow the box at the foot of the screen. A wrong key does no harm."
	case b.lastEntry() <= 0 && b.game.Briefing() == "":
		opening.narration = "Set the table out, then follow the checklist."
	case b.lastEntry() <= 0:
		opening.narration = "Set the table out as the briefing says (b), then follow the checklist."
	default:
		b.dialog = b.recap()
	}
	b.log.Tell(opening)
}

// bare reports whether nothing is open over the panes, so that keys go to the table of actions.
func (b *battle) bare() bool { return b.dialog == nil && b.prompt == nil }

func (b *battle) Capturing() bool {
	if b.dialog != nil {
		return b.dialog.Capturing()
	}
	return b.prompt != nil
}

func (b *battle) Key(k tea.KeyMsg) event {
	switch {
	case b.dialog != nil:
		e := b.dialog.Key(k)
		b.fromDialog(e)
		if e, ok := e.(unwanted); ok {
			return b.Key(e.key)
		}
		return nil
	case b.prompt != nil:
		if a, named := b.namedAction(); named && k.Type == tea.KeyEnter {
			b.prompt = nil
			return b.perform(a)
		}
		if k.Type != tea.KeyEnter || !b.handOver(b.prompt.input.Value()) {
			b.fromPrompt(b.prompt.Key(k))
		}
		return nil
	case b.typeNumber(k):
		return nil
	}
	defer func() { b.number = "" }()
	if by, ok := movement(k); ok {
		b.pane(b.focus).Move(by)
		return nil
	}
	if a, ok := b.bound(k.String()); ok {
		return b.perform(a)
	}
	return nil
}

func (b *battle) perform(a action) event {
	switch reason := b.disabled(a); {
	case a.run == nil && b.watch == nil:
		b.begin(a.verb)
	case reason != "":
		b.decline(reason)
	default:
		return a.run(b)
	}
	return nil
}

func (b *battle) fromDialog(e event) {
	if e != nil {
		b.dialog = nil
	}
	switch e := e.(type) {
	case found:
		b.selectUnit(e.unit)
	case filtered:
		b.tree.Filter(e.filter)
		b.focusOn(onTree)
	case deed:
		e.do()
	case chosen:
		b.openLine(e.line, e.unable)
	}
}

func (b *battle) fromPrompt(e event) {
	switch e := e.(type) {
	case closed:
		b.prompt = nil
	case putAside:
		b.setAside()
	case glanced:
		b.tree.Move(e.by)
	case submitted:
		before := b.game.Entries()
		reply, err := b.do(e.line)
		if _, missing := luck.IsMissingLuck(err); !missing {
			b.earlier.add(e.line)
		}
		if err != nil {
			b.prompt.Refuse(e.line, err)
			return
		}
		b.prompt = nil
		b.report(reply, "")
		if b.onErrand && b.game.Entries() > before {
			b.desk.toTable()
		}
	}
}

func (b *battle) pane(f focus) pane {
	return [...]pane{onTree: b.tree, onCard: b.card, onChecklist: b.checklist, onLog: b.log}[f]
}

func (b *battle) turnFocus(by focus) { b.focusOn((b.focus + by + paneCount) % paneCount) }

// focusOn gives a pane the arrow keys. Leaving a unit's history brings back the whole log.
func (b *battle) focusOn(f focus) {
	if b.focus == onLog && f != onLog {
		b.log.Narrow("", nil)
	}
	b.focus = f
}

// goBack undoes one thing at a time: the focus, the marks, the filter.
func (b *battle) goBack() {
	switch {
	case b.focus != onTree:
		b.focusOn(onTree)
	case len(b.tree.marked) > 0:
		b.tree.Mark(nil)
	default:
		b.tree.Filter(filter{})
	}
}

func (b *battle) selectUnit(id engine.UnitID) {
	b.tree.Select(id)
	if b.focus != onCard && (b.focus == onLog || b.arrangement != onePane) {
		b.focusOn(onTree)
	}
}

// typeNumber takes a digit of a unit's number, and selects the unit as soon as the digits name one.
// A digit that no number continues with begins a new one.
func (b *battle) typeNumber(k tea.KeyMsg) bool {
	switch key := k.String(); {
	case k.Type == tea.KeyBackspace && b.number != "":
		b.number = b.number[:len(b.number)-1]
	case len(key) != 1 || key < "0" || key > "9":
		return false
	case b.number != "" && !b.tree.Continues(b.number+key) && (b.numbered() != 0 || len(b.number) >= b.tree.Digits()):
		b.number = key
	default:
		b.number += key
	}
	if id := b.numbered(); id != 0 {
		b.selectUnit(id)
	}
	return true
}

// numbered is the unit whose number has been typed, or 0.
func (b *battle) numbered() engine.UnitID {
	n, _ := strconv.Atoi(b.number)
	u, _ := b.view.Unit(engine.UnitID(n))
	return u.ID
}

func (b *battle) openSelected() {
	switch {
	case b.focus == onLog:
		b.explain(b.log.Selected())
	case b.watch != nil:
		b.explain(b.lastEntry())
	case b.number != "" && b.numbered() == 0:
		b.decline("There is no unit " + b.number + ".")
	default:
		b.dialog = b.menu()
	}
}

func (b *battle) explain(n int) { b.dialog = b.workingsOf(b.game.Entry(b.seat, n)) }
