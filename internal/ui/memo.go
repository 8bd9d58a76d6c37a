package ui

// memo keeps a value until what it was made from changes.
type memo[K comparable, V any] struct {
	key   K
	value V
	made  bool
}

func (m *memo[K, V]) get(key K, build func() V) V {
	if !m.made || m.key != key {
		m.key, m.value, m.made = key, build(), true
	}
	return m.value
}

// look is everything that a pane's drawing depends on.
type look struct {
	edition int
	size    size
	focused bool
	at      int
}

// forget drops the value, so that it is made again.
func (m *memo[K, V]) forget() { m.made = false }
