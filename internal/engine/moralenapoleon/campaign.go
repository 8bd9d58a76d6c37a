package moralenapoleon

import (
	"cmp"

	"s7tui/internal/engine"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/luck"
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

func campaign() *engine.Procedure {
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
	if d.Armies[0].Reckoned {
		d.Forbid(generic.Published("12.7"), "campaign morale has been rolled for this battle")
	}
	verdict, armies := d.Verdict(), [2]engine.Army{d.Armies[0], d.Armies[1]}
	var passes [2]int
	for i := range armies {
		army, dice := &armies[i], d.Rules.Number(numberCampaignDice)
		if verdict.Clear && verdict.Winner == army.Side {
			dice = d.Rules.Number(numberCampaignWonDice)
		}
		army.Campaign, army.Reckoned = cmp.Or(army.Campaign, d.Rules.Number(numberCampaignMorale).Int()), true
		throw := luck.Throw{
			Dice: rulebook.Dice{Count: max(1, min(dice.Int(), rulebook.MaxDice)), Sides: dieSides}, Read: rulebook.Passes,
			Rating: min(army.Campaign, dieSides-1), // a 6 never passes
		}
		var faces []int
		faces, passes[i] = d.Roll(throw, "the "+string(army.Side)+" campaign morale")
		d.Explain(engine.Working{Label: string(army.Side) + " campaign morale", Dice: faces, Origin: dice.Origin},
			"%d of %d at or under %d", passes[i], len(faces), throw.Rating)
	}
	for i, army := range armies {
		was, ahead := army.Campaign, passes[i]-passes[1-i]
		if ahead > 0 && ahead >= d.Rules.Number(numberCampaignMargin).Int() {
			army.Campaign++
		} else if ahead < 0 {
			army.Campaign = max(1, was-1)
		}
		d.SetArmy(army)
		d.Say("The %s side passes %d: its campaign morale was %d, and is %d.", army.Side, passes[i], was, army.Campaign)
	}
}

// aftermath asks for 12.7 until it has been rolled.
func aftermath(s *engine.State) rulebook.Verb {
	if len(s.Armies) < 2 || s.Armies[0].Reckoned {
		return ""
	}
	return verbCampaign
}
