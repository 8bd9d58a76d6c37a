package moralenapoleon_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"s7tui/internal/engine"
	"s7tui/internal/enginetest"
)

func TestCampaignMorale_12_7(t *testing.T) {
	for _, c := range []struct {
		why, before, roll string
		start, want       [2]int
	}{
		{"the publisher's example", "concede British", "4,6,6,1,2", [2]int{5, 3}, [2]int{4, 3}},
		{"ahead by two", "concede British", "5,5,6,4,4", [2]int{5, 3}, [2]int{6, 2}},
		{"level, with no clear winner", "note a draw", "5,6,3,4", [2]int{5, 3}, [2]int{5, 3}},
		{"a 6 never passes", "note a draw", "6,6,3,4", [2]int{6, 3}, [2]int{5, 3}},
	} {
		scenario := enginetest.Units("101 French men=600", "201 British men=600")
		for i, side := range []string{`name = "French"`, `name = "British"`} {
			scenario = strings.Replace(scenario, side, fmt.Sprintf("%s\ncampaign_morale = %d", side, c.start[i]), 1)
		}
		b := enginetest.New(t, "morale-napoleon", scenario, "dice=table")
		b.Do(c.before, "campaign roll="+c.roll)
		if got := campaignMorale(b.State); got != c.want {
			t.Errorf("%s: campaign morale %v, want %v", c.why, got, c.want)
		}
		b.Refused("campaign roll="+c.roll, "has been rolled")
	}
}

func TestAHouseRuleMovesTheCampaignMargin(t *testing.T) {
	rules := filepath.Join(t.TempDir(), "club.toml")
	if err := os.WriteFile(rules, []byte("extends = 'morale-napoleon'\n[number]\ncampaign-margin = 1\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	b := enginetest.New(t, rules, enginetest.Units("101 French men=600", "201 British men=600"), "dice=table")
	b.Do("campaign roll=1,2,3,6") // both start at 4, and pass two dice to one
	if got := campaignMorale(b.State); got != [2]int{5, 3} {
		t.Errorf("campaign morale %v, want 5 and 3", got)
	}
}

func campaignMorale(s *engine.State) (morale [2]int) {
	for i, army := range s.Armies {
		morale[i] = s.Book.Campaign.Morale(s, army.Side)
	}
	return morale
}
