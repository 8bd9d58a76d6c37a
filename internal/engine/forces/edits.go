package forces

// Edits remembers which units have lately been changed, so that a count of them need not start afresh after each entry.
// A nil one remembers nothing.
type Edits struct {
	recent [256]UnitID
	count  int
}

// Note records a change to a unit.
func (e *Edits) Note(id UnitID) {
	if e != nil {
		e.recent[e.count%len(e.recent)] = id
		e.count++
	}
}

// Since lists the units changed after a point, and gives the point reached. It is not whole if it has forgotten some.
func (e *Edits) Since(point int) (ids []UnitID, now int, whole bool) {
	if e == nil {
		return nil, 0, false
	}
	if e.count-point > len(e.recent) {
		return nil, e.count, false
	}
	for ; point < e.count; point++ {
		ids = append(ids, e.recent[point%len(e.recent)])
	}
	return ids, e.count, true
}
