package text

import (
	"slices"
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

func TestSentencesKeepNamesWhole(t *testing.T) {
	got := Sentences("St. Cyr will hold. 205 5th (1st batt. of foot) loses 4 SP. C. Crawfurd is hit.")
	if want := []string{"St. Cyr will hold.", "205 5th (1st batt. of foot) loses 4 SP.", "C. Crawfurd is hit."}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestSentencesEndAfterAnyOtherWord(t *testing.T) {
	for s, want := range map[string][]string{
		"":                              nil,
		"It holds. ":                    {"It holds."},
		"Join Hill. 205 runs":           {"Join Hill.", "205 runs"},
		"Guns (Lt. Ross) fire. Écoutez": {"Guns (Lt. Ross) fire.", "Écoutez"},
		"It is hit. No loss.":           {"It is hit.", "No loss."},
	} {
		if got := Sentences(s); !slices.Equal(got, want) {
			t.Errorf("%q is cut into %q, want %q", s, got, want)
		}
	}
}
