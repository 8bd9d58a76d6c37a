package kit

import (
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

var (
	shellEscape = regexp.MustCompile(`\\([ !"#$&'()*,;<>?\[\]{}|])`)
	driveInURL  = regexp.MustCompile(`^/[A-Za-z]:`)
)

// TypedPath reads a path as people type it and as terminals drop it in: quoted, escaped, as a URL, from ~, or with
// the other system's slashes. A relative one is taken from a folder.
func TypedPath(typed, folder string) string {
	path := strings.TrimSpace(typed)
	if rest, ok := strings.CutPrefix(path, "& '"); ok { // PowerShell
		path = strings.ReplaceAll("'"+rest, "''", "'")
	}
	if last := len(path) - 1; last > 0 && path[0] == path[last] && strings.ContainsRune(`"'`, rune(path[0])) {
		path = strings.ReplaceAll(path[1:last], `'\''`, "'")
	}
	if link, err := url.Parse(path); err == nil && link.Scheme == "file" {
		path = link.Path
		if driveInURL.MatchString(path) {
			path = path[1:]
		}
	}
	whole := func(path string) string {
		if home, err := os.UserHomeDir(); err == nil && (path == "~" || strings.HasPrefix(filepath.ToSlash(path), "~/")) {
			return filepath.Join(home, path[1:])
		}
		if filepath.VolumeName(path) != "" || path != "" && os.IsPathSeparator(path[0]) {
			return filepath.Clean(path)
		}
		return filepath.Join(folder, path)
	}
	if _, err := os.Stat(whole(path)); err == nil || os.IsPathSeparator('\\') {
		return whole(path)
	}
	return whole(strings.ReplaceAll(shellEscape.ReplaceAllString(path, "$1"), `\`, "/"))
}
