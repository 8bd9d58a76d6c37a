package library

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/adrg/xdg"

	"s7tui/internal/disk"
	"s7tui/internal/journal"
	"s7tui/internal/text"
)

const (
	Extension   = ".s7"
	longestStem = 40 // characters of a title in a file's name
)

func Folder() string { return filepath.Join(xdg.DataHome, "s7tui") }

// FileStem makes a title into part of a file's name that any system will take.
func FileStem(title, untitled string) string {
	letters := []rune(cmp.Or(strings.Join(text.Words(title), "-"), untitled))
	return string(letters[:min(len(letters), longestStem)])
}

// NewPath finds an unused name for a game in the user's data folder, which it makes if need be.
func NewPath(title string) (string, error) {
	if err := os.MkdirAll(Folder(), 0o700); err != nil {
		return "", fmt.Errorf("cannot make the folder for saved games: %w", err)
	}
	// The date tells games apart, and keeps clear of names that Windows reserves, such as "con".
	return FreePath(filepath.Join(Folder(), FileStem(title, "game")+time.Now().Format("-2006-01-02")), Extension), nil
}

// FreePath is the first unused one of NAME.s7, NAME-2.s7 and so on.
func FreePath(stem, ending string) string {
	for n, path := 2, stem+ending; ; n++ {
		if _, err := os.Lstat(path); err != nil {
			return path
		}
		path = fmt.Sprintf("%s-%d%s", stem, n, ending)
	}
}

// SavedGame is a game in the user's data folder.
type SavedGame struct {
	Path     string
	Title    string
	Rules    string // the rule set's name
	Turn     int
	Modified time.Time
}

// Saved lists the games in the user's data folder, newest first. One that cannot be read is listed by its
// file's name with turn 0, so that opening it can say what is wrong.
func Saved() []SavedGame {
	files, _ := os.ReadDir(Folder()) // no folder, no games
	var games []SavedGame
	for _, file := range files {
		path := filepath.Join(Folder(), file.Name())
		info, err := os.Stat(path)
		if err != nil || !info.Mode().IsRegular() || !isGameName(file.Name()) {
			continue
		}
		summary, err := journal.Peek(disk.OS, path)
		if err != nil {
			summary = journal.Summary{Title: file.Name()}
		}
		games = append(games, SavedGame{path, text.Clean(summary.Title), text.Clean(summary.Rules), summary.Turn, info.ModTime()})
	}
	slices.SortStableFunc(games, func(a, b SavedGame) int { return b.Modified.Compare(a.Modified) })
	return games
}

// isGameName passes over the "._NAME" files that macOS leaves on a memory stick, and ignores case as Windows does.
func isGameName(name string) bool {
	return !strings.HasPrefix(name, ".") && strings.EqualFold(filepath.Ext(name), Extension)
}
