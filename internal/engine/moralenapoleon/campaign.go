package moralenapoleon

import (
	"cmp"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/luck"
	"s7tui/internal/engine/speech"
	"s7tui/internal/engine/verdict"
	"s7tui/internal/rulebook"
)

const (
	numberCampaignMorale  rulebook.NumberID = "campaign-morale"
	numberCampaignDice    rulebook.NumberID = "campaign-dice"
	numberCampaignWonDice rulebook.NumberID = "campaign-won-dice"
	numberCampaignMargin  rulebook.NumberID = "campaign-margin"

	verbCampaign rulebook.Verb = "campaign"

	dieSides = 6
)

// Campaign is a side's campaign morale (12.7).
type Campaign struct {
	Morale int  `json:"morale,omitempty"` // 0 for the rule set's usual
	Rolled bool `json:"rolled,omitempty"` // for this battle
}

// CampaignMorale remembers it for each side.
var CampaignMorale = &engine.Memory[Campaign]{ID: "campaign", Public: true}

// campaign implements engine.Campaign.
type campaign struct{}

func (campaign) Begin(d *engine.Draft, side forces.Side, morale int) {
	CampaignMorale.Set(d, forces.OfSide(side), Campaign{Morale: morale})
}

func (campaign) Morale(s *engine.State, side forces.Side) int {
	return CampaignMorale.Of(s, forces.OfSide(side)).Morale
}

func (campaign) Due(s *engine.State) rulebook.Verb {
	if len(s.Armies) < 2 || rolled(s) {
		return ""
	}
	return verbCampaign
}

func rolled(s *engine.State) bool {
	return CampaignMorale.Of(s, forces.OfSide(s.Armies[0].Side)).Rolled
}

func campaignRoll() *engine.Procedure {
	return &engine.Procedure{
		Verb: verbCampaign, Summary: "Roll for campaign morale, after the battle", Ruling: true, Do: campaignMorale,
	}
}

// campaignMorale is 12.7: the sides compare passes against their campaign morale, the clear winner with a die more.
func campaignMorale(d *engine.Draft, _ engine.Command) {
	if len(d.Armies) < 2 {
		d.Reject("campaign morale needs two sides")
		return
	}
	if rolled(d.State) {
		d.Forbid(generic.Published("12.7"), "campaign morale has been rolled for this battle")
	}
	result := verdict.Judge(d.State)
	var morale, passes [2]int
	for i, army := range d.Armies {
		dice := d.Rules.Number(numberCampaignDice)
		if result.Decisive && result.Winner == army.Side {
			dice = d.Rules.Number(numberCampaignWonDice)
		}
		morale[i] = cmp.Or(campaign{}.Morale(d.State, army.Side), d.Rules.Number(numberCampaignMorale).Int())
		throw := luck.Throw{
			Dice: rulebook.Dice{Count: max(1, min(dice.Int(), rulebook.MaxDice)), Sides: dieSides}, Read: rulebook.Passes,
			Rating: min(morale[i], dieSides-1), // a 6 never passes
		}
		var faces []int
		faces, passes[i] = d.Roll(throw, "the "+string(army.Side)+" campaign morale")
		d.Explain(speech.Working{Label: string(army.Side) + " campaign morale", Dice: faces, Origin: dice.Origin},
			"%d of %d at or under %d", passes[i], len(faces), throw.Rating)
	}
	for i, army := range d.Armies {
		now, ahead := morale[i], passes[i]-passes[1-i]
		if ahead > 0 && ahead >= d.Rules.Number(numberCampaignMargin).Int() {
			now++
		} else if ahead < 0 {
			now = max(1, now-1)
		}
		CampaignMorale.Set(d, forces.OfSide(army.Side), Campaign{now, true})
		d.Say("The %s side passes %d: its campaign morale was %d, and is %d.", army.Side, passes[i], morale[i], now)
	}
}
