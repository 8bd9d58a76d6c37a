package newgame

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"s7tui/internal/engine/forces"
	"s7tui/internal/solo"
	"s7tui/internal/solo/tactics"
	"s7tui/internal/text"
	"s7tui/internal/wording"
)

// skills gives each army's skill. One that names its side wins over one for every side, in whichever order they come.
func (s Settings) skills(setup *forces.Setup, plans []solo.Plan) ([]tactics.Skill, error) {
	switch {
	case len(s.Skills) > 0 && len(s.Solo) == 0:
		return nil, errors.New("a skill is for the solo opponent: give it a side with --solo SIDE")
	case len(s.Skills) > 0 && setup.Field == nil:
		return nil, errors.New("the solo opponent has a skill only on a field: add --field screen or --field table")
	}
	var sides []forces.Side
	for _, army := range setup.Armies {
		sides = append(sides, army.Side)
	}
	skills, usual := make([]tactics.Skill, len(sides)), tactics.Skill("")
	for _, written := range s.Skills {
		cut := strings.LastIndex(written, "=")
		side, skill := written[:max(cut, 0)], tactics.Skill(text.Fold(written[cut+1:]))
		i := slices.IndexFunc(sides, func(s forces.Side) bool { return text.Fold(string(s)) == text.Fold(side) })
		switch {
		case !slices.Contains(tactics.Skills, skill):
			return nil, fmt.Errorf("the skill must be %s, not %q%s", wording.Or(tactics.Skills), written[cut+1:], text.Suggest(string(skill), tactics.Skills))
		case cut < 0 && usual != "" && usual != skill:
			return nil, fmt.Errorf("say which side is to be %s and which %s, as in --skill %s=%s", usual, skill, sides[0], usual)
		case cut < 0:
			usual = skill
		case i < 0:
			return nil, fmt.Errorf("a skill can be given to %s, not %q%s", wording.Or(sides), side, text.Suggest(side, sides))
		case plans[i] == "":
			return nil, fmt.Errorf("the solo opponent does not command the %s side, so that side has no skill", sides[i])
		default:
			skills[i] = skill
		}
	}
	for i := range skills {
		switch {
		case skills[i] != "":
		case plans[i] != "" && usual != "":
			skills[i] = usual
		default:
			skills[i] = tactics.Normal
		}
	}
	return skills, nil
}
