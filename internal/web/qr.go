package web

import (
	"strings"

	qrcode "github.com/skip2/go-qrcode"
)

// quietZone is the light margin in modules: one less than the standard's, which saves a line of a small screen.
const quietZone = 3

// The code carries its own colours, from outside the 16 that a theme may change, since a camera needs black on
// white whatever the terminal's are. They are the picture and not its decoration, so they are never turned off.
const (
	blackOnWhite = "\x1b[38;5;16;48;5;231m"
	onBlack      = "\x1b[48;5;16m"
	onWhite      = "\x1b[48;5;231m"
	ownColours   = "\x1b[0m"
)

// QR draws a link as a QR code for a terminal, in lines of equal width that include the quiet zone. A link to an IPv4
// address takes 35 columns by 18 lines. No ASCII character fills its cell, so with ascii a module is two coloured
// spaces and the same code takes 70 by 35. It is nil if url cannot be encoded.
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
		glyphs, rows = []string{"  ", onBlack + "  " + onWhite}, 1
	}
	var lines []string
	for y := -quietZone; y < len(modules)+quietZone; y += rows {
		var line strings.Builder
		line.WriteString(blackOnWhite)
		for x := -quietZone; x < len(modules)+quietZone; x++ {
			glyph := 0
			for row := range rows {
				glyph |= dark(x, y+row) << row
			}
			line.WriteString(glyphs[glyph])
		}
		lines = append(lines, line.String()+ownColours)
	}
	return lines
}
