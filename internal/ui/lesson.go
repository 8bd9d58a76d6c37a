package ui

import (
	"fmt"
	"slices"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/library"
)

const (
	lessonRows = 6
	undoLine   = "undo"
	lessonEnd  = "That is the end of the lesson. Play on from here, in a game that is saved as you go, or leave it " +
		"and choose New battle for a real one."
)

// lesson guides a learner through a turn. It takes no keys: it looks at the battle after each, and says what is next.
type lesson struct {
	steps  []library.LessonStep
	at     int
	remark string // about a slip, until the step is done
}

// newLesson begins at the first step.
func newLesson(steps []library.LessonStep) *lesson { return &lesson{steps: steps} }

// lessonWindow is a dialog that a step may ask the learner to open.
type lessonWindow interface{ LessonWindow() library.Window }

// nothingOpen reports whether neither a dialog nor the entry line is over the panes.
func nothingOpen(b *battle) bool { return b.Dialog() == nil && b.EntryLine() == nil }

func (l *lesson) over() bool { return l.at == len(l.steps) }

// entriesBefore is how many entries stand when a step begins.
func (l *lesson) entriesBefore(step int) (n int) {
	for _, s := range l.steps[:step] {
		if s.Entry == undoLine {
			n--
		} else if s.Entry != "" {
			n++
		}
	}
	return n
}

// follow goes on when the step is done. It takes back any other entry, so that the dice stay those of the script.
func (l *lesson) follow(b *battle) {
	if l.over() {
		return
	}
	made := b.game.Entries() - l.entriesBefore(l.at)
	switch last := b.game.Entry(b.seat, b.game.Entries()).Line; {
	case l.done(b, made, tidy(last)):
		l.at, l.remark = l.at+1, ""
		return
	case made > 0:
		b.enter(undoLine)
		l.remark = "No harm done: that entry is taken back."
	case made < 0:
		for l.entriesBefore(l.at) > b.game.Entries() {
			l.at--
		}
		l.remark = "That is undone, so here is its step again."
	}
	if l.steps[l.at].Within && nothingOpen(b) {
		l.at--
	}
}

func (l *lesson) done(b *battle, made int, last string) bool {
	switch s := l.steps[l.at]; {
	case s.Entry == undoLine:
		return made == -1
	case s.Entry != "":
		return made == 1 && last == s.Entry
	case made != 0:
		return false
	case s.Types != "":
		return b.EntryLine() != nil && tidy(b.EntryLine().Text()) == s.Types
	case s.Opens != "":
		w, ok := b.Dialog().(lessonWindow)
		return ok && w.LessonWindow() == s.Opens
	case s.Closes:
		return nothingOpen(b)
	default:
		return b.SelectedUnit() == s.Selects
	}
}

// astray reports whether something is open that the step's keys would not get past.
func (l *lesson) astray(b *battle) bool {
	switch s := l.steps[l.at]; {
	case b.Dialog() != nil:
		return !s.Closes
	case b.EntryLine() != nil:
		wanted, typed := s.Entry+s.Types, tidy(b.EntryLine().Text())
		return wanted == "" || wanted == string(engine.EndPhase) || !strings.HasPrefix(wanted, typed)
	}
	return b.Sidetracked()
}

// draw is the panel under the battle. Something opened over the battle must be closed first.
func (l *lesson) draw(b *battle, covered bool, s size) []string {
	f, in := frame{title: "Learn to play", focused: true}, s.inner()
	words, keys := lessonEnd, b.hint(hint{"p", "play on"})+"   "+b.hint(hint{"q", "back to the start screen"})
	if !l.over() {
		step := l.steps[l.at]
		f.title, f.foot = fmt.Sprintf("Learn to play · %d of %d", l.at+1, len(l.steps)), onlyIf(!nothingOpen(b), "esc, then ")+"q leaves the lesson"
		press, remark := strings.Fields(step.Press), l.remark
		if covered || l.astray(b) {
			press, remark = []string{"esc"}, "That comes back to the lesson."
		}
		words, keys = step.Say, b.strong("Press")
		for _, key := range press {
			keys += " " + b.selected(" "+key+" ")
		}
		if remark != "" {
			keys += " " + b.warn("· "+remark)
		}
	}
	return b.box(f, slices.Concat(fill(wrap(words, in.w, b.plain), size{in.w, in.h - 1}), []string{keys}), s)
}
