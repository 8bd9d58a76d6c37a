package engine

import (
	"fmt"
	"slices"

	"s7tui/internal/engine/luck"
	"s7tui/internal/rulebook"
)

// Draft is an entry being decided. It applies each effect to its own fork of the state, so a procedure sees the
// consequences of what it has done so far. The first refusal sticks and the draft is then thrown away, which
// lets a procedure read like its rule, with no error handling.
type Draft struct {
	*State
	By Seat // who is making the entry, and will read its refusal and warnings

	chance    luck.Chance
	typed     luck.Luck
	force     bool
	replaying bool // typed holds an old entry's luck, which need not fit
	mending   bool // it replaces an old entry, so a test that needs new dice is owed now
	quiet     bool // only the effects and outcome are wanted
	shallow   bool // follow-up tests are left owed
	depth     int  // how many entries deep inside the typed one
	voice     int  // the depth whose outcome is the entry's
	result    Result
	err       error
}

func newDraft(s *State, chance luck.Chance) *Draft {
	return &Draft{State: s.Fork(), chance: chance}
}

func (d *Draft) fail(err error) {
	if d.err == nil {
		d.err = err
	}
}

// Forbid refuses the entry under a rule, unless the referee forces it.
func (d *Draft) Forbid(rule rulebook.Origin, format string, args ...any) {
	d.forbid(&Refusal{Reason: fmt.Sprintf(format, args...), Origin: rule})
}

func (d *Draft) forbid(refusal *Refusal) {
	if refusal.Forceable = true; d.force {
		d.Warn("Overruled: %v.", refusal)
		return
	}
	d.fail(refusal)
}

// Reject refuses an entry that makes no sense, forced or not.
func (d *Draft) Reject(format string, args ...any) {
	d.fail(&Refusal{Reason: fmt.Sprintf(format, args...)})
}

// Refused reports whether the entry has been refused.
func (d *Draft) Refused() bool { return d.err != nil }

// Warn accepts the entry with a remark.
func (d *Draft) Warn(format string, args ...any) {
	if d.quiet {
		return
	}
	if text := fmt.Sprintf(format, args...); !slices.Contains(d.result.Warnings, text) {
		d.result.Warnings = append(d.result.Warnings, text)
	}
}

// Say adds to the sentence that everyone hears.
func (d *Draft) Say(format string, args ...any) { d.Confide("", "", format, args...) }

// Tell says something about a unit, to its own side alone while the enemy does not know of it.
func (d *Draft) Tell(u *Unit, format string, args ...any) {
	audience := Side("")
	if d.Unit(u.ID).Concealed() {
		audience = u.Side
	}
	if d.Confide(audience, "", format, args...); !d.quiet {
		d.result.Text[len(d.result.Text)-1].speakOf(u.ID)
	}
}

// Confide says something to one side and the referee. The others hear instead, which may be nothing.
func (d *Draft) Confide(side Side, instead, format string, args ...any) {
	if d.quiet {
		return
	}
	p := phrase(format, args...)
	p.Only, p.Else = side, instead
	d.result.Text = append(d.result.Text, p)
}

// Seal is Confide for what stays secret even with fog of war off, such as a card.
func (d *Draft) Seal(side Side, instead, format string, args ...any) {
	if d.Confide(side, instead, format, args...); !d.quiet {
		d.result.Text[len(d.result.Text)-1].Sealed = true
	}
}

// Explain records a working. The reading is formatted only when someone may read it.
func (d *Draft) Explain(w Working, format string, args ...any) {
	if d.quiet {
		return
	}
	if u := d.Unit(w.Unit); u != nil && w.Side == "" {
		w.Side = u.Side
	}
	w.Reading, w.FollowUp = fmt.Sprintf(format, args...), d.depth != d.voice
	d.result.Workings = append(d.result.Workings, w)
}

// Conclude sets the entry's outcome. Entries run inside another leave it alone.
func (d *Draft) Conclude(outcome rulebook.Outcome) {
	if d.depth == d.voice {
		d.result.Outcome = outcome
	}
}

// Measure sets the entry's distance.
func (d *Draft) Measure(distance rulebook.Distance) {
	if d.depth == d.voice {
		distance = distance.Rounded()
		d.result.Distance = &distance
	}
}

// Sketch attaches a side view to the result.
func (d *Draft) Sketch(p Profile) { d.result.Profile = &p }

// Run makes another entry as part of this one, by the game's own procedure for it.
func (d *Draft) Run(c Command) {
	d.depth++
	d.run(d.Book.Procedure(c.Verb), c)
	d.depth--
}

// Also makes another entry beside this one, just as if it had been typed.
func (d *Draft) Also(c Command) {
	d.checkSequence(c)
	d.run(d.Book.Procedure(c.Verb), c)
	for _, id := range append(slices.Clone(c.Units), c.Target) {
		d.involve(id)
	}
}

// RunAs is Run for the entry that this one amounts to, whose outcome and modifiers are therefore its own.
func (d *Draft) RunAs(c Command) {
	d.voice++
	d.Run(c)
	d.voice--
}

// Nested reports whether the running procedure is part of another entry.
func (d *Draft) Nested() bool { return d.depth > 0 }

// FollowUp takes a test at once if there are dice for it, and otherwise leaves it owed.
func (d *Draft) FollowUp(o Owed) {
	o.Turn = d.Turn
	d.owe(o)
	if d.shallow || (d.chance == nil || d.mending) && d.typed.Empty() {
		d.Announce(o)
		return
	}
	d.Run(d.Settling(o))
}

// Announce says that something is owed.
func (d *Draft) Announce(o Owed) {
	if u := d.Unit(o.Unit); u != nil {
		d.Remind(u, "%s.", d.Describe(o))
	} else if !d.mending {
		d.Say("Now %s.", d.Describe(o))
	}
}

// Remind tells what a unit owes. A correction leaves that to its own list of changes, since it may have been settled.
func (d *Draft) Remind(u *Unit, format string, args ...any) {
	if !d.mending {
		d.Tell(u, format, args...)
	}
}

// Party is a unit with its markers, what the game knows of it, and any further facts.
func (d *Draft) Party(u *Unit, facts ...rulebook.Fact) Party {
	if u == nil {
		return Party{}
	}
	var standing []rulebook.Fact
	if d.Book.Standing != nil {
		standing = d.Book.Standing(d.State, u)
	}
	return Party{u, d.Arm(u), slices.Concat(u.Markers, standing, facts)}
}

// Situation sets a unit against a target, which may be nil, and gives each typed circumstance to the one it describes.
func (d *Draft) Situation(u, target *Unit, circumstances []rulebook.Fact) Situation {
	own, theirs := d.Apportion(circumstances, target != nil)
	return Situation{Unit: d.Party(u, own...), Target: d.Party(target, theirs...), Weather: d.Weather}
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
func (d *Draft) Involves(id UnitID) bool { return slices.Contains(d.result.Units, id) }

func (d *Draft) involve(id UnitID) {
	if id != 0 && !d.quiet && !d.Involves(id) {
		d.result.Units = append(d.result.Units, id)
	}
}
