package importer

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"s7tui/internal/engine/forces"
	"s7tui/internal/roster"
	"s7tui/internal/rulebook"
	"s7tui/internal/text"
	"s7tui/internal/tomlfile"
)

// army gathers what the readers find.
type army struct {
	Result
	options Options
	rules   *rulebook.Rules
	file    string
	within  []string // the sheet being read, where there are several

	paths    [][]string // each unit's commands
	headings []heading
	ids      map[forces.UnitID]bool
	men      int
	sums     map[int]bool // every running total of men, against which subtotals are checked
	inBases  bool
}

// heading is a line that names a command, a general or both.
type heading struct {
	row
	side    forces.Side
	path    []string
	general string
}

const maxQuote = 300 // characters of a skipped line

func (a *army) skip(r row, format string, args ...any) {
	a.Skipped = append(a.Skipped, Skipped{r.line, fmt.Sprintf("%.*s", maxQuote, strings.TrimSpace(r.text)), fmt.Sprintf(format, args...)})
}

func (a *army) warn(format string, args ...any) {
	a.Warnings = append(a.Warnings, fmt.Sprintf(format, args...))
}

// subtotal skips a total, saying whether the units just above it add up to it.
func (a *army) subtotal(r row, men int) {
	if men > 0 && a.men > 0 && !a.sums[a.men-men] {
		a.skip(r, "a total, which the units above it do not add up to")
	} else {
		a.skip(r, "a total")
	}
}

// limit refuses names and commands that a scenario cannot hold.
func limit(r row, path []string, names ...string) error {
	if len(path) > forces.MaxDepth {
		return fmt.Errorf("line %d: past the limit of %d levels of command", r.line, forces.MaxDepth)
	}
	for _, name := range append(names, strings.Join(path, " / ")) {
		if utf8.RuneCountInString(name) > tomlfile.MaxName {
			return fmt.Errorf("line %d: %.30q… is past the limit of %d characters for a name", r.line, name, tomlfile.MaxName)
		}
	}
	return nil
}

func (a *army) head(h heading) error {
	h.path = slices.Concat(a.within, h.path)
	a.headings = append(a.headings, h)
	return limit(h.row, h.path, h.general)
}

// finish settles the sides and commands, which only the whole file shows.
func (a *army) finish() error {
	if len(a.Units) == 0 {
		cause := "no units found; each needs a name and its men, strength or guns"
		if n := len(a.Skipped); n > 0 {
			cause += fmt.Sprintf(" (line %d: %s)", a.Skipped[n-1].Line, a.Skipped[n-1].Reason)
		}
		return errors.New(cause)
	}
	a.armiesFromHeadings()
	sides, err := a.nameSides()
	if err != nil {
		return err
	}
	place := func(side forces.Side, path []string) string {
		return string(side) + "/" + text.Slug(strings.Join(path, "/"))
	}
	manned, led := map[string]bool{}, map[string]bool{}
	for i, path := range a.paths {
		u := &a.Units[i]
		u.Side, u.Command = sides[key(string(u.Side))], text.Clean(strings.Join(path, " / "))
		for n := len(path); n >= 0 && !manned[place(u.Side, path[:n])]; n-- {
			manned[place(u.Side, path[:n])] = true
		}
	}
	for _, h := range a.headings {
		side := sides[key(string(h.side))]
		at := place(side, h.path)
		switch who := at + "\n" + h.general; {
		case !manned[at]:
			a.skip(h.row, "no men, strength or guns, and no units under it")
		case h.general != "" && !led[who]:
			led[who] = true
			a.Generals = append(a.Generals, roster.General{
				Side: side, Command: text.Clean(strings.Join(h.path, " / ")), Name: text.Clean(h.general),
			})
		}
	}
	slices.SortStableFunc(a.Skipped, func(x, y Skipped) int { return cmp.Compare(x.Line, y.Line) })
	if a.inBases {
		a.warn("Bases are taken as strength: under %s, a base is one point, or %g infantry. To count in men instead, "+
			"import with --men-per-base N, or edit the units.", a.rules.Name, a.rules.Scale.MenToPoint(rulebook.Infantry))
	}
	return nil
}

// armiesFromHeadings makes sides of the top headings, where there are two and each names an army.
func (a *army) armiesFromHeadings() {
	tops := map[string]bool{}
	for i, path := range a.paths {
		if len(path) == 0 || a.Units[i].Side != "" || !tops[path[0]] && !namesArmy(path[0]) {
			return
		}
		tops[path[0]] = true
	}
	if len(tops) != 2 || a.options.Side != "" {
		return
	}
	for i, path := range a.paths {
		a.Units[i].Side, a.paths[i] = forces.Side(path[0]), path[1:]
	}
	for i, h := range a.headings {
		if len(h.path) > 0 {
			a.headings[i].side, a.headings[i].path = forces.Side(h.path[0]), h.path[1:]
		}
	}
	a.warn("The two top headings are taken as the sides. If they are allies, name their side with --side.")
}

// nameSides gives each side as the file writes it, by its key, its name in the scenario.
func (a *army) nameSides() (map[string]forces.Side, error) {
	sides, nation := map[string]forces.Side{}, map[string]rulebook.Nation{}
	var order []string
	for _, u := range a.Units {
		slug := key(string(u.Side))
		if _, seen := sides[slug]; !seen {
			sides[slug], order = u.Side, append(order, slug)
		}
		nation[slug] = cmp.Or(nation[slug], u.Nation)
	}
	given := tidy(a.options.Side)
	if utf8.RuneCountInString(cmp.Or(given, a.file)) > tomlfile.MaxName {
		return nil, fmt.Errorf("the side's name is past the limit of %d characters", tomlfile.MaxName)
	}
	switch {
	case len(order) > 2:
		return nil, fmt.Errorf("a battle has two sides, and this has %d, beginning %q, %q and %q; "+
			"if they are allies, use --map side=none", len(order), sides[order[0]], sides[order[1]], sides[order[2]])
	case len(order) == 1 && given != "":
		sides[order[0]] = forces.Side(given)
	case given != "" && !slices.Contains(order, ""):
		a.warn("The file holds both sides, so the name %q is not used.", given)
	}
	for _, slug := range order {
		switch name := string(sides[slug]); {
		case slug == "" && given == "":
			sides[slug] = forces.Side(cmp.Or(tidy(a.file), "Army"))
			a.warn("The side is named %q, after the file; --side names it otherwise.", sides[slug])
		case slug == "":
			sides[slug] = forces.Side(given)
		case name != given && strings.Trim(name, "0123456789") == "" && nation[slug] != "" &&
			(len(order) == 1 || nation[order[0]] != nation[order[1]]):
			sides[slug] = forces.Side(text.Capital(string(nation[slug])))
			a.warn("Side %s is named %q, after its first unit's nation.", name, sides[slug])
		}
		sides[slug] = forces.Side(text.Clean(string(sides[slug])))
	}
	sides[""] = cmp.Or(sides[""], sides[order[0]])
	return sides, nil
}
