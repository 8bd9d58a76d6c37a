package kit

// Memo keeps a value until what it was made from changes.
type Memo[K comparable, V any] struct {
	key   K
	value V
	made  bool
}

// Get returns the value for a key, building it only if the key is not the last one given.
func (m *Memo[K, V]) Get(key K, build func() V) V {
	if !m.made || m.key != key {
		m.key, m.value, m.made = key, build(), true
	}
	return m.value
}

// DrawKey is everything that a pane's drawing depends on.
type DrawKey struct {
	Edition int
	Size    Size
	Focused bool
	At      int
}

// Forget drops the value, so that it is made again.
func (m *Memo[K, V]) Forget() { m.made = false }
