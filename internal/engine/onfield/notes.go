package onfield

import (
	"maps"
	"slices"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/speech"
	"s7tui/internal/engine/survey"
	"s7tui/internal/field"
	"s7tui/internal/rulebook"
)

// The circumstances that the plan supplies to any rule set that declares them, beside those of its terrain.
const (
	FactExposed       rulebook.Fact = "exposed"
	FactUphill        rulebook.Fact = "uphill"
	FactDownhill      rulebook.Fact = "downhill"
	FactRough         rulebook.Fact = "rough"
	FactSupported     rulebook.Fact = "supported"
	FactOverFriends   rulebook.Fact = "over-friends"
	FactUnseen        rulebook.Fact = "unseen"
	FactFriendInPath  rulebook.Fact = "friend-in-path"
	FactEnemyInPath   rulebook.Fact = "enemy-in-path"
	FactLightsInPath  rulebook.Fact = "skirmishers-in-path"
	FactBent          rulebook.Fact = "bent"
	FactScreened      rulebook.Fact = "screened"
	FactWithCommander rulebook.Fact = "commander"
)

// fromThePlan labels the working that says what has been supplied.
const fromThePlan = "From the plan"

var measuredFacts = []rulebook.Fact{
	generic.FactFlank, generic.FactOutOfCommand, FactExposed, FactUphill, FactDownhill, FactRough, FactSupported, FactOverFriends,
	FactUnseen, FactFriendInPath, FactEnemyInPath, FactLightsInPath, FactBent, FactScreened, FactWithCommander,
	"enfilade", "cover", "woods", "dense-woods", "building", "wall", "earthwork", "road", "loose",
}

// measuredKeys are the parameters that stand for a measure of the table.
var measuredKeys = []engine.Key{generic.KeyThrough, generic.KeyMoved, "behind", "arc", "angle"}

func measured(f *forces.Field, fact rulebook.Fact) bool {
	return slices.Contains(measuredFacts, fact) ||
		fact != "" && slices.ContainsFunc(f.Terrain, func(t *forces.Terrain) bool { return t.Cover == fact || t.Going == fact })
}

// Notes gathers what the plan supplies for one unit in an entry.
type Notes struct {
	*engine.Draft
	Entry engine.Command
	engine.Reading
	// Piece is the unit's. The rest are set where the entry has them.
	Piece, Foe *field.Piece
	Line       survey.Sightline
	Run        survey.Run

	words []string
}

func newNotes(d *engine.Draft, c *engine.Command, id, target forces.UnitID) *Notes {
	n := &Notes{Draft: d, Entry: *c, Reading: engine.Reading{Unit: id, Target: target, Facts: slices.Clip(c.Facts), Params: c.Params}}
	n.Piece, n.Foe = pieceOf(d.State, id), pieceOf(d.State, target)
	return n
}

// pieceOf is a unit's piece. One that has been shot down in this phase is still where it was, since it may yet fire.
func pieceOf(s *engine.State, id forces.UnitID) *field.Piece {
	u := s.Unit(id)
	switch {
	case u == nil:
		return nil
	case u.Piece != nil:
		return u.Piece
	}
	return s.PieceOf(generic.AsFireBegan(s, u))
}

// Own is the unit that the notes are for.
func (n *Notes) Own() *forces.Unit { return n.Draft.Unit(n.Unit) }

// Takes reports whether the rule set has a circumstance for this entry.
func (n *Notes) Takes(fact rulebook.Fact) bool {
	circumstance := rulebook.Find(n.Rules.Circumstances, fact)
	return circumstance != nil && slices.Contains(circumstance.Verbs, n.Entry.Verb)
}

// Add supplies a circumstance that holds, if the rule set has it and the line has not cancelled it.
func (n *Notes) Add(fact rulebook.Fact, holds bool) {
	if holds && n.Takes(fact) && !slices.Contains(n.Entry.Denied, fact) && !slices.Contains(n.Facts, fact) {
		n.Facts = append(n.Facts, fact)
	}
}

// hinder is Add for something that stops the entry. A rule set with no circumstance for it is refused in our own words.
func (n *Notes) hinder(fact rulebook.Fact, format string, args ...any) {
	if n.Add(fact, true); !n.Takes(fact) {
		Object(n.Draft, generic.House, format, args...)
	} else if !slices.Contains(n.Entry.Denied, fact) {
		for _, ban := range n.bans(fact) {
			Object(n.Draft, ban.Origin, format+": %s", append(args, ban.Title())...)
			n.Facts = slices.DeleteFunc(n.Facts, func(f rulebook.Fact) bool { return f == fact && !n.Entry.Says(f) })
		}
	}
}

// bans lists those that a circumstance of the entry brings into force.
func (n *Notes) bans(fact rulebook.Fact) []*rulebook.Ban {
	return n.bansOn(n.Situation(n.Own(), n.Draft.Unit(n.Target), append(slices.Clip(n.Entry.Facts), fact)))
}

func (n *Notes) bansOn(with forces.Situation) (bans []*rulebook.Ban) {
	for _, ban := range n.Rules.Bans {
		if n.Banned(ban, n.Entry.Verb, with) && !n.Banned(ban, n.Entry.Verb, n.Situation(with.Unit.Unit, with.Target.Unit, n.Entry.Facts)) {
			bans = append(bans, ban)
		}
	}
	return bans
}

// Set supplies a parameter that the line has not given.
func (n *Notes) Set(key engine.Key, value engine.Value) {
	if !n.Entry.Has(key) {
		n.Params = maps.Clone(n.Params)
		if n.Params == nil {
			n.Params = map[engine.Key]engine.Value{}
		}
		n.Params[key] = value
	}
}

// Remark adds some words to the workings.
func (n *Notes) Remark(words string) { n.words = append(n.words, words) }

func (n *Notes) measure(distance field.Length) {
	n.Span = rulebook.Span{Given: true, Length: rulebook.Distance(distance.Units())}
	if !n.Quiet() {
		n.Remark(n.Rules.Length(n.Span.Length))
	}
}

// ground supplies what the target's ground and facing make true.
func (n *Notes) ground() {
	from, target := n.Piece.At, n.Draft.Unit(n.Target)
	n.Add(generic.FactFlank, survey.Flanks(n.State, from, target, &n.Foe.Box))
	cover, left := survey.Cover(n.Field, &n.Foe.Box, from)
	if len(cover) == 0 && len(left) > 0 && n.Takes(FactExposed) {
		cover = slices.Concat(left, []rulebook.Fact{FactExposed})
	}
	for _, fact := range cover {
		n.Add(fact, true)
	}
	own, theirs := n.Field.Level(n.Piece.Centre()), n.Field.Level(n.Foe.Centre())
	n.Add(FactUphill, theirs > own)
	n.Add(FactDownhill, own > theirs)
}

// finish lets the game add its part, and says in the workings what has been supplied.
func (p *plan) finish(n *Notes) {
	if p.Note != nil {
		p.Note(n)
	}
	if !OnScreen(n.State) {
		// A sketch must not forbid anything.
		n.Facts = slices.DeleteFunc(n.Facts, func(fact rulebook.Fact) bool {
			bans := n.bans(fact)
			for _, ban := range bans {
				Object(n.Draft, ban.Origin, "%s: %s", n.Own(), ban.Title())
			}
			return len(bans) > 0
		})
	}
	if n.Quiet() {
		return
	}
	for _, fact := range n.Facts[len(n.Entry.Facts):] {
		n.Remark(string(fact))
	}
	if len(n.words) > 0 {
		Explain(n.Draft, n.Unit, strings.Join(n.words, ", "))
	}
}

// Explain says in the workings what the plan has supplied for a unit.
func Explain(d *engine.Draft, id forces.UnitID, words string) {
	d.Explain(speech.Working{Label: fromThePlan, Unit: id, Origin: generic.House}, "%s", words)
}

// Supply gives an entry a number that its line has left out.
func Supply(c *engine.Command, key engine.Key, number float64) {
	n := Notes{Entry: *c, Reading: engine.Reading{Params: c.Params}}
	n.Set(key, engine.Value{Number: number})
	c.Params = n.Params
}

// eachPair takes notes for each unit of an entry against each of its targets.
func (p *plan) eachPair(d *engine.Draft, c *engine.Command, read func(*Notes)) {
	for _, id := range c.Units {
		for _, target := range c.Targets() {
			n := newNotes(d, c, id, target)
			if n.Piece == nil || n.Foe == nil {
				if d.Unit(id).OnTable() && d.Unit(target).OnTable() {
					d.Reject("%d or %d is not on the plan: place it, or give the distance", id, target)
				}
				continue
			}
			read(n)
			p.finish(n)
			c.Readings = append(c.Readings, n.Reading)
		}
	}
}
