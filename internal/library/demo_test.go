package library

import (
	"slices"
	"strings"
	"testing"
)

func TestAScriptsCommentsNarrateItsEntries(t *testing.T) {
	seed, steps, err := parseScript("# seed 42\r\n# Dawn.\r\n# Mist.\r\nnext\r\n\r\nloss 101 1\r\n# Dusk.")
	if want := []DemoStep{{"Dawn. Mist.", "next"}, {"Dusk.", "loss 101 1"}}; err != nil || seed != 42 || !slices.Equal(steps, want) {
		t.Errorf("got %d, %q, %v", seed, steps, err)
	}
	_, _, err = parseScript("next\n")
	if err == nil || !strings.Contains(err.Error(), "# seed N") {
		t.Errorf("a script with no seed gave %v", err)
	}
}
