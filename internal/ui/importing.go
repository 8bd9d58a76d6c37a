package ui

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/library"
	"s7tui/internal/roster"
	"s7tui/internal/wording"
)

// importing is an import under way. Each step has its own copy, so that Esc can go back to the one before.
type importing struct {
	theme *theme
	*asker
	edit func(*roster.Draft)
	fail func(error)

	taken   []library.Imported // earlier files
	path    string
	options library.ImportOptions
	back    func()
}

// beginImport asks its questions in a screen's dialogs, and gives edit the armies that it has read. A dialog shows its
// own refusals; fail is given any other.
func beginImport(t *theme, dialogs *asker, edit func(*roster.Draft), fail func(error)) error {
	return importing{theme: t, asker: dialogs, edit: edit, fail: fail}.chooseFile()
}

// next is the import for a step that Esc leaves for the dialog now open.
func (im importing) next() importing {
	im.back = im.wayBack()
	return im
}

func (im importing) show(p *picker) error {
	p.back = im.back
	return im.ask(p)
}

func sidesOf(imports ...library.Imported) []engine.Side {
	return roster.SidesOf(library.ScenarioOf("", imports...).Units)
}

func (im importing) chooseFile() error {
	b := browser{
		theme: im.theme, asker: im.asker, back: im.back, likely: []string{".csv", ".tsv", ".xlsx", ".txt"},
		title: "Import an army", words: "Which file holds the list? It may be CSV, TSV, XLSX or plain text.",
		take: func(path string) error {
			step := im.next()
			step.path, step.options = path, library.ImportOptions{}
			return step.read(importing.chooseSide)
		},
	}
	if len(im.taken) > 0 {
		b.title, b.words = "Import the other side", fmt.Sprintf("The %s side is in. Which file holds its enemy?", sidesOf(im.taken...)[0])
		b.first = []answer{{"No other file", "go on to the editor", im.finish}}
	}
	return b.open(filepath.Dir(im.path))
}

// read imports the file, first asking about each column that is in doubt.
func (im importing) read(then func(importing, library.Imported) error) error {
	imported, err := library.Import(im.path, im.options)
	doubt, ambiguous := errors.AsType[*library.Ambiguous](err)
	switch {
	case err == nil:
		return then(im, imported)
	case !ambiguous:
		return err
	}
	var columns []answer
	for _, column := range doubt.Candidates {
		columns = append(columns, answer{label: column, take: func() error { return im.next().mapping(doubt.Field, column).read(then) }})
	}
	return im.show(newPicker(im.theme, filepath.Base(im.path),
		fmt.Sprintf("More than one column could give the %s. Which is it?", doubt.Field), narrowing(columns)))
}

// mapping is the import with one more column settled.
func (im importing) mapping(field, column string) importing {
	columns := map[string]string{}
	maps.Copy(columns, im.options.Map)
	columns[field], im.options.Map = column, columns
	return im
}

func (im importing) chooseSide(imported library.Imported) error {
	sides := sidesOf(imported)
	if len(sides) == 1 {
		return im.nameSide(sides[0])
	}
	words := "This file seems to hold two sides: " + wording.And(sides) + "."
	answers := []answer{
		{"They are enemies", "the whole battle", func() error { return im.next().scale(imported) }},
		{"They are allies", "one side", func() error { return im.next().mapping("side", "none").nameSide("Allies") }},
	}
	if len(im.taken) > 0 {
		words, answers = words+" There is room for only one more.", answers[1:]
	}
	return im.show(newPicker(im.theme, filepath.Base(im.path), words, narrowing(answers)))
}

func (im importing) nameSide(suggestion engine.Side) error {
	const words = "What is this side called? A nation's name, such as French, brings any national rules with it."
	return im.show(newQuestion(im.theme, filepath.Base(im.path), words, string(suggestion), func(typed string) (err error) {
		step := im.next()
		step.options.Side, err = roster.TidyName(typed)
		if err != nil {
			return err
		}
		return step.read(importing.scale)
	}))
}

// scale asks what a base stands for, if the file counts in them.
func (im importing) scale(imported library.Imported) error {
	if !library.CountsBases(im.path, im.options, imported) {
		return im.preview(imported)
	}
	const words = "This list counts in bases. How many men does one stand for? Leave it empty to take each as one point of strength."
	return im.show(newQuestion(im.theme, filepath.Base(im.path), words, "", func(typed string) (err error) {
		step := im.next()
		if strings.TrimSpace(typed) != "" {
			step.options.MenPerBase, err = roster.ReadMen(typed)
			if err != nil {
				return err
			}
		}
		return step.read(importing.preview)
	}))
}

func (im importing) preview(imported library.Imported) error {
	draft, err := library.NewDraft(library.ScenarioOf(filepath.Base(im.path), imported))
	if err != nil {
		return err
	}
	return im.ask(&review{
		reader: newReader(im.theme, "Preview of "+filepath.Base(im.path), func(w int) []string {
			return findings(im.theme, imported, draft, w)
		}),
		back: im.back,
		accept: func() {
			step, goOn := im.next(), importing.chooseFile
			step.taken = append(slices.Clone(im.taken), imported)
			if len(sidesOf(step.taken...)) > 1 {
				goOn = importing.finish
			}
			if err := goOn(step); err != nil {
				im.fail(err)
			}
		},
	})
}

func (im importing) finish() error {
	var names []string
	for _, side := range sidesOf(im.taken...) {
		names = append(names, string(side))
	}
	draft, err := library.NewDraft(library.ScenarioOf(strings.Join(names, " against "), im.taken...))
	if err != nil {
		return err
	}
	im.edit(draft)
	return nil
}
