package terms

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/formula"
	"s7tui/internal/rulebook"
	"s7tui/internal/text"
	"s7tui/internal/wording"
)

type meaning = formula.Meaning[*Scene]

// Scope is where an expression stands, which decides the names that it may use.
type Scope struct {
	*Compiler
	Action *rulebook.Action // nil outside one
	Slots  *[]Slot          // the values that its steps have so far
	Both   bool             // in a step that each side takes
	own    bool             // it is about one unit alone, whose names need no "unit."
	fixed  bool             // it may not read a track, since tracks are worked out from it
	stat   int              // in a stat, how many stats it may read, itself the last; otherwise 0
}

// name is a meaning, and what reading it depends on.
type name struct {
	meaning
	Reads
}

type names map[string]name

func plain(kind formula.Kind, on Subject, read func(*Scene) formula.Value, choices ...string) name {
	return name{meaning{Kind: kind, Choices: choices, Read: func(s *Scene, _ int) formula.Value { return read(s) }}, Reads{Subject: on}}
}

// Word is a word as a value.
func Word[S ~string](s S) formula.Value { return formula.Value{Word: string(s)} }

// Measure is a number as a value.
func Measure[N ~float64](n N) formula.Value { return formula.Value{N: float64(n)} }

// Owners are the words that go before a dot.
var Owners = []string{"unit", "target", "was", "their", "command", "side", "enemy", "number", "option", "bag", "hand"}

func (sc Scope) lookUp(p formula.Path, into *Reads) (meaning, error) {
	owner, wanted := text.Slug(p.Owner), text.Slug(p.Name)
	all, err := sc.namesOf(owner, p.Member)
	if err != nil {
		return meaning{}, err
	}
	found, ok := all[wanted]
	if !ok {
		return meaning{}, sc.unknown(p, all)
	}
	into.Add(found.Reads)
	if owner == "number" {
		sc.Needs.OptionalNumbers = append(sc.Needs.OptionalNumbers, rulebook.NumberID(wanted))
	}
	return found.meaning, nil
}

func (sc Scope) unknown(p formula.Path, all names) error {
	wanted := text.Slug(p.Name)
	var choices []string
	for _, known := range slices.Sorted(maps.Keys(all)) {
		choices = append(choices, strings.ReplaceAll(known, "-", "_"))
	}
	if p.Owner == "" && !sc.own {
		for _, owner := range []string{"unit", "command", "side", "number"} {
			if others, _ := sc.namesOf(owner, false); others[wanted].Kind != formula.Any {
				return fmt.Errorf("say whose %s it is, as in %s.%s", p.Name, owner, p.Name)
			}
		}
	}
	switch joined := slices.IndexFunc(choices, func(known string) bool { return strings.HasPrefix(known, p.Name+"_") }); {
	case sc.fixed && rulebook.Find(sc.Rules.Tracks, rulebook.TrackID(wanted)) != nil:
		return fmt.Errorf("the track %s cannot be read here, only in a state's condition or an action", p.Name)
	case sc.stat > 0 && rulebook.Find(sc.Rules.Stats, rulebook.StatID(wanted)) != nil:
		return fmt.Errorf("a stat can read only those listed before it, and %s comes later", p.Name)
	case (p.Owner == "" || p.Owner == "their") && sc.Action != nil && slices.ContainsFunc(sc.Action.Steps, func(s rulebook.Step) bool { return string(s.Name) == wanted }):
		return fmt.Errorf("%s has no value yet: only later steps can read it", p.Name)
	case joined >= 0:
		return fmt.Errorf("unknown name %q; did you mean %q? In an expression, - takes away and _ joins", p.Name, choices[joined])
	}
	return fmt.Errorf("unknown name %q%s", strings.TrimPrefix(p.Owner+"."+p.Name, "."), hint(p.Name, choices))
}

func (sc Scope) namesOf(owner string, member bool) (names, error) {
	unitless := sc.Action != nil && sc.Action.By != rulebook.OnUnit
	switch {
	case member:
		return sc.unitNames(map[bool]int{true: 1}[owner == "foes"], func(s *Scene, id int) (*forces.Unit, []rulebook.Fact) {
			if p := slices.IndexFunc(s.Parties[:], func(p party) bool { return int(p.ID) == id }); p >= 0 {
				return s.Unit(forces.UnitID(id)), s.Parties[p].Facts
			}
			return s.Unit(forces.UnitID(id)), nil
		}), nil
	case owner == "":
		return sc.bareNames(), nil
	case unitless && (owner == "unit" || owner == "target" || owner == "was"):
		return nil, fmt.Errorf("an action taken by the %s has no %s; add its units up, as in count(units, .shaken)", sc.Action.By, owner)
	case owner == "unit":
		return sc.partyNames(0), nil
	case owner == "target" && !sc.own:
		return sc.partyNames(1), nil
	case owner == "was" && sc.Action != nil && len(sc.Action.After) > 0:
		return sc.earlierNames(), nil
	case owner == "their" && sc.Action != nil:
		return sc.valueNames(1), nil
	case owner == "command", owner == "side", owner == "enemy":
		return sc.higherNames(owner), nil
	case owner == "number", owner == "option":
		return sc.figureNames(owner), nil
	case owner == "bag", owner == "hand":
		return sc.bagNames(owner), nil
	case slices.Contains(Owners, owner):
		return nil, fmt.Errorf("there is no %q here", owner)
	}
	return nil, fmt.Errorf("%q cannot go before a dot%s", owner, hint(owner, Owners))
}

func (sc Scope) partyNames(party int) names {
	return sc.unitNames(party, func(s *Scene, _ int) (*forces.Unit, []rulebook.Fact) { return s.UnitOf(party), s.Party(party).Facts })
}

// earlierNames reads the unit as the entry found it.
func (sc Scope) earlierNames() names {
	all := sc.partyNames(0)
	for key, now := range all {
		was := now
		was.Subject |= OfStart
		was.Read = func(s *Scene, member int) formula.Value {
			then := *s
			then.State = cmp.Or(s.Judge.Began(), s.State)
			return now.Read(&then, member)
		}
		all[key] = was
	}
	return all
}

func (sc Scope) bareNames() names {
	r := sc.Rules
	all := names{
		"turn":    plain(formula.Number, 0, func(s *Scene) formula.Value { return formula.Of(s.Turn) }),
		"phase":   plain(formula.Word, 0, func(s *Scene) formula.Value { return Word(s.Phase) }, Keys(r.Phases)...),
		"weather": plain(formula.Word, 0, func(s *Scene) formula.Value { return Word(s.Weather) }, Keys(r.Weathers)...),

		"no-figures": plain(formula.Truth, 0, func(s *Scene) formula.Value { return formula.If(s.Field.NoFigures()) }),
	}
	if sc.own {
		maps.Copy(all, sc.partyNames(0))
		return all
	}
	all["range"] = plain(formula.Word, OfLine|OfSpan, func(s *Scene) formula.Value { return Word(s.Band) }, string(rulebook.Short), string(rulebook.Long))
	all["shot"] = plain(formula.Word, OfLine, func(s *Scene) formula.Value { return Word(s.shot()) }, Keys(r.Ammunition)...)
	if sc.Action != nil {
		maps.Copy(all, sc.actionNames())
		maps.Copy(all, sc.valueNames(0))
	}
	return all
}

// Keys lists the names of a rule set's items.
func Keys[K ~string, T rulebook.Keyed[K]](items []T) []string {
	return wording.Strings(rulebook.Keys(items))
}

// shot is what the unit's guns are firing, or "".
func (s *Scene) shot() rulebook.Fact {
	for _, a := range s.Rules.Ammunition {
		if slices.Contains(s.Party(0).Facts, a.ID) {
			return a.ID
		}
	}
	return ""
}

func (sc Scope) actionNames() names {
	called := func(on Subject, who func(*Scene) forces.Holder) name {
		return plain(formula.Word, on, func(s *Scene) formula.Value { return Word(NameOf(s.State, who(s)).Words) })
	}
	group := func(on Subject, ids func(*Scene) []forces.UnitID) name {
		return name{meaning{Kind: formula.Group, Members: func(s *Scene) (members []int) {
			for _, id := range ids(s) {
				members = append(members, int(id))
			}
			return members
		}}, Reads{Subject: on | OfState}}
	}
	all := names{
		"command": called(0, (*Scene).OwnCommand),
		"side":    called(0, func(s *Scene) forces.Holder { return forces.OfSide(s.SideOfParty(0)) }),
		"enemy":   called(0, func(s *Scene) forces.Holder { return forces.OfSide(s.SideOfParty(1)) }),
		"units":   group(OfUnit, func(s *Scene) []forces.UnitID { return s.Fighters(0) }),
		"foes":    group(OfTarget, func(s *Scene) []forces.UnitID { return s.Fighters(1) }),
	}
	if sc.Action.By == rulebook.OnUnit {
		all["unit"] = called(OfUnit, func(s *Scene) forces.Holder { return forces.OfUnit(s.Party(0).ID) })
		all["target"] = called(OfTarget, func(s *Scene) forces.Holder { return forces.OfUnit(s.Party(1).ID) })
		all["supporters"] = group(OfLine|OfSupporters, func(s *Scene) []forces.UnitID { return s.Party(0).Supporters })
		all["distance"] = plain(formula.Number, OfLine|OfSpan, func(s *Scene) formula.Value { return Measure(s.typedDistance()) })
		all["allowance"] = plain(formula.Number, OfUnit|OfLine|OfState, func(s *Scene) formula.Value { return Measure(s.Allowance()) })
	}
	if sc.Action.Rides() {
		all["entry"] = plain(formula.Word, OfLine, func(s *Scene) formula.Value { return Word(s.Line.Verb) }, wording.Strings(slices.Concat(sc.Action.Before, sc.Action.After))...)
		all["choice"] = plain(formula.Word, OfLine, func(s *Scene) formula.Value { return Word(s.Line.Word) })
	}
	if len(sc.Action.After) > 0 {
		all["outcome"] = plain(formula.Word, OfLine, func(s *Scene) formula.Value { return Word(s.Share.Outcome) })
		all["allowed"] = plain(formula.Number, OfLine, func(s *Scene) formula.Value { return Measure(s.Share.Distance) })
		all["score"] = plain(formula.Number, OfLine, func(s *Scene) formula.Value { return Measure(ScoreOf(s.Share.Outcome)) })
	}
	return all
}

// ScoreOf is an outcome that is a number, and otherwise 0.
func ScoreOf(outcome rulebook.Outcome) float64 {
	n, err := strconv.ParseFloat(string(outcome), 64)
	if err != nil || math.IsNaN(n) || math.IsInf(n, 0) {
		return 0
	}
	return n
}

// Allowance is the unit's full move.
func (s *Scene) Allowance() rulebook.Distance {
	if s.UnitOf(0) == nil {
		return 0
	}
	may, _ := generic.Allowance(s.Draft, s.UnitOf(0), s.Party(0).Facts)
	return may
}

// typedDistance is the range, the run of a charge or the length of a move, as the entry gives it.
func (s *Scene) typedDistance() rulebook.Distance {
	switch u := s.Unit(s.Parties[0].ID); {
	case s.Line.Has(generic.KeyDist):
		return s.Line.Params[generic.KeyDist].Distance()
	case s.Line.Span.Band == "" || u == nil:
		return s.Line.Span.Length
	case s.Line.Verb == generic.VerbCharge:
		return s.Line.Span.Of(s.Allowance())
	default:
		reach, _, _ := generic.Sight(s.State, u, s.Line)
		return s.Line.Span.Within(reach.Ranges)
	}
}

// valueNames is what the earlier steps came to, for the unit or for the other side.
func (sc Scope) valueNames(party int) names {
	all := names{}
	for i, slot := range *sc.Slots {
		n := name{meaning: meaning{Kind: slot.Kind, Choices: slot.Choices}, Reads: Reads{Subject: slot.Secrets | OfLine}}
		if slot.Secrets != 0 && (party == 1 || sc.Both != slot.Both) {
			n.Subject |= OwnSecret | TheirSecret
		}
		n.Values[party] = 1 << i
		n.Read = func(s *Scene, _ int) formula.Value { return s.Values[2*i+s.Me^party] }
		if slot.Name != "" && (party == 0 || slot.Both) {
			all[slot.Name] = n
		}
	}
	return all
}

func (sc Scope) figureNames(owner string) names {
	all := names{}
	if owner == "number" {
		for _, n := range sc.Rules.Numbers {
			all[string(n.ID)] = plain(formula.Number, 0, func(*Scene) formula.Value { return Measure(n.Value) })
		}
		return all
	}
	for _, o := range sc.Rules.Options {
		n := plain(formula.Word, 0, func(s *Scene) formula.Value { return Word(text.Slug(s.Option(o.ID))) })
		for _, value := range o.Values {
			n.Choices = append(n.Choices, text.Slug(value))
		}
		if slices.Contains(o.Values, "true") {
			n = plain(formula.Truth, 0, func(s *Scene) formula.Value { return formula.If(s.Enabled(o.ID)) })
		}
		all[text.Slug(string(o.ID))] = n
	}
	return all
}

// Slot is where a value is kept.
type Slot struct {
	Name    string
	Kind    formula.Kind
	Choices []string
	Secrets Subject
	Both    bool
}
