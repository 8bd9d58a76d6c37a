package game

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"s7tui/internal/disk"
	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/luck"
	"s7tui/internal/entry"
	"s7tui/internal/game/newgame"
	"s7tui/internal/library"
	"s7tui/internal/rulebook"
	"s7tui/internal/view"
)

var games = flag.Int("games", 12, "random games for each rule set in TestConformance")

const (
	turnsPlayed  = 4
	linesInTurn  = 40 // the most random lines before the turn is played out
	linesInBurst = 10
	longestTurn  = 300 // suggestions followed before a turn counts as endless
	attempts     = 100 // ways of finishing a suggestion before it counts as impossible
	fullHand     = 6
)

// TestConformance plays Barrosa at random under every bundled rule set, and under one that has only tables.
func TestConformance(t *testing.T) {
	tries(t, *games)
	underEveryRuleSet(t, func(t *rapid.T, name string, rules *rulebook.Rules, folder string) {
		newTrial(t, name, rules, folder, "").play()
	})
}

func TestConformanceOnAField(t *testing.T) {
	tries(t, max(*games/2, 1))
	for _, mode := range forces.FieldModes {
		t.Run(string(mode), func(t *testing.T) {
			underEveryRuleSet(t, func(t *rapid.T, name string, rules *rulebook.Rules, folder string) {
				newTrial(t, name, rules, folder, mode).play()
			})
		})
	}
}

func underEveryRuleSet(t *testing.T, property func(t *rapid.T, name string, rules *rulebook.Rules, folder string)) {
	names := []string{filepath.Join("..", "..", "docs", "examples", "picket.toml")}
	for _, info := range library.RuleSets() {
		names = append(names, info.ID)
	}
	for _, name := range names {
		rules, err := library.LoadRules(name)
		check(t, err)
		t.Run(rules.ID, func(t *testing.T) {
			t.Parallel()
			folder := t.TempDir()
			rapid.Check(t, func(t *rapid.T) { property(t, name, rules, folder) })
		})
	}
}

// trial is one random game, and what it must keep true.
type trial struct {
	typist
	t        *rapid.T
	folder   string
	settings newgame.Settings
	mustered map[forces.Side]headcount
	states   []string // after each entry, including those that can be redone
	typed    []string
	census   view.Census
}

// headcount is what a side brought to the field.
type headcount struct{ points, men int }

func newTrial(t *rapid.T, name string, rules *rulebook.Rules, folder string, mode forces.FieldMode) *trial {
	seed := rapid.Uint64().Draw(t, "seed")
	dice := rand.New(rand.NewPCG(seed, 0))
	s := newgame.Settings{Scenario: "barrosa", Rules: name, Seed: &seed, Field: mode, Options: map[rulebook.OptionID]string{}}
	s.Dice = rapid.SampledFrom(forces.DiceModes).Draw(t, "dice")
	for _, o := range rules.Options {
		s.Options[o.ID] = rapid.SampledFrom(o.Values).Draw(t, string(o.ID))
	}
	for _, o := range rules.Options {
		if need, ok := o.Needs[s.Options[o.ID]]; ok {
			s.Options[need] = "true"
		}
	}
	if rules.Procedures != "tracker" && rapid.IntRange(0, 9).Draw(t, "solo") == 9 {
		s.Solo = []string{"French"}
	}
	g, err := Scratch(s)
	check(t, err)
	tr := &trial{typist: newTypist(g, dice), t: t, folder: folder, settings: s}
	tr.mustered, tr.states = tr.strengths(), []string{tr.state()}
	return tr
}

func (tr *trial) play() {
	finished := false
	defer func() {
		if !finished {
			tr.t.Logf("%+v:\n%s", tr.settings, strings.Join(tr.typed, "\n"))
		}
		check(tr.t, tr.g.Close())
		if tr.g.Path() != "" {
			check(tr.t, os.Remove(tr.g.Path()))
		}
	}()
	if tr.settings.Field != "" {
		tr.closeUp()
	}
	saved := rapid.IntRange(0, turnsPlayed-1).Draw(tr.t, "turn of reopening")
	for turn := range turnsPlayed {
		// Each line has a seed of its own, so that shrinking can drop one and leave the rest much as they were.
		for range linesInTurn / linesInBurst {
			for _, seed := range rapid.SliceOfN(rapid.Uint64(), 0, linesInBurst).Draw(tr.t, "lines") {
				tr.dice = rand.New(rand.NewPCG(seed, *tr.settings.Seed+uint64(turn)))
				tr.anything()
			}
		}
		if turn == saved {
			tr.attempt("undo", "")
			tr.reopen()
			tr.attempt("redo", "")
		}
		tr.finishTurn()
	}
	tr.reopen()
	_, err := tr.g.Story(tr.seat())
	check(tr.t, err)
	finished = true
}

// closeUp puts the busy units within reach of each other.
func (tr *trial) closeUp() {
	for _, id := range tr.busy {
		tr.attempt(fmt.Sprint("place ", id, " ", tr.place()), "")
	}
}

func (tr *trial) anything() {
	switch n := tr.dice.IntN(20); {
	case n == 0:
		depth := 1 + tr.dice.IntN(3)
		for range depth {
			tr.attempt("undo", "")
		}
		for range tr.dice.IntN(depth + 2) {
			tr.attempt("redo", "")
		}
	case n == 1:
		tr.attempt(fmt.Sprint("strike ", tr.recent()), "")
	case n == 2:
		tr.attempt(fmt.Sprint("fix ", tr.recent(), " ", tr.finish(tr.action(), 4)), tr.afterthought())
	case n < 8:
		tr.attempt(tr.finish(tr.g.View(forces.Referee).Next().Line, 3), "")
	default:
		tr.attempt(tr.finish(tr.action(), 4), tr.afterthought())
	}
}

func (tr *trial) recent() int { return tr.g.Entries() - tr.dice.IntN(12) }

// finishTurn does only what the game suggests, as somebody would who presses nothing but space.
func (tr *trial) finishTurn() {
	for turn, steps := tr.g.state.Turn, 0; tr.g.state.Turn == turn; steps++ {
		next := tr.g.View(forces.Referee).Next()
		if steps == longestTurn {
			tr.t.Fatalf("dead end: turn %d does not end, and still suggests %q", turn, next.Line)
		}
		for try := 0; !tr.attempt(tr.finish(next.Line, min(try, 2)), ""); try++ {
			if try == attempts {
				tr.t.Fatalf("dead end: %q (%s) is always refused", next.Line, next.Text)
			}
		}
	}
}

// attempt enters a line, adding dice and cards for as long as the game asks for them.
func (tr *trial) attempt(line, tail string) bool {
	var rolled tableLuck
	for range rulebook.MaxDice {
		err := tr.enter(line + rolled.String() + tail)
		missing, asks := luck.IsMissingLuck(err)
		if !asks {
			return err == nil
		}
		rolled.supply(tr.dice, missing)
	}
	return false
}

// enter previews a line and then makes it, checking all that must hold whether it is taken or refused.
func (tr *trial) enter(line string) error {
	tr.typed = append(tr.typed, line)
	before, revision := tr.g.Entries(), tr.g.Revision()
	tr.preview(line)
	reply, err := tr.g.Do(forces.Referee, line)
	now, n := tr.state(), tr.g.Entries()
	switch {
	case err != nil:
		tr.typed[len(tr.typed)-1] = fmt.Sprintf("# %s: %v", line, err)
		if n != before || tr.g.Revision() != revision {
			tr.t.Fatal("a refusal was logged")
		}
		tr.same("a refusal", tr.states[n], now)
		return err
	case line == "undo" || line == "redo" || n == before:
		tr.same(line, tr.states[n], now)
	default:
		tr.states = append(tr.states[:n], now)
	}
	if said := reply.Text + strings.Join(reply.Warnings, " "); strings.Contains(said, "%!") || strings.Contains(said, "<nil>") {
		tr.t.Fatalf("a garbled sentence: %s", said)
	}
	// Only adding a unit, or ruling one past its full strength, changes what a side has brought. So may undoing that.
	if tr.raises(reply.Entry) {
		tr.mustered = tr.strengths()
	}
	tr.conserved()
	tr.chargesOwe()
	tr.counted()
	standApart(tr.t, tr.g.state)
	tr.look(reply.Units)
	return nil
}

// raises reports whether entry n, standing or just undone, added a unit or overruled one.
func (tr *trial) raises(n int) bool {
	l := tr.g.ledger
	m := l.live[min(n, len(l.live)-1)]
	if n == len(l.live) {
		m = l.undone[len(l.undone)-1]
	}
	line := m.Line
	if m.Of != 0 {
		line = m.replacement()
	}
	verb, rest := cutWord(line)
	return verb == "add" || verb == "set" && slices.Contains(strings.Fields(rest), "strength")
}

// preview may be refused, but must neither panic nor change anything. Odds are slow, so most lines go without.
func (tr *trial) preview(line string) {
	if tr.dice.IntN(16) == 0 {
		_, _ = tr.g.Preview(tr.seat(), line)
	} else if c, err := entry.Parse(tr.g.context(forces.Referee), line); err == nil {
		c.Luck = luck.Luck{}
		_, _ = engine.Foresee(tr.g.state, c)
	}
}

func (tr *trial) seat() forces.Seat {
	return pick(tr.dice, []forces.Seat{forces.Referee, {Player: true, Side: pick(tr.dice, tr.g.state.Armies).Side}})
}

// look draws what the screen would after an entry.
func (tr *trial) look(units []forces.UnitID) {
	v := tr.g.View(tr.seat())
	v.Checklist()
	v.Verdict()
	tr.g.Entry(v.Seat, tr.g.Entries())
	if len(units) > 0 {
		v.Card(pick(tr.dice, units))
	}
}

func (tr *trial) strengths() map[forces.Side]headcount {
	sides := map[forces.Side]headcount{}
	for u := range tr.g.state.Units() {
		if u.Strength() != max(0, u.Full()-u.Hits) {
			tr.t.Fatalf("%s has %d left of %d after losing %d", u, u.Strength(), u.Full(), u.Hits)
		}
		sum := sides[u.Side]
		sides[u.Side] = headcount{sum.points + u.Strength() + u.Losses(), sum.men + u.Men}
	}
	return sides
}

func (tr *trial) conserved() {
	if now := tr.strengths(); !maps.Equal(now, tr.mustered) {
		tr.t.Fatalf("strength plus losses is %v, and was %v", now, tr.mustered)
	}
	s := tr.g.state
	counted := make([]forces.Tally, len(s.Armies))
	for u := range s.Units() {
		counted[s.ArmyIndex(u.Side)].Add(u)
	}
	if running := s.ArmyTallies(); !slices.Equal(running, counted) {
		tr.t.Fatalf("the running totals are %v, and a count gives %v", running, counted)
	}
	bids := len(s.Pack.At(luck.Committed))
	placed := len(s.Pack.At(luck.InDeck)) + len(s.Pack.At(luck.Discarded)) + bids
	for _, army := range s.Armies {
		hand := tr.g.View(forces.Referee).Hand(army.Side)
		placed += len(hand)
		if len(hand) > fullHand {
			tr.t.Fatalf("the %s hand is %v", army.Side, hand)
		}
	}
	if placed != len(s.Pack) || bids > len(s.Armies) {
		tr.t.Fatalf("%d cards have a place, %d of them as bids", placed, bids)
	}
}

// counted checks the running count of the units that have yet to act against a fresh one.
func (tr *trial) counted() {
	v := view.New(tr.g.state, forces.Referee)
	if _, units := tr.census.Count(v); units != len(v.Waiting().Units) {
		tr.t.Fatalf("%d units are counted as waiting, but %v are", units, v.Waiting().Units)
	}
}

// chargesOwe checks that every charge is waiting for something, and that nothing waits for a charge that is over.
func (tr *trial) chargesOwe() {
	s := tr.g.state
	for _, c := range s.Charges {
		for _, other := range c.Others {
			if _, asked := s.Owes(generic.OweReaction, other.Target); other.Stage == forces.Declared && !asked {
				tr.t.Fatalf("nothing is owed for %+v, only %+v", other, s.Owed)
			}
		}
		_, asked := s.Owes(generic.OweReaction, c.Target)
		own, _ := s.Owes(generic.OweMelee, c.Unit)
		_, theyOwe := s.Owes(generic.OweMelee, c.Target)
		theirs, _ := s.ChargeBy(c.Target)
		// A counter-charge on a charger of two waits until its first target has reacted.
		met := (theyOwe || theirs.Stage == forces.Declared && theirs.Target != c.Unit) && slices.Contains(theirs.Targets(), c.Unit)
		if c.Stage == forces.Declared && !asked || c.Stage != forces.Declared && own.Other != c.Target && !met {
			tr.t.Fatalf("nothing is owed for %+v, only %+v", c, s.Owed)
		}
	}
	for _, o := range s.Owed {
		if _, charging := s.ChargeBy(s.ChargerOf(o)); s.ChargerOf(o) != 0 && !charging {
			tr.t.Fatalf("%+v is owed with no charge", o)
		}
	}
}

// state writes out all that an entry can change. An empty list and none at all are the same.
func (tr *trial) state() string {
	s := *tr.g.state
	s.Rules, s.Muster = nil, nil
	for u := range tr.g.state.Units() {
		s.Muster = append(s.Muster, u)
	}
	data, err := json.Marshal([]any{s, stored(tr.g.state)})
	check(tr.t, err)
	return strings.ReplaceAll(string(data), ":null", ":[]")
}

func (tr *trial) same(doing, want, got string) {
	if got == want {
		return
	}
	at := 0
	for at < min(len(got), len(want)) && got[at] == want[at] {
		at++
	}
	from := max(0, at-200)
	tr.t.Fatalf("the state differs after %s\n got: %.300s\nwant: %.300s", doing, got[from:], want[from:])
}

// reopen plays on from the game's file.
func (tr *trial) reopen() {
	tr.typed = append(tr.typed, "# reopened")
	live, redo := tr.g, tr.g.Redoable(forces.Referee)
	if live.Path() == "" {
		check(tr.t, live.SaveAs(filepath.Join(tr.folder, "game.s7")))
	}
	check(tr.t, live.Close())
	g, err := open(hastyDisk{disk.OS}, live.Path())
	check(tr.t, err)
	tr.g = g
	if g.Entries() != live.Entries() || g.Redoable(forces.Referee) != redo {
		tr.t.Fatalf("reopened with %d entries and %q to redo, want %d and %q", g.Entries(), g.Redoable(forces.Referee), live.Entries(), redo)
	}
	tr.same("reopening", tr.states[g.Entries()], tr.state())
}

// hastyDisk does not wait for each entry to be synced.
type hastyDisk struct{ disk.FS }

type hastyFile struct{ disk.File }

func (d hastyDisk) Open(path string, flag int, mode os.FileMode) (disk.File, error) {
	file, err := d.FS.Open(path, flag, mode)
	return hastyFile{file}, err
}

func (hastyFile) Sync() error { return nil }
