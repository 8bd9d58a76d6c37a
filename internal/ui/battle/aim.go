package battle

import (
	"fmt"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/onfield"
	"s7tui/internal/field"
	"s7tui/internal/rulebook"
	"s7tui/internal/ui/dialog"
	"s7tui/internal/ui/kit"
	"s7tui/internal/ui/pane/entryline"
)

const (
	move  = generic.VerbMove
	place = onfield.VerbPlace
	pass  = onfield.VerbPass
	toKey = string(onfield.KeyTo) + "="
)

// aim is an entry line whose place comes from the map's cursor. It lapses once anything is typed on the line.
type aim struct {
	line    *entryline.Line
	text    string        // as the map last left it
	verb    rulebook.Verb // move or place
	who     string        // the words after it
	general bool          // who can only be placed
	placed  bool
	facing  *field.Angle
}

func (b *Screen) aiming() bool {
	return b.aim != nil && b.line == b.aim.line && b.line.Text() == b.aim.text && !b.line.Asking()
}

// aimFor is the line that would send the selection somewhere, or nil if it is not the seat's to send.
func (b *Screen) aimFor() *aim {
	row := b.tree.Selected()
	if b.watch != nil || b.number.Unknown() || !b.Seat.Commands(row.Side) && !b.View.Automated(row.Side) {
		return nil
	}
	if row.General != 0 {
		return &aim{verb: place, who: "general " + dialog.GeneralFor(b.Session, row), general: true}
	}
	if who := dialog.Who(b.Session, b.selection(), move); who != "" {
		return &aim{verb: move, who: who}
	}
	return nil
}

func (b *Screen) whyNoAim() string {
	if b.watch != nil {
		return onlyWatching
	}
	return "Select one of your own units or commands first, and then a place for it."
}

// beginAim opens a line that sends the selection to the cursor, and reports whether it could.
func (b *Screen) beginAim() bool {
	a := b.aimFor()
	if a == nil {
		return false
	}
	b.openLine("", nil)
	b.aim, a.line = a, b.line
	b.aimAtCursor()
	return true
}

// offerAim gives the map the rest of the line, if that is a move or a placing which lacks its place.
func (b *Screen) offerAim() bool {
	if b.plan == nil || b.line.Asking() {
		return false
	}
	typed := strings.TrimSpace(strings.TrimSuffix(b.line.Text(), toKey))
	c := b.Game.Begun(b.Seat, typed)
	if c.Verb != move && c.Verb != place || len(c.Units) == 0 || c.Place.Given || c.Has(onfield.KeyTo) {
		return false
	}
	_, rest, _ := strings.Cut(typed, " ")
	b.aim = &aim{line: b.line, text: b.line.Text(), verb: c.Verb, who: rest}
	b.line.HoldList()
	b.followOnMap()
	return true
}

func (b *Screen) aimAtCursor() {
	at, out := b.plan.Cursor()
	if !out {
		return
	}
	a := b.aim
	a.text, a.placed = fmt.Sprintf("%s %s %s%s", a.verb, a.who, kit.OnlyIf(a.verb == move, toKey), at), true
	if a.facing != nil {
		a.text += fmt.Sprintf(" face=%d", *a.facing)
	}
	b.line.Rewrite(a.text)
}

var (
	aimTurns = map[string]field.Angle{",": -15, ".": 15}
	aimZooms = map[string]int{">": 1, "<": -1}
)

// aimKey takes the keys that steer an aim, and reports whether it did.
func (b *Screen) aimKey(k tea.KeyMsg) bool {
	a, key := b.aim, kit.OnlyIf(!k.Paste, k.String())
	switch step, steps := cursorSteps[k.Type]; {
	case steps:
		b.plan.Step(step)
	case aimZooms[key] != 0:
		b.plan.Zoom(aimZooms[key])
		return true
	case !a.placed && k.Type == tea.KeyTab && b.mayPass():
		b.line.Rewrite(string(pass) + " " + a.who)
		return true
	case !a.placed || a.general:
		return false
	case aimTurns[key] != 0:
		if a.facing == nil {
			a.facing = new(b.plan.Facing())
		}
		*a.facing = (*a.facing + aimTurns[key]).Compass()
	case k.Type == tea.KeyTab:
		a.verb = a.otherVerb()
	default:
		return false
	}
	b.aimAtCursor()
	return true
}

// mayPass reports whether the move being aimed is one that space offered, and which can be given up.
func (b *Screen) mayPass() bool { return strings.HasSuffix(b.aim.text, toKey) && b.Knows(pass) }

func (a *aim) otherVerb() rulebook.Verb {
	if a.verb == move {
		return place
	}
	return move
}

func (b *Screen) aimHints() (hints []kit.Hint) {
	switch a := b.aim; {
	case a.placed && a.general:
		hints = []kit.Hint{{Key: "enter", Label: "do it"}, {Key: "arrows", Label: "aim"}}
	case a.placed:
		hints = []kit.Hint{{Key: "enter", Label: "do it"}, {Key: "arrows", Label: "aim"}, {Key: ", .", Label: "face"}, {Key: "tab", Label: string(a.otherVerb())}}
	case b.mayPass():
		hints = []kit.Hint{{Key: "arrows, click or type", Label: "choose a place"}, {Key: "tab", Label: string(pass)}}
	case a.verb == move:
		hints = []kit.Hint{{Key: "arrows or click", Label: "choose a place"}, {Key: "enter", Label: "as previewed"}}
	default:
		hints = []kit.Hint{{Key: "arrows, click or type", Label: "choose a place"}}
	}
	return append(hints, kit.Hint{Key: "esc", Label: "cancel"}, kit.Hint{Key: "> <", Label: "zoom"})
}
