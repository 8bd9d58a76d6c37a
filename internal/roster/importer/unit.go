package importer

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"s7tui/internal/engine/forces"
	"s7tui/internal/roster"
	"s7tui/internal/rulebook"
	"s7tui/internal/text"
	"s7tui/internal/tomlfile"
)

// assumedGuns is the house figure for a battery whose size is not given.
const assumedGuns = 6

// Bounds within which a unit musters under every bundled rule set.
const (
	maxMen      = 100_000
	maxStrength = 5_000
	maxBonus    = 100
)

// entry is a unit as a reader found it.
type entry struct {
	row
	size
	side   forces.Side
	path   []string
	name   string
	arm    rulebook.Arm     // what its column shows it to be, if anything
	values map[field]string // its other cells
	prose  bool             // its values were picked out of running text
	guess  []string
}

func (e *entry) guessed(format string, args ...any) {
	e.guess = append(e.guess, fmt.Sprintf(format, args...))
}

// isBattery reports whether a line with no figures is artillery all the same.
func isBattery(description string) bool { return gunWords.in(text.Words(description)) != "" }

func (a *army) add(e *entry) error {
	e.path = slices.Concat(a.within, e.path)
	if err := limit(e.row, e.path, e.name, string(e.side), e.values[nationField]); err != nil {
		return err
	}
	if per := min(a.options.MenPerBase, maxMen+1); per > 0 {
		e.men += min(e.bases, maxMen+1) * per
	} else {
		e.strength, a.inBases = e.strength+e.bases, a.inBases || e.bases > 0
	}
	if e.men > maxMen || e.strength > maxStrength || e.guns > roster.MaxGuns {
		a.skip(e.row, "too large for one unit, which has at most %d men, %d strength or %d guns", maxMen, maxStrength, roster.MaxGuns)
		return nil
	}
	if len(a.Units) == tomlfile.MaxEntries {
		return fmt.Errorf("line %d: past the limit of %d units", e.line, tomlfile.MaxEntries)
	}
	u := roster.Unit{Side: e.side, Name: text.Clean(e.name), Men: e.men, Strength: e.strength, Guns: e.guns}
	if written := e.values[nationField]; written != "" {
		u.Nation = rulebook.Nation(text.Clean(text.Slug(cmp.Or(nations[key(written)], written))))
	}
	u.Type = a.troop(e)
	u.Formation = choose(e, formationField, rulebook.Keys(a.rules.Formations))
	u.Weapon = choose(e, weaponField, rulebook.Keys(a.rules.Weapons))
	if u.Weapon == "" && u.Type == skirmishers && rifleWords.in(text.Words(e.name+" "+e.values[typeField])) != "" {
		u.Weapon = "rifle"
		e.guessed("armed with rifles")
	}
	if grade, known := gradeWords[key(e.values[gradeField])]; known {
		u.Grade = grade
		if !strings.HasPrefix(key(e.values[gradeField]), string(grade)) {
			e.guessed("%s, from %q", grade, e.values[gradeField])
		}
	} else {
		u.Grade = choose(e, gradeField, rulebook.Keys(a.rules.Grades))
	}
	a.armWithGuns(e, &u)
	a.details(e, &u)
	a.men += u.Men
	a.sums[a.men] = true
	a.Units, a.paths = append(a.Units, u), append(a.paths, e.path)
	if e.guess != nil {
		a.Guesses = append(a.Guesses, Guess{e.line, u.Name, strings.Join(e.guess, "; ")})
	}
	return nil
}

// choose reads a cell as one of the rules' words.
func choose[S ~string](e *entry, f field, known []S) S {
	written := key(e.values[f])
	for _, word := range known {
		if written == "" {
			break
		}
		if k := key(string(word)); written == k || written == k+"s" {
			return word
		}
	}
	e.unread(f)
	return ""
}

func (e *entry) unread(f field) {
	if written := e.values[f]; !nothing[strings.ToLower(written)] {
		e.guessed("%s %.40q is not understood, and is left out", f, written)
	}
}

func (a *army) troop(e *entry) rulebook.TroopType {
	written := e.values[typeField]
	if troop := a.rules.Troop(rulebook.TroopType(text.Slug(written))); written != "" && troop.ID != "" {
		if e.prose {
			e.guessed("%s, from the words after its name", troop.ID)
		}
		return troop.ID
	}
	arm, from := e.arm, "its column"
	if e.guns > 0 && e.men+e.strength == 0 {
		arm, from = rulebook.Artillery, "its guns"
	}
	stated, word := troopOf(text.Words(written), arm)
	if word != "" && arm == "" && !lightWords[word] {
		arm, from = a.rules.Troop(stated).Arm, "its type"
		if arm != rulebook.Cavalry && arm != rulebook.Artillery {
			arm = rulebook.Infantry
		}
	} else if word == "" && arm != rulebook.Artillery {
		e.unread(typeField)
	}
	troop, word := troopOf(text.Words(written+" "+e.name), arm)
	switch {
	case word == "" && arm == "" && e.guns > 0 && e.men <= e.guns*a.rules.Scale.Crew*2:
		troop, from = footArtillery, "its guns"
	case (word == "" || troop == lightCavalry && horseWords[word]) && (arm == rulebook.Cavalry || arm == rulebook.Artillery):
		if noted, clue := troopOf(text.Words(e.values[notesField]), arm); clue != "" {
			troop, word = noted, clue
		}
	case word == "" && arm == "":
		e.guessed("%s, as nothing says otherwise", troop)
		return troop
	}
	if word != "" {
		from = strconv.Quote(word)
	}
	e.guessed("%s, from %s", troop, from)
	return troop
}

func (a *army) armWithGuns(e *entry, u *roster.Unit) {
	switch artillery := a.rules.Troop(u.Type).Arm == rulebook.Artillery; {
	case !artillery && u.Guns == 0:
		e.unread(calibreField)
		return
	case !artillery && u.Men+u.Strength == 0:
		u.Type = footArtillery
		e.guessed("%s, as it has nothing but guns", u.Type)
	case !artillery:
		e.guessed("its %d guns become a battery beside it in the scenario", u.Guns)
	case u.Guns+u.Men+u.Strength == 0:
		u.Guns = assumedGuns
		e.guessed("no guns are given, so %d are assumed (a house figure)", assumedGuns)
	case u.Guns == 0:
		e.guessed("no guns are given, so the rules will work them out from its size")
		if u.Men > 0 && u.Men < a.rules.Scale.Crew {
			a.warn("Line %d: %s has %d men, too few for one gun. If those are its guns, write \"%[3]d guns\".", e.line, u.Name, u.Men)
		}
	}
	u.Calibre = e.calibre
	written := e.values[calibreField]
	if m := weight().FindStringSubmatch(cmp.Or(written, e.name)); m != nil {
		written = m[1]
	}
	if written != "" && u.Calibre.UnmarshalText([]byte(strings.Replace(written, ",", ".", 1))) != nil {
		e.unread(calibreField)
	}
}

// details reads the cells that hold a plain number or a yes.
func (a *army) details(e *entry, u *roster.Unit) {
	within := func(f field, least, most float64) float64 {
		written := strings.TrimPrefix(strings.ToLower(e.values[f]), "turn ")
		n, err := strconv.ParseFloat(strings.NewReplacer(",", ".", "−", "-").Replace(written), 64)
		if err == nil && n >= least && n <= most && (f == rangeField || n == float64(int(n))) {
			return n
		}
		e.unread(f)
		return 0
	}
	for _, f := range []field{idField, arrivesField, rangeField, moraleField, hiddenField} {
		switch written := e.values[f]; {
		case written == "":
		case f == idField:
			u.ID = forces.UnitID(within(f, 1, tomlfile.MaxNumber))
			if u.ID != 0 && a.ids[u.ID] {
				e.guessed("number %d is taken, so it will be given another", u.ID)
				u.ID = 0
			}
			a.ids[u.ID] = true
		case f == arrivesField:
			u.Arrives = int(within(f, 0, roster.MaxTurns))
		case f == rangeField:
			u.RangeBonus = rulebook.Distance(within(f, -maxBonus, maxBonus))
		case f == moraleField:
			u.MoraleModifier = int(within(f, -maxBonus, maxBonus))
		case yesWords[key(written)]:
			u.Hidden = true
		case !noWords[key(written)]:
			e.unread(f)
		}
	}
}

// PartGuns returns a unit as a scenario can hold it: itself, and a battery if it has guns but is not artillery.
func PartGuns(u roster.Unit) []roster.Unit {
	if u.Guns == 0 || u.Type == "" || isBattery(string(u.Type)) {
		return []roster.Unit{u}
	}
	const suffix = " guns"
	battery := roster.Unit{
		Side: u.Side, Command: u.Command, Name: fmt.Sprintf("%.*s", tomlfile.MaxName-len(suffix), u.Name) + suffix,
		Type: footArtillery, Grade: u.Grade, Nation: u.Nation, Guns: u.Guns, Calibre: u.Calibre, Hidden: u.Hidden, Arrives: u.Arrives,
	}
	if u.Type == lightCavalry || u.Type == heavyCavalry {
		battery.Type = horseArtillery
	}
	u.Guns, u.Calibre = 0, 0
	return []roster.Unit{u, battery}
}
