package text

import "testing"

func TestASCIIKeepsEveryCell(t *testing.T) {
	for in, want := range map[string]string{
		"╭─ Légère ─╮": "+- Legere -+", "Le\u0301ger": "Leger", "大砲 4½": "???? 4?", "\x1b[1m▸\x1b[0m 7♥\r\n": "\x1b[1m>\x1b[0m 7H\r\n",
	} {
		if got := ASCII(in); got != want {
			t.Errorf("ASCII(%q) = %q, want %q", in, got, want)
		}
	}
}

func TestASCIILeavesAStyleWholeBeforeALoneAccent(t *testing.T) {
	for _, mark := range []string{"\u0301", "\u200d"} {
		if got, want := ASCII("\x1b[1m"+mark+"3\x1b[0m"), "\x1b[1m3\x1b[0m"; got != want {
			t.Errorf("with %+q: got %q, want %q", mark, got, want)
		}
	}
}
