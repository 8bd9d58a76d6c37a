package entry

import (
	"fmt"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/rulebook"
	"s7tui/internal/wording"
)

// facts lists the ammunition and circumstances that the rule set declares for the verb.
func (p *parser) facts() (list []*rulebook.Item[rulebook.Fact]) {
	if p.command.Verb == shooting {
		for _, ammunition := range p.State.Rules.Ammunition {
			list = append(list, &ammunition.Item)
		}
	}
	for _, circumstance := range p.State.Rules.Circumstances {
		if slices.Contains(circumstance.Verbs, p.command.Verb) {
			list = append(list, &circumstance.Item)
		}
	}
	return list
}

// clash returns the ammunition already named, if a fact is ammunition too.
func (p *parser) clash(fact rulebook.Fact) rulebook.Fact {
	all := p.State.Rules.Ammunition
	for _, have := range p.command.Facts {
		if have != fact && rulebook.Find(all, have) != nil && rulebook.Find(all, fact) != nil {
			return have
		}
	}
	return ""
}

// keywords lists the bare words that mean something after the arguments.
func (p *parser) keywords() []string {
	return slices.Concat(wording.Strings(rulebook.Keys(p.facts())), p.denials(), paramNames(p.procedure.Params), []string{force})
}

// denial goes before a circumstance that the plan is not to supply.
const denial = "no-"

func (p *parser) denials() (list []string) {
	for _, fact := range p.facts() {
		if p.measured() && rulebook.Find(p.State.Rules.Ammunition, fact.ID) == nil {
			list = append(list, denial+string(fact.ID))
		}
	}
	return list
}

func paramNames(params []engine.Arg) []string {
	names := make([]string, len(params))
	for i, param := range params {
		names[i] = string(param.Name)
	}
	return names
}

func findParam(params []engine.Arg, key word) (engine.Arg, bool) {
	names := paramNames(params)
	if name, ok := spelledOut(key, names); ok {
		return params[slices.Index(names, name)], true
	}
	return engine.Arg{}, false
}

func standsAlone(param engine.Arg) bool { return param.Optional || param.Kind == engine.KindFlag }

func (p *parser) takeKeyword(w word) error {
	c := &p.command
	fact, isFact := spelledOut(w, rulebook.Keys(p.facts()))
	param, isParam := findParam(p.procedure.Params, w)
	if isFact {
		if other := p.clash(fact); other != "" {
			return fmt.Errorf("guns fire one kind of ammunition at a time: %s or %s", other, fact)
		}
		if !c.Says(fact) {
			c.Facts = append(c.Facts, fact)
		}
	}
	denied, isDenial := spelledOut(w, p.denials())
	switch {
	case isParam && standsAlone(param):
		if c.Has(param.Name) {
			return givenTwice(param)
		}
		setParam(c, param.Name, engine.Value{Bare: true})
	case isFact:
	case isDenial:
		c.Denied = append(c.Denied, rulebook.Fact(denied[len(denial):]))
	case isParam:
		return fmt.Errorf("%s needs a value, as in %s=%s", param.Name, param.Name, placeholder(param))
	default:
		c.Force = true
	}
	return nil
}

func givenTwice(param engine.Arg) error { return fmt.Errorf("%s is given twice", param.Name) }

func (p *parser) takePair(w word) error {
	key, value, _ := w.pair()
	all := slices.Concat(p.procedure.Params, luckParams)
	param, known := findParam(all, key)
	_, own := findParam(p.procedure.Params, key)
	switch {
	case !known:
		return misfitf(key, paramNames(all), "%s has no parameter %s", p.command.Verb, key)
	case param.Kind == engine.KindFlag:
		return fmt.Errorf("%s takes no value: type it alone", param.Name)
	case p.command.Has(param.Name):
		return givenTwice(param)
	case value.text() == "":
		return &Incomplete{Want: param, Param: true, Of: p.procedure}
	case !own:
		return addLuck(p.State.Rules, &p.command.Luck, param, value)
	}
	v, err := p.value(param, value)
	if err != nil {
		return fmt.Errorf("%s: %w", param.Name, err)
	}
	setParam(&p.command, param.Name, v)
	return nil
}

// takeUnnamed reads "move 107 4" as dist=4, once nothing else is needed.
func (p *parser) takeUnnamed(w word) bool {
	for _, param := range p.procedure.Params {
		if !param.Unnamed || p.command.Has(param.Name) || p.missing() != nil {
			continue
		}
		if v, err := p.value(param, w); err == nil {
			setParam(&p.command, param.Name, v)
			return true
		}
	}
	return false
}
