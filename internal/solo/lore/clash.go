package lore

import (
	"cmp"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/generic"
	"s7tui/internal/rulebook"
)

// Clash is a charge that comes home.
type Clash struct {
	Charger, Target Kind
	Flank           bool
	Near            bool // it starts within half its run
	Ground          bool // the target has cover, or stands higher
}

const (
	clashTries  = 40
	answerTries = 80 // since answers may differ by little
)

// Upshot is how a charge comes out, with the charger as Own, against the best answer other than to evade.
func (l *Lore) Upshot(c Clash) Upshot {
	return l.clashes.get(c, func(c Clash) Upshot {
		answers := l.Answers(c)
		if len(answers) == 0 {
			return l.fight(c, "", clashTries)
		}
		return l.fight(c, answers[0], clashTries)
	})
}

// Guess is Upshot from far fewer trials: that of two ordinary units of the same types, formations and states, with what
// each one's size, losses and grade, and the ground, do to a frontal charge between such units in good order.
func (l *Lore) Guess(c Clash) Upshot {
	return l.guesses.get(c, func(c Clash) Upshot {
		plain := l.plain(c)
		u := l.Upshot(plain)
		plain.Charger.State, plain.Target.State, plain.Flank, plain.Near = Fit, Fit, false, false
		base := l.Upshot(plain)
		if u.Barred || base.Barred {
			return u
		}
		for _, vary := range []func(*Clash){
			func(v *Clash) { v.Charger.Size = c.Charger.Size }, func(v *Clash) { v.Target.Size = c.Target.Size },
			func(v *Clash) { v.Charger.Worn = c.Charger.Worn }, func(v *Clash) { v.Target.Worn = c.Target.Worn },
			func(v *Clash) { v.Charger.Grade = c.Charger.Grade }, func(v *Clash) { v.Target.Grade = c.Target.Grade },
			func(v *Clash) { v.Charger.Strain = c.Charger.Strain }, func(v *Clash) { v.Target.Strain = c.Target.Strain },
			func(v *Clash) { v.Ground = c.Ground },
		} {
			varied := plain
			vary(&varied)
			if with := l.Upshot(varied); !with.Barred {
				u.Own, u.Foe, u.Wins = u.Own+with.Own-base.Own, u.Foe+with.Foe-base.Foe, u.Wins+with.Wins-base.Wins
			}
		}
		share := func(x float64) float64 { return max(0, min(x, 1)) }
		return Upshot{Own: share(u.Own), Foe: share(u.Foe), Wins: share(u.Wins)}
	})
}

// plain is a clash in the open between units that are ordinary but for their types, formations and states.
func (l *Lore) plain(c Clash) Clash {
	c.Charger, c.Target, c.Ground = l.ordinary(c.Charger), l.ordinary(c.Target), false
	return c
}

func (l *Lore) ordinary(kind Kind) Kind {
	usual := l.usual(l.setup.Rules.Troops[kind.Type].Arm)
	kind.Size, kind.Worn, kind.Strain, kind.Grade = usual.Size, 0, 0, usual.Grade
	return kind
}

// Answers ranks a target's reactions, other than to evade. It goes by what the two units are, and not by their sizes
// or the charger's state.
func (l *Lore) Answers(c Clash) []rulebook.Reaction {
	if l.book.Procedure(generic.VerbReact) == nil || c.Target.State == Routed {
		return nil
	}
	c.Charger.State, c.Target.State = Fit, min(c.Target.State, Disordered)
	return l.answers.get(l.plain(c), func(c Clash) (ranked []rulebook.Reaction) {
		costs := map[rulebook.Reaction]float64{}
		for _, r := range rulebook.Reactions {
			if r == rulebook.Evade || r == rulebook.FormSquare && l.setup.Rules.Troops[c.Charger.Type].Arm != rulebook.Cavalry {
				continue
			}
			if u := l.fight(c, r, answerTries); !u.Barred {
				costs[r], ranked = u.Foe-u.Own, append(ranked, r)
			}
		}
		slices.SortStableFunc(ranked, func(a, b rulebook.Reaction) int { return cmp.Compare(costs[a], costs[b]) })
		return ranked
	})
}

func (l *Lore) fight(c Clash, answer rulebook.Reaction, tries int) Upshot {
	s := l.trial(Look{Kind: c.Charger}, Look{Kind: c.Target})
	var facts []rulebook.Fact
	if c.Flank {
		facts = append(facts, generic.FactFlank)
	}
	if c.Ground {
		facts = append(facts, "cover")
	}
	if s.Book.Procedure(generic.VerbCharge) == nil {
		return l.mean(s, tries, func(b *bout) bool { return assault(b, c, facts) })
	}
	charge := entry(generic.VerbCharge, own, foe, rulebook.Long, facts...)
	if c.Near {
		charge.Span.Band = rulebook.Short
	}
	react := entry(generic.VerbReact, foe, 0, "")
	react.Word = engine.Word(cmp.Or(answer, rulebook.Stand))
	return l.mean(s, tries, func(b *bout) bool {
		if _, ok := b.enter(charge); !ok {
			return b.dice.try > 0 // a roll of nothing, where others have been taken
		}
		if _, owed := b.Owes(generic.OweReaction, foe); !owed {
			return true
		}
		r, ok := b.enter(react)
		return ok && (!r.Doubted || !c.Flank || answer != rulebook.StandAndFire && answer != rulebook.CounterCharge)
	})
}

// assault is a fight in a game with no charges, where the target fires as the attacker comes in.
func assault(b *bout, c Clash, facts []rulebook.Fact) bool {
	if !c.Flank {
		b.enter(entry(generic.VerbFire, foe, own, rulebook.Short))
	}
	if u := b.Unit(own); u.Gone() || u.Morale == rulebook.Routed && c.Charger.State != Routed {
		return true
	}
	_, ok := b.enter(entry(generic.VerbMelee, own, foe, "", facts...))
	return ok
}
