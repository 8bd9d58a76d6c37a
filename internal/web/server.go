// Package web serves each player's cards to their phone, read-only, on the local network. It draws them from
// its own copy of the game, so it never holds up whoever is making entries.
package web

import (
	"context"
	"io"
	"log"
	"net/http"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/net/netutil"

	"s7tui/internal/engine/forces"
	"s7tui/internal/game"
)

const (
	mostStreams     = 200
	mostConnections = mostStreams + 56 // so that a page still loads when every stream is taken
	phoneTimeout    = 5 * time.Second  // with a phone that neither sends nor takes bytes
	mostHeaderBytes = 16 << 10
)

// Server is the pages of one game. It is safe for concurrent use.
type Server struct {
	at        netip.AddrPort
	publisher *publisher
	streams   atomic.Int32
	http      *http.Server
	stop      context.CancelFunc
	running   sync.WaitGroup
}

// Link opens the page of a side, or of one of its commands.
type Link struct {
	Side    forces.Side `json:"side"`
	Command string      `json:"command,omitempty"` // its full name; "" for the whole side
	URL     string      `json:"url"`
}

// Start serves the pages of a game's file at HOST:PORT until Close. With addr "" it listens on every interface, at
// the usual port if that is free.
func Start(gamePath, addr string) (*Server, error) {
	return start(&publisher{follower: game.FollowFile(gamePath)}, nil, addr)
}

// StartOwned is Start for a game that is open in this process. Neither it nor any of the server's methods waits
// for the game, so whoever holds that may call them.
func StartOwned(owner *game.Owner, addr string) (*Server, error) {
	changes, cancel := owner.Subscribe()
	s, err := start(&publisher{follower: owner.Follow(), owned: true}, changes, addr)
	if err != nil {
		cancel()
		return nil, err
	}
	stop := s.stop
	s.stop = func() { stop(); cancel() }
	return s, nil
}

func start(p *publisher, changes <-chan struct{}, addr string) (*Server, error) {
	if err := p.refresh(); err != nil {
		return nil, err
	}
	listener, err := listen(addr)
	if err != nil {
		return nil, err
	}
	ctx, stop := context.WithCancel(context.Background())
	s := &Server{at: reachedAt(listener), publisher: p, stop: stop}
	s.http = &http.Server{
		Handler: http.HandlerFunc(s.answer), MaxHeaderBytes: mostHeaderBytes, DisableGeneralOptionsHandler: true,
		ReadHeaderTimeout: phoneTimeout, ReadTimeout: phoneTimeout, WriteTimeout: phoneTimeout, IdleTimeout: phoneTimeout,
		ErrorLog: log.New(io.Discard, "", 0), // standard error is the referee's screen
	}
	s.running.Go(func() { p.run(ctx, changes) })
	s.running.Go(func() { _ = s.http.Serve(netutil.LimitListener(listener, mostConnections)) })
	return s, nil
}

// Links lists each side's link, followed by those of its commands.
func (s *Server) Links() []Link {
	var links []Link
	for _, p := range s.publisher.now.Load().pages {
		links = append(links, Link{p.side, p.command, "http://" + s.at.String() + "/" + p.token})
	}
	return links
}

// Local reports whether the links work on this computer alone, as they do when it is on no network.
func (s *Server) Local() bool { return s.at.Addr().IsLoopback() }

// Changed is closed when Links may next have changed.
func (s *Server) Changed() <-chan struct{} { return s.publisher.now.Load().superseded }

// Revoke gives a side and its commands new links, and cuts off the pages that are open on the old ones.
func (s *Server) Revoke(side forces.Side) error { return s.publisher.revoke(side) }

// Follow serves the game from the new file in which it has been saved, at the same links.
func (s *Server) Follow(gamePath string) error { return s.publisher.moveTo(gamePath) }

// Close stops serving. The links work again at the next Start.
func (s *Server) Close() error {
	s.stop()
	err := s.http.Close()
	s.running.Wait()
	return err
}
