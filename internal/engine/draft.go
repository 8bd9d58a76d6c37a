package engine

import (
	"fmt"
	"slices"

	"s7tui/internal/engine/events"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/luck"
	"s7tui/internal/engine/speech"
	"s7tui/internal/rulebook"
)

// Draft is an entry being decided. It applies each effect to its own fork of the state, so a procedure sees the
// consequences of what it has done so far. The first refusal sticks and the draft is then thrown away, which
// lets a procedure read like its rule, with no error handling.
type Draft struct {
	*State
	By forces.Seat // who is making the entry, and will read its refusal and warnings

	chance    luck.Chance
	typed     luck.Luck
	force     bool
	replaying bool    // typed holds an old entry's luck, which need not fit
	mending   bool    // it replaces an old entry, so a test that needs new dice is owed now
	quiet     bool    // only the effects and outcome are wanted
	wary      bool    // it is quiet, but notes whether there is a warning
	sharing   bool    // typed holds the dice of later entries too
	shallow   bool    // follow-up tests are left owed
	depth     int     // how many entries deep inside the typed one
	voice     int     // the depth whose outcome is the entry's
	outcomes  bool    // not even the effects are wanted
	nested    int     // how many entries have been made inside those that are inside the typed one
	totalled  [][]int // faces made up for totals, until a working shows them
	running   running
	drives    []forces.Drive
	result    Result
	err       error
}

func newDraft(s *State, chance luck.Chance) *Draft {
	return &Draft{State: s.Fork(), chance: chance, result: Result{Events: []events.Event{}}}
}

// Looking is a draft with no dice, for working out what is shown.
func Looking(s *State) *Draft { return newDraft(s, nil) }

func (d *Draft) fail(err error) {
	if d.err == nil {
		d.err = err
	}
}

// Forbid refuses the entry under a rule, unless the referee forces it.
func (d *Draft) Forbid(rule rulebook.Origin, format string, args ...any) {
	d.forbid(&speech.Refusal{Reason: fmt.Sprintf(format, args...), Origin: rule})
}

func (d *Draft) forbid(refusal *speech.Refusal) {
	refusal.Forceable = true
	if d.force {
		d.Warn("Overruled: %v.", refusal)
		return
	}
	d.fail(refusal)
}

// Reject refuses an entry that makes no sense, forced or not.
func (d *Draft) Reject(format string, args ...any) {
	d.fail(&speech.Refusal{Reason: fmt.Sprintf(format, args...)})
}

// Ruled makes the entry the referee's ruling, which nobody else may make.
func (d *Draft) Ruled(what string) {
	if d.By.Player {
		d.Reject("only the referee may %s", what)
	}
	d.result.Ruling = true
}

// Refused reports whether the entry has been refused.
func (d *Draft) Refused() bool { return d.err != nil }

// The limits on entries that bring on others.
const (
	MaxDepth  = 12
	maxNested = 50_000
)

// Run makes another entry as part of this one, by the game's own procedure for it, and returns its outcome.
func (d *Draft) Run(c Command) rulebook.Outcome { return d.nest(c).outcome }

func (d *Draft) nest(c Command) running {
	if d.depth > 0 {
		d.nested++
	}
	if d.depth >= MaxDepth || d.nested > maxNested {
		d.Reject("a runaway chain: one thing has led to another, past the limit of %d deep or %d in all, as far as %s", MaxDepth, maxNested, c.Verb)
	}
	if d.err != nil {
		return running{}
	}
	d.depth++
	defer func() { d.depth-- }()
	return d.run(d.Book.Procedure(c.Verb), c)
}

// Also makes another entry beside this one, just as if it had been typed.
func (d *Draft) Also(c Command) {
	d.checkSequence(c)
	if ran := d.run(d.Book.Procedure(c.Verb), c); len(ran.shares) > 1 && ran.shares[0].Target == 0 && !d.quiet {
		d.result.Shares = ran.shares
	}
	for _, id := range slices.Concat(c.Units, c.Targets()) {
		d.Involve(id)
	}
}

// RunAs is Run for the entry that this one amounts to, whose outcome and modifiers are therefore its own.
func (d *Draft) RunAs(c Command) {
	d.voice++
	d.running.outcome = d.nest(c).outcome
	d.voice--
}

// Nested reports whether the running procedure is part of another entry.
func (d *Draft) Nested() bool { return d.depth > 0 }

// MayRoll reports whether there are dice for something that follows from the entry.
func (d *Draft) MayRoll() bool {
	return !d.shallow && (d.chance != nil && !d.mending || !d.typed.Empty())
}

// FollowUp takes a test at once if there are dice for it, and otherwise leaves it owed.
func (d *Draft) FollowUp(o Owed) {
	o.Turn = d.Turn
	d.owe(o)
	if !d.MayRoll() {
		d.Announce(o)
		return
	}
	d.Run(d.Settling(o))
}

// Party is a unit with its markers, what the game knows of it, and any further facts.
func (d *Draft) Party(u *forces.Unit, facts ...rulebook.Fact) forces.Party {
	if u == nil {
		return forces.Party{}
	}
	var standing []rulebook.Fact
	if d.Book.Standing != nil {
		standing = d.Book.Standing(d.State, u)
	}
	return forces.Party{Unit: u, Arm: d.Arm(u), Facts: slices.Concat(u.Markers, standing, facts)}
}

// Situation sets a unit against a target, which may be nil, and gives each typed circumstance to the one it describes.
func (d *Draft) Situation(u, target *forces.Unit, circumstances []rulebook.Fact) forces.Situation {
	own, theirs := d.Apportion(circumstances, target != nil)
	return forces.Situation{Unit: d.Party(u, own...), Target: d.Party(target, theirs...), Weather: d.Weather}
}

// Apportion splits typed circumstances between the acting unit and its target.
func (d *Draft) Apportion(circumstances []rulebook.Fact, targeted bool) (own, theirs []rulebook.Fact) {
	for _, fact := range circumstances {
		if c := rulebook.Find(d.Rules.Circumstances, fact); targeted && c != nil && c.Target {
			theirs = append(theirs, fact)
		} else {
			own = append(own, fact)
		}
	}
	return own, theirs
}

// Involves reports whether the entry has so far named or changed a unit.
func (d *Draft) Involves(id forces.UnitID) bool { return slices.Contains(d.result.Units, id) }

// Involve puts the entry in a unit's history.
func (d *Draft) Involve(id forces.UnitID) {
	if id != 0 && !d.quiet && !d.Involves(id) {
		d.result.Units = append(d.result.Units, id)
	}
}

// Modifiers lists those of a table's that apply.
func (d *Draft) Modifiers(table rulebook.TableID, s forces.Situation) rulebook.Modifiers {
	applying := d.Rules.Table(table).Applying(s.Case())
	if d.Book.Written != nil {
		applying = append(applying, d.Book.Written.Modifiers(d, table, s)...)
	}
	return applying
}

// ReadsSecrets reports whether any of a table's modifiers could tell a side something about its target.
func (d *Draft) ReadsSecrets(table rulebook.TableID) bool {
	return d.Rules.Table(table).ReadsSecrets() || d.Book.Written != nil && d.Book.Written.ReadsSecrets(table)
}

// Banned reports whether a ban covers an entry.
func (d *Draft) Banned(ban *rulebook.Ban, verb rulebook.Verb, s forces.Situation) bool {
	return slices.Contains(ban.Verbs, verb) && s.Meets(&ban.When) &&
		(ban.When.Expression == "" || d.Book.Written != nil && d.Book.Written.Holds(d, ban, s))
}
