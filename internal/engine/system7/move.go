package system7

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/onfield"
	"s7tui/internal/engine/speech"
	"s7tui/internal/rulebook"
	"s7tui/internal/wording"
)

// A unit's move is kept as the share of the turn that it has spent, since its rate changes with its formation.
const (
	markSpent      forces.Mark = "spent"
	markTurning    forces.Mark = "turning"     // the part of that spent on turns
	markUnmeasured forces.Mark = "unmeasured"  // it moved, and no distance was given
	markStill      forces.Mark = "still"       // counters that have stood still through a partial wheel
	markFreeLimber forces.Mark = "free-limber" // the free one is used
	markHalted     forces.Mark = "halted"      // it must stand where it is (12 C.a)

	keyWheel = onfield.KeyWheel

	half = 0.5 + 1e-9
)

func move() *engine.Procedure {
	return &engine.Procedure{
		Verb: generic.VerbMove, Summary: "Move, turn or wheel", Args: []engine.Arg{generic.ArgUnits, generic.ArgDirection},
		Params: []engine.Arg{
			generic.ParamDist, generic.ParamForm, generic.ParamTurn, generic.ParamAbout,
			{Name: keyWheel, Kind: engine.KindNumber, Help: "wheels by so many degrees"},
			{Name: generic.KeyCounters, Kind: engine.KindCount, Help: "how many counters wheel, if not all"},
			{Name: generic.KeyThrough, Kind: engine.KindLength, Help: "the distance to friends in the way"},
		},
		Able: canMove, Do: engine.Each(moveUnit),
	}
}

func canMove(d *engine.Draft, u *forces.Unit) {
	generic.NotRouted(d, u)
	switch {
	case d.Did(u, markHalted):
		d.Forbid(generic.Published("12 C.a"), "%s was ordered to charge but none was declared, so it stands where it is", u)
	case d.Did(u, markAborted) && u.Disordered:
		d.Forbid(generic.Published("12 C.3b"), "%s broke off a charge and can do nothing but re-form", u)
	}
}

func moveUnit(d *engine.Draft, u *forces.Unit, c engine.Command) {
	id, stood := u.ID, u.Piece
	manoeuvred := manoeuvre(d, u, c)
	u = d.Unit(id)
	rate, modifiers := generic.Allowance(d, u, c.Facts)
	origin := d.Rules.Troop(u.Type).Origin
	if c.Has(keyWheel) {
		wheel(d, u, c, rate)
		u, manoeuvred = d.Unit(id), true
	} else if c.Has(generic.KeyCounters) {
		d.Reject("counters= goes with wheel=")
	}
	if awkward := d.Rules.Number(numberAwkwardRate); generic.Heading(c) != rulebook.Forward && !skirmishing(d.State, u) {
		rate *= awkward.Distance()
		share := rulebook.Fraction{Num: int(math.Round(100 * awkward.Value)), Den: 100}
		modifiers = append(modifiers, rulebook.Modifier{Label: "back or sideways", Times: share, Origin: awkward.Origin})
	}
	may := rate * rulebook.Distance(left(d.State, u))
	d.Explain(speech.Working{Label: "Move", Unit: id, Modifiers: modifiers, Origin: origin},
		"%.0f%% of the turn left at %s a turn: %s", 100*left(d.State, u), d.Rules.Length(rate), d.Rules.Length(may))
	if c.Has(generic.KeyThrough) {
		may, origin = interpenetrate(d, u, c, may), generic.Published("12 F")
	}
	generic.Permit(d, u, c, may, origin)
	switch taken := c.Params[generic.KeyDist].Distance(); {
	case c.Has(generic.KeyDist):
		d.Mark(id, markUnmeasured, 0)
		if taken > 0 {
			spend(d, id, float64(taken/max(rate, taken)))
		}
	case !manoeuvred && may > 0:
		d.Mark(id, markUnmeasured, 1)
		d.Mark(id, generic.MarkMoved, 1)
	}
	if !c.March.InBody() {
		d.Tell(u, "It %s.", firesAs(d.State, d.Unit(id)))
	}
	if !d.Field.NoFigures() || d.Unit(id).Piece != stood {
		dodge(d, id)
	}
}

// manoeuvre makes the changes of formation and facing that come before a move, and reports whether there were any.
func manoeuvre(d *engine.Draft, u *forces.Unit, c engine.Command) bool {
	formation := rulebook.Formation(c.Params[generic.KeyForm].Word)
	indoors := c.Says(factBuilding) || slices.Contains(u.Markers, factBuilding)
	switch {
	case indoors:
		// 23 b: half a turn, ending in any formation but march column.
		if cmp.Or(formation, u.Formation) == marchColumn {
			d.Forbid(generic.Published("23 b"), "%s cannot end a move between or out of buildings in march column", u)
		}
		if formation != "" {
			generic.Form(d, u, formation)
		}
		cost := d.Rules.Number(numberBuildingCost).Value
		spend(d, u.ID, cost)
		d.Tell(u, "Moving between or out of buildings takes %.0f%% of %d's turn.", 100*cost, u.ID)
	case formation != "":
		form(d, u, formation)
	}
	u = d.Unit(u.ID)
	degrees := math.Abs(c.Params[generic.KeyTurn].Number)
	about := c.Has(generic.KeyAbout) || degrees == 180
	turned := generic.Turns(c) && degrees != 180
	if foot := d.Arm(u) == rulebook.Infantry || d.Arm(u) == rulebook.Skirmishers; about && !foot {
		turned = true
	} else if about && !c.March.InBody() {
		d.Tell(u, "%d faces about, free of cost.", u.ID) // 12 B.3b
	}
	if turned && !skirmishing(d.State, u) { // 12 B.2
		cost := d.Rules.Number(numberTurnCost).Value
		spend(d, u.ID, cost)
		d.Mark(u.ID, markTurning, d.ThisTurn(u, markTurning)+cost)
	}
	if turned && !c.Aimed() && !c.March.InBody() { // the plan says how it then faces
		d.Tell(u, "%d turns.", u.ID)
	}
	return indoors || formation != "" || about || turned
}

// form changes formation at its cost.
func form(d *engine.Draft, u *forces.Unit, f rulebook.Formation) {
	if d.Did(u, markAborted) && u.Disordered {
		canMove(d, u)
	}
	if !generic.Reshape(d, u, f) {
		return
	}
	// 12 B.1: horse artillery and Austrian fast foot limber or unlimber free, once a turn.
	if d.Rules.Troop(u.Type).Has(traitFreeLimber, u.Nation) && !d.Did(u, markFreeLimber) {
		d.Mark(u.ID, markFreeLimber, 1)
		d.Tell(u, "That is its free change for this turn.")
		return
	}
	spend(d, u.ID, d.Rules.Number(numberFormCost).Value)
}

func reform(d *engine.Draft, u *forces.Unit) {
	spend(d, u.ID, d.Rules.Number(numberReformCost).Value)
	if slices.Contains(u.Markers, factSplit) {
		d.SetMarker(u.ID, factSplit, false)
		d.Tell(u, "The counters left behind have rejoined %d.", u.ID)
	}
}

// spend uses up a share of the whole unit's turn.
func spend(d *engine.Draft, id forces.UnitID, share float64) {
	u := d.Unit(id)
	if share > left(d.State, u)+1e-3 {
		d.Foul("%s did not have that much of its move left.", u)
	}
	d.Mark(id, markSpent, d.ThisTurn(u, markSpent)+share)
	d.Mark(id, generic.MarkMoved, 1)
	if d.Did(u, markStill) {
		d.Mark(id, markStill, 0)
	}
}

func left(s *engine.State, u *forces.Unit) float64 { return max(0, 1-s.ThisTurn(u, markSpent)) }

func allowanceLeft(d *engine.Draft, u *forces.Unit) rulebook.Distance {
	rate, _ := generic.Allowance(d, u, nil)
	return rate * rulebook.Distance(left(d.State, u))
}

func sayWhatIsLeft(d *engine.Draft, id forces.UnitID) {
	u := d.Unit(id)
	d.Measure(allowanceLeft(d, u))
	d.Tell(u, "It has %s of its move left.", d.Rules.Length(allowanceLeft(d, u)))
}

func skirmishing(s *engine.State, u *forces.Unit) bool {
	return s.Rules.Formation(u.Formation).Shape == rulebook.ShapeSkirmish
}

// interpenetrate applies 12 F to friends in the way, and returns how far the unit may go.
func interpenetrate(d *engine.Draft, u *forces.Unit, c engine.Command, may rulebook.Distance) rulebook.Distance {
	friends := c.Params[generic.KeyThrough].Distance()
	switch {
	case !may.Over(friends):
	case u.Disordered:
		d.Tell(u, "%d is disordered: it goes round formed friends where it can.", u.ID)
	case skirmishing(d.State, u) || c.Says(factLoose):
		d.Tell(u, "%d may pass through.", u.ID)
	default:
		d.Tell(u, "Formed friends never pass through each other: %d stops short of them.", u.ID)
		return friends
	}
	return may
}

// movedForFire is how a unit's move so far counts when it fires.
func movedForFire(s *engine.State, u *forces.Unit) engine.Word {
	spent := s.ThisTurn(u, markSpent)
	switch onlyTurned := spent-s.ThisTurn(u, markTurning) < 1e-9; {
	case s.Did(u, markUnmeasured):
		return generic.MovedFull
	case spent == 0:
		return generic.MovedNone
	case spent <= half || onlyTurned: // 12 B.3a
		return generic.MovedHalf
	}
	return generic.MovedFull
}

func firesAs(s *engine.State, u *forces.Unit) string {
	moved := movedForFire(s, u)
	switch still := int(s.ThisTurn(u, markStill)); {
	case s.Rules.Formation(u.Formation).Fire == 0:
		return "cannot fire"
	case moved == generic.MovedNone || moved == generic.MovedHalf && skirmishing(s, u):
		return "fires at full effect"
	case still > 0:
		return fmt.Sprintf("fires as after a %s move, but for %s", moved, wording.Plural(still, "counter"))
	}
	return fmt.Sprintf("fires as after a %s move", moved)
}
