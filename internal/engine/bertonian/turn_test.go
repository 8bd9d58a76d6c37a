package bertonian_test

import (
	"slices"
	"strings"
	"testing"

	"s7tui/internal/engine"
	"s7tui/internal/engine/bertonian"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/luck"
	"s7tui/internal/enginetest"
	"s7tui/internal/view"
)

func hand(b *enginetest.Battle, side forces.Side) []luck.Card {
	return b.State.Pack.At(b.State.HandOf(side))
}

func viewOf(b *enginetest.Battle) *view.View { return view.New(b.State, forces.Referee) }

func TestHandsLastThreeTurns(t *testing.T) {
	b := open(t)
	for turn, want := range []int{6, 4, 2, 6} {
		if british, french := len(hand(b, "British")), len(hand(b, "French")); british != want || french != want {
			t.Fatalf("turn %d: hands of %d and %d, want %d", turn+1, british, french, want)
		}
		top := func(side forces.Side) string { return hand(b, side)[0].Code() }
		quiet(t, b, "bid British "+top("British"), "bid French "+top("French"), "first French")
		quiet(t, b, "activate "+top("French"), "done", "activate "+top("British"), "done")
	}
}

func TestUnplayedCardsAreDiscarded(t *testing.T) {
	b := open(t)
	b.Do("bid British " + hand(b, "British")[0].Face())
	b.Warns("next turn", "Nobody chose")
	b.Do("next turn", "next turn")
	pack := b.State.Pack
	if deck, discards := len(pack.At(luck.InDeck)), len(pack.At(luck.Discarded)); deck != 28 || discards != 12 {
		t.Errorf("%d in the deck and %d discarded, want 28 and 12", deck, discards)
	}
}

func TestDiscardsAreReshuffled(t *testing.T) {
	b := open(t)
	drawn := map[luck.Card]bool{}
	for range 40 {
		drawn[b.Do("cross 101 fence").Luck.Cards[0]] = true
	}
	if len(drawn) != 40 {
		t.Errorf("%d different cards in 40 draws", len(drawn))
	}
	b.Do("cross 101 fence")
	if deck := len(b.State.Pack.At(luck.InDeck)); deck != 39 || len(hand(b, "French")) != 6 {
		t.Errorf("%d in the new deck, want 39 with the hands untouched", deck)
	}
}

func TestBidIsUnseenAndFromHand(t *testing.T) {
	b := open(t)
	held := hand(b, "British")
	b.Refused("bid British "+hand(b, "French")[0].Code(), "not in the British hand")
	r := b.Do("bid British " + held[0].Code())
	if heard := r.Text.For(forces.Seat{Side: "French", Player: true}); heard != "The British side commits a card, face down." {
		t.Errorf("the French hear %q", heard)
	}
	b.Warns("bid British "+held[1].Code(), "replaces")
	if now := hand(b, "British"); len(now) != 5 || !slices.Contains(now, held[0]) {
		t.Errorf("hand %v after changing the bid from %v", now, held[0])
	}
	preview, err := engine.Foresee(b.State, b.Command("bid French "+hand(b, "French")[0].Code()))
	if text := enginetest.Text(preview); err != nil || strings.Contains(text, "British") {
		t.Errorf("the French preview says %q, %v", text, err)
	}
	b.Do("first British")
	b.Refused("activate "+hand(b, "French")[0].Code(), "not in the British hand")
}

func TestInitiative(t *testing.T) {
	b := open(t, "dice=table")
	b.Do("bid British 7")
	b.Says("bid French 8", "British 7, French 8", "French side chooses")
	b.Refused("bid British K", "shown already")
	goes(t, b, "first British", "British")
	goes(t, b, "done", "French")
	// The French chose last time, although the British went first.
	b.Do("done", "bid British 5")
	chooses(t, b, "bid French 5", "British")
	b.Do("first British", "next turn", "bid British Q")
	chooses(t, b, "bid French Q", "French")
}

func TestFirstTieIsDrawnFor(t *testing.T) {
	b := open(t, "dice=table")
	b.Refused("initiative card=2,3", "no tie")
	b.Do("bid British 7", "bid French 7")
	owes(t, b, "initiative")
	b.Do("initiative card=4,4")
	owes(t, b, "initiative")
	chooses(t, b, "initiative card=9,9,10,2", "British")
	owes(t, b)

	b = open(t, "dice=table")
	b.Do("bid British 7")
	chooses(t, b, "bid French 7 card=2,3", "French")
}

func TestActivations(t *testing.T) {
	b := open(t, "dice=table")
	b.Do("first British")
	if next := viewOf(b).Next(); next.Line != "activate" || next.Side != "British" {
		t.Errorf("next is %+v", next)
	}
	b.Refused("activate value=0", "1 to 5")
	b.Refused("activate value=6", "1 to 5")
	quiet(t, b, "activate value=3", "cross 101 fence card=2", "move 101", "melee 101 201 value=0,0 card=2,2")
	if got := viewOf(b).Checklist()[1].Items[0].Text; !strings.Contains(got, "2 of 3 left") {
		t.Errorf("the checklist says %q", got)
	}
	b.Warns("move 101", "already used")
	b.Warns("move 201", "Out of turn")
	quiet(t, b, "form 102 line")
	measures(t, b.Warns("move 102", "already used"), 4)
	quiet(t, b, "move 103")
	b.Warns("move 104", "No activation is left")
	b.Do("done")
	b.Warns("move 201", "No activation card")
}

func TestActivationNumbersAreOneToFiveAndOftenThree(t *testing.T) {
	counts := map[int]int{}
	for _, n := range open(t).State.Rules.Deck.Numbers.Get("activation") {
		counts[n]++
	}
	for n := 1; n <= 5; n++ {
		if counts[n] == 0 || n != 3 && counts[n] >= counts[3] || len(counts) != 5 {
			t.Errorf("ranks by activation number: %v", counts)
		}
	}
}

func TestOwnCards(t *testing.T) {
	b := inGo(t, armies)
	b.Refused("fire 201 101 4", "draw a card")
	b.Refused("morale 101 card=14", "not a card")
	b.Refused("morale 101 card=3,4", "too many cards")
	b.Refused("morale 101 roll=3", "card")
	b.Refused("melee 101 201 card=7h,7h", "only one")
	b.Do("fire 201 101 4 card=K")
	owes(t, b, "morale 101")
	if deck := len(b.State.Pack.At(luck.InDeck)); deck != 52 {
		t.Errorf("the program moved %d cards of a pack that it does not keep", 52-deck)
	}
}

// chooses enters a line that must give a side the initiative.
func chooses(t *testing.T, b *enginetest.Battle, line string, want forces.Side) {
	t.Helper()
	b.Do(line)
	if got := bertonian.Bidding.Of(b.State, forces.WholeGame).Chooser; got != want {
		t.Errorf("%s: got %q, want %q", line, got, want)
	}
}

// goes enters a line that must begin a side's go.
func goes(t *testing.T, b *enginetest.Battle, line string, want forces.Side) {
	t.Helper()
	b.Do(line)
	if got := b.State.Active(); got != want {
		t.Errorf("%s: got %q, want %q", line, got, want)
	}
}
