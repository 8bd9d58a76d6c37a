package steps

import (
	"cmp"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"s7tui/internal/engine/luck"
	"s7tui/internal/engine/pool"
	"s7tui/internal/engine/speech"
	"s7tui/internal/engine/terms"
	"s7tui/internal/formula"
	"s7tui/internal/rulebook"
)

// throw is the dice of a step.
type throw struct {
	dice, score, rerolls *terms.Expr
	count                int // of dice, where no expression gives it
	faces                []rulebook.Face
	ordinary             bool // they run from 1
	named                bool // one die is thrown, for the word on it
	added                bool // only their total is read
	reading              reading
	combine              pool.Combine
	tallies              []int // the slots of its naturals
}

// reading is what is taken from each die.
type reading int

const (
	pips     reading = iota
	atLeast          // it counts if it makes the score
	short            // it counts if it does not
	atMost           // it counts if it is at or under the score
	matching         // it counts if it shows one of some faces
)

// The words of reroll.
const (
	failures  rulebook.Face = "failures"
	successes rulebook.Face = "successes"
)

var plainDice = regexp.MustCompile(`^\s*\d*[dD]\d+\s*$`)

func (sc scope) throw(at terms.Place, st *step) *throw {
	t, usual := &throw{ordinary: true}, rulebook.Dice{Sides: 6}
	switch {
	case st.Dice == "":
		usual = sc.Rules.Table(st.Table).Dice
	case plainDice.MatchString(string(st.Dice)):
		if err := usual.UnmarshalText([]byte(strings.TrimSpace(string(st.Dice)))); err != nil {
			sc.Fault(at.In("dice"), "%v", err)
		}
	default:
		t.dice = sc.Expr(at.In("dice"), st.Dice, formula.Number)
	}
	t.count = usual.Count
	sides, numbered := rulebook.Face(strings.TrimPrefix(string(st.Die), "d")).Number()
	switch own := rulebook.Find(sc.Rules.Dice, st.Die); {
	case own != nil && len(own.Faces) > 0:
		t.faces, t.ordinary = own.Faces, false
	case numbered && sides >= 2 && sides <= 100:
		usual.Sides = sides
	case numbered:
		sc.Fault(at.In("die"), "a die must have from 2 to 100 sides")
	case st.Die != "":
		terms.OneOf(sc.Compiler, at.In("die"), "die", st.Die, rulebook.Keys(sc.Rules.Dice)...)
	}
	for n := 1; t.ordinary && n <= max(usual.Sides, 2); n++ {
		t.faces = append(t.faces, rulebook.Face(strconv.Itoa(n)))
	}
	sc.readingOf(at, st, t)
	t.rerolls = sc.Expr(at.In("rerolls"), st.Rerolls, formula.Number)
	t.added = t.reading == pips && t.combine == pool.Sum && len(st.Reroll)+len(st.Natural) == 0
	sc.checkWatched(at, st, t)
	return t
}

func (sc scope) readingOf(at terms.Place, st *step, t *throw) {
	switch read := sc.Rules.Table(st.Table).Read; {
	case st.Succeed != "":
		t.reading, t.score = atLeast, sc.Expr(at.In("succeed"), st.Succeed, formula.Number)
	case st.Fail != "":
		t.reading, t.score = short, sc.Expr(at.In("fail"), st.Fail, formula.Number)
	case st.Under != "":
		t.reading, t.score = atMost, sc.Expr(at.In("under"), st.Under, formula.Number)
	case len(st.Count) > 0:
		t.reading = matching
	case st.Read != "":
		ways := []rulebook.Word{pool.Sum: "sum", pool.Best: "best", pool.Worst: "worst"}
		if terms.OneOf(sc.Compiler, at.In("read"), "way to read dice", st.Read, ways...) {
			t.combine = pool.Combine(slices.Index(ways, st.Read))
		}
	case read == rulebook.Passes:
		t.reading = atMost
	default:
		t.combine = map[rulebook.Read]pool.Combine{rulebook.Higher: pool.Best, rulebook.Lower: pool.Worst}[read]
	}
	if terms.NumberedFaces(t.faces) || t.reading == matching {
		return
	}
	t.named = true
	if t.reading != pips || st.Dice != "1" || len(st.Modifiers) > 0 || st.Table != "" || st.Least != "" || st.Most != "" {
		sc.Fault(at.In("die"), "these dice have words on them: say which to count, as in count = %q, or throw just one", t.faces[0])
	}
}

// checkWatched checks the faces that a step looks out for.
func (sc scope) checkWatched(at terms.Place, st *step, t *throw) {
	faces := terms.Distinct(t.faces)
	for _, face := range st.Count {
		terms.OneOf(sc.Compiler, at.In("count"), "face", face, faces...)
	}
	for _, n := range st.Natural {
		for _, face := range n.Faces {
			terms.OneOf(sc.Compiler, at.In("natural", string(n.ID)), "face", face, faces...)
		}
	}
	if len(st.Natural) > pool.MaxTallies {
		sc.Fault(at.In("natural"), "past the limit of %d in one step", pool.MaxTallies)
	}
	if t.reading != pips {
		faces = append(faces, failures, successes)
	}
	for _, face := range st.Reroll {
		terms.OneOf(sc.Compiler, at.In("reroll"), "face", face, faces...)
	}
}

// counts reports whether the value is a number of dice. Modifiers then change the score, and times scales the dice.
func (t *throw) counts() bool { return t != nil && t.reading != pips }

// handful makes up the dice of a throw, given the score that each needs.
func (s *scene) handful(st *step, modifiers rulebook.Modifiers, score int) pool.Pool {
	t := st.throw
	dice := float64(t.count) + s.Value(t.dice).N
	for _, m := range modifiers {
		dice += float64(m.Dice)
	}
	if t.counts() {
		dice = modifiers.Scale(dice)
	}
	p := pool.Pool{Dice: s.bounded(st, dice).Whole(), Combine: t.combine}
	switch {
	case p.Dice < 0:
		s.Reject(st.at, "it comes to %d dice; give the step least = 0 if that is to mean none", p.Dice)
		p.Dice = 0
	case p.Dice > rulebook.MaxDice:
		s.Reject(st.at, "it comes to %d dice, past the limit of %d in one roll", p.Dice, rulebook.MaxDice)
		p.Dice = 0
	}
	if p.Rerolls = rulebook.MaxDice; t.rerolls != nil {
		p.Rerolls = max(0, s.Value(t.rerolls).Whole())
	}
	for i := range t.faces {
		p.Sides = append(p.Sides, st.side(i, score))
	}
	return p
}

func (s *scene) bounded(st *step, n float64) formula.Value {
	if st.most != nil {
		n = min(n, s.Value(st.most).N)
	}
	if st.least != nil {
		n = max(n, s.Value(st.least).N)
	}
	return terms.Measure(max(-formula.Largest, min(n, formula.Largest)))
}

// side is what one face of the die does.
func (st *step) side(i, score int) (side pool.Side) {
	t, face := st.throw, st.throw.faces[i]
	n, _ := face.Number()
	made := n >= score
	switch t.reading {
	case atMost:
		made = n <= score
	case matching:
		made = slices.Contains(st.Count, face)
	}
	if byNumber := func(a, b rulebook.Face) int { x, _ := a.Number(); y, _ := b.Number(); return x - y }; st.Sure {
		if top := face == slices.MaxFunc(t.faces, byNumber); top || face == slices.MinFunc(t.faces, byNumber) {
			made = top != (t.reading == atMost)
		}
	}
	switch {
	case t.named:
		side.Score = slices.Index(t.faces, face)
	case t.reading == pips:
		side.Score = n
	case made != (t.reading == short):
		side.Score = 1
	}
	side.Again = slices.Contains(st.Reroll, face) || slices.Contains(st.Reroll, map[bool]rulebook.Face{true: successes, false: failures}[made])
	for tally := range t.tallies {
		if slices.Contains(st.Natural[tally].Faces, face) {
			side.Tallies[tally] = 1
		}
	}
	return side
}

// cast throws so many of a step's dice, and returns the side that each shows.
func (s *scene) cast(t *throw, count int, purpose string) []int {
	shown, dice := make([]int, count), rulebook.Dice{Count: count, Sides: len(t.faces)}
	if t.ordinary {
		throw := luck.Throw{Dice: dice}
		if !t.added {
			throw.Read = rulebook.Passes // or any other way in which each die counts by itself
		}
		faces, _ := s.Draft.Roll(throw, purpose)
		for i, face := range faces {
			shown[i] = max(0, min(face, dice.Sides)-1)
		}
		return shown
	}
	for i, face := range s.Draft.TurnUp(luck.MissingLuck{Dice: dice, For: purpose, Faces: terms.Distinct(t.faces)}, t.faces) {
		shown[i] = slices.Index(t.faces, face)
	}
	return shown
}

// showing puts the dice in a working.
func (t *throw) showing(w speech.Working, shown []int) speech.Working {
	for _, side := range shown {
		if n, numbered := t.faces[side].Number(); numbered {
			w.Dice = append(w.Dice, n)
		} else {
			w.Faces = append(w.Faces, t.faces[side])
		}
	}
	return w
}

// roll throws a pool, with any rerolls, or takes each way that it can fall in turn.
func (s *scene) roll(st *step, p pool.Pool, w *speech.Working) pool.Reading {
	if p.Dice == 0 || s.Draft.Refused() {
		return pool.Reading{}
	}
	if e, enumerating := s.Draft.Enumerator(); enumerating {
		return luck.Choose(e, func() (readings []pool.Reading, chances []*big.Rat) {
			odds, _ := new(pool.Counter).Odds(p)
			for _, ways := range odds.Ways {
				chances = append(chances, new(big.Rat).SetFrac(ways, odds.Total))
			}
			return odds.Readings, chances
		})
	}
	who := s.Actor(st.roller)
	purpose := cmp.Or(s.Brigade(who.Brigade).Name, string(who.Side), strconv.Itoa(int(who.Unit))) + "'s " + strings.ToLower(w.Label)
	shown := s.cast(st.throw, p.Dice, purpose)
	if again := p.Again(shown); len(again) > 0 {
		first := *w
		first.Modifiers = nil
		s.Draft.Explain(st.throw.showing(first, shown), "%d thrown again", len(again))
		for i, side := range s.cast(st.throw, len(again), purpose+" (the second throw)") {
			shown[again[i]] = side
		}
	}
	*w = st.throw.showing(*w, shown)
	return p.Read(shown)
}
