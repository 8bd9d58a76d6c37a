package roster

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"s7tui/internal/engine/forces"
	"s7tui/internal/rulebook"
	"s7tui/internal/tomlfile"
	"s7tui/internal/wording"
)

// Field is one thing that can be changed about a unit.
type Field struct {
	Key     string   // as in a scenario file
	Value   string   // as the unit would begin a game
	About   string   // what to type, where there are no choices
	Choices []string // from the rule set
	set     func(u *Unit, typed string) error
}

// readWholeNumber reads a typed number, with or without marks between its thousands.
func readWholeNumber(typed string, least, most int) (int, error) {
	const group = 3
	groups := strings.FieldsFunc(typed, func(r rune) bool { return strings.ContainsRune(" ,.", r) })
	n, err := strconv.Atoi(strings.Join(groups, ""))
	if err != nil || n < least || n > most || slices.ContainsFunc(groups[1:], func(g string) bool { return len(g) != group }) {
		return 0, fmt.Errorf("type a whole number from %d to %d", least, most)
	}
	return n, nil
}

// ReadMen reads a typed number of men.
func ReadMen(typed string) (int, error) { return readWholeNumber(typed, 1, tomlfile.MaxNumber) }

func numberField(key, about string, now, least, most int, set func(*Unit, int)) Field {
	return Field{Key: key, Value: strconv.Itoa(now), About: about, set: func(u *Unit, typed string) error {
		n, err := readWholeNumber(typed, least, most)
		set(u, n)
		return err
	}}
}

func wordField[S ~string](key string, now S, choices []S, set func(*Unit, S)) Field {
	f := Field{Key: key, Value: string(now), set: func(u *Unit, typed string) error {
		if !slices.Contains(choices, S(typed)) {
			return fmt.Errorf("%s must be %s", key, wording.Or(choices))
		}
		set(u, S(typed))
		return nil
	}}
	for _, choice := range choices {
		f.Choices = append(f.Choices, string(choice))
	}
	return f
}

// Fields lists what can be changed about a unit under the draft's rules.
func (d *Draft) Fields(unit int) []Field {
	r, now := d.Rules, d.now.setup.Muster[unit]
	troop := r.Troop(now.Type)
	fields := []Field{
		wordField("type", now.Type, rulebook.Keys(r.Troops), func(u *Unit, to rulebook.TroopType) { u.retype(now, r.Troop(to)) }),
		wordField("grade", now.Grade, rulebook.Keys(r.Grades), func(u *Unit, to rulebook.Grade) { u.Grade = to }),
		numberField("men", "How many men? Each rule set works out the strength from them.",
			now.Men, 1, tomlfile.MaxNumber, func(u *Unit, n int) { u.Men, u.Strength = n, 0 }),
		numberField("strength", fmt.Sprintf("How many %s under %s? The men are then worked out from that.", r.Words.Strength, r.Name),
			now.Full(), 1, maxStrength, func(u *Unit, n int) { u.Men, u.Strength = 0, n }),
		wordField("formation", now.Formation, troop.Formations, func(u *Unit, to rulebook.Formation) { u.Formation = to }),
	}
	if troop.Arm == rulebook.Artillery {
		fields = append(fields, numberField("guns", "How many guns?", now.Guns, 1, MaxGuns, func(u *Unit, n int) { u.Guns = n }), Field{
			Key: "calibre", Value: now.Calibre.String(), About: "The weight of shot in pounds, or rocket.",
			set: func(u *Unit, typed string) error { return u.Calibre.UnmarshalText([]byte(typed)) },
		})
	} else if now.Weapon != "" {
		fields = append(fields, wordField("weapon", now.Weapon, rulebook.Keys(r.Weapons), func(u *Unit, to rulebook.Weapon) { u.Weapon = to }))
	}
	hidden := map[bool]string{false: "no", true: "yes"}
	return append(fields,
		numberField("arrives", "On which turn does it arrive? 0 puts it on the table from the start.",
			now.Arrives, 0, MaxTurns, func(u *Unit, n int) { u.Arrives = n }),
		wordField("hidden", hidden[now.Hidden], []string{hidden[false], hidden[true]}, func(u *Unit, to string) { u.Hidden = to == hidden[true] }))
}

// retype drops whatever the new type cannot have.
func (u *Unit) retype(was *forces.Unit, to *rulebook.Troop) {
	u.Type, u.Weapon = to.ID, ""
	if !slices.Contains(to.Formations, slug(u.Formation)) {
		u.Formation = ""
	}
	if to.Arm != rulebook.Artillery {
		u.Guns, u.Calibre = 0, 0
		if u.Strength == 0 {
			u.Men = cmp.Or(u.Men, was.Men)
		}
	}
}

// Set changes one of a unit's fields. Giving the value that it has already changes nothing.
func (d *Draft) Set(unit int, f Field, typed string) error {
	if typed == f.Value {
		return nil
	}
	u := d.now.Units[unit]
	if err := f.set(&u, typed); err != nil {
		return err
	}
	if was := &d.now.Units[unit]; u.concealed() != was.concealed() && u.concealed() != forces.IsSecretNumber(u.ID) {
		u.ID = 0
	}
	return d.change(fmt.Sprintf("Set the %s field of %s to %s", f.Key, u.Name, typed), func(s *Scenario) { s.Units[unit] = u })
}
