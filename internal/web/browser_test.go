package web

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
)

// browser is one tab of headless Chromium, 360 px wide, driven through the DevTools pipe.
type browser struct {
	*testing.T
	to      *os.File
	from    *bufio.Reader
	session string
	calls   int
}

type params map[string]any

func newBrowser(t *testing.T) *browser {
	path, err := exec.LookPath("chromium")
	if err != nil || runtime.GOOS == "windows" {
		t.Skip("needs chromium on the PATH, and pipes that Windows does not pass on")
	}
	profile := must(os.MkdirTemp("", "s7tui-chromium"))
	cmd := exec.Command(path, "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
		"--remote-debugging-pipe", "--user-data-dir="+profile)
	if os.Geteuid() == 0 {
		cmd.Args = append(cmd.Args, "--no-sandbox") // it will not start as root otherwise
	}
	commands, to, err := os.Pipe()
	check(err)
	from, answers, err := os.Pipe()
	check(err)
	cmd.ExtraFiles = []*os.File{commands, answers}
	check(cmd.Start())
	check(commands.Close())
	check(answers.Close())
	check(from.SetReadDeadline(time.Now().Add(6 * longWait)))
	t.Cleanup(func() {
		_ = to.Close() // which asks it to quit
		defer time.AfterFunc(phoneTimeout, func() { _ = cmd.Process.Kill() }).Stop()
		_, _, _ = cmd.Wait(), from.Close(), os.RemoveAll(profile)
	})
	b := &browser{T: t, to: to, from: bufio.NewReader(from)}
	tab := b.call("Target.createTarget", params{"url": "about:blank"})
	b.session = b.call("Target.attachToTarget", params{"targetId": tab.TargetID, "flatten": true}).SessionID
	b.call("Emulation.setDeviceMetricsOverride", params{"width": 360, "height": 740, "deviceScaleFactor": 1, "mobile": true})
	return b
}

type answer struct {
	TargetID, SessionID string
	Data                []byte
	Result              struct{ Value json.RawMessage }
}

func (b *browser) call(method string, p params) answer {
	b.calls++
	message := params{"id": b.calls, "method": method, "params": p}
	if b.session != "" {
		message["sessionId"] = b.session
	}
	must(b.to.Write(append(must(json.Marshal(message)), 0)))
	for {
		var reply struct {
			ID     int
			Result answer
		}
		line := must(b.from.ReadBytes(0))
		check(json.Unmarshal(line[:len(line)-1], &reply))
		if reply.ID == b.calls {
			return reply.Result
		}
	}
}

func (b *browser) eval(script string) string {
	return string(b.call("Runtime.evaluate", params{"expression": script}).Result.Value)
}

func (b *browser) until(condition string) {
	b.Helper()
	for start := time.Now(); b.eval(condition) != "true"; time.Sleep(10 * time.Millisecond) {
		if time.Since(start) > longWait {
			b.Fatalf("never true: %s\n%s", condition, b.eval("document.body.innerText"))
		}
	}
}

func (b *browser) shows(words string) {
	b.Helper()
	b.until(fmt.Sprintf("document.body.innerText.includes(%q)", words))
}

func TestAPhoneFollowsTheGame(t *testing.T) {
	b, c := newBrowser(t), newClub(t, ford(t, "strength = 17"), "")
	b.call("Page.navigate", params{"url": c.url("British", "")})
	b.shows("30/30 SP")
	b.until(`getComputedStyle(document.querySelector("header")).position == "sticky" && document.documentElement.scrollWidth == 360`)
	b.eval("window.same = true")

	c.enter("loss 101 2")
	b.shows("28/30 SP")
	b.shows("<img src=x")
	c.enter("undo")
	b.shows("30/30 SP")

	const hide = `Object.defineProperty(document, "hidden", {value: %v, configurable: true}); document.dispatchEvent(new Event("visibilitychange"))`
	b.eval(fmt.Sprintf(hide, true))
	c.enter("loss 101 3")
	b.eval(fmt.Sprintf(hide, false))
	b.shows("27/30 SP")

	check(c.Close())
	b.shows("Out of touch")
	c.enter("loss 101 1")
	c.restart()
	b.shows("26/30 SP")
	b.until("notice.hidden && window.same && !window.ran")

	// A link revoked while the phone sleeps is found out on waking.
	b.eval(fmt.Sprintf(hide, true))
	check(c.Revoke("British"))
	b.eval(fmt.Sprintf(hide, false))
	b.shows("no longer works")
	b.until(`main.textContent == ""`)
}

// TestScreenshots leaves pictures of a battle in the folder that S7TUI_SCREENSHOTS names.
func TestScreenshots(t *testing.T) {
	folder := os.Getenv("S7TUI_SCREENSHOTS")
	if folder == "" {
		t.Skip("S7TUI_SCREENSHOTS names no folder")
	}
	b := newBrowser(t)
	for rules, scheme := range map[string]string{"system7": "light", "bertonian": "dark"} {
		c := newClub(t, "barrosa", rules)
		c.enter("form 101 square", "form 102 column", "loss 103 4", "fire 110 205 16", "fire 211 103 10")
		b.call("Emulation.setEmulatedMedia", params{"features": []params{{"name": "prefers-color-scheme", "value": scheme}}})
		b.call("Page.navigate", params{"url": c.url("British", "")})
		b.until(fmt.Sprintf(`location.href == %q && document.readyState == "complete"`, c.url("British", "")))
		b.until("document.documentElement.scrollWidth == 360")
		for _, part := range []string{"h1", "#unit-102", "#unit-110", "#enemy", "#results"} {
			b.eval(fmt.Sprintf("document.querySelector(%q).scrollIntoView()", part))
			name := rules + "-" + strings.TrimPrefix(part, "#") + ".png"
			check(os.WriteFile(filepath.Join(folder, name), b.call("Page.captureScreenshot", params{}).Data, 0o600))
		}
	}
}
