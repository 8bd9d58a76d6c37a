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
