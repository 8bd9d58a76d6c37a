package entry

import (
	"reflect"
	"testing"

	"s7tui/internal/engine"
)

func TestOtherSpellingsMeanTheSame(t *testing.T) {
	ctx := testContext()
	ctx.State.Book.Procedure("move").Params = append(ctx.State.Book.Procedure("move").Params,
		engine.Arg{Name: "form", Kind: engine.KindWord, Choices: engine.Fixed("mass")})
	ctx.State.Book.Procedure("order").Args[1].Choices = engine.Fixed("charge", "charge-if-charged", "square", "square-if-charged")
	for other, usual := range map[string]string{
		"Assault 101 201":                  "melee 101 201",
		"move 101 backwards commander":     "move 101 back commander",
		"fire 101 201 4 cm flank":          "fire 101 201 4cm flank",
		"move 101 wheel=30":                "move 101 turn=30",
		"move 101 form=battalion-mass":     "move 101 form=mass",
		"fire 101 201 effective flank":     "fire 101 201 short flank",
		"fire 101 201 maximum rear":        "fire 101 201 long flank",
		"form 101 March Column force":      "form 101 march-column force",
		"order 101 charge if charged":      "order 101 charge-if-charged",
		"order 101 form square":            "order 101 square",
		"order 101 form square if charged": "order 101 square-if-charged",
	} {
		got, err := Parse(ctx, other)
		want, wantErr := Parse(ctx, usual)
		if err != nil || wantErr != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s\n got %+v, %v\nwant %+v, %v", other, got, err, want, wantErr)
		}
	}
}

func TestASynonymNeverStandsForANameOrAWordNotOnOffer(t *testing.T) {
	setup := testSetup()
	setup.Muster = append(setup.Muster, unit(107, "British", 1, "Longford Militia"))
	ctx := Context{State: engine.NewState(setup, testBook())}
	for _, line := range []string{"loss maximum 1", "move 101 sideways", "unformed 101"} {
		if got, err := Parse(ctx, line); err == nil {
			t.Errorf("%s was read as %+v", line, got)
		}
	}
}
