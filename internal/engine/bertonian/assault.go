package bertonian

import (
	"cmp"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/speech"
	"s7tui/internal/rulebook"
)

func assault() *engine.Procedure {
	gap := engine.Arg{Name: "distance", Kind: engine.KindLength, Optional: true, Help: "the distance between them"}
	return &engine.Procedure{
		Verb: generic.VerbMelee, Summary: "Assault an enemy that it has come close to", Able: generic.NotRouted,
		Args: []engine.Arg{generic.ArgUnit, generic.ArgTarget, gap}, Do: fight,
	}
}

// Assault.
func fight(d *engine.Draft, c engine.Command) {
	u, target := d.Unit(c.Units[0]), d.Unit(c.Target)
	if reach, gap := d.Rules.Number(numberAssaultRange), rulebook.Distance(c.Number); gap.Over(reach.Distance()) {
		d.Forbid(reach.Origin, "an assault starts within %s, not at %s", d.Rules.Length(reach.Distance()), d.Rules.Length(gap))
	}
	engage(d, u)
	if _, owed := d.Owes(OweAssault, u.ID); d.ThisPhase(u, generic.MarkFought) != 0 && owed {
		d.Warn("%s has already fought in this go.", u)
	} else if d.ThisPhase(u, generic.MarkFought) != 0 {
		d.Foul("%s has already fought in this go.", u)
	}
	generic.Reveal(d, u.ID, target.ID)
	attack := d.Situation(u, target, c.Facts)
	defence := forces.Situation{Unit: attack.Target, Target: attack.Unit, Weather: d.Weather}
	ours, dealt := strike(d, attack)
	theirs, taken := strike(d, defence)
	outcome := []rulebook.Outcome{generic.Lost, generic.Drawn, generic.Won}[1+cmp.Compare(dealt, taken)]
	generic.ConcludeMelee(d, c.Units, []forces.UnitID{target.ID}, outcome)
	d.Say("%s assaults %s. %d draws %s and inflicts %s; %d draws %s and inflicts %d.",
		u, target, u.ID, ours, d.Rules.Points(dealt), target.ID, theirs, taken).Weigh(speech.Notable)

	attackerFacts, defenderFacts := assaultFacts(d, defence), assaultFacts(d, attack)
	generic.Casualties(d, target.ID, dealt)
	generic.Casualties(d, u.ID, taken)
	for _, id := range []forces.UnitID{u.ID, target.ID} {
		d.Mark(id, generic.MarkFought, 1)
	}
	testMorale(d, u.ID, attackerFacts)
	testMorale(d, target.ID, defenderFacts)
	recoil(d, u.ID, target.ID)
}

// strike draws one side's card and gives what its circled number inflicts.
func strike(d *engine.Draft, s forces.Situation) (drew string, loss int) {
	table := d.Rules.Table(generic.TableMelee)
	card, circled := draw(d, d.Rules.Deck.Numbers.Get(deckCircled), generic.RollOf(s.Unit.ID, "assault"))
	w := speech.Working{Label: table.Title(), Unit: s.Unit.ID, Card: card, Origin: table.Origin, Guarded: d.ReadsSecrets(generic.TableMelee), Modifiers: d.Modifiers(generic.TableMelee, s)}
	loss = casualties(circled, w.Modifiers)
	d.Explain(w, "circled number %d: inflicts %d", circled, loss)
	return face(card, circled), min(loss, s.Target.Strength())
}

// assaultFacts is what bears on the morale test of the situation's target.
func assaultFacts(d *engine.Draft, s forces.Situation) []rulebook.Fact {
	facts := generic.FactsOfTarget(d, s)
	if s.Unit.Arm == rulebook.Cavalry {
		facts = append(facts, factAgainstHorse)
	}
	if s.Unit.Formation == rulebook.Square && !s.Unit.Disordered {
		facts = append(facts, factAgainstSquare)
	}
	return facts
}

func testsOwed(s *engine.State, ids ...forces.UnitID) bool {
	return slices.ContainsFunc(s.Owed, func(o engine.Owed) bool { return o.Duty == generic.OweMorale && slices.Contains(ids, o.Unit) })
}

// recoil parts two units that have both stood, or says that it will if their tests are still owed.
func recoil(d *engine.Draft, attacker, defender forces.UnitID) {
	if !canTest(d.Unit(attacker)) || !canTest(d.Unit(defender)) {
		return
	}
	both, distance := "Both stand, so", d.Rules.Number(numberRecoil).Distance()
	if testsOwed(d.State, attacker, defender) {
		both = "If both stand,"
		awaitTests(d, attacker, defender)
	} else {
		d.Drive(attacker, forces.Evading, distance, defender)
	}
	d.Say("%s %d falls back %s.", both, attacker, d.Rules.Length(distance)).Weigh(speech.Notable)
}
