package engine

import (
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/luck"
	"s7tui/internal/engine/speech"
	"s7tui/internal/field"
	"s7tui/internal/rulebook"
)

// Field is how a game is played on a plan of the table.
type Field interface {
	// Frame stands round every entry, its checks and additions included, and makes it by calling usual, once or more.
	Frame(d *Draft, c Command, usual func(Command))
	// Walk moves a unit's piece, once its game has said how far it may go, and reports whether it has said so.
	// It puts the distance taken in the command's parameters, as if it had been typed.
	Walk(d *Draft, u *forces.Unit, c Command, may rulebook.Distance) bool
	// Joining lists those of a command's units that take part in its entry, as a matter of course.
	Joining(d *Draft, c Command) []forces.UnitID
	// Reach is what a unit could do from where it stands.
	Reach(s *State, u *forces.Unit) forces.Reach
	// Shots is the part of that which lists the enemies that it could fire on.
	Shots(s *State, u *forces.Unit) []forces.Placed
}

// setOut puts the pieces on a new board. One that a unit already has is kept, since a guess at an enemy's strength
// does not change how wide it looks.
func (s *State) setOut() {
	if s.Field == nil {
		return
	}
	s.Board = field.NewBoard(s.Field.Table, len(s.units))
	for _, u := range s.units {
		if u.Piece == nil {
			u.Piece = s.PieceOf(u)
		}
		if u.Piece != nil {
			s.Board = s.Board.With(nil, u.Piece)
		}
	}
}

// plotAfter brings the board into line with an effect.
func (s *State) plotAfter(e *Effect) {
	switch e.Kind {
	case DoPlace, DoLoss, DoFormation, DoMorale, DoRemove, DoHide, DoArrival:
		s.plot(e.Unit)
	case DoMuster:
		s.plot(e.Muster.ID)
	case DoRules:
		for _, u := range s.units {
			s.plot(u.ID)
		}
	}
}

func (s *State) plot(id forces.UnitID) {
	if u := s.edit(id); u != nil {
		if piece := s.PieceOf(u); piece != u.Piece {
			s.Board, u.Piece = s.Board.With(u.Piece, piece), piece
		}
	}
}

// WithoutUnseen is the state, or a fork of it, with no piece on the plan that a seat cannot see.
func (s *State) WithoutUnseen(seat forces.Seat) *State {
	if !s.Board.AnyHidden() {
		return s
	}
	fork := s.Fork()
	for p := range s.Board.All() {
		if id := forces.UnitID(p.ID); p.Hidden && !seat.Sees(s.Unit(id)) {
			fork.edit(id).Pose = nil
			fork.plot(id)
		}
	}
	return fork
}

// Place puts a unit's piece somewhere.
func (d *Draft) Place(id forces.UnitID, pose field.Pose) {
	if old := d.Unit(id).Pose; old == nil || *old != pose {
		d.Do(Effect{Kind: DoPlace, Unit: id, Pose: &pose})
	}
}

// Drive has a unit make a forced move on the field, if there is one, once the rest of the entry is settled.
func (d *Draft) Drive(id forces.UnitID, how forces.Driven, distance rulebook.Distance, other forces.UnitID) {
	if d.Board == nil || distance <= 0 {
		return
	}
	drive := forces.Drive{Unit: id, How: how, Distance: distance, Other: other}
	if other != 0 {
		drive.Was = d.Unit(other).Piece
	}
	d.drives = append(d.drives, drive)
}

// TakeDrives hands over the forced moves that have yet to be made.
func (d *Draft) TakeDrives() (drives []forces.Drive) {
	drives, d.drives = d.drives, nil
	return drives
}

// Effects lists what the entry has done so far.
func (d *Draft) Effects() []Effect { return d.result.Effects }

// Quiet reports whether nobody will read the entry's words.
func (d *Draft) Quiet() bool { return d.quiet }

// Trace adds a line for the map to draw.
func (d *Draft) Trace(stroke speech.Stroke) {
	if !d.quiet {
		d.result.Strokes = append(d.result.Strokes, stroke)
	}
}

// framed is run on a field. Several parts of one entry come to the outcome of the last.
func (d *Draft) framed(p *Procedure, c Command) (all running) {
	d.Book.Field.Frame(d, c, func(part Command) {
		ran := d.runPlain(p, part)
		ran.shares = append(all.shares, ran.shares...)
		all = ran
	})
	return all
}

// Sketch gives the lines that an entry would draw on the map, as far as it gets before any refusal.
func Sketch(s *State, c Command) []speech.Stroke {
	d := newDraft(s, &luck.Generator{})
	d.shallow = true
	_, _ = d.decide(c) // what blocks the entry is what the map is to show
	return d.result.Strokes
}
