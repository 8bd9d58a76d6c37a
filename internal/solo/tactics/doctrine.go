package tactics

// Doctrine is the opponent's weights, which are all house. Most are shares of a unit's men.
type Doctrine struct {
	Pull      float64 // what a turn's march towards its place is worth
	Press     float64 // the same in an assault
	Caution   float64 // how much enemy fire counts against its own
	Daring    float64 // the same in an assault
	Promise   float64 // how much next turn's fire counts against this turn's
	Menace    float64 // how much an enemy's chance to charge counts
	Opening   float64 // and its own
	Nerve     float64 // the least gain for which it charges
	Ground    float64 // the least loss that it evades
	Fuss      float64 // what a change of formation must gain
	Prize     float64 // how much an objective counts early in the battle, as a share of what it does at the end
	Odds      float64 // at which a command assaults
	Errand    float64 // how hard a unit is drawn to an objective that is there for the taking
	Priority  float64 // how much more an enemy at an objective counts
	Flank     float64 // how wide a flanking command goes, in strides
	Interval  float64 // between units, as a share of their front
	Distance  float64 // how much each turn's march takes off an objective's appeal
	Crossing  float64 // and each enemy beside the way there
	Coming    float64 // how much an enemy that could soon be at a place counts
	Mass      float64 // how steeply numbers tell
	Keep      float64 // how much guarding its own objectives counts against taking others
	Stake     float64 // the share of the troops in a fight that it stands to win or lose
	Fidget    float64 // what any move must gain
	Guns      float64 // how much more a gunner counts for each turn that is left
	Shelled   float64 // the share of an enemy's fire that its last target expects
	Storm     float64 // what driving an enemy off an objective is worth
	Among     float64 // how much the fire of its neighbours counts against charging an enemy
	Forgone   float64 // and the charger's own volley
	Armed     float64 // how much the fire counts that an enemy could give after changing formation
	Slope     float64 // how much worse it is to be at a battery's muzzles than at the edge of its canister
	Spare     float64 // how much warier a unit is for each step of its losses
	Content   float64 // the lead past which the army takes fewer risks
	Forestall float64 // how much the enemy's own charge counts towards striking first
	Invite    float64 // how much it counts that an enemy's charge would fail
	Room      float64 // the share of the ground before the enemy that it expects to march over
	Stick     float64 // how much last turn's aim counts
	Shattered float64 // the share of its worth below which a command withdraws
	Beaten    float64 // the share of the losses that would break it, and
	Hopeless  float64 // the points behind, at which the army concedes
	Lapse     float64 // how often it forgets a unit
}

var normal = Doctrine{
	Pull: 0.05, Press: 0.1, Caution: 1, Daring: 0.6, Promise: 0.6, Menace: 0.7, Opening: 0.5, Nerve: 0.04, Ground: 0.12, Fuss: 0.01,
	Prize: 0.3, Odds: 1.15, Errand: 0.5, Priority: 1.6, Flank: 2, Interval: 0.06, Distance: 0.25, Stick: 1.2,
	Crossing: 0.6, Coming: 0.3, Mass: 1.15, Keep: 0.5, Stake: 0.5, Fidget: 0.012, Room: 0.6, Forestall: 0.6, Invite: 0.1,
	Armed: 0.6, Slope: 0.6, Spare: 0.25, Content: 15, Guns: 0.6, Shelled: 0.9, Storm: 0.3, Among: 0.15, Forgone: 0.7,
	Shattered: 0.45, Beaten: 0.62, Hopeless: 20,
}

func doctrineOf(skill Skill) *Doctrine {
	if skill == Easy {
		easy := normal
		easy.Lapse, easy.Errand, easy.Menace, easy.Opening = 0.25, 0, 0.2, 0.1
		return &easy
	}
	return Tuned(skill)
}

// Tuned is a hook for tuning.
var Tuned = func(Skill) *Doctrine { return &normal }
