package generic

import (
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/rollcall"
	"s7tui/internal/engine/speech"
	"s7tui/internal/rulebook"
)

// riskGeneral has a unit's general roll for his life, now or when take says, in a game that has the table.
func riskGeneral(d *engine.Draft, id forces.UnitID, take func(engine.Owed)) {
	if _, ok := d.GeneralWith(id); ok && len(d.Rules.Table(TableRisk).Rows) > 0 {
		take(engine.Owed{Duty: OweRisk, Unit: id})
	}
}

// rideClear takes a general from a broken unit, once he has made any roll that he owes.
func rideClear(d *engine.Draft, id forces.UnitID) {
	_, atRisk := d.Owes(OweRisk, id)
	if g, ok := d.GeneralWith(id); ok && !atRisk {
		g.With = 0
		d.SetGeneral(g)
	}
}

func risk() *engine.Procedure {
	return Tests(VerbRisk, OweRisk, "Roll for the general with a unit", func(d *engine.Draft, u *forces.Unit, facts []rulebook.Fact) {
		g, ok := d.GeneralWith(u.ID)
		if !ok {
			d.Tell(u, "No general is with %s.", u)
			return
		}
		r := Consult(d, TableRisk, d.Situation(u, nil, facts), g.Name)
		r.Explain(d, "Risk to "+g.Name, "%s", r.Result)
		d.Conclude(r.Result)
		if r.Result != Wounded && r.Result != Killed {
			d.Tell(u, "%s is unhurt.", g.Name)
			if u.Morale == rulebook.Routed {
				rideClear(d, u.ID)
			}
			return
		}
		Fall(d, g, r.Result)
	})
}

// Fall takes a general out of the battle.
func Fall(d *engine.Draft, g forces.General, fate rulebook.Outcome) {
	g.Fate, g.With = fate, 0
	d.SetGeneral(g)
	d.Say("%s is %s%s.", g.Name, fate, d.Field.ByHand(": take him off the table")).Weigh(speech.Decisive)
}

// Leader is whoever now leads a general's command.
func Leader(s *engine.State, of forces.General) (forces.General, bool) {
	i := slices.IndexFunc(s.Generals, func(g forces.General) bool { return g.Fate == "" && g.Side == of.Side && g.Brigade == of.Brigade })
	if i < 0 {
		return forces.General{}, false
	}
	return s.Generals[i], true
}

// Heir is the lesser general who would take a fallen one's place.
func Heir(s *engine.State, fallen forces.General) forces.General {
	name := fallen.Name + "'s successor"
	// A general who stepped up has a successor in his old command already.
	left := slices.ContainsFunc(s.Generals, func(g forces.General) bool {
		return g.ID != fallen.ID && g.Name == fallen.Name && g.Fate == forces.Relieved
	})
	if left && fallen.Fate != "" {
		name = fallen.Name + "'s second successor"
	}
	return forces.General{
		ID: forces.GeneralID(rollcall.FreeNumber(s, 0)), Side: fallen.Side, Brigade: fallen.Brigade, Name: name,
		Rating: forces.Ratings[max(0, fallen.Rating.Rank()-1)],
	}
}

// Appoint puts a general in command.
func Appoint(d *engine.Draft, g forces.General) {
	d.SetGeneral(g)
	d.Say("%s takes command, as general %d.", g.Name, g.ID).Weigh(speech.Notable)
}

// appointSuccessors gives each command that has lost its general a lesser one.
func appointSuccessors(d *engine.Draft) {
	for _, fallen := range slices.Backward(d.Generals) {
		if fallen.Fate == "" {
			continue
		}
		if _, led := Leader(d.State, fallen); !led {
			Appoint(d, Heir(d.State, fallen))
		}
	}
}

// Commander is the nearest general above a unit who still leads.
func Commander(s *engine.State, u *forces.Unit) (commander forces.General, found bool) {
	for _, g := range s.Generals {
		// A command's number is always higher than its parent's.
		if g.Fate == "" && g.Side == u.Side && (g.Brigade == 0 || s.Under(u, g.Brigade)) && (!found || g.Brigade > commander.Brigade) {
			commander, found = g, true
		}
	}
	return commander, found
}
