package mend

import (
	"fmt"
	"reflect"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/speech"
	"s7tui/internal/rulebook"
	"s7tui/internal/wording"
)

// changeList words what a correction changes now, and what it leaves standing.
type changeList struct {
	d              *engine.Draft
	before         *engine.State // the game as the correction found it
	changed, stood []change
}

type change struct {
	speech.Phrase
	unit   *forces.Unit // nil if it is about the game
	secret bool         // even when the unit is in plain sight
	slot   slot         // what it sets, if it is one thing
}

func (l *changeList) note(u *forces.Unit, format string, args ...any) {
	l.changed = append(l.changed, change{Phrase: speech.NewPhrase(format, args...), unit: u})
}

func (l *changeList) stand(format string, args ...any) {
	l.stood = append(l.stood, change{Phrase: speech.NewPhrase(format, args...)})
}

func (l *changeList) strength(now, right *forces.Unit) {
	rules := l.d.Rules
	switch lost := now.Strength() - right.Strength(); {
	case lost > 0:
		l.note(now, "%s loses %s.", now, rules.Points(lost))
	case lost < 0:
		l.note(now, "%s gets %s back.", now, rules.Points(-lost))
	}
	if now.Full() != right.Full() {
		l.changed = append(l.changed, change{speech.NewPhrase("%d's full strength is %s.", now.ID, rules.Points(right.Full())), now, true, slot{}})
	}
}

func (l *changeList) set(to engine.Effect) {
	// A track's state may overrule what has just been listed, and then only the upshot is told.
	l.stood = slices.DeleteFunc(l.stood, func(c change) bool { return c.slot == slotOf(&to) })
	listed := len(l.changed)
	l.changed = slices.DeleteFunc(l.changed, func(c change) bool { return c.slot == slotOf(&to) })
	if len(l.changed) < listed && reflect.DeepEqual(restate(l.before, to), to) {
		return
	}
	if text := describe(l.d.State, to); text != "" {
		secret := slices.Contains([]engine.EffectKind{engine.DoOrder, engine.DoMarker, engine.DoTrack, engine.DoKeep}, to.Kind)
		l.changed = append(l.changed, change{speech.NewPhrase("%s.", speech.Mention{Words: text, Units: []forces.UnitID{to.Unit}}), l.d.Unit(to.Unit), secret, slotOf(&to)})
	}
}

// owing lists how what is owed differs from before the correction, once all else has been tidied.
func (l *changeList) owing() {
	before := l.before
	for _, old := range before.Owed {
		if now, ok := l.d.Owes(old.Duty, old.Unit); ok && now.Other == old.Other {
			continue
		}
		if old.Unit == 0 {
			l.note(nil, "No %s entry is owed.", l.d.Settling(old).Verb)
		} else {
			l.note(l.d.Unit(old.Unit), "%d no longer owes its %s entry.", old.Unit, l.d.Settling(old).Verb)
		}
	}
	for _, now := range l.d.Owed {
		if old, ok := before.Owes(now.Duty, now.Unit); !ok || old.Other != now.Other {
			l.note(l.d.Unit(now.Unit), "%s.", l.d.Describe(now))
		}
	}
}

func (l *changeList) stands(now, right engine.Effect) {
	if text := describe(l.d.State, now); text != "" && text != describe(l.d.State, right) {
		l.stand("%s, as a later entry left it.", speech.Mention{Words: text, Units: []forces.UnitID{now.Unit}})
		l.stood[len(l.stood)-1].slot = slotOf(&now)
	}
}

// gatherPlaces tells a command's new places in one line, since the map shows each. Hidden units keep their own.
func (l *changeList) gatherPlaces() {
	const many = 3
	placed := func(c change) bool { return c.slot.kind == engine.DoPlace && c.unit != nil && !c.unit.Concealed() }
	var ids []forces.UnitID
	for _, c := range l.changed {
		if placed(c) {
			ids = append(ids, c.unit.ID)
		}
	}
	if len(ids) < many {
		return
	}
	slices.Sort(ids)
	first := slices.IndexFunc(l.changed, placed)
	words := speech.Mention{Words: wording.And(numbers(ids)), Units: ids}
	all := change{Phrase: speech.NewPhrase("%s are in new places, as the map shows.", words), unit: l.changed[first].unit}
	l.changed = slices.Insert(slices.DeleteFunc(l.changed, placed), first, all)
}

func numbers(ids []forces.UnitID) (words []string) {
	for _, id := range ids {
		words = append(words, fmt.Sprint(id))
	}
	return words
}

func (l *changeList) say() {
	l.gatherPlaces()
	if len(l.changed) == 0 {
		l.d.Confide(forces.RefereeOnly, "", "Nothing changes on the table.")
	} else {
		l.d.Confide(forces.RefereeOnly, "", "What changes now:")
	}
	for _, c := range l.changed {
		switch {
		case c.unit == nil:
			l.d.Confide(forces.RefereeOnly, "", "%s", speech.Mention{Words: c.Text, Units: c.Units})
		case c.secret:
			l.d.Confide(c.unit.Side, "", "%s", speech.Mention{Words: c.Text, Units: c.Units})
		default:
			l.d.Tell(c.unit, "%s", speech.Mention{Words: c.Text, Units: c.Units})
		}
	}
	for _, c := range l.stood {
		l.d.Confide(forces.RefereeOnly, "", "%s", speech.Mention{Words: c.Text, Units: c.Units})
	}
}

// describe words what an effect sets. What never shows on a card has no words.
func describe(s *engine.State, e engine.Effect) string {
	is := func(on bool, yes, no string) string {
		if on {
			return fmt.Sprintf("%d is %s", e.Unit, yes)
		}
		return fmt.Sprintf("%d is %s", e.Unit, no)
	}
	//exhaustive:enforce
	switch e.Kind {
	case engine.DoFormation:
		return fmt.Sprintf("%d's formation is %s", e.Unit, s.Rules.Formation(rulebook.Formation(e.Name)).Title())
	case engine.DoDisorder:
		return is(e.On, s.Rules.Words.Disordered, "in good order")
	case engine.DoMorale:
		return is(true, e.Name, "")
	case engine.DoRemove:
		return is(e.On, "off the table", "on the table")
	case engine.DoHide:
		return is(e.On, "hidden", "in sight")
	case engine.DoArrival:
		return is(e.N == 0, "on the table", fmt.Sprint("due in turn ", e.N))
	case engine.DoOrder:
		return is(e.Name != "", "ordered: "+e.Name, "under no order of its own")
	case engine.DoMarker:
		if state := rulebook.Find(s.Rules.States, rulebook.Fact(e.Name)); state != nil {
			return is(e.On, state.Title(), "not "+state.Title())
		}
		return is(e.On, "marked "+e.Name, "not marked "+e.Name)
	case engine.DoCharge:
		if e.Charge == nil {
			return is(true, "not charging", "")
		}
		return fmt.Sprintf("%d's charge on %d is %s", e.Unit, e.Charge.Target, e.Charge.Stage)
	case engine.DoPlace:
		if e.Pose != nil {
			return fmt.Sprintf("%d is in %s, at %s, facing %s", e.Unit, s.Field.SquareOf(e.Pose.At), e.Pose.At, e.Pose.Facing.Words())
		}
	case engine.DoWeather:
		return "The weather is " + e.Name
	case engine.DoGeneral:
		return e.General.Name + " " + whereabouts(e.General)
	case engine.DoBrigade:
		if order := e.Brigade.Pending; order.Task != "" {
			return fmt.Sprintf("%s's new order is %s", e.Brigade.Name, order)
		}
		return fmt.Sprintf("%s's order is %s", e.Brigade.Name, e.Brigade.Order)
	case engine.DoArmy:
		if e.Army.Conceded {
			return fmt.Sprintf("The %s side has conceded", e.Army.Side)
		}
		return fmt.Sprintf("The %s side fights on", e.Army.Side)
	case engine.DoObjective:
		if e.Objective.Holder == "" {
			return "Nobody holds " + e.Objective.Name
		}
		return fmt.Sprintf("The %s side holds %s", e.Objective.Holder, e.Objective.Name)
	case engine.DoFirst:
		if e.Name != "" {
			return fmt.Sprintf("The %s side goes first", e.Name)
		}
	case engine.DoKeep:
		return s.Book.Memory(e.Name).Words(s, e)
	case engine.DoTrack:
		return trackWords(s, e)
	case engine.DoLoss, engine.DoMuster, engine.DoOwe: // the list has its own words for them
	case engine.DoStamp, engine.DoClock, engine.DoCards, engine.DoPosition, engine.DoRules:
	}
	return ""
}

func whereabouts(g *forces.General) string {
	switch {
	case g.Fate == forces.Relieved:
		return "stands down"
	case g.Fate != "":
		return "is " + string(g.Fate)
	case g.With != 0:
		return fmt.Sprint("is with ", g.With)
	}
	return "leads, with no unit"
}
