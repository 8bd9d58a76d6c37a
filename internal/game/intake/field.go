package intake

import (
	"errors"
	"slices"

	"s7tui/internal/engine/forces"
	"s7tui/internal/field"
)

func checkField(s *forces.Setup) error {
	f := s.Field
	fits := !slices.ContainsFunc(s.Muster, func(u *forces.Unit) bool { return u != nil && !poseFits(f, u.Pose) })
	if f != nil {
		fits = fits && slices.Contains(forces.FieldModes, f.Mode) && min(f.Width, f.Depth, f.Square) > 0 &&
			max(f.Width, f.Depth) <= field.MaxLength && len(f.Edges) == len(s.Armies) && len(f.Terrain) <= field.MaxShapes &&
			!slices.ContainsFunc(f.Edges, func(e field.Edge) bool { return !slices.Contains(field.Edges, e) }) &&
			!slices.ContainsFunc(f.Terrain, func(t *forces.Terrain) bool { return t == nil || t.Shape.Points() == nil })
	}
	if !fits {
		return errors.New("the field does not fit this game")
	}
	return nil
}

func poseFits(f *forces.Field, p *field.Pose) bool {
	return p == nil || f != nil && f.Bounds().Grown(field.MaxLength).Has(p.At)
}
