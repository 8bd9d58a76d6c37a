package tomlfile

import (
	"strings"
	"testing"
)

func TestTextFromAWebPageOrAWordProcessor(t *testing.T) {
	if s, err := read("Name\u00a0=\u00a0'Foot'"); err != nil || s.Name != "Foot" {
		t.Errorf("got %q, %v", s.Name, err)
	}
	for source, want := range map[string]string{
		"name = “Foot”": "straight quotes", "```toml\n": "delete this line", `name = "C:\Users"`: "path with /",
	} {
		if _, err := read(source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", source, err, want)
		}
	}
}
