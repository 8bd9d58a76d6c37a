package kit

import (
	"path/filepath"
	"runtime"
	"testing"
)

func TestPathsAsTerminalsGiveThem(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("these are Unix paths")
	}
	t.Setenv("HOME", "/club")
	for typed, want := range map[string]string{
		` a.csv `: "/lists/a.csv", `"my army.csv"`: "/lists/my army.csv", `'/x/Ney'\''s.csv' `: "/x/Ney's.csv",
		`/x/my\ army\ \(2\).csv`: "/x/my army (2).csv", `~/a.csv`: "/club/a.csv", `~\1809\a.csv`: "/club/1809/a.csv",
		`..\a.csv`: "/a.csv", `file:///x/my%20army.csv`: "/x/my army.csv", `& '/x/Ney''s.csv'`: "/x/Ney's.csv",
	} {
		if got := filepath.ToSlash(TypedPath(typed, "/lists")); got != want {
			t.Errorf("%s is read as %s, want %s", typed, got, want)
		}
	}
}
