package ui

import (
	"io"
	"path/filepath"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/report"
	"s7tui/internal/text"
)

// printout is a file that the user has asked for.
type printout struct {
	reported
	ending string // of its name
	done   string // goes before its path, once it is written
	write  func(io.Writer) error
}

// paperMenu lists what can be printed, and reports a Printout.
func paperMenu(s *session) dialog {
	var items []item
	for _, sheet := range report.Sheets {
		items = append(items, item{name: string(sheet), summary: sheet.Summary(), result: printout{
			ending: string(sheet) + ".html", done: "Saved. Open it in a browser to print it: ",
			write: func(w io.Writer) error { return report.Print(w, s.view, sheet) },
		}})
	}
	return newMenu(s.theme, "Print · "+seatName(s.seat), "write the file", items)
}

// SaveBeside writes the file beside the game's, and says where. Each seat has its own, so that none replaces another's.
func (p printout) SaveBeside(gamePath string, seat engine.Seat) (string, error) {
	words := text.Words(seatWord(seat))
	path := joined("-", strings.TrimSuffix(gamePath, filepath.Ext(gamePath)), strings.Join(words, "-"), p.ending)
	if whole, err := filepath.Abs(path); err == nil {
		path = whole
	}
	return p.done + path, report.Save(path, p.write)
}
