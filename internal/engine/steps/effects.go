package steps

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/speech"
	"s7tui/internal/engine/verdict"
	"s7tui/internal/formula"
	"s7tui/internal/rulebook"
)

// effect is one change that a step makes.
type effect struct {
	owner  string // whom it is made to
	amount *expr
	make   func(s *scene, h engine.Holder, v formula.Value)
	owes   rulebook.Verb
	reads
}

var unitOwners = []string{"unit", "target", "units", "supporters", "foes"}

func (sc scope) effects(at Place, rule *rulebook.Step) (effects []effect) {
	if rule.Shuffle != "" {
		bag := sc.bag(at.in("shuffle"), rule.Shuffle)
		effects = append(effects, effect{owner: "side", make: func(s *scene, _ engine.Holder, _ formula.Value) { shuffle(s.d, bag.ID) }})
	}
	for _, list := range []struct {
		key   string
		pairs []*rulebook.Pair
		kind  formula.Kind
		build func(Place, *effect, string)
	}{
		{"deal", rule.Deal, formula.Number, sc.dealing},
		{"add", rule.Add, formula.Number, sc.moving(false)},
		{"set", rule.Set, formula.Number, sc.moving(true)},
		{"become", rule.Become, formula.Truth, sc.turning(true)},
		{"clear", rule.Clear, formula.Truth, sc.turning(false)},
		{"retire", rule.Retire, formula.Number, sc.retiring},
		{"owe", rule.Owe, formula.Truth, sc.owing},
	} {
		for _, p := range list.pairs {
			at := at.in(list.key, p.ID)
			e := effect{amount: sc.expr(at, cmp.Or(p.Value, " "), list.kind)}
			owner, name, dotted := strings.Cut(p.ID, ".")
			if e.reads, e.owner = readsOf(e.amount), owner; !dotted {
				e.owner, name = "", owner
			}
			list.build(at, &e, name)
			e.subject |= map[string]subject{"target": ofTarget, "foes": ofTarget, "supporters": ofSupporters}[e.owner]
			effects = append(effects, e)
		}
	}
	if rule.First != "" && oneOf(sc.compiler, at.in("first"), "side", rule.First, "side", "enemy") {
		effects = append(effects, effect{owner: string(rule.First), make: func(s *scene, h engine.Holder, _ formula.Value) {
			s.d.SetFirst(h.Side)
			if rule.Say == "" {
				s.d.Say("The %s side goes first.", h.Side)
			}
		}})
	}
	if rule.Concede != "" && oneOf(sc.compiler, at.in("concede"), "side", rule.Concede, "side", "enemy") {
		effects = append(effects, effect{owner: string(rule.Concede), make: func(s *scene, h engine.Holder, _ formula.Value) {
			if !slices.ContainsFunc(s.Armies, func(army forces.Army) bool { return army.Conceded }) {
				verdict.Concede(s.d, h.Side)
			}
		}})
	}
	return effects
}

// ownedByUnits settles which units an effect is made to. Where that is left out, it is the one that its condition is about.
func (sc scope) ownedByUnits(at Place, e *effect, name string) {
	a := sc.action
	paired := a.ID == generic.VerbFire || a.ID == generic.VerbMelee || a.ID == generic.VerbCharge || a.Target != "" || a.Rides() || sc.both ||
		slices.ContainsFunc(a.steps, func(st *step) bool { return st.all.any(ofTarget) })
	switch condition := e.amount != nil && e.amount.Kind == formula.Truth; {
	case a.By != rulebook.OnUnit:
		if e.owner = cmp.Or(e.owner, "units"); e.owner != "units" && e.owner != "foes" {
			sc.fault(at, "an action taken by the %s has no %s; write units.%s", a.By, e.owner, name)
		}
	case e.owner != "":
		oneOf(sc.compiler, at, "unit", e.owner, unitOwners...)
	case condition && e.any(ofTarget) && !e.any(ofUnit):
		e.owner = "target"
	case !paired && !e.any(ofTarget), condition && e.any(ofUnit) && !e.any(ofTarget):
		e.owner = "unit"
	default:
		sc.fault(at, "say whose it is: unit.%s or target.%s", name, name)
	}
}

func (sc scope) dealing(at Place, e *effect, name string) {
	bag := sc.bag(at, rulebook.BagID(name))
	e.owner = cmp.Or(e.owner, "side")
	oneOf(sc.compiler, at, "side", e.owner, "side", "enemy")
	if bag.Commands > 0 {
		sc.fault(at, "a bag with cards for commands is drawn from, not dealt")
	}
	e.make = func(s *scene, h engine.Holder, v formula.Value) { s.deal(bag, h, v.Whole()) }
}

func (sc scope) moving(absolute bool) func(Place, *effect, string) {
	return func(at Place, e *effect, name string) {
		t := sc.track(rulebook.TrackID(name))
		switch {
		case t == nil:
			oneOf(sc.compiler, at, "track", name, append(keys(sc.tracks), "losses", "strength")...)
			sc.ownedByUnits(at, e, name)
			e.make = func(s *scene, h engine.Holder, v formula.Value) {
				u, n := s.Unit(h.Unit), v.Whole()
				if absolute {
					n -= map[bool]int{true: u.Losses(), false: u.Strength()}[name == "losses"]
				}
				lose(s.d, u, map[bool]int{true: n, false: -n}[name == "losses"])
			}
			return
		case t.On == rulebook.OnUnit:
			sc.ownedByUnits(at, e, name)
		case t.On != rulebook.OnSide && t.On != rulebook.OnCommand: // which has been faulted
		case e.owner == "" || e.owner == string(t.On) || e.owner == "enemy" && t.On == rulebook.OnSide:
			e.owner = cmp.Or(e.owner, string(t.On))
		default:
			sc.fault(at, "%s is a track of the %s: write %s.%s", name, t.On, t.On, name)
		}
		e.make = func(s *scene, h engine.Holder, v formula.Value) { s.moveTrack(t, h, v.Whole(), absolute) }
	}
}

func lose(d *engine.Draft, u *forces.Unit, n int) {
	switch {
	case n > 0:
		d.Tell(u, "%d loses %s.", u.ID, d.Rules.Points(min(n, u.Strength()))).Weigh(speech.Notable)
		generic.Casualties(d, u.ID, n)
	case n < 0 && u.Losses() > 0:
		n = min(-n, u.Losses())
		d.Lose(u.ID, -n)
		d.Tell(u, "%d gets %s back.", u.ID, d.Rules.Points(n)).Weigh(speech.Notable)
	}
}

func (s *scene) moveTrack(t *track, h engine.Holder, n int, absolute bool) {
	if !s.HasTrack(t.Track, h) || n == 0 && !absolute {
		return
	}
	before := s.Track(t.ID, h)
	after, change := s.Clamp(t.Track, h, before+n), s.d.AddToTrack
	if absolute {
		after, change = s.Clamp(t.Track, h, n), s.d.SetTrack
	}
	if after != before && !t.Quiet {
		name, only := nameOf(s.State, h), sideOf(s.State, h)
		if u := s.Unit(h.Unit); u != nil {
			name.Words = strconv.Itoa(int(u.ID))
		}
		if u := s.Unit(h.Unit); t.Open && !s.secret && (u == nil || !u.Concealed()) {
			only = ""
		}
		s.d.Confide(only, "", "%s: %s now %s.", name, formula.Spaced(t.Title()), t.Show(after))
	}
	change(t.ID, h, n)
}

func (sc scope) turning(on bool) func(Place, *effect, string) {
	return func(at Place, e *effect, name string) {
		choices := slices.Concat(conditions, keys(sc.rules.States))
		if on {
			choices = append(choices, keys(sc.rules.Formations)...)
		} else {
			choices = slices.DeleteFunc(choices, func(state string) bool { return state == "steady" || state == "destroyed" })
		}
		oneOf(sc.compiler, at, "state", name, choices...)
		sc.ownedByUnits(at, e, name)
		own := e.owner == "unit" && !sc.both || e.owner == "units" && sc.action.By != rulebook.OnUnit
		e.make = func(s *scene, h engine.Holder, v formula.Value) {
			// Being shaken by somebody else does not bring a fleeing unit back.
			if u := s.Unit(h.Unit); v.Holds() && (own || name != "shaken" || u.Morale != rulebook.Routed) {
				setState(s, u, name, on)
			}
		}
	}
}

// setState puts a unit in a state or a formation, or takes it out, and says so if that is a change.
func setState(s *scene, u *forces.Unit, name string, on bool) {
	d := s.d
	switch state := rulebook.Find(d.Rules.States, rulebook.Fact(name)); {
	case slices.Contains(rulebook.Morales, rulebook.Morale(name)):
		setMorale(s, u, rulebook.Morale(name), on)
	case name == "disordered" && on:
		if !u.Disordered {
			d.Tell(u, "%d is %s.", u.ID, d.Rules.Words.Disordered).Weigh(speech.Notable)
		}
		generic.Disorder(d, u.ID)
	case name == "disordered" && u.Disordered:
		d.SetDisordered(u.ID, false)
		d.Tell(u, "%d is in good order.", u.ID)
	case name == "destroyed" && on && !u.Gone():
		d.Tell(u, "%d is destroyed: take it off the table.", u.ID).Weigh(speech.Grave)
		generic.Remove(d, u.ID)
	case name == "destroyed" && !on && u.Removed:
		d.SetRemoved(u.ID, false)
	case name == "hidden" && !on:
		generic.Reveal(d, u.ID)
	case name == "hidden" && !u.Hidden && !d.InCharge(u.ID):
		d.SetHidden(u.ID, true)
		d.Tell(u, "%s is hidden.", u)
	case state != nil && slices.Contains(u.Markers, state.ID) != on:
		d.SetMarker(u.ID, state.ID, on)
		only := u.Side
		if state.Open && !u.Concealed() {
			only = ""
		}
		if on {
			d.Confide(only, "", "%d is %s.", u.ID, state.Title()).Weigh(speech.Notable)
		} else {
			d.Confide(only, "", "%d is no longer %s.", u.ID, state.Title())
		}
	case state == nil && u.Formation != rulebook.Formation(name) && slices.Contains(d.Rules.Troop(u.Type).Formations, rulebook.Formation(name)):
		generic.Reshape(d, u, rulebook.Formation(name))
	}
}

func setMorale(s *scene, u *forces.Unit, morale rulebook.Morale, on bool) {
	d := s.d
	if !on && u.Morale != morale {
		return
	}
	if !on {
		morale = rulebook.Steady
	}
	if u.Morale == rulebook.Routed && morale == rulebook.Steady && s.set.heldIn(s.set.scene(d, engine.OfUnit(u.ID)), "shaken") {
		morale = rulebook.Shaken
	}
	switch {
	case morale == u.Morale:
		return
	case morale == rulebook.Routed:
		d.Tell(u, "%d %s.", u.ID, generic.Flight(d, d.Rules.Troop(u.Type).Rout)).Weigh(speech.Grave)
		generic.Rout(d, u.ID)
		return
	case u.Morale == rulebook.Routed:
		d.Tell(u, "%d rallies, and is %s: halt it, facing the enemy.", u.ID, morale).Weigh(speech.Notable)
	default:
		d.Tell(u, "%d is %s.", u.ID, morale).Weigh(speech.Notable)
	}
	d.SetMorale(u.ID, morale)
}

func (sc scope) retiring(at Place, e *effect, name string) {
	e.owner = name
	sc.ownedByUnits(at, e, name)
	e.make = func(s *scene, h engine.Holder, v formula.Value) {
		if u := s.Unit(h.Unit); v.N > 0 && u.Morale != rulebook.Routed {
			s.d.Tell(u, "%d falls back %s.", u.ID, s.Rules.Length(rulebook.Distance(v.N))).Weigh(speech.Notable)
			generic.GiveGround(s.d, u.ID)
		}
	}
}

// holders lists those whom an effect is made to. Nothing more happens to a unit that has gone.
func (s *scene) holders(owner string) (holders []engine.Holder) {
	var ids []forces.UnitID
	switch owner {
	case "command":
		return slices.DeleteFunc([]engine.Holder{s.ownCommand()}, func(h engine.Holder) bool { return h == engine.WholeGame })
	case "side":
		return []engine.Holder{engine.OfSide(s.sideOf(0))}
	case "enemy":
		return []engine.Holder{engine.OfSide(s.sideOf(1))}
	case "unit":
		ids = append(ids, s.party(0).id)
	case "target":
		ids = append(ids, s.party(1).id)
	case "units":
		ids = s.fighters(0)
	case "foes":
		ids = s.fighters(1)
	case "supporters":
		ids = s.party(0).supporters
	}
	for _, id := range ids {
		if u := s.Unit(id); u != nil && !u.Gone() {
			holders = append(holders, engine.OfUnit(id))
		}
	}
	return holders
}

// affect makes a step's effects, each for both parties before the next, so that neither strikes first.
func (s *scene) affect(st *step) {
	for _, e := range st.effects {
		var amounts [2]formula.Value
		s.each(func() { amounts[s.me] = s.value(e.amount) })
		s.each(func() {
			for _, h := range s.holders(e.owner) {
				e.make(s, h, amounts[s.me])
			}
		})
	}
}

// each does something as each party that is taking the step in hand.
func (s *scene) each(do func()) {
	for me, taken := range s.taken {
		if s.me = me; taken {
			do()
		}
	}
	s.me = 0
}
