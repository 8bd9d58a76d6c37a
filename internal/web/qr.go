package web

import (
	"strings"

	qrcode "github.com/skip2/go-qrcode"
)

// quietZone is the light margin in modules: one less than the standard's, which saves a line of a small screen.
const quietZone = 3

// QR draws a link as a QR code, in lines of equal width that include the quiet zone. The blocks are the DARK
// modules and the spaces the light ones, so show it black on white. A link to an IPv4 address takes 35 columns by
// 18 lines. With ascii, a dark module is "##" and the same code takes 70 by 35. It is nil if url cannot be encoded.
func QR(url string, ascii bool) []string {
	code, err := qrcode.New(url, qrcode.Low)
	if err != nil {
		return nil
	}
	code.DisableBorder = true
	modules := code.Bitmap()
	dark := func(x, y int) int {
		if min(x, y) >= 0 && max(x, y) < len(modules) && modules[y][x] {
			return 1
		}
		return 0
	}
	glyphs, rows := []string{" ", "▀", "▄", "█"}, 2
	if ascii {
		glyphs, rows = []string{"  ", "##"}, 1
	}
	var lines []string
	for y := -quietZone; y < len(modules)+quietZone; y += rows {
		var line strings.Builder
		for x := -quietZone; x < len(modules)+quietZone; x++ {
			glyph := 0
			for row := range rows {
				glyph |= dark(x, y+row) << row
			}
			line.WriteString(glyphs[glyph])
		}
		lines = append(lines, line.String())
	}
	return lines
}
