package engine_test

import (
	"fmt"
	"testing"

	"s7tui/internal/engine"
	"s7tui/internal/engine/bertonian"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/luck"
	"s7tui/internal/enginetest"
)

func play(t *testing.T, b *enginetest.Battle, s *engine.State, line string) engine.Result {
	t.Helper()
	result, err := engine.Play(s, b.Command(line))
	must(t, err)
	must(t, s.Apply(result.Effects...))
	return result
}

func TestDecidingChangesNothing(t *testing.T) {
	b := battle(t)
	before := dump(t, b.State)
	for _, line := range []string{"fire 103 201 12", "charge 101 201 3", "detach 101", "next turn"} {
		_, err := engine.Play(b.State, b.Command(line))
		must(t, err)
		same(t, line, dump(t, b.State), before)
	}
}

func TestPlayingOnACopyLeavesTheOriginalAlone(t *testing.T) {
	b := battle(t, keeping)
	direct(t, b, keepPasswords)
	b.Do("charge 102 202 3")
	known := b.State.AsKnownTo(british)
	real, seen := dump(t, b.State), dump(t, known)
	for range 3 {
		for _, world := range []*engine.State{b.State.Fork(), b.State.Clone(), known.Clone(), b.State.Imagine(british, 5)} {
			start := world.Unit(201).Strength()
			for _, line := range []string{"loss 201 3", "fire 103 202 12", "order left attack", "next turn force"} {
				play(t, b, world, line)
			}
			must(t, world.Apply(password.Effect(forces.OfUnit(101), watchword{"new"}), password.Effect(forces.OfSide("British"), watchword{"new"})))
			same(t, "the copy's loss", start-world.Unit(201).Strength(), 3)
		}
	}
	same(t, "the game", dump(t, b.State), real)
	same(t, "the side's knowledge", dump(t, known), seen)
}

func TestAnImaginedGameTellsNothingSecret(t *testing.T) {
	own := []string{"101 British men=600", "102 British men=800 grade=elite", "103 British guns=6"}
	one := enginetest.New(t, "system7", enginetest.Units(append(own, "201 French men=300 grade=militia", "203 French men=500 hidden=true")...), "seed=1")
	other := enginetest.New(t, "system7", enginetest.Units(append(own, "201 French men=900 grade=elite")...), "seed=2")
	one.Do("loss 201 2")
	strengths, rolls := map[int]bool{}, map[string]bool{}
	for seed := range uint64(20) {
		world := one.State.Imagine(british, seed)
		same(t, "imagined from two games that look alike", dump(t, world), dump(t, other.State.Imagine(british, seed)))
		strengths[world.Unit(201).Strength()] = true
		rolls[fmt.Sprint(play(t, one, world, "morale 101").Luck.Dice)] = true
	}
	// The enemy is guessed at from the side's own two battalions.
	same(t, "strengths guessed", strengths, map[int]bool{30: true, 40: true})
	if len(rolls) < 5 {
		t.Errorf("twenty worlds rolled only %v", rolls)
	}
}

func TestAnImaginedEnemyHasAHandAndABidOfItsOwn(t *testing.T) {
	b := enginetest.New(t, "bertonian", field)
	hand := func(s *engine.State, side forces.Side) []luck.Card { return s.Pack.At(s.HandOf(side)) }
	b.Do(fmt.Sprint("bid French ", hand(b.State, "French")[0]))
	bids := map[luck.Card]bool{}
	for seed := range uint64(10) {
		world := b.State.Imagine(british, seed)
		same(t, "its own hand", hand(world, "British"), hand(b.State, "British"))
		same(t, "cards in the enemy's", len(hand(world, "French")), len(hand(b.State, "French")))
		bid := bertonian.Bidding.Of(world, forces.WholeGame).Bids[1]
		same(t, "face down", world.Pack.At(luck.Committed), []luck.Card{bid})
		bids[bid] = true
	}
	if len(bids) < 5 {
		t.Errorf("ten worlds had only the bids %v", bids)
	}
}
