package ui

import (
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/engine"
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
	desk     *desk
	back     *battle
	links    []web.Link
	at       int
	revoking bool // waiting to be told yes
	said     string
}

// showPhones starts the pages, if they are not running, and shows the links.
func (b *battle) showPhones() {
	if b.desk.phones == nil {
		server, err := b.desk.machine.startPhones(b.game.Path())
		if err != nil {
			b.refuse(err)
			return
		}
		b.desk.phones = server
	}
	b.desk.screen = &phoneLinks{session: b.session, desk: b.desk, back: b, links: b.desk.linksFor(b.seat)}
}

// linksFor is every link for the referee, and for a player only that side's.
func (d *desk) linksFor(seat engine.Seat) []web.Link {
	return slices.DeleteFunc(slices.Clone(d.phones.Links()), func(l web.Link) bool { return seat.Player && l.Side != seat.Side })
}

func (d *desk) stopPhones() error {
	server := d.phones
	if d.phones = nil; server == nil {
		return nil
	}
	return server.Close()
}

func (p *phoneLinks) Key(k tea.KeyMsg) event {
	key, asked := k.String(), p.revoking
	p.revoking, p.said = false, ""
	switch {
	case asked && key == "y":
		p.revoke()
	case asked:
	case sideways[key] != 0:
		p.at = (p.at + sideways[key] + len(p.links)) % len(p.links)
	case key == "r":
		p.revoking = true
	case key == "x":
		p.desk.screen = p.back
		if err := p.desk.stopPhones(); err != nil {
			p.back.refuse(err)
		} else {
			p.back.say("The phone pages are off. P starts them again, with the same links.")
		}
	case key == "esc" || key == "q":
		p.desk.screen = p.back
	}
	return nil
}

func (p *phoneLinks) revoke() {
	if err := p.desk.phones.Revoke(p.links[p.at].Side); err != nil {
		p.said = capital(err.Error())
		return
	}
	p.links, p.said = p.desk.linksFor(p.seat), "The old links no longer work. This is a new one."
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
	if said == "" && p.desk.phones.Local() {
		said = "This link works only on this computer. Join the club's network, then switch phones off and on again."
	}
	if p.revoking {
		said = fmt.Sprintf("Revoke every %s link? That side's players will have to scan new ones.", link.Side)
		hints = []hint{{"y", "revoke"}, {"esc", "keep them"}}
	}
	words := spaced([][]string{
		wrap(joined(" · ", string(link.Side), link.Command, unless(link.Command != "", "whole army")), w, p.strong),
		wrap(advice, w, p.plain), wrap(said, w, p.warn),
	})
	body := beside(fill(code, size{width(code[0]), min(max(len(code), len(words)), room.h)}), words)
	title := spread(" "+p.strong("Phones"), p.faint(fmt.Sprintf("link %d of %d ", p.at+1, len(p.links))), s.w)
	return p.withFooter(slices.Concat([]string{title}, body, []string{""}, address), hints, s)
}

func (p *phoneLinks) Explain() explanation { return phonesHelp }
