package generic

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/engine/events"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/speech"
	"s7tui/internal/rulebook"
)

const (
	numberPursuit      rulebook.NumberID = "pursuit"       // how far cavalry follows routers
	numberPursuitLoss  rulebook.NumberID = "pursuit-loss"  // percent of its own strength that it cuts down
	numberCavalryFalls rulebook.NumberID = "cavalry-falls" // how far beaten cavalry falls back, if not the table's distance
)

// body is one side of a melee. The first unit leads it and gives it its modifiers.
type body []*forces.Unit

// Opponent is the unit that a melee is against: the one named, or else the one that a charge joins it to.
func Opponent(d *engine.Draft, c engine.Command) *forces.Unit {
	if c.Target != 0 {
		return d.Unit(c.Target)
	}
	if charge, ok := d.ChargeBy(c.Units[0]); ok {
		return d.Unit(charge.Target)
	}
	if chargers := d.Chargers(c.Units[0]); len(chargers) > 0 {
		return d.Unit(chargers[0])
	}
	d.Reject("%s is not in a charge: name the unit that it fights", d.Unit(c.Units[0]))
	return nil
}

// Combatants lists both sides of a melee: the units named, whoever is charging them, and all that are struck by one
// charge with any of those.
func Combatants(d *engine.Draft, c engine.Command, first forces.UnitID) (ours, theirs []forces.UnitID) {
	theirs = with([]forces.UnitID{first}, c.Others...)
	ours = slices.Clone(c.Units)
	for _, foe := range theirs {
		ours = with(ours, d.Chargers(foe)...)
	}
	theirs = with(theirs, d.Chargers(ours[0])...)
	for before := 0; before < len(ours)+len(theirs); {
		before = len(ours) + len(theirs)
		ours, theirs = widen(d, ours, theirs)
		theirs, ours = widen(d, theirs, ours)
	}
	return ours, theirs
}

// widen brings in the further targets of one side's charges, and whoever else is charging those.
func widen(d *engine.Draft, chargers, struck []forces.UnitID) (_, _ []forces.UnitID) {
	fighting := func(id forces.UnitID) bool { return slices.Contains(struck, id) }
	for _, id := range chargers {
		charge, _ := d.ChargeBy(id)
		if !slices.ContainsFunc(charge.Targets(), fighting) {
			continue
		}
		for _, target := range slices.DeleteFunc(charge.Targets(), fighting) {
			struck, chargers = with(struck, target), with(chargers, d.Chargers(target)...)
		}
	}
	return chargers, struck
}

func with(ids []forces.UnitID, more ...forces.UnitID) []forces.UnitID {
	for _, id := range more {
		if !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	return ids
}

func bodyOf(d *engine.Draft, ids []forces.UnitID) (b body) {
	for _, id := range ids {
		b = append(b, d.Unit(id))
	}
	return b
}

func (b body) numbers() (ids []forces.UnitID) {
	for _, u := range b {
		ids = append(ids, u.ID)
	}
	return ids
}

func (b body) strength(r *rulebook.Rules) (total float64) {
	for _, u := range b {
		total += float64(u.Strength()) * cmp.Or(r.Troop(u.Type).Weight, 1)
	}
	return total
}

// strengthWords words a body's strength, if anyone is to read it, with the weights that make it differ from its units'.
type strengthWords struct {
	rules *rulebook.Rules
	body
}

func (m strengthWords) String() string {
	var parts []string
	for _, u := range m.body {
		part := m.rules.Points(u.Strength())
		if troop := m.rules.Troop(u.Type); cmp.Or(troop.Weight, 1) != 1 {
			part += fmt.Sprintf(" × %g for %s", troop.Weight, troop.Title())
		}
		parts = append(parts, part)
	}
	if sum := strings.Join(parts, " + "); sum != m.rules.Points(m.body[0].Strength()) {
		return fmt.Sprintf("%.4g (%s)", m.strength(m.rules), sum)
	}
	return parts[0]
}

// party is the leading unit with what its own charge, and those against it, make true.
func (b body) party(d *engine.Draft, enemy body, typed []rulebook.Fact) forces.Party {
	p := d.Party(b[0], typed...)
	if c, ok := d.ChargeBy(b[0].ID); ok && slices.Contains(c.Targets(), enemy[0].ID) {
		p = p.With(append(slices.Clone(c.Facts), FactCharging)...)
	}
	for _, c := range d.ChargesOn(b[0].ID) {
		p = p.With(c.Against...)
	}
	return p
}

// Fight is a melee before the dice.
type Fight struct {
	Attack, Defence forces.Situation
	ours, theirs    body
}

// Melee makes the melee verb from a game's way of settling a fight.
func Melee(settle func(*engine.Draft, engine.Command, Fight)) *engine.Procedure {
	return &engine.Procedure{
		Verb: VerbMelee, Summary: "Fight a melee", Args: []engine.Arg{ArgUnits, Optional(ArgTargets)},
		Do: func(d *engine.Draft, c engine.Command) {
			target := Opponent(d, c)
			if target == nil {
				return
			}
			ours, theirs := Combatants(d, c, target.ID)
			f := Fight{ours: bodyOf(d, ours), theirs: bodyOf(d, theirs)}
			own, other := d.Apportion(c.Facts, true)
			us, them := f.ours.party(d, f.theirs, own), f.theirs.party(d, f.ours, other)
			odds := f.ours.strength(d.Rules) / max(f.theirs.strength(d.Rules), 1)
			f.Attack = forces.Situation{Unit: us, Target: them, Weather: d.Weather, Odds: odds}
			f.Defence = forces.Situation{Unit: them, Target: us, Weather: d.Weather, Odds: 1 / max(odds, 1e-6)}
			settle(d, c, f)
		},
	}
}

// Sides lists the units on each side, the leading one first.
func (f Fight) Sides() (ours, theirs []forces.UnitID) { return f.ours.numbers(), f.theirs.numbers() }

// Join ends the charges that brought the units together.
func (f Fight) Join(d *engine.Draft) { joinMelee(d, slices.Concat(f.ours, f.theirs)) }

// Conclude gives the melee its outcome for the side that was named first.
func (f Fight) Conclude(d *engine.Draft, outcome rulebook.Outcome) {
	ConcludeMelee(d, f.ours.numbers(), f.theirs.numbers(), outcome)
}

// ConcludeMelee records a melee's outcome, as an event and for each unit in it. The story takes any but won or lost for a draw.
func ConcludeMelee(d *engine.Draft, ours, theirs []forces.UnitID, outcome rulebook.Outcome) {
	d.Conclude(Reversed(outcome))
	for _, id := range theirs {
		d.Took(id, ours[0])
	}
	d.Conclude(outcome)
	for _, id := range ours {
		d.Took(id, theirs[0])
	}
	if Reversed(outcome) == outcome {
		outcome = Drawn
	}
	d.Report(events.Fought, ours, theirs, outcome)
}

// Reversed is an outcome as the other side sees it.
func Reversed(outcome rulebook.Outcome) rulebook.Outcome {
	return cmp.Or(map[rulebook.Outcome]rulebook.Outcome{Won: Lost, Lost: Won}[outcome], outcome)
}

func fight(d *engine.Draft, _ engine.Command, f Fight) {
	ours, theirs, attack, defence := f.ours, f.theirs, f.Attack, f.Defence
	us, them := attack.Unit, defence.Unit
	a := Consult(d, TableMelee, attack, RollOf(us.ID, "melee"))
	b := Consult(d, TableMelee, defence, RollOf(them.ID, "melee"))
	margin := a.Total - b.Total
	a.Explain(d, "Melee", "a margin of %+d, with a fighting strength of %v", margin, strengthWords{d.Rules, ours})
	b.Explain(d, "Melee", "a margin of %+d, with a fighting strength of %v", -margin, strengthWords{d.Rules, theirs})
	row := a.Table.Row(max(margin, -margin))

	f.Join(d)
	switch {
	case row.Result == Drawn || margin == 0:
		f.Conclude(d, Drawn)
		if them.Is(FactCharging) && !us.Is(FactCharging) {
			ours, theirs = theirs, ours
		}
		drawMelee(d, ours, theirs, row, us.Is(FactCharging) && them.Is(FactCharging))
	case margin > 0:
		f.Conclude(d, Won)
		winMelee(d, ours, theirs, row, FactsOfTarget(d, attack))
	default:
		f.Conclude(d, Lost)
		winMelee(d, theirs, ours, row, FactsOfTarget(d, defence))
	}
}

// joinMelee ends the charges that brought the units together, and puts their generals at risk.
func joinMelee(d *engine.Draft, all body) {
	fighting := func(id forces.UnitID) bool {
		return slices.ContainsFunc(all, func(u *forces.Unit) bool { return u.ID == id })
	}
	for _, u := range all {
		if _, owed := d.Owes(OweReaction, u.ID); owed {
			d.Warn("%s had not reacted, so it stood.", u)
		}
	}
	for _, u := range all {
		Reveal(d, u.ID)
		d.Mark(u.ID, MarkFought, 1)
		d.Settle(OwePursuit, u.ID)
		// A charger caught by a third unit goes no further either.
		if c, ok := d.ChargeBy(u.ID); ok && !fighting(c.Target) {
			d.Say("%d's charge on %d is stopped.", u.ID, c.Target)
		}
	}
	for _, u := range all {
		EndCharge(d, u.ID)
	}
}

// share is a unit's part of a loss, which is a percentage of the weaker side's strength.
func (b body) share(d *engine.Draft, u *forces.Unit, enemy body, percent float64) int {
	own := max(b.strength(d.Rules), 1)
	return Round(float64(u.Strength()) * min(1, enemy.strength(d.Rules)/own) * percent / 100)
}

// takeLosses takes a melee's losses from both sides at once.
func takeLosses(d *engine.Draft, winners, losers body, row rulebook.Row) {
	all := slices.Concat(losers, winners)
	losses := make([]int, len(all))
	for i, u := range all {
		if i < len(losers) {
			losses[i] = losers.share(d, u, winners, row.Percent) + row.Loss
		} else {
			losses[i] = winners.share(d, u, losers, row.Winner)
		}
	}
	for i, u := range all {
		if losses[i] > 0 {
			d.Say("%d loses %s.", u.ID, d.Rules.Points(min(losses[i], u.Strength()))).Weigh(speech.Notable)
			Casualties(d, u.ID, losses[i])
		}
	}
	for _, u := range all {
		riskGeneral(d, u.ID, d.FollowUp)
	}
}

// drawMelee sends the attackers back. After a counter-charge, that is both sides.
func drawMelee(d *engine.Draft, attackers, defenders body, row rulebook.Row, countered bool) {
	d.Say("%s and %s fight to a draw.", attackers[0], defenders[0]).Weigh(speech.Notable)
	takeLosses(d, defenders, attackers, row)
	if countered {
		attackers = slices.Concat(attackers, defenders)
	}
	for _, u := range attackers {
		fallBack(d, d.Unit(u.ID), row)
	}
}

func winMelee(d *engine.Draft, winners, losers body, row rulebook.Row, facts []rulebook.Fact) {
	victor := winners[0]
	d.Say("%s beats %s.", victor, losers[0]).Weigh(speech.Notable)
	takeLosses(d, winners, losers, row)
	for _, beaten := range losers {
		u := d.Unit(beaten.ID)
		// Horsemen can always ride away from men on foot.
		escapes := d.Arm(u) == rulebook.Cavalry && d.Arm(victor) != rulebook.Cavalry
		switch {
		case u.Gone():
		case u.Morale == rulebook.Routed || row.Rout && !escapes:
			surrender(d, u, row)
			if !d.Unit(u.ID).Gone() {
				d.Say("%d %s.", u.ID, Flight(d, d.Rules.Troop(u.Type).Rout)).Weigh(speech.Grave)
				d.Measure(Rout(d, u.ID))
			}
		default:
			fallBack(d, u, row)
			if row.Test || row.Rout {
				d.FollowUp(engine.Owed{Duty: OweMorale, Unit: u.ID, Facts: append(slices.Clone(facts), FactBeaten)})
			}
		}
	}
	OfferPursuit(d, d.Unit(victor.ID), d.Unit(losers[0].ID))
}

func surrender(d *engine.Draft, u *forces.Unit, row rulebook.Row) {
	if taken := Round(float64(u.Strength()) * row.Prisoners / 100); taken > 0 {
		d.Say("%s of %d surrender.", d.Rules.Points(taken), u.ID).Weigh(speech.Notable)
		d.Mark(u.ID, forces.MarkPrisoners, u.Stamp(forces.MarkPrisoners).Value+float64(taken))
		Casualties(d, u.ID, taken)
	}
}

func fallBack(d *engine.Draft, u *forces.Unit, row rulebook.Row) {
	if u.Gone() {
		return
	}
	distance, state := row.Retire, ""
	if horse := d.Rules.Number(numberCavalryFalls).Distance(); horse > 0 && d.Arm(u) == rulebook.Cavalry {
		distance = horse
	}
	if row.Disorder {
		Disorder(d, u.ID)
		state = ", " + d.Rules.Words.Disordered
	}
	if distance > 0 {
		d.Measure(distance)
		d.Drive(u.ID, forces.Retiring, distance, 0)
		d.Say("%d falls back %s%s.", u.ID, d.Rules.Length(distance), state).Weigh(speech.Notable)
	} else if row.Disorder {
		d.Say("%d is %s.", u.ID, d.Rules.Words.Disordered).Weigh(speech.Notable)
	}
}
