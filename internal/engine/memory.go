package engine

import (
	"encoding/json"
	"iter"
	"slices"

	"s7tui/internal/engine/forces"
)

// Memory is typed state that one package owns, and that the engine keeps without knowing what it means. It is saved,
// undone and mended like all else. Declare it once, list it in the book's Memories, and never change a value in place.
type Memory[T any] struct {
	ID     string // its name in the game file
	Public bool   // it shows across the table; otherwise only its holder's side knows it
	Final  bool   // later entries are built on it, so an entry that changes it can be undone but not mended
	// The rest may be nil.
	Fits     func(*State, T) bool                  // checks a value that comes from a file
	Reveals  func(T) bool                          // it shows a player something, so that he may not undo it
	Describe func(*State, forces.Holder, T) string // for a correction's list of changes
	// Merge mends a value that later entries have changed again. Without it, the later value stands.
	Merge func(old, right, now T) T
}

// Of is what a holder remembers, or else the zero value.
func (m *Memory[T]) Of(s *State, h forces.Holder) T {
	value, _ := s.load(h, memoryKey(m.ID)).(T)
	return value
}

// All yields what each side and command remembers, in the order in which they first did.
func (m *Memory[T]) All(s *State) iter.Seq2[forces.Holder, T] {
	return func(yield func(forces.Holder, T) bool) {
		for _, one := range s.stored[memoryKey(m.ID)] {
			if value, ok := one.value.(T); ok && !yield(one.by, value) {
				return
			}
		}
	}
}

// Set records what a holder now remembers.
func (m *Memory[T]) Set(d *Draft, h forces.Holder, value T) { d.Do(m.Effect(h, value)) }

// Effect is the change that Set makes.
func (m *Memory[T]) Effect(h forces.Holder, value T) Effect {
	return Effect{Kind: DoKeep, Name: m.ID, Kept: &Kept{value: value}}.For(h)
}

func memoryKey(name string) forces.SlotKey { return forces.SlotKey{Name: name} }

// AnyMemory is a Memory of whatever type, for code that handles its effects.
type AnyMemory interface {
	Name() string
	// Read gives a value from a file its type, and reports whether it fits the game.
	Read(*State, *Kept) bool
	// Now is the effect that sets it to what a holder has in a state.
	Now(*State, forces.Holder) Effect
	// Shows reports whether an effect on it reveals something.
	Shows(Effect) bool
	// Words describes an effect on it, or returns "".
	Words(*State, Effect) string
	// Merged is the effect that mends it after later entries, if it can be mended.
	Merged(old, right, now Effect) (Effect, bool)
	Mendable() bool
	public() bool
}

// Name implements AnyMemory.
func (m *Memory[T]) Name() string { return m.ID }

// Read implements AnyMemory.
func (m *Memory[T]) Read(s *State, k *Kept) bool {
	value, typed := k.value.(T)
	if !typed {
		if json.Unmarshal(k.raw, &value) != nil {
			return false
		}
		*k = Kept{value: value}
	}
	return m.Fits == nil || m.Fits(s, value)
}

// Now implements AnyMemory.
func (m *Memory[T]) Now(s *State, h forces.Holder) Effect { return m.Effect(h, m.Of(s, h)) }

// Shows implements AnyMemory.
func (m *Memory[T]) Shows(e Effect) bool { return m.Reveals != nil && m.Reveals(m.in(e)) }

// Words implements AnyMemory.
func (m *Memory[T]) Words(s *State, e Effect) string {
	if m.Describe == nil {
		return ""
	}
	return m.Describe(s, e.Holder(), m.in(e))
}

// Merged implements AnyMemory.
func (m *Memory[T]) Merged(old, right, now Effect) (Effect, bool) {
	if m.Merge == nil {
		return now, false
	}
	return m.Effect(now.Holder(), m.Merge(m.in(old), m.in(right), m.in(now))), true
}

// Mendable implements AnyMemory.
func (m *Memory[T]) Mendable() bool { return !m.Final }

func (m *Memory[T]) public() bool { return m.Public }

func (m *Memory[T]) in(e Effect) T {
	value, _ := e.Kept.value.(T)
	return value
}

// Kept is a memory's value in an effect. One from a file cannot be applied until its memory has read it.
type Kept struct {
	value any
	raw   []byte
}

// MarshalJSON implements json.Marshaler.
func (k *Kept) MarshalJSON() ([]byte, error) {
	if k.value == nil {
		return k.raw, nil
	}
	return json.Marshal(k.value)
}

// UnmarshalJSON implements json.Unmarshaler.
func (k *Kept) UnmarshalJSON(data []byte) error {
	*k = Kept{raw: slices.Clone(data)}
	return nil
}
