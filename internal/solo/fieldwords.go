package solo

import (
	"cmp"
	"fmt"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/onfield"
	"s7tui/internal/engine/speech"
	"s7tui/internal/solo/tactics"
	"s7tui/internal/wording"
)

var scriptWords = map[tactics.Script]string{
	tactics.Assault: "assault %s", tactics.Firefight: "engage %s with fire", tactics.Outflank: "turn the flank of %s", tactics.Hold: "hold %s",
	tactics.Screen: "watch %s from a distance", tactics.Withdraw: "withdraw towards %s", tactics.Reserve: "wait in reserve before %s",
}

var reasonWords = map[tactics.Reason]string{
	tactics.Stronger: "with the odds in its favour", tactics.Weaker: "not having the odds for an assault", tactics.Behind: "with points needed and time short",
	tactics.Ahead: "with no need to risk a lead", tactics.Unguarded: "which the enemy had left open", tactics.Ours: "which its side already had",
	tactics.Preparing: "to let the guns prepare the way", tactics.Supporting: "while others came at the front", tactics.Unneeded: "until the rest had need of it",
	tactics.Shattered: "being too worn to go on", tactics.Ordered: "as it was told", tactics.Foreseen: "which came out best when it played the battle ahead",
}

// orderWords is an order and its reason, to follow "should" or "was to".
func orderWords(s *engine.State, o tactics.Order) string {
	place := cmp.Or(o.Site, s.Field.SquareOf(o.At))
	if o.Site == "" && o.Script != tactics.Hold && o.Script != tactics.Withdraw && o.Why != tactics.Ordered {
		place = "the enemy at " + place
	}
	return fmt.Sprintf(cmp.Or(scriptWords[o.Script], "go to %s"), place) + ", " + reasonWords[o.Why]
}

// typedLine is one of the opponent's entries as a player would type it.
func typedLine(s *engine.State, c engine.Command) string {
	words := []string{string(c.Verb)}
	add := func(given bool, word string) {
		if given {
			words = append(words, word)
		}
	}
	add(c.General != 0, fmt.Sprint(c.General))
	add(c.Side != "", speech.Typed(c.Side))
	add(c.Brigade != 0, speech.Typed(s.Brigade(c.Brigade).Name))
	add(len(c.Units) > 0, forces.Joined(c.Units))
	add(c.Target != 0, fmt.Sprint(c.Target))
	add(c.Word != "", string(c.Word))
	add(c.Text != "", speech.Typed(c.Text))
	add(c.Card.Rank != 0, c.Card.Code())
	add(c.Has(generic.KeyForm), "form="+string(c.Params[generic.KeyForm].Word))
	add(c.Has(onfield.KeyTo), "to="+c.Params[onfield.KeyTo].Place.At.String())
	add(c.Has(onfield.KeyFace), fmt.Sprint("face=", c.Params[onfield.KeyFace].Number))
	add(c.Has(generic.KeyDist), "dist=0")
	return strings.Join(append(words, wording.Strings(c.Facts)...), " ")
}
