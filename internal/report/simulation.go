package report

import (
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strings"

	"s7tui/internal/engine/forces"
	"s7tui/internal/sim"
	"s7tui/internal/wording"
)

// Simulation is a run of the simulator set out as small charts, for a terminal or a page.
type Simulation struct {
	Title, Setting string
	Panels         []Panel
}

// Panel is one chart, with what is to be said of it.
type Panel struct {
	Title    string
	Heads    [2]string // of the rows' figures
	From, To string    // the ends of the axis, if it has one
	Rows     []Gauge
	Notes    []string
}

// Gauge is one row of a chart. Its places run from 0 to 1 along the axis.
type Gauge struct {
	Label       string
	Figures     [2]string
	Bar         bool // it is filled as far as At, and not only marked there
	At          float64
	Low, High   float64  // the thick part
	Least, Most float64  // the thin part
	Cross       *float64 // the real figure
	Zero        *float64 // where there is no change
}

// NewSimulation sets a summary out.
func NewSimulation(s *sim.Summary) *Simulation {
	out := &Simulation{Title: s.Scenario + " under " + variantName(s), Setting: runSetting(s)}
	if s.Generated {
		out.Title = fmt.Sprintf("Generated battles (%s) under %s", s.Scenario, variantName(s))
	}
	if s.Games == 0 {
		return out
	}
	out.Panels = []Panel{winsPanel(s), lossesPanel(s), lengthPanel(s)}
	if s.Against != nil {
		out.Panels = append(out.Panels, changesPanel(s))
	}
	out.Panels = append(out.Panels, Panel{Notes: conduct(s)})
	return out
}

// Write writes it as a page that needs no other file.
func (s *Simulation) Write(w io.Writer) error {
	return render(w, "simulation", "Simulation: "+s.Title, nil, s)
}

func variantName(s *sim.Summary) string {
	var options []string
	for _, id := range slices.Sorted(maps.Keys(s.Options)) {
		options = append(options, fmt.Sprint(id, "=", s.Options[id]))
	}
	if options == nil {
		return s.RulesName
	}
	return s.RulesName + " with " + wording.And(options)
}

func battles(n int) string { return wording.Plural(n, "battle") }

func runSetting(s *sim.Summary) string {
	if s.Games == 0 {
		return "It was stopped before any battle had ended."
	}
	setting := fmt.Sprintf("%s, with seeds %d to %d.", battles(s.Games), s.Seed, s.Seed+uint64(s.Games-1))
	if s.Games == 1 {
		setting = fmt.Sprintf("One battle, with seed %d.", s.Seed)
	}
	if s.Games < s.Asked {
		setting = fmt.Sprintf("Stopped short of %d: %s", s.Asked, strings.ToLower(setting))
	}
	a, b := s.Sides[0], s.Sides[1]
	switch {
	case s.SkillWins != nil:
		return fmt.Sprintf("%s The sides take turns to be %s and %s.", setting, s.Skills[a], s.Skills[b])
	case s.Skills[a] == s.Skills[b]:
		return fmt.Sprintf("%s Both sides' skill is %s.", setting, s.Skills[a])
	}
	return fmt.Sprintf("%s The %s skill is %s, and the %s is %s.", setting, a, s.Skills[a], b, s.Skills[b])
}

func winsPanel(s *sim.Summary) Panel {
	p := Panel{Title: "Wins", Heads: [2]string{"share", "95% interval"}}
	add := func(label string, r sim.Rate) {
		p.Rows = append(p.Rows, Gauge{
			Label: label, Bar: true, At: r.Percent / 100, Low: r.Low / 100, High: r.High / 100,
			Figures: [2]string{fmt.Sprintf("%.0f%%", r.Percent), fmt.Sprintf("%.0f to %.0f", r.Low, r.High)},
		})
	}
	for _, side := range s.Sides {
		add(string(side), s.WinRates[side])
	}
	add("Drawn", sim.RateOf(s.Draws, s.Games))
	for _, side := range s.Sides {
		if rate, swapped := s.SkillRates[s.Skills[side]]; swapped {
			add("As "+string(s.Skills[side]), rate)
		}
	}
	// A fair battle gives each side half of the games that are not drawn.
	a, b := s.Sides[0], s.Sides[1]
	switch share := sim.RateOf(s.Wins[a], s.Games-s.Draws); {
	case s.SkillWins != nil || s.Draws == s.Games:
	case share.Low > 50:
		p.Notes = []string{fmt.Sprintf("The %s side wins more often than chance would explain.", a)}
	case share.High < 50:
		p.Notes = []string{fmt.Sprintf("The %s side wins more often than chance would explain.", b)}
	default:
		p.Notes = []string{"Chance could explain any difference between the sides' wins."}
	}
	return p
}

func lossesPanel(s *sim.Summary) Panel {
	top := 10.0
	for side, spread := range s.Losses {
		top = max(top, spread.Max, s.History[side].Percent)
	}
	top = 10 * math.Ceil(top/10)
	p := Panel{Title: "Losses, in percent of men", Heads: [2]string{"median", "middle 80%"}, From: "0", To: fmt.Sprintf("%.0f%%", top)}
	labels := map[forces.Side]string{sim.Winner: "Winner", sim.Loser: "Loser", s.Sides[0]: string(s.Sides[0]), s.Sides[1]: string(s.Sides[1])}
	for _, side := range []forces.Side{s.Sides[0], s.Sides[1], sim.Winner, sim.Loser} {
		l, has := s.Losses[side]
		if !has {
			continue
		}
		row := Gauge{
			Label: labels[side], At: l.Median / top, Low: l.P10 / top, High: l.P90 / top, Least: l.Min / top, Most: l.Max / top,
			Figures: [2]string{fmt.Sprintf("%.0f%%", l.Median), fmt.Sprintf("%.0f to %.0f", l.P10, l.P90)},
		}
		if history, known := s.History[side]; known {
			row.Cross, p.Notes = new(history.Percent/top), append(p.Notes, historyNote(side, history, s.Games))
		}
		p.Rows = append(p.Rows, row)
	}
	return p
}

func historyNote(side forces.Side, h sim.RealLosses, games int) string {
	place := map[sim.Fall]string{
		sim.BelowAll: "That is outside the simulated losses: every battle here cost more",
		sim.AboveAll: "That is outside the simulated losses: every battle here cost less",
		sim.Low:      fmt.Sprintf("That is outside the middle 80%%: only %d of %s cost less", h.Lighter, battles(games)),
		sim.High:     fmt.Sprintf("That is outside the middle 80%%: only %d of %s cost more", games-h.Lighter, battles(games)),
		sim.Within:   fmt.Sprintf("That is more than in %d of %s", h.Lighter, battles(games)),
	}[h.Falls]
	return fmt.Sprintf("× The real %s loss was %.0f%% (%s). %s.", side, h.Percent, h.Source, place)
}

// lengthRows is the most bars that the chart of length has.
const lengthRows = 5

func lengthPanel(s *sim.Summary) Panel {
	p := Panel{Title: "Length", Heads: [2]string{"share", "battles"}}
	shortest, longest := int(s.Turns.Min), int(s.Turns.Max)
	step := (longest-shortest)/lengthRows + 1
	for last := longest; last >= shortest; last -= step {
		first, n := max(last-step+1, shortest), 0
		for turns := first; turns <= last; turns++ {
			n += s.Lengths[turns]
		}
		label, share := wording.Plural(last, "turn"), float64(n)/float64(s.Games)
		if first < last {
			label = fmt.Sprintf("%d-%d turns", first, last)
		}
		p.Rows = append(p.Rows, Gauge{Label: label, Bar: true, At: share, Figures: [2]string{fmt.Sprintf("%.0f%%", 100*share), fmt.Sprint(n)}})
	}
	slices.Reverse(p.Rows)
	note := fmt.Sprintf("Allow %s: the median is %g, and nine battles in ten take no longer. An army broke or gave up in %s, within the limit of %d turns.",
		wording.Plural(int(math.Ceil(s.Turns.P90)), "turn"), s.Turns.Median, battles(s.Early), s.TurnLimit)
	if s.NoOwnLimit {
		note += " That limit is ours, since the scenario sets none."
	}
	p.Notes = []string{note}
	return p
}

func changesPanel(s *sim.Summary) Panel {
	p := Panel{Title: "The change", Heads: [2]string{"means", "change (95% interval)"}}
	var found []string
	add := func(label, unit string, c sim.Change) {
		reach := max(math.Abs(c.Low), math.Abs(c.High), math.Abs(c.By), 0.1)
		place := func(x float64) float64 { return 0.5 + x/reach/2 }
		p.Rows = append(p.Rows, Gauge{
			Label: label, At: place(c.By), Low: place(c.Low), High: place(c.High), Zero: new(0.5),
			Figures: [2]string{fmt.Sprintf("%.1f → %.1f%s", c.From, c.To, unit), fmt.Sprintf("%+.1f (%+.1f to %+.1f)", c.By, c.Low, c.High)},
		})
		if c.Real {
			found = append(found, label)
		}
	}
	for _, side := range s.Sides {
		add(string(side)+" wins", "%", s.Changes.Wins[side])
	}
	add("Draws", "%", s.Changes.Draws)
	for _, side := range s.Sides {
		add(string(side)+" losses", "%", s.Changes.Losses[side])
	}
	add("Turns", " ", s.Changes.Turns)
	finding := "Chance could explain every difference."
	switch {
	case s.Games < sim.FewestToCompare:
		finding = fmt.Sprintf("It takes at least %d battles to tell a change from chance.", sim.FewestToCompare)
	case found != nil:
		finding = fmt.Sprintf("These changed by more than chance would explain: %s.", strings.Join(found, ", "))
	}
	p.Notes = []string{fmt.Sprintf("The same seeds were fought again under %s. The upright line is no change. %s", variantName(s.Against), finding)}
	return p
}

// conduct says how cleanly the opponent played.
func conduct(s *sim.Summary) (notes []string) {
	for one, lead := s, "Of"; one != nil; one, lead = one.Against, "In the battles fought again, of" {
		note := fmt.Sprintf("%s the opponent's %d entries, %d were refused and %d warned about. %s stalled.",
			lead, one.Entries, one.Refused, one.Warned, battles(one.Stalled))
		if len(one.Troubled) > 0 {
			note += fmt.Sprintf(" Seeds to look at: %s.", strings.Trim(fmt.Sprint(one.Troubled), "[]"))
		}
		notes = append(notes, note)
	}
	return notes
}

// X is a place along the axis, in the units of the page's drawing.
func (Gauge) X(place float64) float64 { return math.Round(50+2900*place) / 10 }
