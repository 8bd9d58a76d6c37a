package game

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/engine/bertonian"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/luck"
	"s7tui/internal/engine/onfield"
	"s7tui/internal/entry"
	"s7tui/internal/journal"
	"s7tui/internal/library"
	"s7tui/internal/solo"
	"s7tui/internal/text"
	"s7tui/internal/wording"
)

// The seats that are not a side's.
const (
	RefereeSeat = "referee"
	TableSeat   = "table"
)

// Seat finds a seat by name: a side's, the table that both share, or the referee's.
func (g *Game) Seat(name string) (forces.Seat, error) {
	player := forces.Seat{Player: true, NoFog: g.state.Option(library.OptionFog) == "false"}
	var names []string
	for _, army := range g.state.Armies {
		names = append(names, string(army.Side))
		if text.Fold(name) == text.Fold(string(army.Side)) {
			player.Side = army.Side
			return player, nil
		}
	}
	switch strings.ToLower(name) {
	case RefereeSeat:
		return forces.Referee, nil
	case TableSeat:
		return player, nil
	}
	names = append(names, TableSeat, RefereeSeat)
	return player, fmt.Errorf("there is no seat %q, only %s%s", name, wording.And(names), text.Suggest(name, names))
}

// seatOf is the seat at which a record was made.
func (g *Game) seatOf(by *journal.Author) forces.Seat {
	if by == nil {
		return forces.Referee
	}
	return forces.Seat{Side: by.Side, Player: true, NoFog: g.state.Option(library.OptionFog) == "false"}
}

// fogged reports whether there is anything on the table that the seat may not know.
func fogged(seat forces.Seat) bool { return seat.Player && !seat.NoFog }

// parse reads a line, and refuses what is not the seat's to enter. That comes before any rule, since a rule's
// refusal might tell a secret.
func (g *Game) parse(seat forces.Seat, line string) (engine.Command, error) {
	c, err := entry.Parse(g.context(seat), line)
	if lacking, ok := errors.AsType[*Incomplete](err); ok {
		c = lacking.SoFar
	} else if err != nil {
		return c, err
	}
	c.By = seat
	if c.Verb == Solo {
		g.tuning.Refresh()
	}
	if refusal := g.permit(c); refusal != nil {
		return c, refusal
	}
	return c, err
}

func (g *Game) permit(c engine.Command) error {
	p, seat := g.state.Book.Procedure(c.Verb), c.By
	switch {
	case !seat.Player || p == nil:
		return nil
	case c.Force:
		return errors.New("only the referee may force an entry")
	case p.Ruling:
		return fmt.Errorf("only the referee may %s", p.Verb)
	}
	for _, side := range g.owners(p, c) {
		if !seat.Commands(side) && (!g.state.Automated(side) || p.Secrecy != 0) {
			return fmt.Errorf("that is the %s side's to enter, and this is the %s seat", side, seat.Side)
		}
		if g.keptByOpponent(p, side) {
			return fmt.Errorf("the solo opponent makes the %s side's entries itself", side)
		}
	}
	if side := g.privateTo(p, c); side != "" {
		return fmt.Errorf("that is secret: enter it from the %s seat", side)
	}
	return cmp.Or(onfield.Unfair(g.state, c), solo.TooLate(g.state, c))
}

// keptByOpponent reports whether no player may make an entry for a side, since the opponent has no figures to be moved
// for it. A player still ends its go, so that he can fire first.
func (g *Game) keptByOpponent(p *engine.Procedure, side forces.Side) bool {
	return g.state.Field.NoFigures() && g.state.Automated(side) && !p.Query && p.Verb != bertonian.VerbDone
}

// owners lists the sides that an entry acts for.
func (g *Game) owners(p *engine.Procedure, c engine.Command) []forces.Side {
	sides := []forces.Side{c.Side}
	if p.Owner != nil {
		sides[0] = p.Owner(g.state)
	}
	general, _ := g.state.General(c.General)
	sides = append(sides, general.Side, g.state.Brigade(c.Brigade).Side)
	for _, id := range c.Units {
		sides = append(sides, g.state.Unit(id).Side)
	}
	return slices.DeleteFunc(sides, func(side forces.Side) bool { return side == "" })
}

// privateTo is the side whose own seat an entry at the shared table needs, or "".
func (g *Game) privateTo(p *engine.Procedure, c engine.Command) forces.Side {
	secret := p.Secrecy == engine.InFog && fogged(c.By) || p.Secrecy == engine.InHand && g.state.Dice == forces.AutoDice
	if owners := g.owners(p, c); secret && c.By.Player && c.By.Side == "" && len(owners) > 0 {
		return owners[0]
	}
	return ""
}

// NeedsSeat names the side whose own seat a line needs, when it is begun at the shared table. Otherwise it is "".
func (g *Game) NeedsSeat(seat forces.Seat, line string) forces.Side {
	c, _ := g.parse(seat, line)
	if p := g.state.Book.Procedure(c.Verb); p != nil {
		return g.privateTo(p, c)
	}
	return ""
}

// mayStep refuses a player any undo or redo but of his own seat's entry, and any undo that would let him act on
// what the entry showed him.
func (g *Game) mayStep(seat forces.Seat, kind journal.Kind, m made) error {
	switch {
	case !seat.Player:
		return nil
	case m.Record == nil || !m.openTo(seat):
		return fmt.Errorf("there is nothing of this seat's to %s; the referee can %s any entry", kind, kind)
	case kind == journal.Undo && (!m.Luck.Empty() || slices.ContainsFunc(m.Effects, g.reveals)):
		return errors.New("that entry rolled dice or revealed something, so only the referee can undo it")
	case kind == journal.Undo && slices.ContainsFunc(m.Effects, g.showsOpponentsMove):
		return errors.New("that entry showed the solo opponent's moves, so only the referee can undo it")
	}
	return nil
}

// showsOpponentsMove reports whether an effect is a move of the opponent's, in a game without figures.
func (g *Game) showsOpponentsMove(e engine.Effect) bool {
	u := g.state.Unit(e.Unit)
	return g.state.Field.NoFigures() && u != nil && g.state.Automated(u.Side) &&
		(e.Kind == engine.DoPlace || e.Kind == engine.DoFormation || e.Kind == engine.DoCharge && e.Charge != nil)
}

func (g *Game) reveals(e engine.Effect) bool {
	//exhaustive:enforce
	switch e.Kind {
	case engine.DoPosition:
		return true
	case engine.DoHide:
		return !e.On
	case engine.DoArrival:
		return e.N == 0
	case engine.DoCards:
		return luck.Place(e.N) != luck.Committed
	case engine.DoKeep:
		return g.state.Book.Memory(e.Name).Shows(e)
	case engine.DoLoss, engine.DoFormation, engine.DoDisorder, engine.DoMorale, engine.DoRemove, engine.DoOrder, engine.DoMarker,
		engine.DoStamp, engine.DoMuster, engine.DoOwe, engine.DoCharge, engine.DoGeneral, engine.DoBrigade, engine.DoArmy,
		engine.DoObjective, engine.DoClock, engine.DoWeather, engine.DoFirst, engine.DoRules, engine.DoTrack, engine.DoPlace:
	}
	return false
}
