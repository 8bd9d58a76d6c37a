package ui

import (
	"slices"
	"strings"

	"s7tui/internal/roster"
	"s7tui/internal/rulebook"
	"s7tui/internal/text"
)

// tool is a key of the editor. The one table gives its keys, footer and menu.
type tool struct {
	keys           []string
	label, summary string
	needs          string           // the rows that it is for, in words
	kinds          []roster.RowKind // the same; any row if nil
	use            func(*editor, roster.Row) error
}

func (t tool) suits(r roster.Row) bool { return t.kinds == nil || slices.Contains(t.kinds, r.Kind) }

func editorTools() []tool {
	const member = "a unit, a general or a command"
	units, members := []roster.RowKind{roster.UnitRow}, []roster.RowKind{roster.UnitRow, roster.GeneralRow, roster.CommandRow}
	keys := strings.Fields
	return []tool{
		{keys("p"), "play", "save, choose the rules and begin", "", nil, (*editor).saveAndPlay},
		{keys("s ctrl+s"), "save", "keep it as a scenario", "", nil, func(e *editor, _ roster.Row) error { return e.save(nil) }},
		{keys("a"), "add", "a new unit here", "", nil, (*editor).add},
		{keys("enter e"), "edit", "a unit's type, grade, men and the rest", "", nil, (*editor).open},
		{keys("m"), "move", "to another command, or a new one", member, members, (*editor).reassign},
		{keys("c"), "copy", "under a new name", "a unit or a command", []roster.RowKind{roster.UnitRow, roster.CommandRow}, (*editor).duplicate},
		{keys("x"), "split", "a regiment into battalions", "a unit", units, (*editor).split},
		{keys("r"), "rename", "whatever is selected", "", nil, (*editor).rename},
		{keys("d delete"), "delete", "with everything under it", member, members, func(e *editor, r roster.Row) error {
			return e.edited(roster.Row{Index: -1}, e.draft.Delete(r))
		}},
		{keys("u ctrl+z"), "undo", "the last change", "", nil, (*editor).undo},
		{keys("U"), "redo", "what was undone", "", nil, func(e *editor, r roster.Row) error { return e.edited(r, e.draft.Redo()) }},
		{keys("S"), "save as", "under another name or path", "", nil, func(e *editor, _ roster.Row) error { return e.saveAs(nil) }},
		{keys("esc"), "back", "to the start screen", "", nil, func(e *editor, _ roster.Row) error { return e.leave(closed{}) }},
		{keys("q"), "quit", "leave the program", "", nil, func(e *editor, _ roster.Row) error { return e.leave(quit{}) }},
		{keys("?"), "all keys", "", "", nil, (*editor).listTools},
	}
}

func (e *editor) listTools(r roster.Row) error {
	var answers []answer
	for _, t := range editorTools() {
		if t.suits(r) && t.summary != "" && (t.keys[0] != "enter" || r.Kind == roster.UnitRow) {
			answers = append(answers, answer{t.label + ": " + t.summary, t.keys[0], func() error { return t.use(e, r) }})
		}
	}
	return e.ask(newPicker(e.theme, r.Name, "", func(typed string) []answer {
		if i := slices.IndexFunc(answers, func(a answer) bool { return a.note == typed }); i >= 0 {
			return answers[i : i+1]
		}
		return narrowing(answers)(typed)
	}))
}

func (e *editor) undo(roster.Row) error {
	edit := e.draft.LastEdit()
	err := e.draft.Undo()
	if err == nil {
		e.news = "Undone: " + edit + ". U redoes it."
	}
	return err
}

func (e *editor) add(at roster.Row) error {
	naming := newQuestion(e.theme, "New unit in "+at.String(), "What is it called?", "", nil)
	naming.accept = func(typed string) error {
		name, err := roster.TidyName(typed)
		if err != nil {
			return err
		}
		var types []answer
		for _, troop := range e.draft.Rules.Troops {
			types = append(types, answer{label: string(troop.ID), take: func() error {
				words := "How many men?"
				if troop.Arm == rulebook.Artillery {
					words = "How many guns?"
				}
				return e.askNext(newQuestion(e.theme, name, words, "", func(size string) error {
					return e.edited(e.draft.Add(at, name, troop.ID, size))
				}))
			}})
		}
		return e.askNext(newPicker(e.theme, name, "What type is it?", narrowing(types)))
	}
	return e.ask(naming)
}

// askNext asks a question that Esc leaves for the one now open.
func (e *editor) askNext(p *picker) error {
	p.back = e.wayBack()
	return e.ask(p)
}

// open lists a unit's fields, or what can be done with any other row.
func (e *editor) open(r roster.Row) error {
	if r.Kind != roster.UnitRow {
		return e.listTools(r)
	}
	return e.listFields(r, "")
}

func (e *editor) listFields(r roster.Row, selected string) error {
	var answers []answer
	fields := e.draft.Fields(r.Index)
	for _, f := range fields {
		answers = append(answers, answer{text.Capital(f.Key), f.Value, func() error { return e.askField(r, f) }})
	}
	p := newPicker(e.theme, r.Name, "", narrowing(answers))
	p.Move(slices.IndexFunc(fields, func(f roster.Field) bool { return f.Key == selected }))
	return e.ask(p)
}

func (e *editor) askField(r roster.Row, f roster.Field) error {
	title := r.Name + " · " + text.Capital(f.Key)
	set := func(value string) error {
		if err := e.edited(r, e.draft.Set(r.Index, f, value)); err != nil {
			return err
		}
		return e.listFields(r, f.Key)
	}
	if f.Choices == nil {
		return e.askNext(newQuestion(e.theme, title, f.About, f.Value, set))
	}
	var answers []answer
	for _, choice := range f.Choices {
		answers = append(answers, answer{choice, onlyIf(choice == f.Value, "now"), func() error { return set(choice) }})
	}
	p := newPicker(e.theme, title, "", narrowing(answers))
	p.Move(slices.Index(f.Choices, f.Value))
	return e.askNext(p)
}

func (e *editor) rename(r roster.Row) error {
	return e.ask(newQuestion(e.theme, "Rename "+r.Name, "Type a new name, or press ← to change this one.", r.Name, func(name string) error {
		return e.edited(r, e.draft.Rename(r, name))
	}))
}

func (e *editor) duplicate(r roster.Row) error {
	return e.ask(newQuestion(e.theme, "Copy "+r.Name, "What is the copy called?", r.Name+" (2)", func(name string) error {
		return e.edited(e.draft.Duplicate(r, name))
	}))
}

func (e *editor) split(r roster.Row) error {
	words := "Into how many? They share its men evenly, and are named 1/" + r.Name + ", 2/" + r.Name + " and so on."
	return e.ask(newQuestion(e.theme, "Split "+r.Name, words, "2", func(n string) error { return e.edited(r, e.draft.Split(r.Index, n)) }))
}

func (e *editor) reassign(r roster.Row) error {
	to := func(p roster.Place, note string) answer {
		return answer{p.String(), note, func() error { return e.edited(e.draft.Move(r, p)) }}
	}
	var own, enemy []answer
	for _, p := range e.draft.Places() {
		if p.Side == r.Side {
			own = append(own, to(p, ""))
		} else {
			enemy = append(enemy, to(p, "changes side"))
		}
	}
	existing := narrowing(append(own, enemy...))
	const words = "Pick a command, or type a new one's name. Leval / 2nd Brigade makes one inside another."
	return e.ask(newPicker(e.theme, "Move "+r.Name, words, func(typed string) []answer {
		if typed = strings.TrimSpace(typed); typed == "" {
			return existing(typed)
		}
		return append(existing(typed), to(roster.Place{Side: r.Side, Command: typed}, "new command"))
	}))
}
