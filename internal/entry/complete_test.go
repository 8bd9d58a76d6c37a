package entry

import (
	"errors"
	"strings"
	"testing"

	"s7tui/internal/engine/forces"
)

func offered(c Completion) string {
	var texts []string
	for _, choice := range c.Choices {
		texts = append(texts, choice.Text)
	}
	return strings.Join(texts, " ")
}

func TestComplete(t *testing.T) {
	for _, c := range []struct {
		line   string // | marks where the word being completed starts
		needed bool
		want   string
	}{
		{"|f", true, "fire form"},
		{"|u", true, "undo"},
		{"fire |10", true, "101 102 103 104 105"},
		{"fire |WHEAT", true, "105 Wheatley"},
		{"fire |res", true, `"British / Reserve" "French / Reserve"`},
		{"fire 101+|", true, `102 103 104 105 Wheatley "British / Reserve"`},
		{"fire 101 |", true, "201 202 203 204"},
		{`fire 101 |"9e lég`, true, "201"},
		{"fire 101 201 |", true, "short long"},
		{"fire 101 201 4 |", false, "moved= behind= flank"},
		{"fire 101 201 4 ball moved=half |", false, "behind= flank"},
		{"fire 101 201 4 |f", false, "flank force"},
		{"fire 101 201 4 moved=|", true, "half full"},
		{"fire 101 201 4 behind=202:2+|203", true, "203:"},
		{"form 103 |", true, "line"},
		{"move 101 |", false, "forward back turn turn= commander"},
		{"abort 101 |", true, "moved="},
		{"morale |al", true, "all Leval"},
		{"attach |", true, "11 21"},
		{"attach victor |", true, "201 202 203 204"},
		{"claim |pine", true, `"The pine wood"`},
		{"claim pine |", true, "British French"},
		{"note some |f", false, ""},
		{"fire 999 |", false, ""},
	} {
		got := Complete(testContext(), strings.Replace(c.line, "|", "", 1))
		if offered(got) != c.want || got.Needed != c.needed || got.Start != strings.Index(c.line, "|") {
			t.Errorf("%s: got %q from %d, needed %t; want %q", c.line, offered(got), got.Start, got.Needed, c.want)
		}
	}
}

func TestEveryChoiceCanBeTyped(t *testing.T) {
	ctx := testContext()
	var follow func(line string, depth int)
	follow = func(line string, depth int) {
		c := Complete(ctx, line)
		for _, choice := range c.Choices {
			next := line[:c.Start] + choice.Text
			if next == "undo" || strings.HasSuffix(next, ":") {
				continue
			}
			if _, err := Parse(ctx, next); err != nil && !errors.As(err, new(*Incomplete)) {
				t.Errorf("%s: %v", next, err)
			}
			if !strings.HasSuffix(next, "=") {
				next += " "
			}
			if depth > 1 {
				follow(next, depth-1)
			}
		}
	}
	follow("", 5)
}

func TestOnlyAVisibleHandIsOffered(t *testing.T) {
	ctx := testContext()
	ctx.State.Pack[0] = ctx.State.HandOf("French") // the ace of spades
	for seat, want := range map[forces.Seat]string{forces.Referee: "As", britishPlayer: ""} {
		ctx.Seat = seat
		if got := offered(Complete(ctx, "bid french ")); got != want {
			t.Errorf("%+v was offered %q, want %q", seat, got, want)
		}
	}
}

func TestLongListsAreCut(t *testing.T) {
	c := Complete(largeContext(), "fire 101 202")
	if len(c.Choices) != 101 || c.Choices[0] != (Choice{Text: "202", Note: "2e Hussards, line", Unit: 202}) {
		t.Errorf("got %d choices, starting with %+v; want 202 and then 20200 to 20299", len(c.Choices), c.Choices[0])
	}
	if n := len(Complete(largeContext(), "fire ").Choices); n != MaxChoices {
		t.Errorf("got %d choices, want %d", n, MaxChoices)
	}
}
