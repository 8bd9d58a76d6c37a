package fuller

import (
	"s7tui/internal/engine"
	"s7tui/internal/engine/cardlines"
	"s7tui/internal/engine/events"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/speech"
	"s7tui/internal/engine/verdict"
	"s7tui/internal/rulebook"
	"s7tui/internal/wording"
)

const numberColourLosses rulebook.NumberID = "colour-losses" // percent

// Beating is the last melee that a unit did not win.
type Beating struct {
	Step int           `json:"step"`
	By   forces.UnitID `json:"by"`
}

// beaten remembers it, since the test that breaks the unit may be a later entry.
var beaten = &engine.Memory[Beating]{ID: "beaten", Public: true}

// Trophies is the part in which guns and colours are taken.
func Trophies() *engine.Book {
	return &engine.Book{
		Additions: []engine.Addition{
			{Verbs: []rulebook.Verb{generic.VerbMelee}, After: afterMelee},
			{Verbs: []rulebook.Verb{generic.VerbMorale}, After: afterTest},
		},
		Memories: []engine.AnyMemory{verdict.Despoiled, beaten},
		Needs:    engine.Needs{OptionalNumbers: []rulebook.NumberID{numberColourLosses, verdict.GunPoints, verdict.ColourPoints}},
		Card:     cardlines.Of(coloursField).Card,
	}
}

func takesTrophies(d *engine.Draft) bool {
	return (d.Enabled(verdict.OptionGuns) || d.Enabled(verdict.OptionColours)) && !d.OnlyOutcome()
}

func afterMelee(d *engine.Draft, c engine.Command) {
	if !takesTrophies(d) {
		return
	}
	for _, share := range d.Shares(c) {
		if share.Target != 0 && share.Outcome != generic.Won {
			beaten.Set(d, forces.OfUnit(share.Unit), Beating{d.Step, share.Target})
			despoil(d, d.Unit(share.Unit), d.Unit(share.Target), share.Outcome == generic.Lost)
		}
	}
}

func afterTest(d *engine.Draft, c engine.Command) {
	if !takesTrophies(d) {
		return
	}
	for _, share := range d.Shares(c) {
		if b := beaten.Of(d.State, forces.OfUnit(share.Unit)); b.Step == d.Step && b.By != 0 && d.Unit(b.By) != nil {
			beaten.Set(d, forces.OfUnit(share.Unit), Beating{}) // only the first test follows from the melee
			despoil(d, d.Unit(share.Unit), d.Unit(b.By), false)
		}
	}
}

// despoil takes what a unit leaves to an enemy that still stands.
func despoil(d *engine.Draft, u, victor *forces.Unit, lost bool) {
	broken, arm := u.Gone() || u.Morale == rulebook.Routed, d.Arm(u)
	switch {
	case !victor.OnTable() || victor.Morale == rulebook.Routed || d.Arm(victor) == rulebook.Artillery:
	case verdict.Despoiled.Of(d.State, forces.OfUnit(u.ID)).Kind != "":
	case arm == rulebook.Artillery && (lost || broken) && d.Enabled(verdict.OptionGuns):
		takeGuns(d, u, victor)
	case arm != rulebook.Infantry && arm != rulebook.Cavalry || !broken || !d.Enabled(verdict.OptionColours):
	case u.Gone(), arm == rulebook.Infantry && d.Arm(victor) == rulebook.Cavalry, u.LostPercent() >= d.Rules.Number(numberColourLosses).Int():
		take(d, u, victor, verdict.Spoil{Kind: verdict.Colours})
		d.Say("%d loses its colours to %s.", u.ID, victor).Weigh(speech.Grave)
	}
}

func takeGuns(d *engine.Draft, u, captor *forces.Unit) {
	take(d, u, captor, verdict.Spoil{Kind: verdict.Guns, Guns: u.Guns})
	d.Say("%d loses its %s to %s%s.", u.ID, wording.Plural(u.Guns, "gun"), captor, d.Field.ByHand(": take the battery off the table")).Weigh(speech.Grave)
	if !u.Gone() {
		generic.Remove(d, u.ID)
	}
}

func take(d *engine.Draft, u, captor *forces.Unit, spoil verdict.Spoil) {
	verdict.Despoiled.Set(d, forces.OfUnit(u.ID), spoil)
	d.Report(events.Taken, []forces.UnitID{captor.ID}, []forces.UnitID{u.ID}, spoil.Kind)
}

func coloursField(d *engine.Draft, u *forces.Unit) speech.Field {
	if verdict.Despoiled.Of(d.State, forces.OfUnit(u.ID)).Kind != verdict.Colours {
		return speech.Field{}
	}
	return speech.Field{Label: "Colours", Text: "taken by the enemy", Public: true}
}
