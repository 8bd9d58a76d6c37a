package rules

import (
	"strings"
	"testing"

	"github.com/rivo/uniseg"

	"s7tui/internal/engine/system7"
)

func TestSystem7(t *testing.T) {
	books := Books{"system7": system7.Book()}
	r, err := Load("System7", books)
	if err != nil {
		t.Fatal(err)
	}
	if list := Names(); r.ID != Default || r.Ancestor != Default || list[0] != Default {
		t.Errorf("id %q, ancestor %q, list %v", r.ID, r.Ancestor, list)
	}
	for line := range strings.SplitSeq(Describe(r), "\n") {
		if uniseg.StringWidth(line) > pageWidth {
			t.Errorf("too wide: %s", line)
		}
	}
}
