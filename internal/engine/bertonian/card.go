package bertonian

import (
	"fmt"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/luck"
	"s7tui/internal/engine/speech"
	"s7tui/internal/rulebook"
)

// field gives a test's number and the cards that pass it.
func (t test) field(label, purpose string) speech.Field {
	needs := "any card passes"
	if highest := t.highest(); highest < 1 {
		needs = "no card passes"
	} else if highest < luck.Ranks {
		needs = fmt.Sprintf("draw %s or less to %s", luck.Card{Rank: int8(highest)}, purpose)
	}
	return speech.Field{Label: label, Text: fmt.Sprintf("%d, %s", t.number(), needs)}
}

func moraleField(d *engine.Draft, u *forces.Unit) speech.Field {
	if u.Morale == rulebook.Routed {
		return rallyTest(d, u, nil).field("Rally", "rally")
	}
	owed, _ := d.Owes(generic.OweMorale, u.ID)
	return moraleTest(d, u, owed.Facts).field("Test", "stand")
}

func cohesionField(d *engine.Draft, u *forces.Unit) speech.Field {
	return cohesionTest(d, u, nil).field("Cohesion", "cross")
}

func moveField(d *engine.Draft, u *forces.Unit) speech.Field {
	may, _ := generic.Allowance(d, u, nil)
	text := d.Rules.Length(may)
	if d.ThisPhase(u, markActivated) != 0 {
		text += "; activated"
	}
	return speech.Field{Label: "Move", Text: text}
}
