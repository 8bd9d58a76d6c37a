package engine

import (
	"fmt"
	"slices"
	"strings"
)

// Field is one line of a unit's card.
type Field struct {
	Label    string `json:"label"`
	Text     string `json:"text"`
	Public   bool   `json:"-"` // it shows across the table
	Pressing bool   `json:"-"` // something is amiss, or owed
	Lasting  string `json:"-"` // the part of Text that is true all game, for a printed card
}

// Troubles lists every way in which a unit is not simply standing in good order, in the game's own words.
func (v *View) Troubles(u UnitView) (words []string) {
	if u.Removed {
		return []string{"removed"}
	}
	note := func(holds bool, word string) {
		if holds {
			words = append(words, word)
		}
	}
	note(u.Morale != Steady, string(u.Morale))
	note(u.Disordered, v.Rules.Words.Disordered)
	note(u.Charging != 0, "charging")
	note(u.Charged, "charged")
	if u.Roll != nil {
		note(u.Hidden, "hidden")
		note(u.Arrives != 0, fmt.Sprintf("arrives on turn %d", u.Arrives))
	}
	return words
}

// Kind says what a unit is: "veteran infantry, musket", or from across the table only its type.
func (v *View) Kind(u UnitView) string {
	kind := v.Rules.Troop(u.Type).Title()
	if u.Roll == nil {
		return kind
	}
	switch kind = v.Rules.Grade(u.Grade).Title() + " " + kind; {
	case u.Guns > 0:
		return kind + ", " + Plural(u.Guns, "gun")
	case u.Weapon != "":
		return kind + ", " + string(u.Weapon)
	}
	return kind
}

// Card lists the lines of a unit's card that the game adds to its strength and formation.
func (v *View) Card(id UnitID) (fields []Field) {
	u := v.state.Unit(id)
	if _, ok := v.Unit(id); !ok || v.book.Card == nil {
		return nil
	}
	for _, f := range v.book.Card(newDraft(v.state, v.book, nil), u) {
		if f.Public || v.Seat.Knows(u.Side) {
			fields = append(fields, f)
		}
	}
	return fields
}

// Lines is all that a card says under the unit's strength and formation, on the screen, a phone or the command
// line: what is amiss, what is owed, and then the game's own lines.
func (v *View) Lines(u UnitView) (lines []Field) {
	own := v.Card(u.ID)
	troubles := v.Troubles(u)
	if u.Roll == nil && troubles == nil {
		lines = append(lines, Field{Label: "State", Text: string(u.Morale)})
	}
	// A trouble that has a line of its own is not said twice.
	for i, f := range own {
		troubles = slices.DeleteFunc(troubles, func(trouble string) bool {
			said := strings.EqualFold(trouble, f.Label) || strings.HasPrefix(trouble, strings.ToLower(f.Label)+" ")
			own[i].Pressing = own[i].Pressing || said
			return said
		})
	}
	if len(troubles) > 0 {
		lines = append(lines, Field{Label: "State", Text: strings.Join(troubles, ", "), Pressing: true})
	}
	for _, o := range v.owing() {
		if o.Unit == u.ID {
			lines = append(lines, Field{Label: "Owed", Text: o.Brief(), Pressing: true})
		}
	}
	return append(lines, own...)
}
