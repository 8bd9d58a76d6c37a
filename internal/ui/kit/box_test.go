package kit

import "testing"

func TestAFadedLineKeepsItsWidthWhenAFlagClosesUp(t *testing.T) {
	const w = 12
	parted := Fit("/ \U0001f1f5\x1b[7m\U0001f1f1\x1b[0m", w)
	for i, line := range NewTheme(true).Overlay([]string{parted, parted, parted}, []string{"ok"}, w) {
		if Width(line) != w {
			t.Errorf("line %d is %d wide: %q", i, Width(line), line)
		}
	}
}
