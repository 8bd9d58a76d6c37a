package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

const top = "../.."

// manual returns the README and each page of docs, by path.
func manual(t *testing.T) map[string]string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(top, "docs", "*.md"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no pages: %v", err)
	}
	pages := map[string]string{}
	for _, path := range append(paths, filepath.Join(top, "README.md")) {
		page, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		pages[path] = string(page)
	}
	return pages
}

var (
	fencedBlock = regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```|^    ([^\n]*\n)")
	namedBlock  = regexp.MustCompile("(?s)`([\\w.]+)`:\n\n```\\w+\n(.*?)```")
	shownGame   = regexp.MustCompile(`[\w-]+\.s7\b`)
)

// scriptOf makes a page's commands into a test script. A block headed `NAME`: is a file, the other lines of a
// console block must be printed, and a game that the page takes for granted is a new Barrosa.
func scriptOf(page string) string {
	var script strings.Builder
	games := map[string]bool{}
	for _, block := range fencedBlock.FindAllStringSubmatch(page, -1) {
		for line := range strings.Lines(block[2] + block[3]) {
			command, _, _ := strings.Cut(strings.TrimSpace(strings.TrimPrefix(line, "$ ")), " #")
			words := strings.Fields(command)
			if len(words) < 2 || words[0] != "s7tui" {
				if block[1] == "console" {
					script.WriteString("stdout '^ *" + strings.ReplaceAll(regexp.QuoteMeta(strings.TrimSpace(line)), "'", "''") + "$'\n")
				}
				continue
			}
			for i, name := range shownGame.FindAllString(command, -1) {
				if !games[name] && i == 0 && words[1] != "new" {
					script.WriteString("exec s7tui new barrosa " + name + " --seed 1\n")
				}
				games[name] = true
			}
			if slices.Contains([]string{"play", "serve"}, words[1]) {
				command += " --help" // they need a terminal or a network, so only their flags are tried
			}
			script.WriteString("exec " + strings.ReplaceAll(command, `"`, "'") + "\n")
		}
	}
	if script.Len() == 0 {
		return ""
	}
	for _, file := range namedBlock.FindAllStringSubmatch(page, -1) {
		script.WriteString("-- " + file[1] + " --\n" + file[2])
	}
	return script.String()
}

func TestTheManualsCommandsRun(t *testing.T) {
	dir := t.TempDir()
	for path, page := range manual(t) {
		if script := scriptOf(page); script != "" {
			if err := os.WriteFile(filepath.Join(dir, filepath.Base(path)+".txtar"), []byte(script), 0o600); err != nil {
				t.Fatal(err)
			}
		}
	}
	testscript.Run(t, testscript.Params{Dir: dir, Setup: func(env *testscript.Env) error {
		env.Setenv("XDG_CONFIG_HOME", filepath.Join(env.WorkDir, "config"))
		return os.CopyFS(filepath.Join(env.WorkDir, "docs", "examples"), os.DirFS(filepath.Join(top, "docs", "examples")))
	}})
}

func TestTheManualsLinksResolve(t *testing.T) {
	link := regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	heading, punctuation := regexp.MustCompile(`(?m)^#+ (.*)`), regexp.MustCompile(`[^\pL\pN _-]`)
	pages := manual(t)
	for path, page := range pages {
		for _, found := range link.FindAllStringSubmatch(page, -1) {
			target := path
			if found[1] != "" {
				target = filepath.Join(filepath.Dir(path), found[1])
			}
			isAnchor := func(h []string) bool {
				return strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(h[1]), ""), " ", "-") == found[2]
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", path, err)
			} else if found[2] != "" && !slices.ContainsFunc(heading.FindAllStringSubmatch(pages[target], -1), isAnchor) {
				t.Errorf("%s: %s has no heading #%s", path, target, found[2])
			}
		}
		if name := filepath.Base(path); name != "README.md" && !strings.Contains(pages[filepath.Join(top, "README.md")], "(docs/"+name) {
			t.Errorf("the README does not link to %s", name)
		}
	}
}
