package library

import (
	"s7tui/internal/engine/forces"
	"s7tui/internal/roster"
	"s7tui/internal/roster/ground"
	"s7tui/internal/rulebook"
	"s7tui/internal/rules"
)

// OptionFog is the one option that every game has.
const OptionFog rulebook.OptionID = "fog"

// withFog gives a rule set the one option that every game has.
func withFog(r *rulebook.Rules) *rulebook.Rules {
	if r != nil && rulebook.Find(r.Options, OptionFog) == nil {
		label := "Fog of war: a side's view hides the enemy's secrets"
		r.Options = append(r.Options, &rulebook.Option{
			Item:   rulebook.Item[rulebook.OptionID]{ID: OptionFog, Label: label, Origin: rulebook.Origin{Source: rulebook.House}},
			Values: []string{"true", "false"},
		})
	}
	return r
}

// LoadRules reads a rule set by its name or its path.
func LoadRules(name string) (*rulebook.Rules, error) {
	r, err := rules.Load(name, Books())
	return withFog(r), err
}

// Muster raises a scenario's armies under the named rule set, or its own.
func Muster(scenario *roster.Scenario, name string) (forces.Setup, []string, error) {
	return MusterOn(scenario, name, "")
}

// MusterOn also sets them out on a field, unless the mode is empty.
func MusterOn(scenario *roster.Scenario, name string, mode forces.FieldMode) (forces.Setup, []string, error) {
	own, err := LoadRules(scenario.RulesName())
	chosen := own
	if err == nil && name != "" && name != scenario.RulesName() {
		chosen, err = LoadRules(name)
	}
	if err != nil {
		return forces.Setup{}, nil, err
	}
	return MusterUnder(scenario, chosen, own, mode)
}

// MusterUnder is MusterOn with the rule sets already loaded: the one to play under, and the scenario's own.
func MusterUnder(scenario *roster.Scenario, chosen, own *rulebook.Rules, mode forces.FieldMode) (forces.Setup, []string, error) {
	setup, warnings, err := scenario.Muster(chosen, own)
	if err != nil || mode == "" {
		return setup, warnings, err
	}
	remarks, err := ground.Lay(&setup, scenario, own, mode)
	return setup, append(warnings, remarks.Warnings()...), err
}
