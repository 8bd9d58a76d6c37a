package formula

import (
	"errors"
	"math"
	"testing"
)

func names(p Path) (Meaning[int], error) {
	switch p.Name {
	case "n":
		return Meaning[int]{Kind: Number, Read: func(n, member int) Value { return Of(n + member) }}, nil
	case "arm":
		return Meaning[int]{Kind: Word, Choices: []string{"light-horse", "foot"}, Read: func(int, int) Value { return Value{Word: "light-horse"} }}, nil
	case "group":
		return Meaning[int]{Kind: Group, Members: func(int) []int { return []int{1, 2, 3} }}, nil
	}
	return Meaning[int]{}, errors.New("unknown")
}

func TestValues(t *testing.T) {
	for source, want := range map[string]float64{
		"1 + 2 * n": 15, "n / 2": 3.5, "n % 4": 3, "-n": -7, "min(n, 2, 9) + max(0, -1)": 2, "floor(n / 2) + ceil(n / 2) + round(n / 2)": 11,
		"n > 3 ? 1 : 2": 1, "(n > 3) + (n > 9)": 1, "not (n == 7) or n in [1, 7]": 1, "arm == 'Light Horse'": 1, "arm not in ['foot']": 1,
		"sum(group, .n)": 27, "count(group) + count(group, .n > 8)": 5, "any(group, .n == 8) and not all(group, .n == 8)": 1,
	} {
		p, fault := Compile(source, Number, names)
		if fault != nil {
			t.Errorf("%s: %v", source, fault)
		} else if got, err := p.Run(7); err != nil || got.N != want {
			t.Errorf("%s: got %v, %v, want %v", source, got, err, want)
		}
	}
}

func TestWhatExprCouldDoButARuleMayNot(t *testing.T) {
	for _, source := range []string{"1..1000000", "repeat('a', 9)", "let x = 1; x", "2 ** 99", "now()", "$env", "{a: 1}", "map(group, 1)", "arm matches 'a'", "n?.a.b", "nil"} {
		if _, fault := Compile(source, Any, names); fault == nil {
			t.Errorf("%s compiles", source)
		}
	}
}

func TestWords(t *testing.T) {
	g := Glossary{"general": "led by a general"}
	for _, c := range [][2]string{
		{g.Amount("-max(0, unit.hits - unit.stamina)"), "minus (the higher of 0 and the unit's hits less the unit's stamina)"},
		{g.Amount("(a + b) * 2"), "(a plus b) times 2"},
		{g.Condition("unit.general and not (a > 1 or b == 'c')"), "the unit is led by a general and a is at most 1 and b is not c"},
		{g.Condition("a > 1 and not (b > 1 and unit.has_moved)"), "a is over 1 and (b is at most 1 or the unit has not moved)"},
		{g.Sentence("{unit} takes {hit}"), "[the unit] takes [hit]"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func FuzzCompile(f *testing.F) {
	f.Add("sum(group, .n > 1 ? .n : 0) / n")
	f.Add("arm in ['foot'] and plural(n, 'hit') != ''")
	f.Fuzz(func(t *testing.T, source string) {
		Glossary{}.Amount(source)
		Glossary{}.Condition(source)
		p, fault := Compile(source, Any, names)
		if fault != nil {
			return
		}
		if v, err := p.Run(0); err == nil && math.Abs(v.N) > Largest {
			t.Errorf("%s comes to %v", source, v)
		}
	})
}
