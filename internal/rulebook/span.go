package rulebook

// Span is a distance as typed: a measure, or a range band for those with no tape.
type Span struct {
	Given  bool
	Length Distance
	Band   Band
}

// Within is the span as a measure, a band standing for its far end.
func (s Span) Within(r Ranges) Distance {
	switch s.Band {
	case Short:
		return r.Short
	case Long:
		return r.Long
	}
	return s.Length
}

// Of is the span as part of a move: a long one is all of it, and a short one half.
func (s Span) Of(move Distance) Distance {
	return s.Within(Ranges{Short: move / 2, Long: move})
}
