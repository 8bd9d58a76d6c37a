package ui

import (
	"fmt"
	"slices"
	"strings"

	"s7tui/internal/game"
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

func learnToPlay() (event, error) {
	script, steps, err := library.Lesson()
	if err != nil {
		return nil, err
	}
	g, err := game.Scripted(script)
	return opened{game: g, lesson: &lesson{steps: steps}}, err
}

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
	if l.steps[l.at].Within && b.bare() {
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
		return b.prompt != nil && tidy(b.prompt.input.Value()) == s.Types
	case s.Opens != "":
		return b.dialog != nil && b.dialog.Explain().window == s.Opens
	case s.Closes:
		return b.bare()
	default:
		return b.tree.Selected().Unit == s.Selects
	}
}

// astray reports whether something is open that the step's keys would not get past.
func (l *lesson) astray(b *battle) bool {
	switch s := l.steps[l.at]; {
	case b.dialog != nil:
		return !s.Closes
	case b.prompt != nil:
		wanted, typed := s.Entry+s.Types, tidy(b.prompt.input.Value())
		return wanted == "" || wanted == string(endPhase) || !strings.HasPrefix(wanted, typed)
	}
	return len(b.tree.marked) > 0 || b.number != "" && b.numbered() == 0 && !b.tree.Continues(b.number)
}

// draw is the panel under the battle. Something opened over the battle must be closed first.
func (l *lesson) draw(b *battle, covered bool, s size) []string {
	f, in := frame{title: "Learn to play", focused: true}, s.inner()
	words, keys := lessonEnd, b.hint(hint{"p", "play on"})+"   "+b.hint(hint{"q", "back to the start screen"})
	if !l.over() {
		step := l.steps[l.at]
		f.title, f.foot = fmt.Sprintf("Learn to play · %d of %d", l.at+1, len(l.steps)), unless(b.bare(), "esc, then ")+"q leaves the lesson"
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
