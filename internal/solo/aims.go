package solo

import (
	"cmp"
	"fmt"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/verdict"
	"s7tui/internal/rulebook"
)

// Purpose is the part that a command plays in its army's battle.
type Purpose string

const (
	keep    Purpose = "keep"
	take    Purpose = "take"
	retake  Purpose = "retake"
	support Purpose = "support" // join another command's fight
	flank   Purpose = "flank"
)

// Aim is what a command has been sent to do.
type Aim struct {
	Purpose   Purpose       `json:"purpose"`
	Objective string        `json:"objective,omitempty"`
	Enemy     forces.UnitID `json:"enemy,omitempty"` // on which the army is massing
}

func (a Aim) String() string {
	switch a.Purpose {
	case support:
		return fmt.Sprintf("it is to join the attack on %d", a.Enemy)
	case flank:
		return "it is to turn the flank"
	}
	return fmt.Sprintf("it is to %s %s", a.Purpose, a.Objective)
}

// prospect is how the battle looks to a side. While it is open, it has none.
type prospect string

const (
	ahead  prospect = "ahead"  // and time is short
	behind prospect = "behind" // or level, and time is short
	beaten prospect = "beaten"
)

func (p prospect) words() string {
	switch p {
	case ahead:
		return "the army is ahead with little time left"
	case behind:
		return "the army needs points with little time left"
	}
	return "the army is " + string(p)
}

// lead is the side's score less the enemy's, as far as its seat can tell. It sees which enemies have routed or gone,
// and supposes that the rest have suffered as much as those of its own units that still stand.
func (g *general) lead(s *engine.State) (points, lost int) {
	var own, standing, theirs forces.Tally
	for u := range s.Units() {
		switch {
		case u.Side == g.side:
			own.Add(u)
			if !u.Gone() && u.Morale != rulebook.Routed {
				standing.Add(u)
			}
		case !u.Concealed():
			theirs.Add(u)
		}
	}
	score := func(side forces.Side, n int) {
		if side == g.side {
			points += n
		} else if side != "" {
			points -= n
		}
	}
	for _, o := range s.Objectives {
		score(o.Holder, o.Points)
	}
	for _, t := range verdict.Trophies(s) {
		score(t.Side, t.Points)
	}
	return points + own.Percent() - theirs.Percent()*standing.Percent()/100, 100 - own.Percent()
}

func (g *general) prospectOf(s *engine.State) prospect {
	lead, lost := g.lead(s)
	switch {
	case lost >= g.Beaten && -lead >= s.Rules.Number(verdict.ClearVictory).Int():
		return beaten
	case s.Turns == 0 || s.Turns-s.Turn >= g.Closing:
		return ""
	case lead >= s.Rules.Number(verdict.NarrowVictory).Int():
		return ahead
	}
	return behind
}

// army is a side as it stands when the turn's orders are given.
type army struct {
	commands []command
	prospect prospect
	reserve  forces.BrigadeID
	held     []string // every objective that it has held
	crisis   string   // why the reserve is needed, if it is
}

// takeStock works out how the battle stands, and gives each command that is still to have orders its aim.
func (g *general) takeStock(s *engine.State, seen *enemies, all []command) army {
	a := army{commands: all, prospect: g.prospectOf(s), reserve: reserveOf(s, all), held: slices.Clone(memoOf(s, g.side, 0).Held)}
	objectives := slices.Clone(s.Objectives)
	slices.SortStableFunc(objectives, func(a, b forces.Objective) int { return cmp.Compare(b.Points, a.Points) })
	var ours []string
	var main Aim
	for _, o := range objectives {
		was := slices.Contains(a.held, o.Name)
		switch {
		case o.Holder == g.side:
			if ours = append(ours, o.Name); !was {
				a.held = append(a.held, o.Name)
			}
		case a.prospect == ahead || main.Purpose == retake:
		case was:
			main, a.crisis = Aim{Purpose: retake, Objective: o.Name}, o.Name+" is lost"
		case main.Purpose == "" && (g.plan() != defend || a.prospect == behind):
			main = Aim{Purpose: take, Objective: o.Name}
		}
	}
	if i := slices.IndexFunc(all, func(c command) bool { return c.inSight() && g.conditionOf(s, c) != fresh }); i >= 0 {
		a.crisis = all[i].name + " needs help"
	} else if a.crisis == "" && a.prospect == behind {
		a.crisis = behind.words()
	}
	var free []*command
	for i := range all {
		if intent, _ := g.asReserve(s, all[i], a); intent != hold && a.prospect != beaten && g.conditionOf(s, all[i]) != shattered {
			free = append(free, &all[i])
		} else {
			all[i].Aim = Aim{}
		}
	}
	guards := len(free) - g.Mass
	if main.Purpose == "" && (g.plan() == defend || a.prospect == ahead) {
		guards = len(free)
	} else if g.plan() == defend {
		guards = len(free) - 1
	}
	g.mass(s, seen, post(s, free, ours[:max(0, min(guards, len(ours)))]), main)
	return a
}

// post leaves a command at each of some objectives, and returns the others. The one that was there, or on its way,
// stays. Otherwise the first with infantry that has no objective is sent.
func post(s *engine.State, free []*command, objectives []string) []*command {
	for _, there := range []bool{true, false} {
		objectives = slices.DeleteFunc(objectives, func(name string) bool {
			i := slices.IndexFunc(free, func(c *command) bool {
				return c.has(s, rulebook.Infantry) && (c.Aim.Objective == name || !there && c.Aim.Purpose != keep)
			})
			if i >= 0 {
				free[i].Aim = Aim{Purpose: keep, Objective: name}
				free = slices.Delete(free, i, i+1)
			}
			return i >= 0
		})
	}
	return free
}

// mass sends commands at one point: an objective, or else the enemy that the closest of them faces. If there are
// more than that needs, one goes round the flank: cavalry for choice, and never one that is already at close quarters.
func (g *general) mass(s *engine.State, seen *enemies, free []*command, main Aim) {
	var first, spare *command
	for _, c := range free {
		c.Aim = main
		if threatens(s.Unit(c.Sighting.Enemy)) && !seen.slight(s.Unit(c.Sighting.Enemy)) &&
			(first == nil || slices.Index(gaps, c.Sighting.Gap) > slices.Index(gaps, first.Sighting.Gap)) {
			first = c
		}
	}
	if main.Purpose == "" && (g.plan() == defend || first == nil) {
		return
	}
	for _, c := range free {
		if c == first || c.Sighting.Gap == closeBy {
			continue
		}
		if main.Purpose == "" {
			c.Aim = Aim{Purpose: support, Enemy: first.Sighting.Enemy}
		}
		horse := c.has(s, rulebook.Cavalry) && !c.has(s, rulebook.Infantry)
		if horse || c.has(s, rulebook.Infantry) && (spare == nil || spare.has(s, rulebook.Infantry)) {
			spare = c
		}
	}
	if spare != nil && len(free) > g.Mass {
		spare.Aim.Purpose = flank
	}
}

// givesUp reports whether a beaten army has spent a turn in retreat, and has a battle left to concede.
func (a army) givesUp(s *engine.State) bool {
	return a.prospect == beaten && (s.Turns == 0 || s.Turn <= s.Turns) &&
		!slices.ContainsFunc(s.Armies, func(army forces.Army) bool { return army.Conceded }) &&
		!slices.ContainsFunc(a.commands, func(c command) bool { return c.Intent != withdraw || c.Turn != s.Turn-1 })
}
