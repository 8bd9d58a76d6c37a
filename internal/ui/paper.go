package ui

import (
	"io"
	"path/filepath"
	"strings"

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

func (b *battle) print(sheet report.Sheet) {
	b.saveBeside(string(sheet)+".html", "Saved. Open it in a browser to print it: ", func(w io.Writer) error { return report.Print(w, b.view, sheet) })
}

// saveBeside writes a file beside the game. Each seat has its own, so that none replaces another's.
func (b *battle) saveBeside(ending, done string, write func(io.Writer) error) {
	game := b.game.Path()
	if game == "" {
		b.decline("This battle has no file to write beside. Press p to take it over and save it.")
		return
	}
	seat := text.Words(seatWord(b.seat))
	path := joined("-", strings.TrimSuffix(game, filepath.Ext(game)), strings.Join(seat, "-"), ending)
	if whole, err := filepath.Abs(path); err == nil {
		path = whole
	}
	if err := report.Save(path, write); err != nil {
		b.refuse(err)
		return
	}
	b.say(done + path)
}
