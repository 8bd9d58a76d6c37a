package entry

import (
	"errors"
	"math"
	"reflect"
	"strings"
	"testing"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/luck"
	"s7tui/internal/rulebook"
)

type (
	ids    = []forces.UnitID
	facts  = []rulebook.Fact
	params = map[engine.Key]engine.Value
)

func TestParse(t *testing.T) {
	four := rulebook.Span{Given: true, Length: 4}
	for line, want := range map[string]engine.Command{
		"  FIRE 101 201 4 ":       {Units: ids{101}, Target: 201, Span: four},
		"fire 87th legere Short":  {Units: ids{102}, Target: 201, Span: rulebook.Span{Given: true, Band: rulebook.Short}},
		"fire 101+87th huss 4":    {Units: ids{101, 102}, Target: 202, Span: four},
		"fire 101 201 canister 4": {Units: ids{101}, Target: 201, Span: four, Facts: facts{"canister"}},
		"fire wheatley 201 4":     {Units: ids{101, 102}, Group: true, Target: 201, Span: four},
		`fire "flank" 201 4" flank moved=HALF force`: {
			Units: ids{104}, Target: 201, Span: rulebook.Span{Given: true, Length: 10.16}, Facts: facts{"flank"},
			Params: params{"moved": {Word: "half"}}, Force: true,
		},
		"fire 101 201 4 behind=202:2+203:4,5": {
			Units: ids{101}, Target: 201, Span: four,
			Params: params{"behind": {Placed: []forces.Placed{{Unit: 202, At: 2}, {Unit: 203, At: 4.5}}}},
		},
		"morale 101 roll=3,5 card=7h,K value=2 roll=1": {Units: ids{101}, Luck: luck.Luck{
			Dice: []int{3, 5, 1}, Cards: []luck.Card{{Rank: 7, Suit: 2}, {Rank: 13}}, Values: []int{2},
		}},
		"morale All":                   {All: true},
		"morale french":                {Units: ids{201, 202, 203, 204}, Group: true},
		"morale leval":                 {Units: ids{201, 202}, Group: true},
		"morale french/reserve":        {Units: ids{203}, Group: true},
		`morale "Leval / 1st"`:         {Units: ids{201}, Group: true},
		`morale king's+"2/87th foot"`:  {Units: ids{103, 102}},
		"form 101 March_Column":        {Units: ids{101}, Word: "march-column"},
		"form 103 square":              {Units: ids{103}, Word: "square"},
		"move 101 turn":                {Units: ids{101}, Params: params{"turn": {Bare: true}}},
		"move 101 back turn=-22,5°":    {Units: ids{101}, Word: "back", Params: params{"turn": {Number: -22.5}}},
		"move 101 commander":           {Units: ids{101}, Params: params{"commander": {Bare: true}}, Facts: facts{"commander"}},
		"melee 201 flank":              {Units: ids{201}, Facts: facts{"flank"}},
		`melee 201 "flank"`:            {Units: ids{201}, Target: 104},
		"loss 101 0":                   {Units: ids{101}},
		"abort 101 moved=2½":           {Units: ids{101}, Params: params{"moved": {Number: 2.5}}},
		`order lev Hold to="The Wood"`: {Brigade: 3, Word: "hold", Params: params{"to": {Text: "The Wood"}}},
		"order french hold":            {Side: "French", Word: "hold"},
		"order 101+102 hold":           {Units: ids{101, 102}, Word: "hold"},
		"attach grah 101":              {General: 11, Units: ids{101}},
		"attach 21 201":                {General: 21, Units: ids{201}},
		"join 101 foot":                {Units: ids{101}, Target: 102},
		"bid fr Qs":                    {Side: "French", Card: luck.Card{Rank: 12, Suit: 1}},
		"claim ridge british":          {Text: "Barrosa Ridge", Side: "British"},
		"note 'Tis  a=b \x1b force":    {Text: "'Tis  a=b ␛ force"},
		`note "Hold fast"`:             {Text: "Hold fast"},
		`note "Hold" or "die"`:         {Text: `"Hold" or "die"`},
	} {
		want.Verb = rulebook.Verb(strings.ToLower(strings.Fields(line)[0]))
		if got, err := Parse(testContext(), line); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s\n got %+v, %v\nwant %+v", line, got, err, want)
		}
	}
}

func TestDistances(t *testing.T) {
	for _, c := range []struct {
		typed, unit string
		want        float64
	}{
		{"4.5", "cm", 4.5}, {"4,5", "cm", 4.5}, {"4½", "cm", 4.5}, {"¾", "in", 0.75}, {".5", "cm", 0.5},
		{"4CM", "cm", 4}, {`4"`, "in", 4}, {`4½"`, "cm", 11.43}, {"2in", "cm", 5.08}, {"12.7cm", "in", 5},
	} {
		if got, err := length(word{raw: c.typed}, c.unit); err != nil || math.Abs(float64(got)-c.want) > 1e-9 {
			t.Errorf("%s in %s = %v, %v; want %v", c.typed, c.unit, got, err, c.want)
		}
	}
	for _, typed := range []string{"-1", "NaN", "inf", "1e3", "0x10", "4..5", "4.5½", "4km", "cm", strings.Repeat("9", 400)} {
		if got, err := length(word{raw: typed}, "cm"); err == nil {
			t.Errorf("%s was read as %v", typed, got)
		}
	}
}

func TestMistakes(t *testing.T) {
	for line, want := range map[string]string{
		"fier 101":                      `no entry starts with "fier"; did you mean "fire"?`,
		"udno":                          `did you mean "undo"?`,
		"fire 999 201 4":                "there is no unit 999",
		"fire 99999999999999999999999":  "there is no unit 999",
		"fire foot 201 4":               `"foot" could be 101 1/28th Foot or 102 2/87th Foot`,
		"fire wheat 201 4":              "could be british/wheatley or 105 Wheatley's Guns",
		"fire reserve 201 4":            "could be british/reserve or french/reserve",
		"fire 101 legre 4":              `did you mean "Légère"?`,
		"fire 101 102 4":                "102 2/87th Foot is on the same side as 101",
		"fire 101 201+202 4":            "only one fits here",
		"fire 101+wheatley 201 4":       "101 1/28th Foot is named twice",
		"fire 101+ 102":                 "no unit beside it",
		`fire "king's 201 4`:            "never closed",
		"fire 101 201 shrot":            `did you mean "short"?`,
		"fire 101 201 -4":               "below 0",
		"fire 101 201 4 flnak":          `did you mean "flank"?`,
		"fire 101 201 4 ball canister":  "ball or canister",
		"fire 101 201 4 moved":          "moved needs a value",
		"fire 101 201 4 movd=half":      `did you mean "moved"?`,
		"fire 101 201 4 moved=hlaf":     `did you mean "half"?`,
		"fire 101 201 4 behind=202":     "not a unit and its distance",
		"melee 101 canister":            `no enemy unit is called "canister"`,
		"melee 101 999":                 "there is no unit 999",
		"move 101 forwrd":               `did you mean "forward"?`,
		"move 101 comander":             `did you mean "commander"?`,
		"move 101 turn turn=5":          "turn is given twice",
		"move 101 commander=yes":        "takes no value",
		"form 101 sqare":                `did you mean "square"?`,
		"loss 101 -1":                   "not a whole number",
		"loss 101 1.5":                  "not a whole number",
		"loss 101 99999999999999999999": "past the limit",
		"join 101 201":                  "not on the same side",
		"join 101 101":                  "named twice",
		"attach 12 101":                 "there is no general 12",
		"bid french 14":                 "not a card",
		"morale 101 roll=3, 5":          "comma with nothing beside it",
		"morale 101 value=100":          "from 0 to 99",
		"morale \x1b[2J":                `"␛[2J"`,

		"morale 101 roll=1" + strings.Repeat(",1", mostLuck): "limit of 400",
		"note " + strings.Repeat("é", MaxLine-4):             "limit of 1000 characters",
	} {
		_, err := Parse(testContext(), line)
		if err == nil || !strings.Contains(err.Error(), want) || errors.As(err, new(*Incomplete)) {
			t.Errorf("%.50s: got %v, want %s", line, err, want)
		}
	}
	if _, err := Parse(testContext(), "note "+strings.Repeat("é", MaxLine-5)); err != nil {
		t.Errorf("a line at the limit: %v", err)
	}
}

func TestIncomplete(t *testing.T) {
	for line, want := range map[string]engine.Kind{
		"":                      engine.KindWord,
		"fire":                  engine.KindUnits,
		"fire 101":              engine.KindTarget,
		"fire 101 201 roll=3,4": engine.KindSpan,
		"fire 101 201 4 moved=": engine.KindWord,
		"abort 101":             engine.KindLength,
		`note ""`:               engine.KindText,
	} {
		_, err := Parse(testContext(), line)
		if missing, ok := errors.AsType[*Incomplete](err); !ok || missing.Want.Kind != want {
			t.Errorf("%q: got %v, want a missing argument of kind %d", line, err, want)
		}
	}
	_, err := Parse(testContext(), "move")
	if want := "move is missing a unit or command; usage: move UNITS [DIRECTION] [turn[=N]] [commander]"; err.Error() != want {
		t.Errorf("got %q, want %q", err, want)
	}
}

// A player must get the same answers whether or not the enemy has something hidden.
func TestHiddenUnitsDoNotExist(t *testing.T) {
	with, setup := testContext(), testSetup()
	setup.Muster, setup.Brigades = setup.Muster[:len(setup.Muster)-1], setup.Brigades[:len(setup.Brigades)-1]
	without := Context{State: engine.NewState(setup, with.State.Book)}
	with.Seat, without.Seat = britishPlayer, britishPlayer
	for _, line := range []string{
		"fire 101 204 4", "fire 101 volt 4", "fire 101 voltigers 4", "fire 101 ", "fire 101 e", "fire 101 204",
		"order ambush hold", "order ambsh hold", "morale french", "fire 101 201 4 behind=204:2",
	} {
		got, gotErr := Parse(with, line)
		want, wantErr := Parse(without, line)
		if !reflect.DeepEqual(got, want) || wantErr != nil && (gotErr == nil || gotErr.Error() != wantErr.Error()) {
			t.Errorf("%s: got %+v, %v; want %+v, %v", line, got, gotErr, want, wantErr)
		}
		if got, want := Complete(with, line), Complete(without, line); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: offered %+v, want %+v", line, got, want)
		}
	}
}

func FuzzLine(f *testing.F) {
	for _, line := range []string{`fire "a+b"+101 201 4½" behind=2:“x”`, "note \xff", "move 101 =", "bid é =+:", `morale "`} {
		f.Add(line)
	}
	ctx := testContext()
	f.Fuzz(func(t *testing.T, line string) {
		if _, err := Parse(ctx, line); err != nil && strings.ContainsAny(err.Error(), "\x1b\n\a") {
			t.Errorf("a control character reached the error %q", err)
		}
		if c := Complete(ctx, line); c.Start < 0 || c.Start > len(line) {
			t.Errorf("completion starts at %d", c.Start)
		}
	})
}
