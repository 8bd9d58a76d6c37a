package plan

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"s7tui/internal/engine/forces"
	"s7tui/internal/field"
	"s7tui/internal/rulebook"
	"s7tui/internal/ui/kit"
	"s7tui/internal/wording"
)

// caption says what is under the cursor, or else what is selected, since the map may have the screen to itself.
func (p *Pane) caption() []string {
	if at, ok := p.Cursor(); ok {
		return p.aboutPlace(at)
	}
	u, ok := p.View.Unit(p.single())
	if n := len(p.subject.Acting); n > 1 {
		return []string{p.Strong(wording.Plural(n, "unit"))}
	}
	if !ok {
		return []string{p.Strong(p.Title(p.subject.Row))}
	}
	parts := []string{p.SideStyle(u.Side)(strconv.Itoa(int(u.ID))) + " " + p.Strong(u.Name)}
	if u.Standing == nil {
		return append(parts, p.Plain("not on the table"))
	}
	state := string(u.Formation)
	if u.Secrets != nil {
		state += fmt.Sprintf(" %d/%d", u.Strength, u.Full)
	}
	parts = append(parts, p.Plain(state))
	for _, trouble := range p.View.Troubles(u) {
		parts = append(parts, p.Warn(trouble))
	}
	if r := p.selectedReach(); r != nil {
		parts = append(parts, p.enemies("shoots", r.Shoots), p.enemies("charges", r.Charges))
		if r.Move > 0 {
			parts = append(parts, p.Plain("moves "+p.distance(r.Move)))
		}
	}
	return slices.DeleteFunc(append(parts, p.Plain(u.Square)), func(part string) bool { return part == "" })
}

func (p *Pane) enemies(verb string, all []forces.Placed) string {
	const most = 3
	if len(all) == 0 {
		return ""
	}
	words := []string{verb}
	for _, enemy := range all[:min(len(all), most)] {
		words = append(words, strconv.Itoa(int(enemy.Unit)))
	}
	return p.Plain(strings.Join(words, " ") + kit.OnlyIf(len(all) > most, fmt.Sprintf(" +%d", len(all)-most)))
}

func (p *Pane) distance(l field.Length) string {
	return p.View.Rules.Length(rulebook.Distance(float64((l+5)/10) / 10))
}

func (p *Pane) aboutPlace(at field.Point) []string {
	f := p.View.Field()
	parts := []string{p.Strong(f.SquareOf(at)) + " " + p.Plain(at.String())}
	if u := p.look().Unit(p.single()); u != nil {
		parts = append(parts, p.Plain(fmt.Sprintf("%s from %d", p.distance(u.At.To(at)), u.ID)))
	}
	if id := p.UnderCursor(); id != 0 && p.look().Unit(id) != nil {
		parts = append(parts, p.Strong(p.UnitName(id)))
	}
	for _, t := range f.Terrain {
		if t.Shape.Has(at) || !t.Shape.IsArea() && float64(t.Shape.Nearest(at).To(at)) <= p.shown.Scale {
			parts = append(parts, p.Plain(t.Name))
		}
	}
	return parts
}
