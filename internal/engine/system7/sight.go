package system7

import (
	"fmt"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/onfield"
	"s7tui/internal/engine/speech"
	"s7tui/internal/engine/survey"
	"s7tui/internal/rulebook"
)

const (
	keyFrom  engine.Key = "from"
	keyTo    engine.Key = "to"
	keyRange engine.Key = "range"
	keyOver  engine.Key = "over"
	keyAt    engine.Key = "at"
	keyLevel engine.Key = "level"
	keyWidth engine.Key = "width"
)

func sight() *engine.Procedure {
	return &engine.Procedure{
		Verb: onfield.VerbSight, Summary: "Rule on a line of sight", Query: true, Do: ruleOnSight,
		Params: []engine.Arg{
			{Name: keyFrom, Kind: engine.KindNumber, Needed: true, Help: "the viewer's ground level, in contours"},
			{Name: keyTo, Kind: engine.KindNumber, Needed: true, Help: "the target's ground level"},
			{Name: keyRange, Kind: engine.KindLength, Needed: true, Help: "the distance between them"},
			{Name: keyOver, Kind: engine.KindWord, Needed: true, Help: "what is in the way", Choices: screens},
			{Name: keyAt, Kind: engine.KindLength, Needed: true, Help: "its distance from the viewer"},
			{Name: keyLevel, Kind: engine.KindNumber, Help: "its ground level, if not 0"},
			{Name: keyWidth, Kind: engine.KindLength, Help: "the width of a gap"},
		},
	}
}

func screens(s *engine.State, _ *forces.Unit) (choices []engine.Choice) {
	for _, t := range s.Rules.Terrains {
		if t.Sight != "" {
			choices = append(choices, engine.Choice{Word: engine.Word(t.ID)})
		}
	}
	return choices
}

func ruleOnSight(d *engine.Draft, c engine.Command) {
	thing := rulebook.Find(d.Rules.Terrains, rulebook.Terrain(c.Params[keyOver].Word))
	p := speech.Profile{
		From: c.Params[keyFrom].Number, To: c.Params[keyTo].Number, Level: c.Params[keyLevel].Number, Height: thing.Height,
		Range: c.Params[keyRange].Distance(), At: c.Params[keyAt].Distance(), Over: thing.Title(),
	}
	if p.Range == 0 || p.At.Over(p.Range) {
		d.Reject("the %s must lie between the two: at= is measured from the viewer, and cannot be more than range=", thing.Title())
		return
	}
	seen, why := true, thing.Text
	switch thing.Sight {
	case rulebook.ScreenHeight, rulebook.ScreenGround:
		seen, why = overTheTop(p)
		if thing.Sight == rulebook.ScreenHeight && !d.Enabled(optionSeeOver) {
			seen, why = false, "With see_over off, woods and buildings always block."
		}
	case rulebook.ScreenTroops:
		seen, why = survey.OverTroops(p) // 10 H
	case rulebook.ScreenGap:
		least, width := d.Rules.Number(numberGapWidth).Distance(), c.Params[keyWidth].Distance()
		if !c.Has(keyWidth) {
			d.Reject("say how wide the gap is, as in width=2")
		}
		seen = !least.Over(width)
		why = fmt.Sprintf("The gap is %s, and must be at least %s (a house measure).", d.Rules.Length(width), d.Rules.Length(least))
	}
	outcome := onfield.SightBlocked
	if seen {
		outcome = onfield.SightClear
	}
	d.Conclude(outcome)
	d.Say("Sight is %s (%s). %s", outcome, thing.Cite(), why)
	if shadow := d.Rules.Number(numberBallShadow); seen && p.From > p.To {
		p.Shadow = shadow.Distance()
		d.Say("Ball fired from here spares whatever is within %s behind the target (%s).", d.Rules.Length(p.Shadow), shadow.Cite())
	}
	p.Visible = seen
	d.Sketch(p)
}

// overTheTop is 10 C–E: the straight line between the two ground levels must pass above the obstacle.
func overTheTop(p speech.Profile) (bool, string) {
	return survey.OverTheTop(p), fmt.Sprintf("The line passes the %s at level %.3g, and its top is at %g.", p.Over, survey.LevelAt(p), p.Level+p.Height)
}
