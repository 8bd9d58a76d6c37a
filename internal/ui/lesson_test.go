package ui

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"s7tui/internal/engine/forces"
	"s7tui/internal/library"
	"s7tui/internal/ui/kit"
)

var (
	lessonStep = regexp.MustCompile(`Learn to play · (\d+) of`)
	toPress    = regexp.MustCompile(`┃ Press ([^·┃]*)`)
	keysByName = strings.NewReplacer("space", " ", "enter", "⏎", "esc", "⎋", " ", "")
)

func learner(t *testing.T, s kit.Size) driver {
	ownDataFolder(t)
	return launch(t, "", s).click("Learn to play").sees("Learn to play · 1 of")
}

func lessonSteps(t testing.TB) []library.LessonStep {
	_, steps, err := library.Lesson()
	if err != nil {
		t.Fatal(err)
	}
	return steps
}

// stepsDone reads the lesson's progress off its panel.
func (d driver) stepsDone() int {
	d.Helper()
	if at := lessonStep.FindStringSubmatch(d.text()); at != nil {
		n, _ := strconv.Atoi(at[1]) // it is all digits
		return n - 1
	}
	return len(lessonSteps(d.sees("end of the lesson")))
}

// obey presses what the screen says, and reports whether it said anything.
func (d driver) obey() bool {
	said := toPress.FindStringSubmatch(d.text())
	if said != nil {
		d.press(keysByName.Replace(said[1]))
	}
	return said != nil
}

func (d driver) finishLesson() driver {
	d.Helper()
	for tries := 0; d.obey(); tries++ {
		if tries == 60 {
			d.Fatalf("the lesson leads nowhere:\n%s", d.text())
		}
	}
	return d.sees("end of the lesson", "Turn 2")
}

func TestTheLessonByWhatTheScreenSays(t *testing.T) {
	atBothSizes(t, func(t *testing.T, s kit.Size) {
		d := learner(t, s)
		for i, step := range lessonSteps(t) {
			d.reads(step.Say)
			if d.lacks("Out of phase").obey(); d.stepsDone() != i+1 {
				t.Fatalf("step %d was not done by its keys:\n%s", i+1, d.text())
			}
		}
		var story string
		for n := range d.game.Entries() {
			story += d.game.Entry(forces.Referee, n+1).Text
		}
		for _, told := range []string{"forms square", "12 cm forward", "SP lost", "201 Ligne passes", "101 Fusiliers beats 202"} {
			if !strings.Contains(story, told) {
				t.Errorf("the lesson's words rely on %q, but the game went: %s", told, story)
			}
		}
		if d.sees("Turn 2", "play on"); len(library.Saved()) != 0 {
			t.Fatal("the lesson saved a game")
		}
		if d.press("p").lacks("Learn to play").sees("saved"); len(library.Saved()) != 1 {
			t.Fatal("playing on saved no game")
		}
	})
}

func TestTheLessonForgivesASlipAtEveryStep(t *testing.T) {
	for _, slip := range []string{"u", "uuu", "U", "⎋102l1⏎", "⎋n", "f", "9", "⏎", "S", "+", "L", "/Ⓕ"} {
		t.Run(slip, func(t *testing.T) {
			d := learner(t, small)
			for step := range lessonSteps(t) {
				d.press(slip)
				for tries := 0; d.stepsDone() <= step; tries++ {
					if !d.obey() || tries == 20 {
						t.Fatalf("stuck at step %d:\n%s", step+1, d.text())
					}
				}
			}
			d.finishLesson()
		})
	}
}

func TestLeavingTheLesson(t *testing.T) {
	if d := learner(t, small).press("202 q").sees("Welcome").lacks("Resume"); d.done {
		t.Fatal("leaving the lesson quit the program")
	}
}
