package ui

import (
	"fmt"

	"s7tui/internal/game"
)

// odds sets out each outcome's chance, and the mean where the outcomes are numbers. With no room for a chart of
// its own, each outcome carries a small bar.
func (p *prompt) odds(f game.Forecast, w int, roomy bool) []string {
	if len(f.Outcomes) == 0 {
		return nil
	}
	if len(f.Outcomes) == 1 && !f.Estimate {
		return p.field("Odds", f.Outcomes[0].Label+", for certain", w, p.plain)
	}
	const mostBars, barCells, chartWidth = 7, 20, 72
	var pieces, bars []string
	widest, likeliest := 0, 0.0
	for _, o := range f.Outcomes {
		widest, likeliest = max(widest, width(o.Label)), max(likeliest, o.P)
	}
	for _, o := range f.Outcomes {
		if f.Estimate {
			o.Fraction = "" // which would make a guess look exact
		}
		name, column := p.strong(o.Label), []rune("▁▂▃▄▅▆▇█")[int(7*o.P/likeliest)]
		pieces = append(pieces, p.accent(string(column))+" "+name+" "+p.plain(percent(o.P))+onlyIf(!f.Estimate, " "+p.faint(o.Fraction)))
		bars = append(bars, fit(name, widest+1)+p.bar(o.P, barCells, p.accent)+p.plain(fmt.Sprintf(" %4s  ", percent(o.P)))+p.faint(o.Fraction))
	}
	if f.Mean != nil && len(f.Outcomes) > 1 {
		average := p.plain(fmt.Sprintf("mean %.1f", *f.Mean))
		pieces = append(pieces, average)
		bars[len(bars)-1] += p.faint(" · ") + average
	}
	lead := p.label("Odds")
	if f.Estimate {
		lead = p.label("Estimate")
	}
	if roomy && len(f.Outcomes) <= mostBars && w >= chartWidth {
		return led(lead, bars)
	}
	return led(lead, flow(pieces, "  ", w-labelWidth))
}

// percent never rounds a chance to none or to a certainty.
func percent(p float64) string {
	switch {
	case p > 0 && p < 0.005:
		return "<1%"
	case p < 1 && p >= 0.995:
		return ">99%"
	}
	return fmt.Sprintf("%.0f%%", 100*p)
}
