package game

import (
	"cmp"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/generic"
	"s7tui/internal/journal"
	"s7tui/internal/rulebook"
	"s7tui/internal/text"
	"s7tui/internal/view"
)

// teller folds the game as it would have gone had every entry been right the first time.
type teller struct {
	*engine.State
	game   *Game
	seat   engine.Seat
	story  Story
	events []Event // of this turn
	heard  bool    // the seat was told of the entry in hand
}

// fits checks a replacement's own effects, which opening the game does not.
func (t *teller) fits(effects []engine.Effect) bool {
	fork := t.Fork()
	return fork.Refold(engine.Past{Effects: effects}) == nil
}

func (t *teller) chapter(s *engine.State, turn int) Chapter {
	c := Chapter{Turn: turn, Events: t.events}
	for _, army := range view.New(s, t.seat).Armies() {
		c.Armies = append(c.Armies, Standing{Army: army})
	}
	for u := range s.Units() {
		if t.seat.Knows(u.Side) {
			c.Armies[s.ArmyIndex(u.Side)].MenLost += MenLost(u.Men, u.Losses(), u.Full())
		}
	}
	return c
}

func (t *teller) tell(r *journal.Record, effects []engine.Effect) error {
	if t.heard = !t.seat.Player || r.Text.Reaches(t.seat); r.Of != 0 && effects == nil {
		return nil
	}
	t.story.Announced = cmp.Or(text.Clean(r.Text.Pronounced()), t.story.Announced)
	// Whoever the entry reveals is seen in all of it.
	for _, e := range effects {
		if e.Kind == engine.DoHide {
			if err := t.Apply(e); err != nil {
				return err
			}
		}
	}
	t.clash(r, effects)
	for _, e := range effects {
		if err := t.follow(e); err != nil {
			return err
		}
	}
	return nil
}

// clash tells a melee, or a charge that fell short. An outcome is that of the first unit to act.
func (t *teller) clash(r *journal.Record, effects []engine.Effect) {
	var fighting []engine.UnitID
	for _, e := range effects {
		if e.Kind == engine.DoClock {
			return
		}
		if e.Kind == engine.DoStamp && e.Stamp.Mark == engine.MarkFought && e.Stamp.Value != 0 {
			fighting = append(fighting, e.Unit)
		}
	}
	event := Event{Kind: Fought, Outcome: r.Outcome}
	if r.Outcome == generic.FellShort {
		event.Kind = FellShort
	} else if fighting == nil {
		return
	}
	for i, id := range slices.Concat(fighting, r.Units) {
		u := t.Unit(id)
		if u == nil || !t.seat.Sees(u) {
			continue
		}
		if event.Side == "" {
			event.Side = u.Side
		}
		party := &event.Units
		if u.Side != event.Side {
			party = &event.Foes
		}
		// Others may be caught up in an entry without fighting, so they only make up a missing party.
		if wanted := i < len(fighting) || *party == nil || event.Kind == FellShort; wanted && !slices.Contains(*party, actor(u)) {
			*party = append(*party, actor(u))
		}
	}
	if event.Foes != nil {
		t.add(event)
	}
}

func actor(u *engine.Unit) Actor { return Actor{u.ID, text.Clean(u.Name)} }

func (t *teller) add(e Event) {
	if t.heard {
		t.events = append(t.events, e)
	}
}

func (t *teller) befalls(u *engine.Unit, kind EventKind, happens bool) {
	if happens && t.seat.Sees(u) {
		t.add(Event{Kind: kind, Side: u.Side, Units: []Actor{actor(u)}})
	}
}

// follow tells what an effect changes, and applies it if the story has any use for it.
func (t *teller) follow(e engine.Effect) error {
	u := t.Unit(e.Unit)
	switch e.Kind {
	case engine.DoLoss:
		return t.lose(u, e.N)
	case engine.DoMorale:
		routs := rulebook.Morale(e.Name) == rulebook.Routed
		t.befalls(u, Routed, !u.Gone() && routs && u.Morale != rulebook.Routed)
		t.befalls(u, Rallied, !u.Gone() && !routs && u.Morale == rulebook.Routed)
	case engine.DoRemove:
		t.befalls(u, Left, e.On && !u.Gone())
	case engine.DoArrival:
		due := u.Arrives != 0
		err := t.Apply(e)
		t.befalls(u, Arrived, due && e.N == 0)
		return err
	case engine.DoCharge:
		t.charge(e.Charge)
	case engine.DoMuster:
	case engine.DoClock:
		if t.story.Chapters != nil && e.Clock.Turn != t.Turn {
			t.story.Chapters, t.events = append(t.story.Chapters, t.chapter(t.State, t.Turn)), nil
		}
	case engine.DoGeneral, engine.DoBrigade, engine.DoArmy, engine.DoObjective:
		t.above(e.Payload)
	default:
		return nil
	}
	return t.Apply(e)
}

// lose works out the strength left afresh, since the recorded one may rest on a loss since mended.
func (t *teller) lose(u *engine.Unit, n int) error {
	if n == 0 {
		return nil
	}
	left := u.Full() - u.Hits - n
	t.befalls(u, Destroyed, left <= 0 && !u.Gone())
	return t.Apply(engine.Effect{Kind: engine.DoLoss, Unit: u.ID, N: n, Left: u.Spread(left)})
}

// charge tells a charge when it is declared, and adds the reaction when that comes.
func (t *teller) charge(c *engine.Charge) {
	if c == nil {
		return
	}
	u, target := t.Unit(c.Unit), t.Unit(c.Target)
	old, running := t.ChargeBy(c.Unit)
	if !t.seat.Sees(u) || !t.seat.Sees(target) {
		return
	}
	if c.Stage == engine.Declared && (!running || old.Target != c.Target) || running && old.Target != c.Target {
		t.add(Event{Kind: Charged, Side: u.Side, Units: []Actor{actor(u)}, Foes: []Actor{actor(target)}})
	} else if running && c.Reaction != old.Reaction {
		for i := len(t.events) - 1; i >= 0; i-- {
			if e := &t.events[i]; e.Kind == Charged && e.Units[0].ID == c.Unit {
				e.Reaction = c.Reaction
				return
			}
		}
	}
}

// above tells what happens above the level of the unit.
func (t *teller) above(r *engine.Payload) {
	switch {
	case r.General != nil:
		g := r.General
		if old, _ := t.General(g.ID); g.Fate != "" && g.Fate != old.Fate && t.inSight(g.Side, g.Brigade) {
			t.add(Event{Kind: GeneralFell, Side: g.Side, Name: text.Clean(g.Name), Outcome: g.Fate})
		}
	case r.Brigade != nil:
		b := r.Brigade
		if old := t.Brigade(b.ID); old.ID != 0 && old.Spirit != b.Spirit && t.inSight(b.Side, b.ID) {
			t.add(Event{Kind: CommandChanged, Side: b.Side, Name: text.Clean(b.Name), Spirit: b.Spirit})
		}
	case r.Army != nil:
		old := t.Armies[t.ArmyIndex(r.Army.Side)]
		if old.Spirit != r.Army.Spirit {
			t.add(Event{Kind: ArmyChanged, Side: old.Side, Spirit: r.Army.Spirit})
		}
		if r.Army.Conceded && !old.Conceded {
			t.add(Event{Kind: Conceded, Side: old.Side})
		}
	case r.Objective != nil && r.Objective.Holder != "" && !slices.Contains(t.Objectives, *r.Objective):
		t.add(Event{Kind: Claimed, Side: r.Objective.Holder, Name: text.Clean(r.Objective.Name)})
	}
}

func (t *teller) inSight(side engine.Side, command engine.BrigadeID) bool {
	if t.seat.Knows(side) || command == 0 {
		return true
	}
	for u := range t.Units() {
		if t.seat.Sees(u) && t.Under(u, command) {
			return true
		}
	}
	return false
}
