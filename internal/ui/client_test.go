package ui

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"s7tui/internal/engine/forces"
	"s7tui/internal/game"
)

const (
	patience     = 20 * time.Second
	addTheFaughs = `add British "The Faughs" men=500 command=Wheatley id=120`
)

// submit makes entries as another client would.
func submit(t testing.TB, owner *game.Owner, lines ...string) {
	t.Helper()
	for _, line := range lines {
		if _, err := owner.Submit(forces.Referee, line, game.AnyRevision, ""); err != nil {
			t.Errorf("%s: %v", line, err)
		}
	}
}

func (d driver) elsewhere(lines ...string) driver {
	d.Helper()
	submit(d.TB, d.client.owner, lines...)
	return d
}

// waitForWaking runs the command that the driver threw away.
func (d driver) waitForWaking() <-chan tea.Msg {
	d.client.waiting = false
	wait, woken := d.client.wait(), make(chan tea.Msg, 1)
	go func() { woken <- wait() }()
	return woken
}

func receive[T any](t *testing.T, from <-chan T) (got T) {
	t.Helper()
	select {
	case got = <-from:
	case <-time.After(patience):
		t.Fatal("nothing came")
	}
	return got
}

func eventually(t *testing.T, want string, in func() string) {
	t.Helper()
	for began := time.Now(); !strings.Contains(in(), want); time.Sleep(5 * time.Millisecond) {
		if time.Since(began) > patience {
			t.Fatalf("%q never showed in:\n%s", want, in())
		}
	}
}

// running is a model under Bubble Tea itself, with its last frame kept for the test to read.
type running struct {
	*guard
	program *tea.Program
	mu      sync.Mutex
	frame   string
}

func (r *running) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	_, cmd := r.guard.Update(msg)
	return r, cmd
}

func (r *running) View() string {
	frame := r.guard.View()
	r.mu.Lock()
	defer r.mu.Unlock()
	r.frame = frame
	return frame
}

func (r *running) text() string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return ansi.Strip(r.frame)
}

func (d driver) start(t *testing.T) *running {
	d.client.waiting = false // the driver threw that command away
	r := &running{guard: &guard{model: d.model, open: func() error { return nil }, quit: func() {}}}
	r.program = tea.NewProgram(r, tea.WithInput(nil), tea.WithOutput(io.Discard), tea.WithoutSignalHandler())
	ended := make(chan error, 1)
	go func() {
		_, err := r.program.Run()
		ended <- err
	}()
	t.Cleanup(func() {
		r.program.Quit()
		if err := receive(t, ended); err != nil || r.panic != nil {
			t.Errorf("the program ended with %v, %v", err, r.panic)
		}
	})
	return r
}

func page(t *testing.T, link string) string {
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, link, nil)
	if err != nil {
		t.Error(err)
		return ""
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Error(err)
		return ""
	}
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		t.Errorf("the page gave %s, %v", response.Status, err)
	}
	return string(body)
}

func TestSharingWakesTheScreenForEachEntryMadeElsewhere(t *testing.T) {
	d := play(t, theMill, large)
	r := d.start(t)
	eventually(t, "The mill", r.text)
	for _, words := range []string{"the bridge is down", "the ford is open"} {
		d.elsewhere("note " + words)
		eventually(t, words, r.text)
	}
}

func TestSharingAmongKeysPhonesAndOtherClients(t *testing.T) {
	const rounds, clients = 15, 2
	d := play(t, theMill, large)
	link, owner := d.press("P").link(), d.client.owner
	r := d.press("⎋").start(t)
	var all sync.WaitGroup
	repeat := func(work func(round int)) {
		all.Go(func() {
			for round := range rounds {
				work(round)
			}
		})
	}
	for c := range clients {
		repeat(func(round int) {
			submit(t, owner, fmt.Sprintf("note client %d round %d", c, round))
			page(t, link)
		})
	}
	repeat(func(int) { page(t, link) })
	repeat(func(round int) {
		for _, key := range fmt.Sprintf("↓w⎋:note key %d⏎", round) {
			r.program.Send(keyOf(key))
		}
	})
	all.Wait()
	eventually(t, fmt.Sprintf("#%d ", rounds*(clients+1)), r.text)
	submit(t, owner, addTheFaughs)
	eventually(t, "The Faughs", r.text)
	eventually(t, "The Faughs", func() string { return page(t, link) })
}

func TestSharingDoesNotWakeTheScreenForItsOwnEntry(t *testing.T) {
	d := play(t, theMill, small)
	woken := d.waitForWaking()
	if err := d.press("107l1⏎").entered("loss 107 1").close(); err != nil {
		t.Fatal(err)
	}
	if msg := receive(t, woken); msg != nil {
		t.Errorf("the screen was woken with %T", msg)
	}
}

func TestSharingEndsWithTheGameAndBeginsWithTheNext(t *testing.T) {
	d := atHome(t, small, nil).press("↓↓⏎⏎")
	woken := d.waitForWaking()
	if d.press("q"); d.client != nil || receive(t, woken) != nil {
		t.Fatal("the wait outlived the battle being watched")
	}
	d.press("↓↓⏎")
	wait := d.Update(keyOf('⏎'))
	d.elsewhere("note the bridge is down")
	if again := d.Update(wait()); again == nil {
		t.Error("the screen has stopped waiting")
	}
	d.sees("the bridge is down")
}

func TestPhonesStartInTheSameBurstOfKeysThatSavesTheGame(t *testing.T) {
	d := atHome(t, small, nil).press("↓↓⏎⏎")
	d.Update(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune("pP")})
	if !opens(t, d.link()) {
		t.Error("the link does not work")
	}
}

func TestALineBeingTypedFollowsAnEntryMadeElsewhere(t *testing.T) {
	d := play(t, theMill, large).press(":loss 120 1").sees("✗")
	d.elsewhere(addTheFaughs).lacks("✗").sees("> loss 120 1").press("⏎").entered("loss 120 1")
}

func TestTheCardsFollowAnEntryMadeElsewhere(t *testing.T) {
	play(t, theMill, large).press("107C").sees("cards 1–").elsewhere(addTheFaughs).sees("cards 1–", "The Faughs")
}

func TestAPlayerSeesNoSignOfASecretEntryMadeElsewhere(t *testing.T) {
	d := play(t, theMill, large).press("SFrench⏎⏎u")
	before := d.text()
	if after := d.elsewhere("note the British are bluffing").text(); after != before {
		t.Errorf("the screen went from\n%s\nto\n%s", before, after)
	}
}

func TestAnUndoMadeElsewhereIsSafeWhateverIsOpen(t *testing.T) {
	for _, seat := range []string{"", "SBritish⏎⏎"} {
		for _, keys := range []string{"", "⇥", "⇥⇥⇥", "⇥⇥⇥⏎", "H", "C", "/", "⏎", "w", "?", "Ⓡ", ":loss ↓↓↓↓"} {
			d := play(t, theMill, large).elsewhere(addTheFaughs, "loss 120 1", "loss 120 1").press(seat + "120" + keys)
			d.elsewhere("undo", "undo", "undo").resize(small).press("↓⎋⎋").resize(large).lacks("The Faughs")
		}
	}
}
