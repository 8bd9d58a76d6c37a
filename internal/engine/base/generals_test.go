package base_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"s7tui/internal/engine/events"
	"s7tui/internal/enginetest"
)

var armies = enginetest.Units(
	"101 British men=600 command=Fifth", "102 British men=600 command=Eighth", "103 British men=600 command=Guards arrives=4",
	"104 British men=600 command=Guards arrives=4", "201 French men=600",
) + enginetest.Generals("1 British name=Picton command=Fifth rating=excellent", "2 British name=Kempt command=Eighth rating=good")

func leaders(b *enginetest.Battle) (names []string) {
	for _, g := range b.State.Generals {
		if g.Fate == "" {
			names = append(names, fmt.Sprint(g.Name, " ", g.Rating, " ", b.State.Brigade(g.Brigade).Name))
		}
	}
	return names
}

func TestWhoLeadsAfterAGeneralFalls(t *testing.T) {
	const kempt = "Kempt good Eighth"
	for lines, want := range map[string][]string{
		"general picton killed":                                             {kempt},
		"general picton captured; next turn":                                {kempt, "Picton's successor good Fifth"},
		"general picton wounded successor=Pack rating=poor":                 {kempt, "Pack poor Fifth"},
		"general picton killed; next turn; general 1 killed successor=Pack": {kempt, "Pack good Fifth"},
		"general picton killed successor=kempt":                             {"Kempt good Fifth", "Kempt's successor average Eighth"},
		"general picton killed successor=Pack; general picton unhurt":       {"Picton excellent Fifth", kempt},
		"general picton killed successor=2":                                 {"Kempt good Fifth", "Kempt's successor average Eighth"},
		"general picton killed successor=Kempt; general picton unhurt":      {"Picton excellent Fifth", kempt},
		"general picton killed successor=Kempt; general kempt wounded; next turn": {
			"Kempt's successor average Eighth", "Kempt's second successor average Fifth",
		},
		"general kempt unhurt rating=poor": {"Picton excellent Fifth", "Kempt poor Eighth"},
	} {
		for _, rules := range []string{"system7", "tracker"} {
			b := enginetest.New(t, rules, armies)
			b.Do(strings.Split(lines, "; ")...)
			if got := leaders(b); !slices.Equal(got, want) {
				t.Errorf("%s: %s left %q, want %q", rules, lines, got, want)
			}
		}
	}
}

func TestAGeneralsFateSettlesHisRollAndIsTold(t *testing.T) {
	b := enginetest.New(t, "system7", armies, "dice=table")
	b.Do("attach picton 101", "fire 201 101 4 loss=4", "morale 101 passed")
	b.Happens("general picton wounded", events.Event{Kind: events.GeneralFell, Side: "British", Name: "Picton", Outcome: "wounded"})
	if b.Owed() != nil {
		t.Errorf("%q is still owed", b.Owed())
	}
	b.Refused("general picton wounded", "wounded already")
	b.Refused("general kempt killed successor=Picton", "cannot take command")
	b.Refused("general kempt killed successor=101", "which 101 is not")
	b.Do("general picton wounded successor=Kempt")
	b.Refused("general 2 unhurt", "on the table already")
}

func TestAGeneralsNameStandsForHisCommandOnlyInAnOrder(t *testing.T) {
	b := enginetest.New(t, "system7", armies)
	if b.Do("order picton hold"); b.State.Brigades[0].Pending.Task != "hold" || b.State.Brigades[1].Pending.Task != "" {
		t.Errorf("the order went to %+v", b.State.Brigades)
	}
	for _, line := range []string{"remove picton", "risk picton", "set picton removed true"} {
		b.Refused(line, "general Picton wounded")
	}
}

func TestACommandArrivesByName(t *testing.T) {
	b := enginetest.New(t, "system7", armies)
	b.Happens("arrive guards", b.Befalls(events.Arrived, 103), b.Befalls(events.Arrived, 104))
}
