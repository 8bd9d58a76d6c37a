package forces

import "hash/fnv"

// SecretNumber picks a free number for a concealed unit from the 900s or, in a game of a hundred units or
// more, the 9000s and so on. It goes by the unit's name, and not in order, so that one number tells nothing of another.
func SecretNumber(name string, units int, taken func(UnitID) bool) UnitID {
	h := fnv.New32a()
	_, _ = h.Write([]byte(name)) // a hash takes any write
	block := 100
	for block <= units {
		block *= 10
	}
	for ; ; block *= 10 {
		for step := range block {
			if id := UnitID(9*block + (int(h.Sum32()%uint32(block))+step)%block); !taken(id) {
				return id
			}
		}
	}
}

// IsSecretNumber reports whether a number is of the kind that SecretNumber gives.
func IsSecretNumber(id UnitID) bool {
	for id >= 1000 {
		id /= 10
	}
	return id >= 900
}
