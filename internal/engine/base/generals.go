package base

import (
	"cmp"
	"strconv"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/speech"
	"s7tui/internal/rulebook"
	"s7tui/internal/text"
)

var argGeneral = engine.Arg{Name: "general", Kind: engine.KindGeneral, Help: "the general"}

func attach() *engine.Procedure {
	return &engine.Procedure{
		Verb: "attach", Summary: "Put a general with a unit, or with none",
		Args: []engine.Arg{argGeneral, generic.Optional(generic.ArgUnit)},
		Do: func(d *engine.Draft, c engine.Command) {
			g, _ := d.General(c.General)
			if g.Fate != "" {
				d.Forbid(generic.House, "%s is %s", g.Name, g.Fate)
			}
			if len(c.Units) == 0 {
				g.With = 0
				d.SetGeneral(g)
				d.Say("%s is with no unit.", g.Name)
				return
			}
			u := d.Unit(c.Units[0])
			if u.Side != g.Side {
				d.Reject("%s is not on %s's side", u, g.Name)
			}
			if other, ok := d.GeneralWith(u.ID); ok && other.ID != g.ID {
				other.With = 0
				d.SetGeneral(other)
				d.Tell(u, "%s leaves it to him.", other.Name)
			}
			g.With = u.ID
			d.SetGeneral(g)
			d.Tell(u, "%s joins %s.", g.Name, u)
		},
	}
}

const (
	keySuccessor engine.Key = "successor"
	keyRating    engine.Key = "rating"
)

func general() *engine.Procedure {
	fate := engine.Arg{
		Name: "fate", Kind: engine.KindWord, Help: "what has befallen him",
		Choices: engine.Fixed(generic.Killed, generic.Wounded, generic.Captured, generic.Unhurt),
	}
	return &engine.Procedure{
		Verb: generic.VerbGeneral, Summary: "Record that a general is killed, wounded, captured or unhurt", Do: befall,
		Args: []engine.Arg{argGeneral, fate},
		Params: []engine.Arg{
			{Name: keySuccessor, Kind: engine.KindText, Help: "who takes over at once: a new name, or another general's"},
			{Name: keyRating, Kind: engine.KindWord, Help: "the successor's rating, or his own if he is unhurt", Choices: engine.Fixed(forces.Ratings...)},
		},
	}
}

func befall(d *engine.Draft, c engine.Command) {
	g, _ := d.General(c.General)
	fate := rulebook.Outcome(c.Word)
	if c.Has(keyRating) {
		d.Ruled("give a general a rating")
	}
	if g.With != 0 {
		d.Settle(generic.OweRisk, g.With)
		d.Involve(g.With)
	}
	d.Conclude(fate)
	switch {
	case fate == generic.Unhurt:
		spare(d, g, c)
		return
	case g.Fate != fate:
		generic.Fall(d, g, fate)
	case !c.Has(keySuccessor) && !c.Has(keyRating):
		d.Reject("%s is %s already", g.Name, fate)
	}
	if c.Has(keySuccessor) || c.Has(keyRating) {
		succeed(d, g, c)
	} else if _, led := generic.Leader(d.State, g); !led {
		d.Say("A successor takes over as the turn ends.")
	}
}

// spare brings a general back if he had fallen, and has whoever took his place stand down.
func spare(d *engine.Draft, g forces.General, c engine.Command) {
	if c.Has(keySuccessor) {
		d.Reject("%s is unhurt, and needs no successor", g.Name)
	}
	d.Say("%s is unhurt.", g.Name)
	if g.Fate != "" {
		d.Ruled("bring a general back")
		if other, ok := namesake(d, g, ""); ok {
			d.Reject("%s is on the table already, as general %d", g.Name, other.ID)
		}
		standDown(d, g)
	}
	g.Fate, g.Rating = "", cmp.Or(forces.Rating(c.Params[keyRating].Word), g.Rating)
	d.SetGeneral(g)
	if c.Has(keyRating) {
		d.Confide(g.Side, "", "His rating is %s.", g.Rating)
	}
}

// standDown relieves whoever leads a general's command. One who stepped up to it goes back to his own.
func standDown(d *engine.Draft, from forces.General) {
	heir, led := generic.Leader(d.State, from)
	if !led {
		return
	}
	relieve(d, heir)
	former, promoted := namesake(d, heir, forces.Relieved)
	if !promoted || former.ID > heir.ID {
		d.Say("%s stands down.", heir.Name)
		return
	}
	standDown(d, former)
	former.Fate, former.With = "", heir.With
	d.SetGeneral(former)
	d.Say("%s goes back to his own command.", former.Name).Weigh(speech.Notable)
}

// namesake finds the same man, with a fate, at the head of another command.
func namesake(d *engine.Draft, g forces.General, fate rulebook.Outcome) (forces.General, bool) {
	for _, other := range d.Generals {
		if other.Side == g.Side && other.Brigade != g.Brigade && other.Name == g.Name && other.Fate == fate {
			return other, true
		}
	}
	return forces.General{}, false
}

// successorName reads successor=, which may be a general's number.
func successorName(d *engine.Draft, side forces.Side, typed string) string {
	number, err := strconv.Atoi(typed)
	if err != nil {
		return checkedName(d, typed)
	}
	g, ok := d.General(forces.GeneralID(number))
	if !ok || g.Side != side {
		d.Reject("successor= takes a name, or the number of a general on that side, which %d is not", number)
	}
	return g.Name
}

func relieve(d *engine.Draft, g forces.General) {
	g.Fate, g.With = forces.Relieved, 0
	d.SetGeneral(g)
}

// succeed fills a fallen general's place, or names and rates whoever has filled it. Another general who steps up
// keeps his rating, and leaves his own command to a successor.
func succeed(d *engine.Draft, fallen forces.General, c engine.Command) {
	heir, led := generic.Leader(d.State, fallen)
	if !led {
		heir = generic.Heir(d.State, fallen)
	}
	var promoted forces.General
	if c.Has(keySuccessor) {
		heir.Name = successorName(d, fallen.Side, c.Params[keySuccessor].Text)
	}
	for _, g := range d.Generals {
		switch {
		case g.ID == heir.ID || g.Fate == forces.Relieved || text.Fold(g.Name) != text.Fold(heir.Name):
		case g.Side != heir.Side:
			d.Warn("The enemy has a general called %s too.", g.Name)
		case g.Fate != "":
			d.Reject("%s is %s, and cannot take command", g.Name, g.Fate)
		default:
			promoted, heir.Name, heir.Rating, heir.With = g, g.Name, g.Rating, g.With
		}
	}
	heir.Rating = cmp.Or(forces.Rating(c.Params[keyRating].Word), heir.Rating)
	d.SetGeneral(heir)
	d.Say("%s takes over from %s, as general %d.", heir.Name, fallen.Name, heir.ID).Weigh(speech.Notable)
	if promoted.ID != 0 {
		relieve(d, promoted)
		generic.Appoint(d, generic.Heir(d.State, promoted))
	}
}
