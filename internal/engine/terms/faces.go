package terms

import (
	"slices"
	"strings"

	"s7tui/internal/formula"
	"s7tui/internal/rulebook"
)

func (c *Compiler) checkDie(die *rulebook.Die) {
	at := Place{"die", string(die.ID), "faces"}
	if len(die.Faces) < 2 || len(die.Faces) > MaxCards {
		c.Fault(at, "a die must have from 2 to %d faces", MaxCards)
	}
	c.CheckFaces(at, die.Faces)
	for _, face := range die.Faces {
		if n, numbered := face.Number(); numbered != NumberedFaces(die.Faces[:1]) || n < 0 || n > maxFace {
			c.Fault(at, "a die's faces must be all words, or all numbers from 0 to %d", maxFace)
			return
		}
	}
}

const maxFace = 1000

// CheckFaces holds words to what can be typed in a list.
func (c *Compiler) CheckFaces(at Place, faces []rulebook.Face) {
	for _, face := range faces {
		if face == "" || strings.ContainsAny(string(face), `"'=+,`) {
			c.Fault(at, `%q cannot be typed: it must be a word or a number, with none of " ' = + ,`, face)
		}
	}
}

// NumberedFaces reports whether all are numbers.
func NumberedFaces(faces []rulebook.Face) bool {
	return !slices.ContainsFunc(faces, func(f rulebook.Face) bool { _, ok := f.Number(); return !ok })
}

// FaceValue is a face as an expression reads it.
func FaceValue(kind formula.Kind, face rulebook.Face) formula.Value {
	if n, _ := face.Number(); kind == formula.Number {
		return formula.Of(n)
	}
	return Word(face)
}

// Distinct keeps the first of each item.
func Distinct[T comparable](items []T) (once []T) {
	seen := make(map[T]bool, len(items))
	for _, item := range items {
		if !seen[item] {
			seen[item], once = true, append(once, item)
		}
	}
	return once
}

// Throws reports whether a step has dice, its own or its table's.
func Throws(r *rulebook.Rules, s *rulebook.Step) bool {
	return s.Dice != "" || s.Value == "" && s.Table != "" && r.Table(s.Table).Dice.Count > 0
}

// TakesLuck reports whether an action throws dice or draws cards.
func TakesLuck(r *rulebook.Rules, a *rulebook.Action) bool {
	return slices.ContainsFunc(a.Steps, func(s rulebook.Step) bool { return Throws(r, &s) || s.Draw != "" || len(s.Deal) > 0 })
}

// IsEntry reports whether an action can be typed. One that happens by itself can, if the table may have to roll for it.
func IsEntry(r *rulebook.Rules, a *rulebook.Action) bool {
	return !a.Rides() && (len(a.At) == 0 || len(a.Offer) > 0 || TakesLuck(r, a))
}
