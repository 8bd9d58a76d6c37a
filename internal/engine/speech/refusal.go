package speech

import "s7tui/internal/rulebook"

// Refusal is an entry that the rules, or plain sense, do not allow.
type Refusal struct {
	Reason string
	rulebook.Origin
	Ban       string // the rule set's name for it, if it is one of its bans
	Forceable bool
}

func (r *Refusal) Error() string {
	if r.Source == "" {
		return r.Reason
	}
	return r.Reason + " (" + r.Cite() + ")"
}
