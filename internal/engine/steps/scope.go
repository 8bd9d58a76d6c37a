package steps

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/formula"
	"s7tui/internal/rulebook"
	"s7tui/internal/text"
	"s7tui/internal/wording"
)

type meaning = formula.Meaning[*scene]

// scope is where an expression stands, which decides the names that it may use.
type scope struct {
	*compiler
	action *action // nil outside one
	both   bool    // in a step that each side takes
	own    bool    // it is about one unit alone, whose names need no "unit."
	fixed  bool    // it may not read a track, since tracks are worked out from it
	stat   int     // in a stat, how many stats it may read, itself the last; otherwise 0
}

// name is a meaning, and what reading it depends on.
type name struct {
	meaning
	reads
}

type names map[string]name

func plain(kind formula.Kind, on subject, read func(*scene) formula.Value, choices ...string) name {
	return name{meaning{Kind: kind, Choices: choices, Read: func(s *scene, _ int) formula.Value { return read(s) }}, reads{subject: on}}
}

func word[S ~string](s S) formula.Value { return formula.Value{Word: string(s)} }

func measure[N ~float64](n N) formula.Value { return formula.Value{N: float64(n)} }

// owners are the words that go before a dot.
var owners = []string{"unit", "target", "was", "their", "command", "side", "enemy", "number", "option", "bag", "hand"}

func (sc scope) lookUp(p formula.Path, into *reads) (meaning, error) {
	owner, wanted := text.Slug(p.Owner), text.Slug(p.Name)
	all, err := sc.namesOf(owner, p.Member)
	if err != nil {
		return meaning{}, err
	}
	found, ok := all[wanted]
	if !ok {
		return meaning{}, sc.unknown(p, all)
	}
	into.add(found.reads)
	if owner == "number" {
		sc.needs.OptionalNumbers = append(sc.needs.OptionalNumbers, rulebook.NumberID(wanted))
	}
	return found.meaning, nil
}

func (sc scope) unknown(p formula.Path, all names) error {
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
	case sc.fixed && rulebook.Find(sc.rules.Tracks, rulebook.TrackID(wanted)) != nil:
		return fmt.Errorf("the track %s cannot be read here, only in a state's condition or an action", p.Name)
	case sc.stat > 0 && rulebook.Find(sc.rules.Stats, rulebook.StatID(wanted)) != nil:
		return fmt.Errorf("a stat can read only those listed before it, and %s comes later", p.Name)
	case (p.Owner == "" || p.Owner == "their") && sc.action != nil && slices.ContainsFunc(sc.action.Steps, func(s rulebook.Step) bool { return string(s.Name) == wanted }):
		return fmt.Errorf("%s has no value yet: only later steps can read it", p.Name)
	case joined >= 0:
		return fmt.Errorf("unknown name %q; did you mean %q? In an expression, - takes away and _ joins", p.Name, choices[joined])
	}
	return fmt.Errorf("unknown name %q%s", strings.TrimPrefix(p.Owner+"."+p.Name, "."), hint(p.Name, choices))
}

func (sc scope) namesOf(owner string, member bool) (names, error) {
	unitless := sc.action != nil && sc.action.By != rulebook.OnUnit
	switch {
	case member:
		return sc.unitNames(map[bool]int{true: 1}[owner == "foes"], func(s *scene, id int) (*forces.Unit, []rulebook.Fact) {
			if p := slices.IndexFunc(s.parties[:], func(p party) bool { return int(p.id) == id }); p >= 0 {
				return s.Unit(forces.UnitID(id)), s.parties[p].facts
			}
			return s.Unit(forces.UnitID(id)), nil
		}), nil
	case owner == "":
		return sc.bareNames(), nil
	case unitless && (owner == "unit" || owner == "target" || owner == "was"):
		return nil, fmt.Errorf("an action taken by the %s has no %s; add its units up, as in count(units, .shaken)", sc.action.By, owner)
	case owner == "unit":
		return sc.partyNames(0), nil
	case owner == "target" && !sc.own:
		return sc.partyNames(1), nil
	case owner == "was" && sc.action != nil && len(sc.action.After) > 0:
		return sc.earlierNames(), nil
	case owner == "their" && sc.action != nil:
		return sc.valueNames(1), nil
	case owner == "command", owner == "side", owner == "enemy":
		return sc.higherNames(owner), nil
	case owner == "number", owner == "option":
		return sc.figureNames(owner), nil
	case owner == "bag", owner == "hand":
		return sc.bagNames(owner), nil
	case slices.Contains(owners, owner):
		return nil, fmt.Errorf("there is no %q here", owner)
	}
	return nil, fmt.Errorf("%q cannot go before a dot%s", owner, hint(owner, owners))
}

func (sc scope) partyNames(party int) names {
	return sc.unitNames(party, func(s *scene, _ int) (*forces.Unit, []rulebook.Fact) { return s.unit(party), s.party(party).facts })
}

// earlierNames reads the unit as the entry found it.
func (sc scope) earlierNames() names {
	all := sc.partyNames(0)
	for key, now := range all {
		was := now
		was.subject |= ofStart
		was.Read = func(s *scene, member int) formula.Value {
			then := *s
			then.State = cmp.Or(s.judge.Began(), s.State)
			return now.Read(&then, member)
		}
		all[key] = was
	}
	return all
}

func (sc scope) bareNames() names {
	r := sc.rules
	all := names{
		"turn":    plain(formula.Number, 0, func(s *scene) formula.Value { return formula.Of(s.Turn) }),
		"phase":   plain(formula.Word, 0, func(s *scene) formula.Value { return word(s.Phase) }, keys(r.Phases)...),
		"weather": plain(formula.Word, 0, func(s *scene) formula.Value { return word(s.Weather) }, keys(r.Weathers)...),
	}
	if sc.own {
		maps.Copy(all, sc.partyNames(0))
		return all
	}
	all["range"] = plain(formula.Word, ofLine|ofSpan, func(s *scene) formula.Value { return word(s.band) }, string(rulebook.Short), string(rulebook.Long))
	all["shot"] = plain(formula.Word, ofLine, func(s *scene) formula.Value { return word(s.shot()) }, keys(r.Ammunition)...)
	if sc.action != nil {
		maps.Copy(all, sc.actionNames())
		maps.Copy(all, sc.valueNames(0))
	}
	return all
}

func keys[K ~string, T rulebook.Keyed[K]](items []T) []string {
	return wording.Strings(rulebook.Keys(items))
}

// shot is what the unit's guns are firing, or "".
func (s *scene) shot() rulebook.Fact {
	for _, a := range s.Rules.Ammunition {
		if slices.Contains(s.party(0).facts, a.ID) {
			return a.ID
		}
	}
	return ""
}

func (sc scope) actionNames() names {
	called := func(on subject, who func(*scene) engine.Holder) name {
		return plain(formula.Word, on, func(s *scene) formula.Value { return word(nameOf(s.State, who(s)).Words) })
	}
	group := func(on subject, ids func(*scene) []forces.UnitID) name {
		return name{meaning{Kind: formula.Group, Members: func(s *scene) (members []int) {
			for _, id := range ids(s) {
				members = append(members, int(id))
			}
			return members
		}}, reads{subject: on | ofState}}
	}
	all := names{
		"command": called(0, (*scene).ownCommand),
		"side":    called(0, func(s *scene) engine.Holder { return engine.OfSide(s.sideOf(0)) }),
		"enemy":   called(0, func(s *scene) engine.Holder { return engine.OfSide(s.sideOf(1)) }),
		"units":   group(ofUnit, func(s *scene) []forces.UnitID { return s.fighters(0) }),
		"foes":    group(ofTarget, func(s *scene) []forces.UnitID { return s.fighters(1) }),
	}
	if sc.action.By == rulebook.OnUnit {
		all["unit"] = called(ofUnit, func(s *scene) engine.Holder { return engine.OfUnit(s.party(0).id) })
		all["target"] = called(ofTarget, func(s *scene) engine.Holder { return engine.OfUnit(s.party(1).id) })
		all["supporters"] = group(ofLine|ofSupporters, func(s *scene) []forces.UnitID { return s.party(0).supporters })
		all["distance"] = plain(formula.Number, ofLine|ofSpan, func(s *scene) formula.Value { return measure(s.typedDistance()) })
		all["allowance"] = plain(formula.Number, ofUnit|ofLine|ofState, func(s *scene) formula.Value { return measure(s.allowance()) })
	}
	if sc.action.Rides() {
		all["entry"] = plain(formula.Word, ofLine, func(s *scene) formula.Value { return word(s.line.Verb) }, wording.Strings(slices.Concat(sc.action.Before, sc.action.After))...)
		all["choice"] = plain(formula.Word, ofLine, func(s *scene) formula.Value { return word(s.line.Word) })
	}
	if len(sc.action.After) > 0 {
		all["outcome"] = plain(formula.Word, ofLine, func(s *scene) formula.Value { return word(s.share.Outcome) })
		all["allowed"] = plain(formula.Number, ofLine, func(s *scene) formula.Value { return measure(s.share.Distance) })
		all["score"] = plain(formula.Number, ofLine, func(s *scene) formula.Value { return measure(scoreOf(s.share.Outcome)) })
	}
	return all
}

// scoreOf is an outcome that is a number, and otherwise 0.
func scoreOf(outcome rulebook.Outcome) float64 {
	n, err := strconv.ParseFloat(string(outcome), 64)
	if err != nil || math.IsNaN(n) || math.IsInf(n, 0) {
		return 0
	}
	return n
}

func (s *scene) allowance() rulebook.Distance {
	if s.unit(0) == nil {
		return 0
	}
	may, _ := generic.Allowance(s.d, s.unit(0), s.party(0).facts)
	return may
}

// typedDistance is the range, the run of a charge or the length of a move, as the entry gives it.
func (s *scene) typedDistance() rulebook.Distance {
	switch u := s.Unit(s.parties[0].id); {
	case s.line.Has(generic.KeyDist):
		return s.line.Params[generic.KeyDist].Distance()
	case s.line.Span.Band == "" || u == nil:
		return s.line.Span.Length
	case s.line.Verb == generic.VerbCharge:
		return s.line.Span.Of(s.allowance())
	default:
		reach, _, _ := generic.Sight(s.State, u, s.line)
		return s.line.Span.Within(reach.Ranges)
	}
}

// valueNames is what the earlier steps came to, for the unit or for the other side.
func (sc scope) valueNames(party int) names {
	all := names{}
	for i, slot := range sc.action.slots {
		n := name{meaning: meaning{Kind: slot.kind, Choices: slot.choices}, reads: reads{subject: slot.secrets | ofLine}}
		if slot.secrets != 0 && (party == 1 || sc.both != slot.both) {
			n.subject |= ownSecret | theirSecret
		}
		n.values[party] = 1 << i
		n.Read = func(s *scene, _ int) formula.Value { return s.values[2*i+s.me^party] }
		if slot.name != "" && (party == 0 || slot.both) {
			all[slot.name] = n
		}
	}
	return all
}

func (sc scope) figureNames(owner string) names {
	all := names{}
	if owner == "number" {
		for _, n := range sc.rules.Numbers {
			all[string(n.ID)] = plain(formula.Number, 0, func(*scene) formula.Value { return measure(n.Value) })
		}
		return all
	}
	for _, o := range sc.rules.Options {
		n := plain(formula.Word, 0, func(s *scene) formula.Value { return word(text.Slug(s.Option(o.ID))) })
		for _, value := range o.Values {
			n.Choices = append(n.Choices, text.Slug(value))
		}
		if slices.Contains(o.Values, "true") {
			n = plain(formula.Truth, 0, func(s *scene) formula.Value { return formula.If(s.Enabled(o.ID)) })
		}
		all[text.Slug(string(o.ID))] = n
	}
	return all
}
