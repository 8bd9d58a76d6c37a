package roster

import (
	"path/filepath"
	"slices"
)

// Copy is the scenario cut loose from its file, to be changed or saved elsewhere.
func (s *Scenario) Copy() *Scenario {
	c := *s
	c.source = nil
	c.Sides, c.Objectives = slices.Clone(s.Sides), slices.Clone(s.Objectives)
	c.Generals, c.Units = slices.Clone(s.Generals), slices.Clone(s.Units)
	if name := s.RulesName(); s.Rules != "" && (name != s.Rules || filepath.Base(name) != name || filepath.Ext(name) != "") {
		if path, err := filepath.Abs(name); err == nil {
			c.Rules = path
		}
	}
	return &c
}
