package ui

import (
	"io"
	"path/filepath"
	"strings"
	"unicode"

	"s7tui/internal/report"
	"s7tui/internal/text"
)

func (b *battle) paperMenu() *menu {
	var items []item
	for _, sheet := range report.Sheets {
		items = append(items, item{name: string(sheet), summary: sheet.Summary(), result: deed{do: func() { b.print(sheet) }}})
	}
	return newMenu(b.theme, "Print · "+seatName(b.seat), "write the file", items)
}

// print writes a sheet beside the game. Each seat has its own file, so that none replaces another's.
func (b *battle) print(sheet report.Sheet) {
	game := b.game.Path()
	seat := strings.FieldsFunc(text.Fold(seatWord(b.seat)), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	path := joined("-", strings.TrimSuffix(game, filepath.Ext(game)), strings.Join(seat, "-"), string(sheet)) + ".html"
	if whole, err := filepath.Abs(path); err == nil {
		path = whole
	}
	if err := report.Save(path, func(w io.Writer) error { return report.Print(w, b.view, sheet) }); err != nil {
		b.refuse(err.Error())
		return
	}
	b.say("Saved. Open it in a browser to print it: " + path)
}
