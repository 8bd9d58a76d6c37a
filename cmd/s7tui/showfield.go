package main

import (
	"s7tui/internal/engine/forces"
	"s7tui/internal/field"
	"s7tui/internal/rulebook"
	"s7tui/internal/view"
)

// ground is the field in show --json. Like all that is here, it is in the rule set's unit of distance.
type ground struct {
	Mode    forces.FieldMode           `json:"mode"`
	Unit    string                     `json:"unit"`
	Width   float64                    `json:"width"`
	Depth   float64                    `json:"depth"`
	Square  float64                    `json:"square"`
	Edges   map[forces.Side]field.Edge `json:"edges"`
	Terrain []terrain                  `json:"terrain"`
}

type terrain struct {
	Name  string           `json:"name"`
	Kind  rulebook.Terrain `json:"kind"`
	Look  rulebook.Look    `json:"look,omitempty"`
	Level float64          `json:"level,omitempty"`
	Area  [][2]float64     `json:"area,omitempty"`
	Line  [][2]float64     `json:"line,omitempty"`
}

// place adds nothing to a general or an objective that has none.
type place struct {
	At     *[2]float64 `json:"at,omitempty"`
	Square string      `json:"square,omitempty"`
}

type general struct {
	view.General
	place
}

type objective struct {
	forces.Objective
	place
}

func groundOf(v *view.View) *ground {
	f := v.Field()
	if f == nil {
		return nil
	}
	g := &ground{
		Mode: f.Mode, Unit: v.Rules.Words.Distance, Width: f.Width.Units(), Depth: f.Depth.Units(), Square: f.Square.Units(),
		Edges: map[forces.Side]field.Edge{}, Terrain: []terrain{},
	}
	for i, army := range v.Armies() {
		g.Edges[army.Side] = f.Edges[i]
	}
	for _, t := range f.Terrain {
		piece := terrain{Name: t.Name, Kind: t.ID, Look: t.Look, Level: t.Level}
		points := &piece.Line
		if t.Shape.IsArea() {
			points = &piece.Area
		}
		for _, p := range t.Shape.Points() {
			*points = append(*points, p.Units())
		}
		g.Terrain = append(g.Terrain, piece)
	}
	return g
}

func placeOf(v *view.View, at field.Point) place {
	return place{new(at.Units()), v.Field().SquareOf(at)}
}

func generalsOf(v *view.View) []general {
	generals := []general{}
	for _, g := range v.Generals() {
		next := general{General: g}
		if at, ok := v.Post(g.ID); ok {
			next.place = placeOf(v, at)
		}
		generals = append(generals, next)
	}
	return generals
}

func objectivesOf(v *view.View) []objective {
	objectives := []objective{}
	for _, o := range v.Objectives() {
		next := objective{Objective: o}
		if at, ok := v.Site(o.Name); ok {
			next.place = placeOf(v, at)
		}
		objectives = append(objectives, next)
	}
	return objectives
}
