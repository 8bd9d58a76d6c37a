package tactics

// Doctrine is the opponent's weights, which are all house. A gain or a loss is a share of a unit's men, and a stride
// is an ordinary battalion's move.
type Doctrine struct {
	// Sharing the commands out.
	Distance float64 // how much each stride of the way takes off what a command counts for at a place
	Crossing float64 // and each enemy beside that way
	Stick    float64 // how much more it counts for where it was sent last turn
	Coming   float64 // how much an enemy counts that could soon be there
	Mass     float64 // how steeply numbers tell
	Odds     float64 // at which a command assaults
	Keep     float64 // how much guarding its own objectives counts against taking others
	Stake    float64 // the share of the troops in a fight that it stands to win or lose
	Content  float64 // the lead, in points, past which the army takes fewer risks

	// Giving up.
	Shattered float64 // the share of its worth below which a command withdraws
	Beaten    float64 // the share of the losses that would break it, and
	Hopeless  float64 // the points behind, at which the army concedes

	// A unit's place.
	Pull     float64 // what a stride towards it is worth
	Press    float64 // the same in an assault
	Room     float64 // the share of the ground before the enemy that it expects to march over
	Flank    float64 // how wide a flanking command goes, in strides
	Interval float64 // between units, as a share of their front
	Prize    float64 // what an objective is worth early in the battle, as a share of what it is at the end
	Errand   float64 // how hard that draws the unit that is sent to it
	Fuss     float64 // what a change of formation must gain
	Fidget   float64 // what any move must gain

	// Fire.
	Caution  float64 // how much harm taken counts against harm done
	Daring   float64 // the same in an assault
	Spare    float64 // how much more it counts for each step of a unit's losses
	Promise  float64 // how much next turn's fire counts against this turn's
	Armed    float64 // how much the fire counts that an enemy could give after changing formation
	Shelled  float64 // the share of an enemy's fire that its last target expects
	Slope    float64 // how much worse it is at a battery's muzzles than at the edge of its canister
	Guns     float64 // how much of a battery's fire in the turns that are left is added to its worth
	Priority float64 // how much more an enemy counts that stands on an objective

	// Charges.
	Menace    float64 // how much an enemy's chance to charge counts
	Invite    float64 // and how much, if that charge would fail
	Opening   float64 // how much its own chance counts
	Nerve     float64 // the least gain for which it charges
	Forgone   float64 // how much the volley counts that the charger gives up
	Among     float64 // and the fire of the target's neighbours
	Forestall float64 // and the charge that the target would otherwise make
	Storm     float64 // what driving an enemy off an objective is worth
	Ground    float64 // the least loss that it evades

	Lapse float64 // how often it overlooks a unit
}

var normal = Doctrine{
	Distance: 0.25, Crossing: 0.6, Stick: 1.2, Coming: 0.3, Mass: 1.15, Odds: 1.35, Keep: 0.5, Stake: 0.5, Content: 15,
	Shattered: 0.45, Beaten: 0.55, Hopeless: 20,
	Pull: 0.05, Press: 0.1, Room: 0.6, Flank: 2, Interval: 0.06, Prize: 0.3, Errand: 0.5, Fuss: 0.01, Fidget: 0.012,
	Caution: 1, Daring: 0.6, Spare: 0.25, Promise: 0.6, Armed: 0.6, Shelled: 0.9, Slope: 0.6, Guns: 0.6, Priority: 1.6,
	Menace: 0.7, Invite: 0.1, Opening: 0.5, Nerve: 0.04, Forgone: 0.7, Among: 0.15, Forestall: 0.6, Storm: 0.3, Ground: 0.12,
}

func doctrineOf(skill Skill) *Doctrine {
	if skill != Easy {
		return &normal
	}
	easy := normal
	easy.Lapse, easy.Errand, easy.Menace, easy.Opening = 0.25, 0, 0.2, 0.1
	return &easy
}
