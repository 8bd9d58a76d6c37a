package text

import (
	"strings"
	"testing"
)

func TestWrap(t *testing.T) {
	for source, want := range map[string]string{
		"a bc def": "a bc|def", "a\n\nb": "a||b", "a abcdefghi j": "a|abcd|efgh|i j", "大砲大 e\u0301": "大砲|大 e\u0301", "": "",
	} {
		if got := strings.Join(Wrap(source, 4), "|"); got != want {
			t.Errorf("%q: got %q, want %q", source, got, want)
		}
	}
}
