package battle

import (
	"fmt"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/field"
	"s7tui/internal/rulebook"
	"s7tui/internal/ui/dialog"
	"s7tui/internal/ui/kit"
	"s7tui/internal/ui/pane/entryline"
)

const (
	move  rulebook.Verb = "move"
	place rulebook.Verb = "place"
	toKey               = "to="
)

// aim is an entry line whose place comes from the map's cursor. It lapses once anything is typed on the line.
type aim struct {
	line        *entryline.Line
	text        string // as the map last left it
	lead, other string // what goes before the place; and the same for the entry that tab changes to, or ""
	placed      bool
	facing      *field.Angle
}

func (b *Screen) aiming() bool {
	return b.aim != nil && b.line == b.aim.line && b.line.Text() == b.aim.text && !b.line.Asking()
}

// leads are how to begin a move of the selection, and a placing of it. Either may be "".
func (b *Screen) leads() (lead, other string) {
	row := b.tree.Selected()
	if b.watch != nil || b.number.Unknown() || !b.Seat.Commands(row.Side) && !b.View.Automated(row.Side) {
		return "", ""
	}
	if row.General != 0 {
		return kit.OnlyIf(b.Knows(place), fmt.Sprintf("%s general %s ", place, dialog.GeneralFor(b.Session, row))), ""
	}
	who := dialog.Who(b.Session, b.selection(), move)
	if who == "" {
		return "", ""
	}
	return fmt.Sprintf("%s %s %s", move, who, toKey), kit.OnlyIf(b.Knows(place), fmt.Sprintf("%s %s ", place, who))
}

func (b *Screen) whyNoAim() string {
	if b.watch != nil {
		return onlyWatching
	}
	return "Select one of your own units or commands first, and then a place for it."
}

// beginAim opens a line that sends the selection to the cursor, and reports whether it could.
func (b *Screen) beginAim() bool {
	lead, other := b.leads()
	if lead == "" {
		return false
	}
	b.openLine("", nil)
	b.aim = &aim{line: b.line, lead: lead, other: other}
	b.aimAtCursor()
	return true
}

// offerAim gives the arrow keys to the map, if the line just opened is the selection's move.
func (b *Screen) offerAim(lead, other string) {
	if b.line.Text()+toKey != lead {
		if b.line.Text() != other || other == "" {
			return
		}
		lead, other = other, lead
	}
	b.aim = &aim{line: b.line, text: b.line.Text(), lead: lead, other: other}
	if _, out := b.plan.Cursor(); out && b.focus == b.plan {
		b.aimAtCursor()
	}
}

// resumeAim finishes a typed move that lacks its place with the cursor's, and reports whether the line was one.
func (b *Screen) resumeAim() bool {
	typed := strings.TrimSpace(strings.TrimSuffix(b.line.Text(), toKey))
	c := b.Game.Begun(b.Seat, typed)
	if c.Verb != move && c.Verb != place || len(c.Units) == 0 || c.Place.Given || b.line.Asking() {
		return false
	}
	b.aim = &aim{line: b.line, lead: typed + " " + kit.OnlyIf(c.Verb == move, toKey)}
	b.aimAtCursor()
	return true
}

func (b *Screen) aimAtCursor() {
	at, out := b.plan.Cursor()
	if !out {
		return
	}
	a := b.aim
	a.text, a.placed = a.lead+at.String(), true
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
	case !a.placed:
		return false
	case aimTurns[key] != 0:
		if a.facing == nil {
			a.facing = new(b.plan.Facing())
		}
		*a.facing = (*a.facing + aimTurns[key]).Compass()
	case k.Type == tea.KeyTab && a.other != "":
		a.lead, a.other = a.other, a.lead
	default:
		return false
	}
	b.aimAtCursor()
	return true
}

func (a *aim) hints() []kit.Hint {
	if !a.placed {
		return []kit.Hint{{Key: "arrows or click", Label: "choose a place"}, {Key: "enter", Label: "as it is"}, {Key: "esc", Label: "cancel"}, {Key: "> <", Label: "zoom"}}
	}
	hints := []kit.Hint{{Key: "enter", Label: "do it"}, {Key: "arrows", Label: "aim"}, {Key: ", .", Label: "face"}}
	if a.other != "" {
		verb := place
		if strings.HasSuffix(a.other, toKey) {
			verb = move
		}
		hints = append(hints, kit.Hint{Key: "tab", Label: string(verb)})
	}
	return append(hints, kit.Hint{Key: "esc", Label: "cancel"}, kit.Hint{Key: "> <", Label: "zoom"})
}
