package generic

import (
	"cmp"
	"slices"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/rollcall"
	"s7tui/internal/engine/speech"
	"s7tui/internal/engine/verdict"
	"s7tui/internal/rulebook"
	"s7tui/internal/wording"
)

// NumberRoutTurns is how many turns after its rout a unit that has not rallied is removed. Left out, it never is.
const NumberRoutTurns rulebook.NumberID = "rout-turns"

// numberRecovery is how many quiet turns bring a disordered unit back to order. Left out, none do.
const numberRecovery rulebook.NumberID = "recovery-turns"

// Begin opens the first turn.
func Begin(d *engine.Draft) {
	if len(d.Rules.Weathers) > 0 {
		d.SetWeather(d.Rules.Weathers[0].ID)
	}
	beginTurn(d, 1)
	passIdle(d, 0)
}

// Next makes the verb that ends a phase.
func Next() *engine.Procedure {
	return &engine.Procedure{
		Verb: engine.EndPhase, Summary: "End the phase, or the whole turn",
		Args: []engine.Arg{{Name: "turn", Kind: engine.KindWord, Optional: true, Help: "turn, to end the whole turn", Choices: engine.Fixed("turn")}},
		Do:   func(d *engine.Draft, c engine.Command) { Advance(d, c.Word != "") },
	}
}

// NothingOwed refuses to go on while anything is due in this phase, or in the rest of the turn, and lists it.
func NothingOwed(d *engine.Draft, wholeTurn bool) (waiting []engine.Owed) {
	var named []string
	for _, o := range d.Owed {
		if !o.Optional && (d.Due(o) || wholeTurn && o.Turn <= d.Turn) {
			waiting = append(waiting, o)
			if o.Unit == 0 || d.By.Sees(d.Unit(o.Unit)) {
				named = append(named, d.Describe(o).Words)
			}
		}
	}
	if len(named) > 4 {
		named = append(named[:3], wording.Plural(len(named)-3, "more item")+" owed")
	}
	if len(waiting) > 0 {
		d.Forbid(rulebook.Origin{}, "not yet: %s", cmp.Or(strings.Join(named, "; "), "the referee has something to settle"))
	}
	return waiting
}

// Advance ends the phase, or the rest of the turn, and goes on to the next phase with something to do.
func Advance(d *engine.Draft, wholeTurn bool) {
	for _, o := range NothingOwed(d, wholeTurn) {
		waive(d, o)
	}
	skipping := 0
	if wholeTurn {
		skipping = d.Turn
	}
	step(d)
	passIdle(d, skipping)
}

// waive drops an owed item that the referee has forced his way past, with the charges that hang on it.
func waive(d *engine.Draft, o engine.Owed) {
	d.Settle(o.Duty, o.Unit)
	switch d.Book.Duty(o.Duty).OwedBy {
	case engine.TheTarget:
		for _, c := range d.ChargesOn(o.Unit) {
			if c.Stage == forces.Declared {
				EndChargeOn(d, c)
			}
		}
	case engine.TheCharger:
		EndCharge(d, o.Unit)
		if counter, ok := d.ChargeBy(o.Other); ok && counter.Target == o.Unit {
			EndCharge(d, o.Other)
		}
	}
}

// passIdle steps over phases with nothing to do, and over all of one turn's unless something must be done.
func passIdle(d *engine.Draft, skipping int) {
	for range 2 * len(d.Rules.Phases) {
		due := d.DueNow()
		if slices.ContainsFunc(due, func(o engine.Owed) bool { return !o.Optional }) ||
			d.Turn != skipping && (len(due) > 0 || d.Rules.Phase(d.Phase).Stop != rulebook.StopIfOwed) {
			break
		}
		step(d)
	}
	d.Say("Turn %d, %s.", d.Turn, d.PhaseTitle(d.Rules.Phase(d.Phase)))
	if due := d.DueNow(); len(due) > 0 {
		d.Announce(due[0])
	}
}

func step(d *engine.Draft) {
	leaving := d.Rules.Phase(d.Phase)
	for _, o := range d.DueNow() {
		if o.Optional {
			d.Settle(o.Duty, o.Unit)
		}
	}
	if d.Book.LeavePhase != nil {
		d.Book.LeavePhase(d, leaving)
	}
	if i := d.Rules.PhaseIndex(d.Phase) + 1; i < len(d.Rules.Phases) {
		d.SetPhase(d.Turn, d.Rules.Phases[i].ID)
		enterPhase(d)
		return
	}
	if d.Book.EndTurn != nil {
		d.Book.EndTurn(d)
	}
	appointSuccessors(d)
	assessSpirits(d)
	beginTurn(d, d.Turn+1)
	if d.Turns > 0 && d.Turn == d.Turns+1 {
		d.Say("The last turn has been played.")
		verdict.Pronounce(d, true)
	}
}

func beginTurn(d *engine.Draft, turn int) {
	d.SetPhase(turn, d.Rules.Phases[0].ID)
	for u := range d.Units() {
		if u.Arrives != 0 && u.Arrives <= turn {
			bringOn(d, u)
		} else {
			flee(d, u)
		}
	}
	deliverOrders(d)
	if d.Book.BeginTurn != nil {
		d.Book.BeginTurn(d)
	}
	enterPhase(d)
}

// flee takes off a unit that has been routed for as long as the rules allow.
func flee(d *engine.Draft, u *forces.Unit) {
	if u.Morale != rulebook.Routed || !u.OnTable() {
		return
	}
	if limit := d.Rules.Number(NumberRoutTurns).Int(); limit > 0 && d.Turn-routedSince(u) >= limit {
		d.Tell(u, "%s has fled the field%s.", u, d.Field.ByHand(": take it off the table")).Weigh(speech.Grave)
		Remove(d, u.ID)
	}
}

func takeStock(d *engine.Draft) {
	assessSpirits(d)
	for u := range d.Units() {
		flee(d, u)
	}
}

func enterPhase(d *engine.Draft) {
	if d.Book.EnterPhase != nil {
		d.Book.EnterPhase(d, d.Rules.Phase(d.Phase))
	}
}

// FixedOrder has the scenario's first side lead in every turn, in a rule set where the sides take turns.
func FixedOrder() *engine.Book {
	return &engine.Book{BeginTurn: func(d *engine.Draft) {
		if d.First == "" && slices.ContainsFunc(d.Rules.Phases, func(p *rulebook.Phase) bool { return p.Active != "" }) {
			d.SetFirst(d.Armies[0].Side)
		}
	}}
}

// EnterPhase brings charges into contact for the melee phase, and offers rallies in the rally phase.
func EnterPhase(d *engine.Draft, p *rulebook.Phase) {
	if slices.Contains(p.Settles, OweMelee) {
		MakeContact(d)
	}
	if slices.Contains(p.Settles, OweRally) {
		for u := range d.Units() {
			if u.OnTable() && u.Morale != rulebook.Steady && !d.Did(u, MarkRouted) {
				d.Owe(engine.Owed{Duty: OweRally, Unit: u.ID, Optional: true})
			}
		}
	}
}

// Recovery re-forms the disordered units that have been left in peace, unless they carry one of some markers.
func Recovery(unless ...rulebook.Fact) *engine.Book {
	return &engine.Book{EndTurn: func(d *engine.Draft) { reformQuiet(d, unless) }}
}

func reformQuiet(d *engine.Draft, unless []rulebook.Fact) {
	prevents := func(marker rulebook.Fact) bool { return slices.Contains(unless, marker) }
	turns := d.Rules.Number(numberRecovery).Int()
	for u := range d.Units() {
		if turns == 0 || !u.Disordered || !u.OnTable() || u.Morale == rulebook.Routed || slices.ContainsFunc(u.Markers, prevents) {
			continue
		}
		busy := 0
		for _, mark := range []forces.Mark{MarkDisordered, MarkMoved, MarkFired, MarkFought} {
			busy = max(busy, u.Stamp(mark).Turn)
		}
		if d.Turn-busy >= turns {
			d.SetDisordered(u.ID, false)
			d.Tell(u, "%s has stood quiet and is in good order again.", u)
		}
	}
}

// assessSpirits judges brigades and armies as a turn ends, so that no test within it depends on the order of entry.
func assessSpirits(d *engine.Draft) {
	r, tallies := d.Rules, rollcall.BrigadeTallies(d.State)
	for _, b := range d.Brigades {
		if spirit := tallies[b.ID].Spirit(r.Number(verdict.BrigadeWavers), r.Number(verdict.BrigadeBreaks)); spirit != b.Spirit {
			b.Spirit = spirit
			d.SetBrigade(b)
			d.Say("The %s command %s is %s.", b.Side, b.Name, spirit).Weigh(speech.Grave)
		}
	}
	broke := false
	for i, tally := range d.ArmyTallies() {
		army := d.Armies[i]
		if spirit := tally.Spirit(r.Number(verdict.ArmyWavers), r.Number(verdict.ArmyBreaks)); spirit != army.Spirit {
			army.Spirit, broke = spirit, broke || spirit == forces.Broken
			d.SetArmy(army)
			d.Say("The %s army is %s.", army.Side, spirit).Weigh(speech.Decisive)
		}
	}
	if broke {
		verdict.Pronounce(d, true)
	}
}
