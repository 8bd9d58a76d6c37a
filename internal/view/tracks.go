package view

import (
	"slices"
	"strings"

	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/speech"
	"s7tui/internal/rulebook"
	"s7tui/internal/wording"
)

// Tracks is where each of a unit's, a command's or a side's tracks stands. The enemy sees only the open ones.
type Tracks map[rulebook.TrackID]int

func (v *View) tracks(h forces.Holder, side forces.Side) (tracks Tracks) {
	for _, t := range v.state.Book.Tracks {
		if v.state.HasTrack(t, h) && (t.Open || v.Seat.Knows(side)) {
			if tracks == nil {
				tracks = Tracks{}
			}
			tracks[t.ID] = v.state.Track(t.ID, h)
		}
	}
	return tracks
}

// higherLines is what a command's or an army's card says of its tracks, and an army's of the cards that it holds from bags.
func (v *View) higherLines(h forces.Holder) []speech.Field {
	written := v.state.Book.Written
	if written == nil {
		return nil
	}
	lines := slices.DeleteFunc(written.Notes(v.state, h), func(f speech.Field) bool { return !f.Public && !v.Seat.Knows(h.Side) })
	if hand := written.Hand(v.state, h.Side); len(hand) > 0 && h.Brigade == 0 && (!v.Seat.Player || v.Seat.Side == h.Side) {
		lines = append(lines, speech.Field{Label: "Hand", Text: strings.Join(wording.Strings(hand), ", ")})
	}
	return lines
}

// inBrief runs lines together: "aides 3".
func inBrief(lines []speech.Field) (words []string) {
	for _, f := range lines {
		words = append(words, strings.ToLower(f.Label)+" "+f.Text)
	}
	return words
}
