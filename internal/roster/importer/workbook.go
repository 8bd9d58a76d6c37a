package importer

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/xuri/excelize/v2"
)

const maxUnzipped = 64 << 20

// sheet is one tab of a workbook.
type sheet struct {
	name string
	rows []row
}

// readWorkbook reads every sheet that has a header, or else the first that has anything.
func (a *army) readWorkbook(data []byte) error {
	sheets, err := a.openWorkbook(data)
	if err != nil {
		return err
	}
	headed := func(s sheet) bool { _, known := findHeader(s.rows); return known > 0 }
	tables := 0
	for _, s := range sheets {
		if headed(s) {
			tables++
		}
	}
	for i, s := range sheets {
		if !headed(s) && (tables > 0 || i > 0) {
			for _, r := range s.rows {
				a.skip(r, "on sheet %q, which has no header", s.name)
			}
			continue
		}
		if tables > 1 {
			a.within = []string{level(s.name)}
		}
		if err := a.readTable(s.rows); err != nil {
			return fmt.Errorf("sheet %q: %w", s.name, err)
		}
	}
	return nil
}

func (a *army) openWorkbook(data []byte) (sheets []sheet, err error) {
	unreadable := errors.New("not a readable .xlsx workbook; save it again as .xlsx or CSV")
	defer func() {
		if recover() != nil { // excelize trusts the indexes in a damaged workbook
			err = unreadable
		}
	}()
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, unreadable
	}
	var size uint64
	for _, f := range archive.File {
		size += min(f.UncompressedSize64, maxUnzipped+1)
		if size > maxUnzipped {
			return nil, fmt.Errorf("past the limit of %d MiB for a workbook, unzipped", maxUnzipped>>20)
		}
	}
	book, err := excelize.OpenReader(bytes.NewReader(data),
		excelize.Options{UnzipSizeLimit: maxUnzipped, UnzipXMLSizeLimit: maxUnzipped})
	if err != nil || book.SheetCount == 0 {
		return nil, unreadable
	}
	defer func() { err = errors.Join(err, book.Close()) }()
	room := maxRows
	for _, name := range book.GetSheetList() {
		if visible, err := book.GetSheetVisible(name); err == nil && !visible {
			a.warn("Sheet %q is hidden, and was not read.", name)
			continue
		}
		rows, err := sheetRows(book, name, room)
		if err != nil {
			return nil, fmt.Errorf("sheet %q: %w", name, err)
		}
		room -= len(rows)
		if len(rows) > 0 {
			sheets = append(sheets, sheet{name, rows})
		}
	}
	return sheets, nil
}

func sheetRows(book *excelize.File, name string, room int) (rows []row, err error) {
	reader, err := book.Rows(name)
	if err != nil {
		return nil, err
	}
	for line := 1; line <= excelize.TotalRows && reader.Next(); line++ {
		cells, err := reader.Columns(excelize.Options{RawCellValue: true})
		switch {
		case err != nil:
			return nil, err
		case len(cells) > maxColumns:
			return nil, fmt.Errorf("line %d: past the limit of %d columns", line, maxColumns)
		case len(rows) > room:
			return nil, errTooManyRows
		}
		r := row{line, strings.Join(cells, "\t"), cells}
		for i := range cells {
			cells[i] = tidy(cells[i])
		}
		if filled(cells) > 0 {
			rows = append(rows, r)
		}
	}
	return rows, errors.Join(reader.Error(), reader.Close())
}
