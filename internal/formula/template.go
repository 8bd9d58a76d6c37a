package formula

import "strings"

// Piece is a run of a sentence: plain words, or an expression that stood in braces so many characters into it.
type Piece struct {
	Text       string
	Expression bool
	Offset     int
}

// Pieces cuts a sentence such as "{unit} takes {hit} hits" at its braces.
func Pieces(sentence string) (pieces []Piece, fault *Fault) {
	offset := 0
	add := func(text string, expression bool) {
		if text != "" || expression {
			pieces = append(pieces, Piece{text, expression, offset})
		}
		offset += len([]rune(text)) + 1
	}
	for {
		plain, rest, opened := strings.Cut(sentence, "{")
		add(plain, false)
		if !opened {
			return pieces, nil
		}
		inside, after, closed := strings.Cut(rest, "}")
		if !closed {
			return nil, &Fault{offset - 1, "a { is never closed"}
		}
		add(inside, true)
		sentence = after
	}
}
