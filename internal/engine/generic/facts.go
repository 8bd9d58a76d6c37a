package generic

import "s7tui/internal/engine"

// Facts that the procedures work out, for a rule set's conditions to name.
const (
	FactGeneral         engine.Fact = "general"      // a general is with it
	FactAbleGeneral     engine.Fact = "able-general" // and he is good or better
	FactBrigadeWavering engine.Fact = "brigade-wavering"
	FactBrigadeBroken   engine.Fact = "brigade-broken"
	FactArmyWavering    engine.Fact = "army-wavering" // or broken
	FactFirstVolley     engine.Fact = "first-volley"
	FactHalfMove        engine.Fact = "half-move"
	FactFullMove        engine.Fact = "full-move"
	FactCharging        engine.Fact = "charging"
	FactCharged         engine.Fact = "charged"
	FactImpetus         engine.Fact = "impetus"
	FactFollowUp        engine.Fact = "follow-up"
	FactStoodAndFired   engine.Fact = "stood-and-fired"
	FactHastySquare     engine.Fact = "hasty-square"
	FactCaught          engine.Fact = "caught" // overtaken while evading
	FactBeaten          engine.Fact = "beaten" // tests for losing a melee
	FactHeavyFire       engine.Fact = "heavy-fire"
	// FactOutOfCommand is a circumstance that the rule set may declare: the unit is beyond its general's range.
	FactOutOfCommand engine.Fact = "out-of-command"
	// FactFlank is another: the unit is attacked in the flank or rear.
	FactFlank engine.Fact = "flank"
)

func facts() []engine.Fact {
	return []engine.Fact{
		FactGeneral, FactAbleGeneral, FactBrigadeWavering, FactBrigadeBroken, FactArmyWavering, FactFirstVolley,
		FactHalfMove, FactFullMove, FactCharging, FactCharged, FactImpetus, FactFollowUp, FactStoodAndFired,
		FactHastySquare, FactCaught, FactBeaten, FactHeavyFire,
	}
}

// What the procedures remember about a unit.
const (
	MarkFired      engine.Mark = "fired"
	MarkMoved      engine.Mark = "moved"
	MarkCharged    engine.Mark = "charged"
	MarkDisordered engine.Mark = "disordered"
	MarkRouted     engine.Mark = "routed"
	markRallying   engine.Mark = "rallying"
	markShot       engine.Mark = "shot"    // strength lost to fire in this phase
	markOpening    engine.Mark = "opening" // order and morale before this phase's fire
)

// Standing lists what is true of a unit from its general and its brigade.
func Standing(s *engine.State, u *engine.Unit) (facts []engine.Fact) {
	if g, ok := s.GeneralWith(u.ID); ok {
		facts = append(facts, FactGeneral)
		if g.Rating.Able() {
			facts = append(facts, FactAbleGeneral)
		}
	}
	switch s.Brigade(u.Brigade).Spirit {
	case engine.Wavering:
		facts = append(facts, FactBrigadeWavering)
	case engine.Broken:
		facts = append(facts, FactBrigadeBroken)
	}
	if s.Armies[s.ArmyIndex(u.Side)].Spirit != engine.Firm {
		facts = append(facts, FactArmyWavering)
	}
	return facts
}
