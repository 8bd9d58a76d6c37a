package ui

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/engine"
	"s7tui/internal/engine/luck"
	"s7tui/internal/game"
)

// submitted asks for a line to be entered.
type submitted struct {
	reported
	line string
}

// trial is what the game says of a line before it is entered.
type trial struct {
	game.Preview
	err error
}

func (t trial) incomplete() bool {
	_, ok := errors.AsType[*game.Incomplete](t.err)
	return ok
}

// prompt is the entry line, with its pick list. The game does not change while it is open.
type prompt struct {
	*session
	cursor
	input   *input
	moved   bool  // the user has gone into the pick list
	refusal error // why the line was refused, until it is edited
	unable  error // why the unit could not do this when the line was opened
	opening string
	ask     *ask // set while the table's dice or card are wanted

	earlier *recall
	back    int    // how many lines ago the one showing was typed, or 0
	draft   string // what was being typed before going back
	looking bool   // the user has turned to the order of battle, so the card follows that and not the line
	preview scroll

	// Worked out when first needed, so that a burst of keys pays only for its last.
	completion   memo[string, game.Completion]
	typed, tried memo[string, trial]
	named        memo[string, engine.UnitID]
}

func newPrompt(s *session, earlier *recall, line string, unable error) *prompt {
	return &prompt{session: s, earlier: earlier, input: newInput(line), unable: unable, opening: line}
}

// Text is the line as it stands.
func (p *prompt) Text() string { return p.input.Value() }

// ScrollPreview moves a preview that is too long to show.
func (p *prompt) ScrollPreview(by int) { p.preview.Move(by) }

func (p *prompt) offered() game.Completion {
	line := p.input.Value()
	return p.completion.get(line, func() game.Completion { return p.game.Complete(p.seat, line) })
}

func (p *prompt) try(kept *memo[string, trial], line string) trial {
	return kept.get(line, func() trial {
		preview, err := p.game.Preview(p.seat, p.game.Numbered(p.seat, line))
		return trial{preview, err}
	})
}

func (p *prompt) asTyped() trial { return p.try(&p.typed, p.input.Value()) }

// shown is what the preview is of: the line with the highlighted choice, or else as typed.
func (p *prompt) shown() trial {
	if choice, picking := p.pick(); picking {
		return p.try(&p.tried, p.with(choice))
	}
	return p.asTyped()
}

// begun is as much of the last word as has been typed.
func (p *prompt) begun() string { return p.input.Value()[p.offered().Start:] }

// pick is the choice that enter would take. There is none if enter would submit the line as it stands.
func (p *prompt) pick() (game.Choice, bool) {
	choices := p.offered().Choices
	if len(choices) == 0 || p.ask != nil || p.back > 0 {
		return game.Choice{}, false
	}
	choice, t := choices[p.at], p.asTyped()
	switch {
	case p.moved:
		return choice, true
	case p.partlyTyped():
		return choice, len(choices) == 1 && p.shortFor(choice)
	}
	// A line that was offered as the next thing to do may lack an argument that the grammar lets go.
	offered := t.err != nil && p.unable == nil && p.input.Value() == p.opening
	return choice, t.incomplete() || offered
}

// partlyTyped reports whether the line will not do as it stands, and ends in a piece of what the list offers.
func (p *prompt) partlyTyped() bool {
	choices := p.offered().Choices
	return len(choices) > 0 && p.begun() != "" && !strings.EqualFold(p.begun(), choices[0].Text) && p.asTyped().err != nil
}

// shortFor reports whether the last word can stand for a choice. It cannot if it may name something else that the
// list leaves out: unit 20, once it has left the table, is not short for 201, nor entry 1 for entry 10.
func (p *prompt) shortFor(choice game.Choice) bool {
	if choice.Unit == 0 {
		_, err := strconv.Atoi(choice.Text)
		return err != nil
	}
	named, err := p.game.Find(p.seat, p.begun())
	return err != nil || named == choice.Unit
}

// undecided reports whether the last word is too little to pick by, so that enter would only be refused.
func (p *prompt) undecided() bool {
	_, picking := p.pick()
	return !picking && p.back == 0 && p.partlyTyped()
}

func (p *prompt) with(choice game.Choice) string {
	line := p.input.Value()[:p.offered().Start] + choice.Text
	if strings.HasSuffix(line, "=") || strings.HasSuffix(line, ":") {
		return line
	}
	return line + " "
}

func (p *prompt) set(line string) {
	p.input.Set(line)
	p.edited()
}

func (p *prompt) edited() {
	p.cursor, p.moved, p.refusal, p.back, p.preview.top = cursor{}, false, nil, 0, 0
}

// putAside asks for the line to be closed, and kept to come back to.
type putAside struct{ reported }

// glanced asks for another card to be shown while the line stays open.
type glanced struct {
	reported
	by int // rows down the order of battle
}

var (
	pages = map[tea.KeyType]int{tea.KeyPgUp: -1, tea.KeyPgDown: 1}
	// macOS Terminal sends no Shift+arrows, and the page keys may be busy with the preview.
	glances = map[tea.KeyType]int{tea.KeyShiftUp: -1, tea.KeyShiftDown: 1, tea.KeyCtrlT: -1, tea.KeyCtrlG: 1, tea.KeyPgUp: -1, tea.KeyPgDown: 1}
)

func (p *prompt) Key(k tea.KeyMsg) event {
	const previewPage = 3 // rows, which the smallest preview shows
	switch {
	case pages[k.Type] != 0 && p.preview.overflows:
		p.preview.Move(previewPage * pages[k.Type])
		return nil
	case glances[k.Type] != 0:
		p.looking = true
		return glanced{by: glances[k.Type]}
	case k.Type == tea.KeyCtrlO:
		return putAside{}
	}
	p.looking = false
	if p.ask != nil {
		return p.answer(k)
	}
	switch by, moves := listMovement(k); {
	case k.Type == tea.KeyCtrlP:
		p.goBack(1)
	case k.Type == tea.KeyCtrlN:
		p.goBack(-1)
	case moves && p.recalls(by):
		p.goBack(-by)
	case moves:
		p.choose(by)
	case k.Type == tea.KeyEsc:
		return closed{}
	case k.Type == tea.KeyEnter:
		return p.enter()
	case k.Type == tea.KeyTab:
		if choices := p.offered().Choices; len(choices) > 0 {
			p.set(p.with(choices[p.at]))
		}
	case p.input.Key(k):
		p.edited()
	}
	return nil
}

// choose moves in the pick list. Going up out of the top of it returns to the line as typed.
func (p *prompt) choose(by int) {
	p.refusal = nil
	if _, picking := p.pick(); !picking {
		p.moved = len(p.offered().Choices) > 0
		return
	}
	p.moved = p.at > 0 || by > 0
	p.move(by, len(p.offered().Choices))
}

// Click takes a row of the pick list.
func (p *prompt) Click(row int) event {
	if p.click(row) {
		p.set(p.with(p.offered().Choices[p.at]))
	}
	return nil
}

// enter takes the pick, if there is one, and makes the entry unless the pick leaves it open.
func (p *prompt) enter() event {
	if choice, ok := p.pick(); ok {
		finishes := p.finishes(choice)
		p.set(p.with(choice))
		if !finishes {
			return nil
		}
	}
	if strings.TrimSpace(p.input.Value()) == "" {
		return closed{}
	}
	return submitted{line: p.input.Value()}
}

// finishes reports whether taking the pick would make the entry. One that the user has neither typed nor moved to
// never does, so that an extra Enter cannot bid a card or answer a charge.
func (p *prompt) finishes(choice game.Choice) bool {
	if p.shown().err != nil {
		return false
	}
	if p.moved {
		return len(p.game.Complete(p.seat, p.with(choice)).Choices) == 0
	}
	return p.begun() != ""
}

// Refuse keeps the line and shows why, or asks for the dice or card that it lacks.
func (p *prompt) Refuse(line string, err error) {
	if missing, ok := luck.IsMissingLuck(err); ok {
		p.set(line)
		p.ask = &ask{missing, newInput("")}
		return
	}
	p.refusal, p.preview.top = err, 0
}

// Target is the unit that the line is turning to: the one highlighted, or else the last one named.
func (p *prompt) Target() engine.UnitID {
	if choice, ok := p.pick(); ok && choice.Unit != 0 {
		return choice.Unit
	}
	return p.named.get(p.input.Value(), p.lastNamed)
}

func (p *prompt) lastNamed() engine.UnitID {
	words := strings.Fields(p.input.Value())
	// A verb's units come straight after it; a later number is a distance or a count.
	for n := min(len(words), 3); n > 1; n-- {
		choices := p.game.Complete(p.seat, strings.Join(words[:n], " ")).Choices
		if i := slices.IndexFunc(choices, func(c game.Choice) bool { return c.Unit != 0 && c.Text == words[n-1] }); i >= 0 {
			return choices[i].Unit
		}
	}
	return 0
}
