package entry

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"s7tui/internal/engine"
	"s7tui/internal/text"
)

// MaxChoices is the longest pick list.
const MaxChoices = 200

// Completion is what may be typed at the end of a line.
type Completion struct {
	Start   int    // byte offset of the word being completed; a choice replaces the line from here
	Want    string // what that word is
	Needed  bool   // the entry cannot do without it
	Choices []Choice
}

// Choice is one row of a pick list. Text that ends in "=" or ":" is to be followed by a value, with no space.
type Choice struct {
	Text, Note string
	Unit       engine.UnitID
}

// Complete offers the next word, or the rest of the last one. It offers nothing after a mistake.
func Complete(ctx Context, line string) Completion {
	list, last := words(line)
	p := &parser{directory: directory{Context: ctx}, line: line}
	if utf8.RuneCountInString(line) > MaxLine || p.takeAll(list) != nil {
		return Completion{Start: last.start}
	}
	m := &menu{parser: p, Completion: Completion{Start: last.start}}
	switch key, value, isPair := last.pair(); {
	case p.procedure == nil:
		m.Want, m.Needed = describe(verbArg), true
		m.offerWords(last, p.verbs())
	case p.inText:
		m.Want = describe(p.procedure.Args[len(p.procedure.Args)-1])
	case isPair:
		if param, ok := findParam(slices.Concat(p.procedure.Params, luckParams), key); ok {
			m.Start, m.Want, m.Needed = value.start, describe(param), true
			if _, own := findParam(p.procedure.Params, key); own {
				m.offerValues(param, value)
			}
		}
	default:
		m.offerNext(last)
	}
	return m.Completion
}

// menu gathers a pick list.
type menu struct {
	*parser
	Completion
}

func (m *menu) add(choice Choice) {
	choice.Text, choice.Note = text.Clean(choice.Text), text.Clean(choice.Note)
	if !m.full() && !slices.ContainsFunc(m.Choices, func(have Choice) bool { return have.Text == choice.Text }) {
		m.Choices = append(m.Choices, choice)
	}
}

func (m *menu) full() bool { return len(m.Choices) == MaxChoices }

// offerWords offers the words that begin as typed. One typed in full comes first.
func (m *menu) offerWords(w word, choices []engine.Choice) {
	begun := w.slug()
	for _, matches := range []func(string, string) bool{strings.EqualFold, strings.HasPrefix} {
		for _, choice := range choices {
			if matches(text.Slug(string(choice.Word)), begun) {
				m.add(Choice{Text: string(choice.Word), Note: choice.Note})
			}
		}
	}
}

func (m *menu) offerNext(w word) {
	for _, arg := range m.pending {
		if m.Want == "" || !arg.Optional {
			m.Want, m.Needed = describe(arg), !arg.Optional
		}
		m.offerValues(arg, w)
		if m.Needed || m.Start != w.start || arg.Kind == engine.KindText {
			return
		}
	}
	if missing := m.missing(); missing != nil {
		m.Want, m.Needed = describe(missing.Want), true
		m.offerWords(w, m.spellings(missing.Want))
	}
	var rest []engine.Choice
	for _, param := range m.procedure.Params {
		rest = append(rest, m.spellings(param)...)
	}
	for _, fact := range m.facts() {
		if !m.command.Says(fact.ID) && m.clash(fact.ID) == "" {
			rest = append(rest, engine.Choice{Word: engine.Word(fact.ID), Note: fact.Label})
		}
	}
	// These fit every verb, and would crowd the list if they came unasked.
	if w.raw != "" {
		for _, param := range luckParams {
			rest = append(rest, m.spellings(param)...)
		}
		if !m.command.Force && !m.Seat.Player {
			rest = append(rest, engine.Choice{Word: force, Note: "overrule a refusal, as the referee's ruling"})
		}
	}
	m.offerWords(w, rest)
	if len(m.Choices) > 0 {
		m.Want = cmp.Or(m.Want, "anything else that applies")
	}
}

// spellings lists the ways to begin a parameter that is not yet given.
func (m *menu) spellings(param engine.Arg) (list []engine.Choice) {
	if m.command.Has(param.Name) {
		return nil
	}
	if standsAlone(param) {
		list = append(list, engine.Choice{Word: engine.Word(param.Name), Note: param.Help})
	}
	if param.Kind != engine.KindFlag {
		list = append(list, engine.Choice{Word: engine.Word(param.Name + "="), Note: param.Help})
	}
	return list
}

func (m *menu) offerValues(arg engine.Arg, w word) {
	switch arg.Kind {
	case engine.KindUnits, engine.KindUnitsOrAll, engine.KindAddressee, engine.KindPlaced:
		m.offerSeveral(arg.Kind, w)
	case engine.KindUnit, engine.KindTarget, engine.KindFriend:
		m.offerUnits(arg.Kind, w, m.command.Units)
	case engine.KindGeneral:
		m.offerGenerals(w)
	case engine.KindSide:
		for _, side := range m.sides() {
			m.offerName(w, side.name, "")
		}
	case engine.KindFlag:
		m.offerWords(w, m.spellings(arg))
	case engine.KindCard:
		m.offerWords(w, m.hand())
	default:
		m.offerListed(arg, w)
	}
}

func (m *menu) offerListed(arg engine.Arg, w word) {
	switch {
	case arg.Choices == nil && arg.Kind == engine.KindSpan:
		m.offerWords(w, []engine.Choice{
			{Word: engine.Word(engine.Short), Note: "within short range"},
			{Word: engine.Word(engine.Long), Note: "within long range"},
		})
	case arg.Choices == nil:
	case arg.Kind == engine.KindName:
		for _, choice := range arg.Choices(m.State, m.actor()) {
			m.offerName(w, string(choice.Word), choice.Note)
		}
	default:
		m.offerWords(w, arg.Choices(m.State, m.actor()))
	}
}

func (m *menu) offerName(w word, name, note string) {
	if strings.Contains(fold(name), fold(w.text())) {
		m.add(Choice{Text: m.spell(name), Note: note})
	}
}

// spell quotes a name wherever it would otherwise be read as something else.
func (m *menu) spell(name string) string {
	if _, isKeyword := spelt(word{raw: name}, append(m.keywords(), everyUnit)); isKeyword {
		return engine.Quoted(name)
	}
	return engine.Typed(name)
}

func (m *menu) offerSeveral(kind engine.Kind, w word) {
	parts, _ := w.joined()
	last := parts[len(parts)-1]
	m.Start = last.start
	var have []engine.UnitID
	for _, part := range parts[:len(parts)-1] {
		part.raw, _, _ = strings.Cut(part.raw, ":")
		if n, err := m.body(part); err == nil && n.unit != nil {
			have = append(have, n.unit.ID)
		}
	}
	if kind == engine.KindAddressee && len(parts) == 1 {
		m.offerCommands(last, nil)
	}
	if kind == engine.KindUnitsOrAll && len(parts) == 1 {
		m.offerWords(last, []engine.Choice{{Word: everyUnit, Note: "every unit that owes it"}})
	}
	m.offerUnits(kind, last, have)
	if kind != engine.KindPlaced {
		m.offerCommands(last, have)
	}
}

// offerUnits offers units by the start of a number or a piece of a name, other than those already named.
func (m *menu) offerUnits(kind engine.Kind, w word, have []engine.UnitID) {
	offer := func(u *engine.Unit) {
		if m.Seat.Sees(u) && (u.OnTable() || m.procedure.OffTable) && m.likely(kind, u, have) {
			choice := Choice{strconv.Itoa(int(u.ID)), u.Name + ", " + string(u.Formation), u.ID}
			if kind == engine.KindPlaced {
				choice.Text += ":"
			}
			m.add(choice)
		}
	}
	exact, isNumber, _ := m.numbered(w)
	if exact != nil {
		offer(exact)
	}
	piece := fold(w.text())
	for u := range m.State.Units() {
		switch {
		case m.full():
			return
		case isNumber && strings.HasPrefix(strconv.Itoa(int(u.ID)), w.raw), !isNumber && strings.Contains(keyOf(u), piece):
			offer(u)
		}
	}
}

// likely narrows the list to the side that the line is already about.
func (m *menu) likely(kind engine.Kind, u *engine.Unit, have []engine.UnitID) bool {
	switch general, led := m.State.General(m.command.General); {
	case slices.Contains(have, u.ID):
		return false
	case kind == engine.KindTarget || kind == engine.KindFriend || kind == engine.KindPlaced:
		return m.fits(kind, u)
	case led:
		return u.Side == general.Side
	}
	return m.beside(u.Side, have)
}

// beside reports whether a side is that of the units named so far or, with none, one that the seat plays.
func (m *menu) beside(side engine.Side, have []engine.UnitID) bool {
	if len(have) > 0 {
		return side == m.State.Unit(have[0]).Side
	}
	return m.Seat.Side == "" || m.Seat.Side == side
}

func (m *menu) offerCommands(w word, have []engine.UnitID) {
	if _, isNumber := whole(w.raw); isNumber {
		return
	}
	piece := fold(w.text())
	for _, n := range m.commands() {
		if m.full() {
			return
		}
		if m.beside(n.side, have) && n.holds(piece) {
			m.add(Choice{Text: m.spell(m.uniqueName(n)), Note: string(n.side) + " command"})
		}
	}
}

// uniqueName is a command's name, or its path if something else has the same name.
func (m *menu) uniqueName(command named) string {
	twin := func(n named) bool { return n.key == command.key && n.brigade != command.brigade }
	for _, others := range [][]named{m.commands(), m.sides(), m.units()} {
		if slices.ContainsFunc(others, twin) {
			return string(command.side) + " / " + m.State.Path(command.brigade)
		}
	}
	return command.name
}

func (m *menu) offerGenerals(w word) {
	_, isNumber := whole(w.raw)
	piece := fold(w.text())
	for _, g := range m.generalsInSight() {
		id := strconv.Itoa(int(g.ID))
		matches := isNumber && strings.HasPrefix(id, w.raw) || !isNumber && strings.Contains(fold(g.Name), piece)
		if matches && g.Fate == "" && m.beside(g.Side, nil) {
			m.add(Choice{Text: id, Note: g.Name + ", " + string(g.Side)})
		}
	}
}

// hand lists the cards of the side that the line is about, if the seat may see them.
func (m *menu) hand() (cards []engine.Choice) {
	side := cmp.Or(m.command.Side, m.Seat.Side, m.State.Active())
	if side == "" {
		return nil
	}
	for _, card := range engine.NewView(m.State, m.Book, m.Seat).Hand(side) {
		cards = append(cards, engine.Choice{Word: engine.Word(card.Code()), Note: card.String()})
	}
	return cards
}
