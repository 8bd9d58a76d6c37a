package web

import (
	"html/template"
	"slices"

	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/luck"
	"s7tui/internal/game"
	"s7tui/internal/svgmap"
	"s7tui/internal/view"
)

const (
	resultsShown    = 8
	entriesSearched = 200 // for those that concern one command
)

// pageData is all that a page says. It is made from a seat's view and entries, and nothing else.
type pageData struct {
	Title, Whose string
	Turn, Phase  string
	Guidance     string
	Owed         []view.Owed
	Hand         []handCard
	Own, Enemy   []group
	Objectives   []forces.Objective
	Results      []result      // newest first
	Map, Legend  template.HTML // "" in a game with no field
}

type handCard struct {
	luck.Card
	Activations int
}

// group is an army or a command, with the units directly under it.
type group struct {
	Name, Notes string
	Cards       []card
}

type result struct {
	Turn  int
	Text  string
	Heads bool // it is the first shown of its turn
}

func pageDataOf(v *view.View, head view.Node, recent []game.LogEntry) pageData {
	s := pageData{Title: v.Title, Whose: string(head.Side), Turn: v.TurnOf(), Objectives: v.Objectives()}
	if head.Brigade != 0 {
		s.Whose += " · " + v.Brigade(head.Brigade).Name
	}
	for _, c := range v.Hand(head.Side) {
		s.Hand = append(s.Hand, handCard{c, v.Activations(c)})
	}
	mine := s.addCards(v, head)
	if v.Field() != nil {
		drawer := svgmap.New(v)
		s.Map = drawer.Screen("Map of the field", v.Scene(), mine)
		s.Legend = drawer.Legend()
	}
	for _, o := range v.Owed() {
		if mine[o.Unit] || mine[o.Other] || o.Unit == 0 {
			s.Owed = append(s.Owed, o)
		}
	}
	s.notePhase(v, head.Side)
	for _, e := range slices.Backward(recent) {
		concerns := head.Brigade == 0 || len(e.Units) == 0 || slices.ContainsFunc(e.Units, func(id forces.UnitID) bool { return mine[id] })
		if concerns && e.Text != "" && len(s.Results) < resultsShown {
			heads := s.Results == nil || s.Results[len(s.Results)-1].Turn != e.Turn
			s.Results = append(s.Results, result{e.Turn, e.Text, heads})
		}
	}
	return s
}

// addCards fills in the cards under head and those of the enemy. It returns their units, with true for the former.
func (s *pageData) addCards(v *view.View, head view.Node) map[forces.UnitID]bool {
	mine := map[forces.UnitID]bool{}
	under := false
	for _, node := range v.Tree() {
		if node.Depth <= head.Depth {
			under = node == head
		}
		groups := &s.Own
		if node.Side != head.Side {
			groups = &s.Enemy
		} else if !under {
			continue
		}
		u, isUnit := v.Unit(node.Unit)
		if !isUnit {
			*groups = append(*groups, groupOf(v, node))
			continue
		}
		last := &(*groups)[len(*groups)-1]
		last.Cards = append(last.Cards, cardOf(v, u))
		mine[u.ID] = under
	}
	return mine
}

// notePhase names the phase, and adds what it waits for from the side.
func (s *pageData) notePhase(v *view.View, side forces.Side) {
	for _, phase := range v.Checklist() {
		if phase.Progress != view.Current {
			continue
		}
		s.Phase, s.Guidance = phase.Label, phase.Text
		owed := v.Owed()
		for _, step := range phase.Items {
			if step.Side == side && !slices.ContainsFunc(owed, func(o view.Owed) bool { return o.Step == step }) {
				s.Owed = append(s.Owed, view.Owed{Due: true, Step: step})
			}
		}
	}
}

func groupOf(v *view.View, node view.Node) group {
	if node.Brigade == 0 {
		return group{Name: string(node.Side), Notes: v.Army(node.Side).Notes()}
	}
	b := v.Brigade(node.Brigade)
	return group{Name: b.Path, Notes: b.Notes()}
}
