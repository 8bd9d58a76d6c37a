package generic

import (
	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/rulebook"
)

// Facts that the procedures work out, for a rule set's conditions to name.
const (
	FactGeneral         rulebook.Fact = "general"      // a general is with it
	FactAbleGeneral     rulebook.Fact = "able-general" // and he is good or better
	FactBrigadeWavering rulebook.Fact = "brigade-wavering"
	FactBrigadeBroken   rulebook.Fact = "brigade-broken"
	FactArmyWavering    rulebook.Fact = "army-wavering" // or broken
	FactFirstVolley     rulebook.Fact = "first-volley"
	FactHalfMove        rulebook.Fact = "half-move"
	FactFullMove        rulebook.Fact = "full-move"
	FactCharging        rulebook.Fact = "charging"
	FactCharged         rulebook.Fact = "charged"
	FactImpetus         rulebook.Fact = "impetus"
	FactFollowUp        rulebook.Fact = "follow-up"
	FactStoodAndFired   rulebook.Fact = "stood-and-fired"
	FactHastySquare     rulebook.Fact = "hasty-square"
	FactCaught          rulebook.Fact = "caught" // overtaken while evading
	FactBeaten          rulebook.Fact = "beaten" // tests for losing a melee
	FactHeavyFire       rulebook.Fact = "heavy-fire"
	// FactOutOfCommand is a circumstance that the rule set may declare: the unit is beyond its general's range.
	FactOutOfCommand rulebook.Fact = "out-of-command"
	// FactFlank is another: the unit is attacked in the flank or rear.
	FactFlank rulebook.Fact = "flank"
)

func facts() []rulebook.Fact {
	return []rulebook.Fact{
		FactGeneral, FactAbleGeneral, FactBrigadeWavering, FactBrigadeBroken, FactArmyWavering, FactFirstVolley,
		FactHalfMove, FactFullMove, FactCharging, FactCharged, FactImpetus, FactFollowUp, FactStoodAndFired,
		FactHastySquare, FactCaught, FactBeaten, FactHeavyFire,
	}
}

// What the procedures remember about a unit.
const (
	MarkFired       forces.Mark = "fired"
	MarkMoved       forces.Mark = "moved"
	MarkCharged     forces.Mark = "charged"
	MarkDisordered  forces.Mark = "disordered"
	MarkFought      forces.Mark = "fought"
	MarkRouted      forces.Mark = "routed"
	markRoutedAgain forces.Mark = "routed-again" // the step of the rout that it was already in
	markRallying    forces.Mark = "rallying"
	MarkShot        forces.Mark = "shot" // strength lost to fire in this phase
)

// standing lists what is true of a unit from its general and its brigade.
func standing(s *engine.State, u *forces.Unit) (facts []rulebook.Fact) {
	if g, ok := s.GeneralWith(u.ID); ok {
		facts = append(facts, FactGeneral)
		if g.Rating.Able() {
			facts = append(facts, FactAbleGeneral)
		}
	}
	switch s.Brigade(u.Brigade).Spirit {
	case forces.Wavering:
		facts = append(facts, FactBrigadeWavering)
	case forces.Broken:
		facts = append(facts, FactBrigadeBroken)
	}
	if s.Armies[s.ArmyIndex(u.Side)].Spirit != forces.Firm {
		facts = append(facts, FactArmyWavering)
	}
	return facts
}
