package ui

// entryChosen asks for a whole line to be entered at once.
type entryChosen struct {
	reported
	line string
}

// soloOrders sets out an entry of the solo opponent's, a sentence to a line.
func soloOrders(s *session, entry int) dialog {
	phrases := s.game.Phrases(s.seat, entry)
	return newReader(s.theme, "The solo opponent", func(w int) (lines []string) {
		for _, sentence := range phrases {
			lines = append(lines, hang("• ", sentence, w, s.plain)...)
		}
		return append(lines, wrap("You measure and move its figures; space lists what to enter for it. A unit that cannot reach "+
			"its target takes the nearest.", w, s.faint)...)
	})
}

// soloMenu stands between the space bar and the end of a phase, so that the opponent's attack is not skipped unseen.
func soloMenu(s *session, endKey string) dialog {
	var items []item
	for _, step := range s.errands() {
		items = append(items, item{name: string(step.Verb), summary: step.Text, result: lineChosen{line: step.Line + " "}})
	}
	end := s.next()
	items = append(items, item{key: endKey, name: end.Line, summary: "Leave the rest, and " + end.Text, result: entryChosen{line: end.Line}})
	return lineMenu{newMenu(s.theme, "To enter for the solo opponent", "begin the entry", items)}
}
