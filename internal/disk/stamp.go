package disk

// Stamp is what can be known of a file without reading it. It changes when the file is written to or replaced,
// unless that falls within the same tick of the file system's clock as the last write.
type Stamp struct {
	ID       FileID
	Size     int64
	Modified int64
	Changed  int64 // kept by the system, so it moves even when a copy carries Modified over
}

// FileID tells a file from another that has taken its name.
type FileID struct{ Volume, Index uint64 }
