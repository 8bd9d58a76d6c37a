package game

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/engine/generic"
	"s7tui/internal/journal"
	"s7tui/internal/roster"
	"s7tui/internal/rules"
	"s7tui/internal/text"
	"s7tui/internal/tomlfile"
)

// Info is a scenario's or a rule set's line in a list.
type Info struct {
	ID      string `json:"id"` // what loads it
	Name    string `json:"name"`
	Summary string `json:"summary"`
	File    string `json:"file,omitempty"`  // of one of the user's own
	Fault   string `json:"fault,omitempty"` // why it does not load
}

// What the lists hold.
type (
	ScenarioInfo = Info
	RulesInfo    = Info
)

// Scenarios lists the bundled scenarios, and then the user's own.
func Scenarios() (list []ScenarioInfo) {
	for _, s := range roster.List() {
		list = append(list, Info{ID: s.ID, Name: s.Name, Summary: s.Summary})
	}
	return withOwn(list, tomlfile.Scenario, func(path string) (Info, error) {
		s, err := roster.Load(path)
		if err != nil {
			return Info{}, err
		}
		_, _, err = muster(s, "")
		return Info{Name: s.Name, Summary: s.Summary}, err
	})
}

// RuleSets lists the bundled rule sets, and then the user's own.
func RuleSets() (list []RulesInfo) {
	for _, r := range rules.List(books) {
		list = append(list, Info{ID: r.ID, Name: r.Name, Summary: r.Summary})
	}
	return withOwn(list, tomlfile.RuleSet, func(path string) (Info, error) {
		r, err := LoadRules(path)
		if err != nil {
			return Info{}, err
		}
		return Info{Name: r.Name, Summary: r.Summary}, nil
	})
}

// withOwn adds the files in the user's folder to a list, hiding none that is broken or whose name is taken.
func withOwn(list []Info, kind tomlfile.Kind, read func(path string) (Info, error)) []Info {
	for _, path := range kind.Own() {
		info, err := read(path)
		info.ID, info.File = tomlfile.ID(path), path
		info.Name = cmp.Or(info.Name, info.ID)
		if err != nil {
			info.Fault = err.Error()
			first, _, _ := strings.Cut(info.Fault, "\n")
			info.Summary = "Cannot be used: " + first
		}
		if i := slices.IndexFunc(list, func(other Info) bool { return text.Slug(other.ID) == text.Slug(info.ID) }); i >= 0 {
			winner := cmp.Or(list[i].File, "the bundled "+string(kind))
			info.Summary = strings.TrimSpace(fmt.Sprintf("The name %q means %s; rename this file, or give its path. %s", info.ID, winner, info.Summary))
			info.ID = path
		}
		list = append(list, info)
	}
	return list
}

// ScenarioFolder is where the user's own scenarios are kept. It is made if need be.
func ScenarioFolder() (string, error) {
	folder := tomlfile.Scenario.Folder()
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return "", fmt.Errorf("cannot make the folder for scenarios: %w", err)
	}
	return folder, nil
}

// LoadRules reads a rule set by its name or its path.
func LoadRules(name string) (*engine.Rules, error) {
	r, err := rules.Load(name, books)
	return withFog(r), err
}

// RulesFolder is where the user's own rule sets are kept.
func RulesFolder() string { return tomlfile.RuleSet.Folder() }

// CopyRules writes a commented copy of a rule set to a file that does not exist yet.
func CopyRules(name, path string) error {
	copied, err := rules.Copy(name, books)
	if err != nil {
		return err
	}
	if filepath.Dir(path) == RulesFolder() {
		_ = os.MkdirAll(RulesFolder(), 0o700) // opening the file reports a failure
	}
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s already exists; choose another name", path)
	} else if err != nil {
		return err
	}
	_, err = f.WriteString(copied)
	if err = errors.Join(err, f.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}

// DescribeRules sets a rule set out for reading.
func DescribeRules(r *engine.Rules) string { return rules.Describe(r) }

// Settings are the choices that begin a game. Only Scenario is needed.
type Settings struct {
	Scenario string // a name or a path
	Rules    string // the same; the scenario's own if empty
	Seed     *uint64
	Dice     engine.DiceMode
	Options  map[engine.OptionID]string
	Solo     []string // the sides for the solo opponent, or "both"
	Plans    []string // one for them all, or one each
}

// seedLimit keeps a random seed exact in programs that read JSON numbers as floats.
const seedLimit = 1 << 53

// header musters the armies and opens turn 1. It returns the scenario's warnings too.
func (s Settings) header() (journal.Header, []string, error) {
	fail := func(err error) (journal.Header, []string, error) { return journal.Header{}, nil, err }
	modes := engine.DiceModes
	dice := cmp.Or(s.Dice, engine.AutoDice)
	if !slices.Contains(modes, dice) {
		return fail(fmt.Errorf("dice must be %s, not %q%s", engine.Or(modes), dice, text.Suggest(string(dice), modes)))
	}
	scenario, err := roster.Load(s.Scenario)
	if err != nil {
		return fail(err)
	}
	setup, warnings, err := muster(scenario, s.Rules)
	if err != nil {
		return fail(err)
	}
	if setup.Options, err = chooseOptions(setup.Rules, s.Options); err != nil {
		return fail(err)
	}
	if err := s.handOver(&setup); err != nil {
		return fail(err)
	}
	setup.Dice, setup.Seed = dice, rand.Uint64N(seedLimit)
	if s.Seed != nil {
		setup.Seed = *s.Seed
	}
	opening, err := engine.Direct(engine.NewState(setup), books[setup.Rules.Procedures], generic.Begin)
	if err != nil {
		return fail(err)
	}
	return journal.Header{Setup: setup, Scenario: scenario, Opening: opening}, warnings, nil
}

// muster raises a scenario's armies under the named rule set, or its own.
func muster(scenario *roster.Scenario, name string) (engine.Setup, []string, error) {
	own, err := LoadRules(scenario.RulesName())
	chosen := own
	if err == nil && name != "" && name != scenario.RulesName() {
		chosen, err = LoadRules(name)
	}
	if err != nil {
		return engine.Setup{}, nil, err
	}
	return scenario.Muster(chosen, own)
}

// chooseOptions gives every option a value, so that a later change of default cannot reach this game.
func chooseOptions(r *engine.Rules, chosen map[engine.OptionID]string) (map[engine.OptionID]string, error) {
	values, asked, ids := map[engine.OptionID]string{}, map[engine.OptionID]bool{}, engine.Keys(r.Options)
	for _, o := range r.Options {
		values[o.ID] = o.Values[0]
	}
	for _, id := range slices.Sorted(maps.Keys(chosen)) {
		o := engine.Find(r.Options, engine.OptionID(text.Slug(string(id))).Spelt())
		switch {
		case len(ids) == 0:
			return nil, fmt.Errorf("%s has no options, so %q cannot be set", r.Name, id)
		case o == nil:
			return nil, fmt.Errorf("%s has no option %q, only %s%s", r.Name, id, engine.And(ids), text.Suggest(string(id), ids))
		}
		i := slices.IndexFunc(o.Values, func(v string) bool { return strings.EqualFold(v, chosen[id]) })
		if i < 0 {
			return nil, fmt.Errorf("option %s must be %s, not %q%s",
				o.ID, engine.Or(o.Values), chosen[id], text.Suggest(chosen[id], o.Values))
		}
		values[o.ID], asked[o.ID] = o.Values[i], true
	}
	for _, o := range r.Options {
		fits := func(value string) bool { return o.Needs[value] == "" || values[o.Needs[value]] == "true" }
		// A default gives way to what was asked for.
		if i := slices.IndexFunc(o.Values, fits); !asked[o.ID] && i >= 0 {
			values[o.ID] = o.Values[i]
		}
		if value := values[o.ID]; !fits(value) {
			return nil, fmt.Errorf("option %s=%s needs %s=true as well", o.ID, value, o.Needs[value])
		}
	}
	return values, nil
}
