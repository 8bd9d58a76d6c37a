package rulebook

// TrackID names a track.
type TrackID string

// Level is what a track is kept for.
type Level string

// The levels.
const (
	OnUnit    Level = "unit"
	OnCommand Level = "command"
	OnSide    Level = "side"
)

// Track is a counter that each unit, command or side has, such as fatigue or a budget of aides.
type Track struct {
	Item[TrackID]
	On    Level `json:"on"`
	Start int   `json:"start,omitempty"`
	Least int   `json:"least,omitempty"`
	Most  *int  `json:"most,omitempty"` // nil for no limit
}

// Clamp brings a figure within the track's bounds.
func (t *Track) Clamp(n int) int {
	if t.Most != nil {
		n = min(n, *t.Most)
	}
	return max(n, t.Least)
}
