package ui

import (
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/engine"
	"s7tui/internal/text"
	"s7tui/internal/web"
)

// phoneServer is what the screens ask of a web.Server.
type phoneServer interface {
	Links() []web.Link
	Local() bool
	Revoke(engine.Side) error
	Follow(gamePath string) error
	Close() error
}

// phoneLinks shows one player's link at a time, so that each scans only their own.
type phoneLinks struct {
	fullScreen
	*session
	server   phoneServer
	links    []web.Link
	at       int
	revoking bool // waiting to be told yes
	said     string
}

// switchedOff asks for the server to be stopped.
type switchedOff struct{ reported }

// newPhoneLinks shows the links of a running server.
func newPhoneLinks(s *session, server phoneServer) *phoneLinks {
	return &phoneLinks{session: s, server: server, links: linksFor(server, s.seat)}
}

// linksFor is every link for the referee, and for a player only that side's.
func linksFor(server phoneServer, seat engine.Seat) []web.Link {
	return slices.DeleteFunc(slices.Clone(server.Links()), func(l web.Link) bool { return seat.Player && l.Side != seat.Side })
}

func (p *phoneLinks) Key(k tea.KeyMsg) event {
	key, asked := k.String(), p.revoking
	p.revoking, p.said = false, ""
	switch {
	case asked && key == "y":
		p.revoke()
	case asked:
	case sideways(k) != 0:
		p.at = (p.at + sideways(k) + len(p.links)) % len(p.links)
	case key == "r":
		p.revoking = true
	case key == "x":
		return switchedOff{}
	case key == "esc" || key == "q":
		return closed{}
	}
	return nil
}

func (p *phoneLinks) revoke() {
	if err := p.server.Revoke(p.links[p.at].Side); err != nil {
		p.said = text.Capital(err.Error())
		return
	}
	p.links, p.said = linksFor(p.server, p.seat), "The old links no longer work. This is a new one."
	p.at = min(p.at, len(p.links)-1)
}

func (p *phoneLinks) Draw(s size) []string {
	const leastText = 20
	link := p.links[p.at]
	// The link has whole lines to itself, so that it can be copied.
	address := led(" ", wrap(link.URL, s.w-2, p.plain))
	room := size{s.w, max(s.h-len(address)-3, 0)}
	code, advice := web.QR(link.URL, p.ascii), "Scan this with a phone on the same network. Whoever has the link sees these cards, so show it only to their player."
	if len(code) == 0 {
		code, advice = []string{""}, "Type the link into a phone on the same network."
	} else if len(code) > room.h || width(code[0])+leastText > room.w {
		advice = fmt.Sprintf("The window is too small for the QR code. Enlarge it to %d by %d, or type the link into a phone on the same network.",
			max(width(code[0])+leastText, s.w), max(len(code)+len(address)+3, s.h))
		code = []string{""}
	}
	for i := range code {
		code[i] = " " + code[i] + "  "
	}
	w := min(room.w-width(code[0])-1, dialogWidth/2)
	hints := []hint{{"←→", "side or command"}, {"r", "revoke"}, {"x", "switch off"}, {"esc", "close, leaving it on"}}
	said := p.said
	if said == "" && p.server.Local() {
		said = "This link works only on this computer. Join the club's network, then switch phones off and on again."
	}
	if p.revoking {
		said = fmt.Sprintf("Revoke every %s link? That side's players will have to scan new ones.", link.Side)
		hints = []hint{{"y", "revoke"}, {"esc", "keep them"}}
	}
	words := spaced([][]string{
		wrap(joined(" · ", string(link.Side), link.Command, onlyIf(link.Command == "", "whole army")), w, p.strong),
		wrap(advice, w, p.plain), wrap(said, w, p.warn),
	})
	body := beside(fill(code, size{width(code[0]), min(max(len(code), len(words)), room.h)}), words)
	title := spread(" "+p.strong("Phones"), p.faint(fmt.Sprintf("link %d of %d ", p.at+1, len(p.links))), s.w)
	return p.withFooter(slices.Concat([]string{title}, body, []string{""}, address), hints, s)
}

func (p *phoneLinks) Explain() explanation {
	return explanation{title: "Phones", words: "Each side and command has its own link to a page of its cards, which follows the game. The phone must " +
		"be on the same network as this computer; the internet is not needed.",
		keys: []hint{{"←→", "another side or command"}, {"r", "revoke this side's links, if the wrong person has one"}, {"x", "switch the pages off"}, {"esc", "go back, leaving them on"}}}
}
