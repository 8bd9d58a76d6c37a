package journal

import "slices"

// pieces is a game file's bytes, in order. They are kept apart so that neither an entry nor a new format has to copy a
// long game. The head is empty until the format has been raised.
type pieces struct{ head, found, added []byte }

func (p pieces) all() [][]byte { return [][]byte{p.head, p.found, p.added} }

func (p pieces) whole() []byte { return slices.Concat(p.all()...) }

func (p pieces) size() int64 { return int64(len(p.head) + len(p.found) + len(p.added)) }

// bytesAt is the game from an offset to the end of the piece that holds it.
func (p pieces) bytesAt(at int64) []byte {
	for _, piece := range p.all() {
		if at < int64(len(piece)) {
			return piece[at:]
		}
		at -= int64(len(piece))
	}
	return nil
}
