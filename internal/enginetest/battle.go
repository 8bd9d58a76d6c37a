// Package enginetest plays typed lines against the engine, with no game file, for the tests of every rule set.
package enginetest

import (
	"math/big"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"s7tui/internal/engine"
	"s7tui/internal/engine/events"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/odds"
	"s7tui/internal/entry"
	"s7tui/internal/game"
	"s7tui/internal/game/newgame"
	"s7tui/internal/roster"
	"s7tui/internal/rulebook"
	"s7tui/internal/view"
)

// Battle is a game under test, refereed.
type Battle struct {
	State *engine.State

	t testing.TB
}

// New opens turn 1 of a scenario under a rule set, bundled or at a path. Each option is "key=value": one of the
// rule set's own, "dice=table", "field=screen" or "seed=7". The seed is 1 unless given. A scenario that places anything
// and has no Field is on a table of 120 by 80.
func New(t testing.TB, rules, scenario string, options ...string) *Battle {
	t.Helper()
	b := &Battle{t: t}
	settings := newgame.Settings{
		Scenario: filepath.Join(t.TempDir(), "scenario.toml"), Seed: new(uint64(1)),
		Options: map[rulebook.OptionID]string{},
	}
	for _, option := range options {
		switch key, value, _ := strings.Cut(option, "="); key {
		case "dice":
			settings.Dice = forces.DiceMode(value)
		case "field":
			settings.Field = forces.FieldMode(value)
		case "seed":
			seed, err := strconv.ParseUint(value, 10, 64)
			b.must(option, err)
			settings.Seed = &seed
		default:
			settings.Options[rulebook.OptionID(key)] = value
		}
	}
	if placing.MatchString(scenario) && !strings.Contains(scenario, "[field]") {
		scenario += "\n" + Field(120, 80)
	}
	// The scenario is written for these rules, so that strength= is in their measure.
	err := os.WriteFile(settings.Scenario, []byte("rules = "+strconv.Quote(locate(rules))+"\n"+scenario), 0o600)
	b.must("scenario", err)
	b.State, err = game.Opening(settings)
	b.must("scenario", err)
	if settings.Field != "" {
		b.standsAsWritten(settings.Scenario)
	}
	return b
}

// standsAsWritten fails a test whose units were moved to make room, since its geometry would not be what it says.
func (b *Battle) standsAsWritten(path string) {
	b.t.Helper()
	scenario, err := roster.Load(path)
	b.must("scenario", err)
	for i, u := range scenario.Units {
		if mustered := b.State.Muster[i]; u.At != nil && u.At.Scaled(1) != mustered.Pose.At {
			b.t.Fatalf("%s cannot stand at %v, which is on another unit or partly off the table", mustered, u.At)
		}
	}
}

// locate makes a rule set's path good from the scenario's folder.
func locate(rules string) string {
	if path, err := filepath.Abs(rules); err == nil && filepath.Ext(rules) != "" {
		return path
	}
	return rules
}

func (b *Battle) must(doing string, err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatalf("%s: %v", doing, err)
	}
}

func (b *Battle) parse(line string) (engine.Command, error) {
	return entry.Parse(entry.Context{State: b.State}, line)
}

// Command parses a line without entering it.
func (b *Battle) Command(line string) engine.Command {
	b.t.Helper()
	c, err := b.parse(line)
	b.must(line, err)
	return c
}

// Try enters a line, or returns why it was refused. What was said is logged, for go test -v.
func (b *Battle) Try(line string) (engine.Result, error) {
	b.t.Helper()
	c, err := b.parse(line)
	if err != nil {
		return engine.Result{}, err
	}
	result, err := engine.Play(b.State, c)
	if err != nil {
		return engine.Result{}, err
	}
	b.must(line, b.State.Apply(result.Effects...))
	b.t.Logf("> %s: %s", line, strings.Join(append([]string{Text(result)}, result.Warnings...), " ! "))
	return result, nil
}

// Do enters lines that must be accepted, and returns the last one's result.
func (b *Battle) Do(lines ...string) (result engine.Result) {
	b.t.Helper()
	for _, line := range lines {
		var err error
		result, err = b.Try(line)
		b.must(line, err)
	}
	return result
}

// Says enters a line whose sentence must contain each of the phrases. It is for what the table is told to do.
func (b *Battle) Says(line string, phrases ...string) engine.Result {
	b.t.Helper()
	result := b.Do(line)
	for _, phrase := range phrases {
		if !strings.Contains(Text(result), phrase) {
			b.t.Errorf("%s: said %q, want %q in it", line, Text(result), phrase)
		}
	}
	return result
}

// Happens enters a line that must bring each of the events about. Who may know of them is not compared.
func (b *Battle) Happens(line string, happened ...events.Event) engine.Result {
	b.t.Helper()
	result := b.Do(line)
	for _, want := range happened {
		if !slices.ContainsFunc(result.Events, func(e events.Event) bool {
			e.Only, e.Command = "", 0
			return reflect.DeepEqual(e, want)
		}) {
			b.t.Errorf("%s: got the events %+v, want %+v among them", line, result.Events, want)
		}
	}
	return result
}

// Befalls is an event that happens to one unit.
func (b *Battle) Befalls(kind events.Kind, id forces.UnitID) events.Event {
	return events.Event{Kind: kind, Side: b.Unit(id).Side, Units: []forces.UnitID{id}}
}

// Warns enters a line that must be accepted with a warning that contains want.
func (b *Battle) Warns(line, want string) engine.Result {
	b.t.Helper()
	result := b.Do(line)
	if !slices.ContainsFunc(result.Warnings, func(w string) bool { return strings.Contains(w, want) }) {
		b.t.Errorf("%s: warned %q, want %q", line, result.Warnings, want)
	}
	return result
}

// Refused enters a line that must be refused with a reason that contains want.
func (b *Battle) Refused(line, want string) {
	b.t.Helper()
	if result, err := b.Try(line); err == nil {
		b.t.Fatalf("%s: accepted with %q, want a refusal with %q", line, Text(result), want)
	} else if !strings.Contains(err.Error(), want) {
		b.t.Errorf("%s: refused with %q, want %q in it", line, err, want)
	}
}

// To ends phases until it is the one named, which may be now.
func (b *Battle) To(phase rulebook.PhaseID) {
	b.t.Helper()
	for turn := b.State.Turn; b.State.Phase != phase; b.Do("next") {
		if b.State.Turn > turn+1 {
			b.t.Fatalf("play does not stop at the %s phase", phase)
		}
	}
}

// Unit is a unit as it stands now.
func (b *Battle) Unit(id forces.UnitID) *forces.Unit {
	b.t.Helper()
	u := b.State.Unit(id)
	if u == nil {
		b.t.Fatalf("there is no unit %d", id)
	}
	return u.Clone()
}

// Track is where a unit's track stands.
func (b *Battle) Track(id forces.UnitID, track rulebook.TrackID) int {
	return b.State.Track(track, forces.OfUnit(id))
}

// Owed lists the start of each entry that is owed, such as "morale 201", with those that are due first.
func (b *Battle) Owed() (lines []string) {
	for _, o := range view.New(b.State, forces.Referee).Owed() {
		lines = append(lines, o.Line)
	}
	return lines
}

// Odds is the exact chance of each outcome of a line, which is not entered.
func (b *Battle) Odds(line string) map[rulebook.Outcome]*big.Rat {
	b.t.Helper()
	likelihoods, err := odds.Of(b.State, b.Command(line))
	b.must(line, err)
	odds := map[rulebook.Outcome]*big.Rat{}
	for _, l := range likelihoods {
		odds[l.Outcome] = l.Chance
	}
	return odds
}

// Mean is the expected value of a line whose outcomes are numbers, such as a volley's loss.
func (b *Battle) Mean(line string) float64 {
	b.t.Helper()
	sum := new(big.Rat)
	for outcome, chance := range b.Odds(line) {
		value, ok := new(big.Rat).SetString(string(outcome))
		if !ok {
			b.t.Fatalf("%s: the outcome %q is not a number", line, outcome)
		}
		sum.Add(sum, value.Mul(value, chance))
	}
	mean, _ := sum.Float64()
	return mean
}

// Card is one line of a unit's card, or "" if it has none with that label.
func (b *Battle) Card(id forces.UnitID, label string) string {
	for _, field := range view.New(b.State, forces.Referee).Card(id) {
		if field.Label == label {
			return field.Text
		}
	}
	return ""
}

// Text is a result's sentence as the referee hears it.
func Text(r engine.Result) string { return r.Text.For(forces.Referee) }

// Modifier finds the first modifier with a label among an entry's own rolls.
func Modifier(r engine.Result, label string) (rulebook.Modifier, bool) {
	for _, w := range r.Workings {
		for _, m := range w.Modifiers {
			if !w.FollowUp && m.Label == label {
				return m, true
			}
		}
	}
	return rulebook.Modifier{}, false
}
