package terms

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/luck"
	"s7tui/internal/engine/rollcall"
	"s7tui/internal/formula"
	"s7tui/internal/rulebook"
	"s7tui/internal/text"
	"s7tui/internal/wording"
)

// Piles is the cards of each bag that are in one place.
type Piles map[rulebook.BagID][]rulebook.Face

var (
	// Spent remembers the cards that have been drawn or played.
	Spent = &engine.Memory[Piles]{ID: "spent-cards", Public: true, Merge: mergePiles}
	// Hands remembers each side's cards.
	Hands = &engine.Memory[Piles]{ID: "held-cards", Final: true, Reveals: func(Piles) bool { return true }}
)

// ACommand is the value of any command's card.
const ACommand = "command"

// MarshalJSON implements json.Marshaler.
func (p Piles) MarshalJSON() ([]byte, error) { return MarshalTable(p) }

func (p Piles) with(id rulebook.BagID, cards []rulebook.Face) Piles {
	changed := Piles{}
	maps.Copy(changed, p)
	if changed[id] = cards; len(cards) == 0 {
		delete(changed, id)
	}
	return changed
}

// mergePiles swaps the cards that an entry drew for those that it should have, unless they have since been shuffled back.
func mergePiles(old, right, now Piles) Piles {
	for id, cards := range now {
		wrong, missing := old[id], right[id]
		for _, face := range right[id] {
			wrong = without(wrong, face)
		}
		for _, face := range old[id] {
			missing = without(missing, face)
		}
		if len(cards) < len(old[id]) || !slices.Equal(cards[:len(old[id])], old[id]) {
			continue
		}
		for _, face := range wrong {
			cards = without(cards, face)
		}
		now = now.with(id, slices.Concat(cards, missing))
	}
	return now
}

func (c *Compiler) checkBag(bag *rulebook.Bag) {
	at, total := Place{"bag", string(bag.ID)}, bag.Commands
	c.CheckFaces(at.In("cards"), rulebook.Keys(bag.Cards))
	for _, cards := range bag.Cards {
		if total += cards.Count; cards.Count < 1 {
			c.Fault(at.In("cards", string(cards.ID)), "must be 1 or more")
		}
	}
	if total < 1 || total > MaxCards || bag.Commands < 0 {
		c.Fault(at, "must have from 1 to %d cards, given by cards or commands", MaxCards)
	}
}

// Bag finds a bag, and faults a name that is none.
func (sc Scope) Bag(at Place, id rulebook.BagID) *rulebook.Bag {
	if OneOf(sc.Compiler, at, "bag", id, rulebook.Keys(sc.Rules.Bags)...) {
		return rulebook.Find(sc.Rules.Bags, id)
	}
	return &rulebook.Bag{}
}

// CardsOf is the kind of value that a bag's cards have, and which they are.
func CardsOf(bag *rulebook.Bag) (formula.Kind, []string) {
	switch faces := rulebook.Keys(bag.Cards); {
	case bag.Commands > 0:
		return formula.Word, append(wording.Strings(faces), ACommand)
	case NumberedFaces(faces):
		return formula.Number, nil
	default:
		return formula.Word, wording.Strings(faces)
	}
}

func (sc Scope) bagNames(owner string) names {
	all := names{}
	for _, bag := range sc.Rules.Bags {
		all[string(bag.ID)] = plain(formula.Number, OfState, func(s *Scene) formula.Value {
			if owner == "hand" {
				return formula.Of(len(Hands.Of(s.State, forces.OfSide(s.SideOfParty(0)))[bag.ID]))
			}
			left, _ := inBag(s.State, bag)
			return formula.Of(len(left))
		})
	}
	return all
}

// inBag lists the cards still to be drawn, and says which of all its cards are commands'.
func inBag(s *engine.State, bag *rulebook.Bag) (left []rulebook.Face, commands map[rulebook.Face]forces.Holder) {
	for _, cards := range bag.Cards {
		left = append(left, slices.Repeat([]rulebook.Face{cards.ID}, cards.Count)...)
	}
	if bag.Commands > 0 {
		commands = commandCards(s, bag)
		onTable := HoldersAt(s, rulebook.OnCommand, "")
		for _, face := range slices.Sorted(maps.Keys(commands)) {
			if slices.Contains(onTable, commands[face]) {
				left = append(left, slices.Repeat([]rulebook.Face{face}, bag.Commands)...)
			}
		}
	}
	out := Spent.Of(s, forces.WholeGame)[bag.ID]
	for _, hand := range Hands.All(s) {
		out = slices.Concat(out, hand[bag.ID])
	}
	for _, face := range out {
		left = without(left, face)
	}
	return left, commands
}

// commandCards names a card after each command. Those of one name are told apart by a number.
func commandCards(s *engine.State, bag *rulebook.Bag) map[rulebook.Face]forces.Holder {
	cards := map[rulebook.Face]forces.Holder{}
	for _, h := range rollcall.Holders(s) {
		if h.Unit != 0 {
			continue
		}
		name := strings.Join(text.Words(NameOf(s, h).Words), "-")
		face := rulebook.Face(name)
		for n := 2; face == "" || cards[face] != forces.WholeGame || rulebook.Find(bag.Cards, face) != nil; n++ {
			face = rulebook.Face(fmt.Sprint(name, "-", n))
		}
		cards[face] = h
	}
	return cards
}

func without(cards []rulebook.Face, face rulebook.Face) []rulebook.Face {
	if i := slices.Index(cards, face); i >= 0 {
		return slices.Concat(cards[:i], cards[i+1:])
	}
	return cards
}

// Shuffle puts a bag's spent cards back.
func Shuffle(d *engine.Draft, id rulebook.BagID) {
	if spent := Spent.Of(d.State, forces.WholeGame); len(spent[id]) > 0 {
		Spent.Set(d, forces.WholeGame, spent.with(id, nil))
	}
}

// Spend puts a card among the spent ones.
func Spend(d *engine.Draft, id rulebook.BagID, face rulebook.Face) {
	spent := Spent.Of(d.State, forces.WholeGame)
	Spent.Set(d, forces.WholeGame, spent.with(id, append(slices.Clone(spent[id]), face)))
}

// Draw takes a card, putting the spent ones back first if there is none. It also gives the command whose card it is.
func (s *Scene) Draw(bag *rulebook.Bag, purpose string) (rulebook.Face, forces.Holder) {
	left, commands := inBag(s.State, bag)
	if len(left) == 0 {
		Shuffle(s.Draft, bag.ID)
		left, _ = inBag(s.State, bag)
	}
	if len(left) == 0 {
		s.Draft.Reject("there is no card left in %s", bag.Title())
		return "", forces.WholeGame
	}
	possible := left // a player must not learn from the choices what the other side holds
	for h, hand := range Hands.All(s.State) {
		if s.Draft.By.Player && h.Side != s.Draft.By.Side {
			possible = slices.Concat(possible, hand[bag.ID])
		}
	}
	face := s.Draft.TurnUp(luck.MissingLuck{For: purpose, Faces: slices.Compact(slices.Sorted(slices.Values(possible)))}, left)[0]
	return face, commands[face]
}

// Deal brings a side's hand up to so many cards.
func (s *Scene) Deal(bag *rulebook.Bag, h forces.Holder, size int) {
	var dealt []rulebook.Face
	for hand := Hands.Of(s.State, h); len(hand[bag.ID]) < size && !s.Draft.Refused(); hand = Hands.Of(s.State, h) {
		face, _ := s.Draw(bag, fmt.Sprintf("%s (the %s side's card %d of %d)", bag.Title(), h.Side, len(hand[bag.ID])+1, size))
		dealt = append(dealt, face)
		Hands.Set(s.Draft, h, hand.with(bag.ID, append(slices.Clone(hand[bag.ID]), face)))
	}
	if len(dealt) > 0 {
		s.Draft.Seal(h.Side, fmt.Sprintf("The %s side draws %s.", h.Side, wording.Plural(len(dealt), "card")), "The %s side draws %s.", h.Side, wording.And(dealt))
	}
}

// Play takes a card from a side's hand.
func Play(d *engine.Draft, id rulebook.BagID, side forces.Side, face rulebook.Face) {
	hand := Hands.Of(d.State, forces.OfSide(side))
	if !slices.Contains(hand[id], face) {
		d.Reject("the %s side does not hold the card %s", side, face)
		return
	}
	Hands.Set(d, forces.OfSide(side), hand.with(id, without(hand[id], face)))
	Spend(d, id, face)
}

// Hand implements engine.Written.
func (w *Set) Hand(s *engine.State, side forces.Side) (cards []rulebook.Face) {
	for _, bag := range w.Rules.Bags {
		cards = append(cards, Hands.Of(s, forces.OfSide(side))[bag.ID]...)
	}
	return cards
}

// MarshalTable writes none as an empty table, since an effect with a null in it would not be read back.
func MarshalTable[K ~string, V any](table map[K]V) ([]byte, error) {
	if table == nil {
		return []byte("{}"), nil
	}
	return json.Marshal(table)
}
