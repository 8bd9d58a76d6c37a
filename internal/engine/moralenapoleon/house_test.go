package moralenapoleon_test

import (
	"os"
	"path/filepath"
	"testing"

	"s7tui/internal/enginetest"
)

func TestAHouseMoraleTableTakesItsLoss(t *testing.T) {
	path := filepath.Join(t.TempDir(), "stragglers.toml")
	house := "extends = \"morale-napoleon\"\n[table.morale]\nrows = [{ from = 0, to = 2, result = \"shaken\", loss = 3 }]\n"
	if err := os.WriteFile(path, []byte(house), 0o600); err != nil {
		t.Fatal(err)
	}
	b := enginetest.New(t, path, enginetest.Units("101 British strength=20", "201 French strength=20"))
	b.Do("morale 101")
	if left := b.Unit(101).Strength(); left != 17 {
		t.Errorf("20 less a loss of 3 left %d", left)
	}
}
