package moralenapoleon

import (
	"cmp"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/luck"
	"s7tui/internal/engine/speech"
	"s7tui/internal/rulebook"
	"s7tui/internal/wording"
)

const (
	optionChangePenalty rulebook.OptionID = "change_penalty"
	penaltySubtract     string            = "subtract"

	markFaced    forces.Mark = "faced"    // it changed facing
	markReshaped forces.Mark = "reshaped" // it changed formation
	markDiced    forces.Mark = "diced"    // it has had its move, even one of no distance

	keyAt engine.Key = "at"
)

// manoeuvres are the changes that may come before a move or a charge.
var manoeuvres = []engine.Arg{generic.ParamTurn, generic.ParamAbout, generic.ParamForm}

var readings = map[rulebook.Read]string{rulebook.Sum: "both dice", rulebook.Higher: "higher die", rulebook.Lower: "lower die"}

func move() *engine.Procedure {
	return &engine.Procedure{
		Verb: generic.VerbMove, Summary: "Roll for a move", Args: []engine.Arg{generic.ArgUnits, generic.ArgDirection},
		Params: append([]engine.Arg{
			generic.ParamDist,
			{Name: generic.KeyThrough, Kind: engine.KindLength, Help: "the distance to be wholly clear of a unit in the way"},
			{Name: keyAt, Kind: engine.KindLength, Help: "the distance to that unit's near edge"},
		}, manoeuvres...),
		Able: idleWhileUnformed("7.0.2 e", "move"), Exempt: onTheSpot,
		Do: engine.Each(func(d *engine.Draft, u *forces.Unit, c engine.Command) {
			generic.InTurn(d, u)
			u = u.Clone() // as it was before the roll
			may, rule := rollMove(d, u, c, generic.Heading(c), c.Facts), moveRule(d.State, u)
			if standsFast(u, c) {
				d.Mark(u.ID, markDiced, d.ThisTurn(u, markDiced))
				d.Tell(u, "%s stands, and keeps its fire.", u)
				return
			}
			if c.Has(generic.KeyThrough) {
				may, rule = passThrough(d, u, c, may), d.Rules.Number(numberStopShort).Origin
			} else if c.Has(keyAt) {
				d.Reject("at= goes with through=")
			}
			generic.Permit(d, u, c, may, rule)
			cover(d, u.ID, c.Params[generic.KeyDist].Distance())
			if may > 0 && (!c.Has(generic.KeyDist) || c.Params[generic.KeyDist].Distance() > 0) {
				d.Mark(u.ID, generic.MarkMoved, 1)
			}
		}),
	}
}

// standsFast reports whether a unit is a battery in action that a command's move only happens to include. Its dice
// are thrown with the rest, and kept in case it is moved by name.
func standsFast(u *forces.Unit, c engine.Command) bool {
	return c.Group && u.Formation == rulebook.Unlimbered && !c.Has(generic.KeyForm) && !c.Has(generic.KeyAbout) && !generic.Turns(c)
}

// onTheSpot reports whether a move leaves the unit where it is, which guns that have fired may do (7.0.2 f).
func onTheSpot(c engine.Command) bool {
	return c.Has(generic.KeyDist) && c.Params[generic.KeyDist].Distance() == 0
}

func formations() []*engine.Procedure {
	procedures := generic.Formations(func(d *engine.Draft, u *forces.Unit, f rulebook.Formation) {
		if form(d, u, f) && d.Did(u, markDiced) {
			d.Foul("%s has already moved this turn: a change of formation comes first, and costs a die (published 7.0.2 d).", u)
		}
	})
	for i, p := range procedures {
		procedures[i] = p.Refusing(idleWhileUnformed("7.0.1 d", "change formation"))
	}
	return procedures
}

// form changes formation, and reports whether that counts against the unit's move. Re-forming does not.
func form(d *engine.Draft, u *forces.Unit, f rulebook.Formation) bool {
	if reform(d, u) && (f == rulebook.Line || f == d.Unit(u.ID).Formation) {
		return false
	}
	// A troop type's move dice are published, but its list of formations is ours.
	if open := d.Rules.Troop(u.Type).Formations; !slices.Contains(open, f) {
		d.Forbid(generic.House, "%s cannot be in %s, only %s", u, f, wording.Or(open))
	}
	if !generic.Reshape(d, d.Unit(u.ID), f) {
		return false
	}
	d.Mark(u.ID, markReshaped, 1)
	return true
}

// rollMove makes an entry's changes of formation and facing, and rolls the most that the unit may then move (7.0.2).
func rollMove(d *engine.Draft, u *forces.Unit, c engine.Command, way rulebook.Direction, facts []rulebook.Fact) rulebook.Distance {
	if d.DiceTyped() {
		cover(d, u.ID, -rollOf(d.State, u.ID).Gone)
	}
	if d.Did(u, markDiced) {
		warnOfSecondMove(d, u, c)
	}
	d.Mark(u.ID, markDiced, 1)
	if c.Has(generic.KeyForm) {
		form(d, u, rulebook.Formation(c.Params[generic.KeyForm].Word))
	} else {
		reform(d, u)
	}
	if generic.Turns(c) || c.Has(generic.KeyAbout) {
		d.Mark(u.ID, markFaced, 1)
		d.Tell(u, "%d changes facing.", u.ID)
	}
	u = d.Unit(u.ID)
	if !stalled(d.State, u) {
		return throwMove(d, u, way, facts)
	}
	rule := generic.Published("7.0.2 c")
	none := rulebook.Modifier{Label: "changed facing and formation", Times: rulebook.Fraction{Den: 1}, Origin: rule}
	d.Explain(speech.Working{Label: "Move", Unit: u.ID, Modifiers: rulebook.Modifiers{none}, Origin: rule}, "no move")
	d.Tell(u, "Changing both facing and formation takes its whole move.")
	if dice := d.Rules.Table(generic.TableMove).Dice; u.ID == c.Units[len(c.Units)-1] {
		for count := range dice.Count + 1 {
			d.Waive(rulebook.Dice{Count: count + 1, Sides: dice.Sides})
		}
	}
	return 0
}

// warnOfSecondMove lets pass only the line that says how much of a roll was used.
func warnOfSecondMove(d *engine.Draft, u *forces.Unit, c engine.Command) {
	switch {
	case d.DiceTyped():
		d.Foul("%s has already moved this turn: these dice replace its roll.", u)
	case !c.Has(generic.KeyDist) && !c.Aimed() || rollOf(d.State, u.ID).Gone > 0:
		d.Foul("%s has already moved this turn, and its roll stands.", u)
	}
}

// stalled reports whether a unit has changed both facing and formation this turn (7.0.2 c).
func stalled(s *engine.State, u *forces.Unit) bool {
	return s.Did(u, markFaced) && s.Did(u, markReshaped)
}

// changed reports whether it has changed either (7.0.2 d).
func changed(s *engine.State, u *forces.Unit) bool {
	return s.Did(u, markFaced) || s.Did(u, markReshaped)
}

// rate is how a unit reads its dice. A square always goes at the sideways rate (7.0.2 a).
func rate(s *engine.State, u *forces.Unit, way rulebook.Direction) rulebook.Read {
	if u.Formation == rulebook.Square {
		way = rulebook.Sideways
	}
	return cmp.Or(s.Rules.Troop(u.Type).Dice[way], rulebook.Sum)
}

// moveRule is whose rule gives a unit its move: the published table has no row for some of our troop types.
func moveRule(s *engine.State, u *forces.Unit) rulebook.Origin {
	if troop := s.Rules.Troop(u.Type); troop.Source != rulebook.Published {
		return troop.Origin
	}
	return s.Rules.Table(generic.TableMove).Origin
}

func throwMove(d *engine.Draft, u *forces.Unit, way rulebook.Direction, facts []rulebook.Fact) rulebook.Distance {
	table := d.Rules.Table(generic.TableMove)
	if table.Dice.Count == 0 {
		d.Reject("%s has no %s table with dice", d.Rules.Name, table.ID)
		return 0
	}
	throw := luck.Throw{Dice: table.Dice, Read: rate(d.State, u, way)}
	modifiers, read := d.Modifiers(table.ID, d.Situation(u, nil, facts)), readings[throw.Read]
	if u.Formation == rulebook.Square {
		modifiers = append(modifiers, rulebook.Modifier{Label: "in square: the sideways rate", Origin: generic.Published("7.0.2 a")})
	}
	subtract := d.Option(optionChangePenalty) == penaltySubtract
	penalty := rulebook.Modifier{Label: "changed facing or formation", Origin: generic.Published("7.0.2 d")}
	if changed(d.State, u) && !subtract {
		throw.Count, read = max(1, throw.Count-1), "the die"
		penalty.Label += ": one die fewer"
	}
	roll := rollOf(d.State, u.ID)
	faces, pips := onceATurn(d, &roll.Dice, throw, generic.RollOf(u.ID, "move"))
	if changed(d.State, u) {
		if subtract {
			die := luck.Throw{Dice: rulebook.Dice{Count: 1, Sides: throw.Sides}}
			_, lost := onceATurn(d, &roll.Penalty, die, generic.RollOf(u.ID, "change of facing or formation"))
			faces, penalty.Value = append(faces, lost), -lost
		}
		modifiers = append(modifiers, penalty)
	}
	may := rulebook.Distance(modifiers.Scale(float64(max(0, pips+modifiers.Sum()))))
	w := speech.Working{Label: "Move", Unit: u.ID, Dice: faces, Modifiers: modifiers, Origin: moveRule(d.State, u)}
	moveRoll.Set(d, forces.OfUnit(u.ID), roll)
	gone := roll.Gone
	if gone == 0 {
		d.Explain(w, "%s %d: %s", read, pips, d.Rules.Length(may))
	} else {
		d.Explain(w, "%s %d: %s, less the %s already moved", read, pips, d.Rules.Length(may), d.Rules.Length(gone))
	}
	return max(0, may-gone)
}

// passThrough lets a unit through another only if it gets wholly clear, and returns how far it may go (7.0.1 a).
func passThrough(d *engine.Draft, u *forces.Unit, c engine.Command, may rulebook.Distance) rulebook.Distance {
	gap := d.Rules.Number(numberStopShort)
	beyond := c.Params[generic.KeyThrough].Distance()
	edge := beyond
	if c.Has(keyAt) {
		edge = c.Params[keyAt].Distance()
	}
	stop := max(0, edge-gap.Distance())
	switch taken := c.Params[generic.KeyDist].Distance(); {
	case edge.Over(beyond):
		d.Reject("at= is the near edge of the unit in the way, so it cannot be more than through=")
	case beyond.Over(may):
		d.Tell(u, "%s will not take %d clear of the unit in the way: it stays at least %s short of it.",
			d.Rules.Length(may), u.ID, d.Rules.Length(gap.Distance()))
		if !c.Has(keyAt) {
			d.Tell(u, "No at= gave that unit's near edge, so measure the gap on the table.")
		}
		return min(may, stop)
	case taken.Over(stop) && beyond.Over(taken):
		d.Forbid(gap.Origin, "%s must go %s to be clear, or stop at %s", u, d.Rules.Length(beyond), d.Rules.Length(stop))
	default:
		d.Tell(u, "%d can pass through, and is clear at %s.", u.ID, d.Rules.Length(beyond))
	}
	return may
}

func moveField(d *engine.Draft, u *forces.Unit) speech.Field {
	field := speech.Field{Label: "Move"}
	switch {
	case u.Morale == rulebook.Routed || recovering(d.State, u):
	case d.Did(u, markDiced):
		field.Text = "has had its move"
	case engine.Unable(d.State, d.Book.Procedure(generic.VerbMove), u, d.By) != nil:
		field.Text = "none this turn"
	default:
		forward := rate(d.State, u, rulebook.Forward)
		field.Text = readings[forward]
		if read := rate(d.State, u, rulebook.Back); read != forward {
			field.Text += ", " + readings[read] + " back"
		}
		if read := rate(d.State, u, rulebook.Sideways); read != forward {
			field.Text += ", " + readings[read] + " sideways"
		}
		if changed(d.State, u) {
			field.Text += "; less a die for its change"
		}
	}
	return field
}
