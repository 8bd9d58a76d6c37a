package main

import (
	"bufio"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"s7tui/internal/web"
)

func TestServeWorksBesideOtherCommands(t *testing.T) {
	path := filepath.Join(t.TempDir(), "night.s7")
	ok := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	ok(exec.Command("s7tui", "new", "skirmish", path).Run())
	server := exec.Command("s7tui", "serve", path, "--addr", "127.0.0.1:0", "--json")
	out, err := server.StdoutPipe()
	ok(err)
	ok(server.Start())
	defer func() { _, _ = server.Process.Kill(), server.Wait() }()
	defer time.AfterFunc(time.Minute, func() { _ = server.Process.Kill() }).Stop()
	printed := json.NewDecoder(out)
	var british, french, renewed web.Link
	ok(printed.Decode(&british))
	ok(printed.Decode(&french))

	ok(exec.Command("s7tui", "do", path, "disorder 101").Run())
	ok(exec.Command("s7tui", "serve", path, "--revoke", "french").Run())
	ok(printed.Decode(&renewed))
	for url, want := range map[string]string{british.URL: "<h1>British", french.URL: "404", renewed.URL: "<h1>French"} {
		response, err := http.Get(url)
		ok(err)
		page, err := io.ReadAll(response.Body)
		ok(err)
		ok(response.Body.Close())
		if !strings.Contains(string(page), want) {
			t.Errorf("%s lacks %q:\n%s", url, want, page)
		}
	}
}

func TestServeKeepsTheCodesColoursUnderNoColor(t *testing.T) {
	for flag, ascii := range map[string]bool{"--ascii=true": true, "--ascii=false": false} {
		server := exec.Command("s7tui", "serve", newGame(t), "--addr", "127.0.0.1:0", flag)
		server.Env = append(os.Environ(), "NO_COLOR=1")
		out, _ := server.StdoutPipe()
		if err := server.Start(); err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _, _ = server.Process.Kill(), server.Wait() })
		printed := bufio.NewScanner(out)
		printed.Scan()
		url, isLink := strings.CutPrefix(printed.Text(), "British: ")
		for _, want := range web.QR(url, ascii) {
			printed.Scan()
			if printed.Text() != want+" " {
				t.Fatalf("%s: got %q, want %q", flag, printed.Text(), want)
			}
		}
		if !isLink {
			t.Fatalf("%s: no link was printed", flag)
		}
	}
}
