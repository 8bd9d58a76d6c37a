package web

import (
	"io"
	"net/http"
	"strings"
	"time"
)

const (
	// pulseInterval is how often a quiet stream shows that it is alive. live.js allows for two to go missing.
	pulseInterval = 2 * time.Second
	// streamLife frees the place of a phone that left without a word. One that is still there asks again.
	streamLife = 2 * time.Minute
)

// answer serves /TOKEN and /TOKEN/live. Anything else is not found, in the same words.
func (s *Server) answer(w http.ResponseWriter, r *http.Request) {
	h := w.Header()
	h.Set("Content-Security-Policy", policy)
	h.Set("Cache-Control", "no-store")
	h.Set("Referrer-Policy", "no-referrer")
	h.Set("X-Content-Type-Options", "nosniff")
	token, live := strings.CutSuffix(strings.TrimPrefix(r.URL.Path, "/"), "/live")
	p := s.publisher.now.Load().find(token)
	switch {
	case p == nil:
		http.NotFound(w, r)
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		h.Set("Allow", "GET, HEAD")
		http.Error(w, "This page is read-only.", http.StatusMethodNotAllowed)
	case live:
		s.stream(w, r, token)
	default:
		c, err := p.content()
		if err != nil {
			http.Error(w, "This page cannot be drawn.", http.StatusInternalServerError)
			return
		}
		h.Set("Content-Type", "text/html; charset=utf-8")
		_, _ = io.WriteString(w, c.document) // a phone that has gone needs no answer
	}
}

// stream sends a page's content whenever it differs from what the phone has. The pulse keeps its own time, so
// that nothing on the wire tells of an entry that the seat may not see.
func (s *Server) stream(w http.ResponseWriter, r *http.Request, token string) {
	defer s.streams.Add(-1)
	if s.streams.Add(1) > mostStreams {
		http.Error(w, "Too many pages are open.", http.StatusServiceUnavailable)
		return
	}
	w.Header().Set("Content-Type", "text/event-stream")
	if r.Method == http.MethodHead {
		return
	}
	control := http.NewResponseController(w)
	send := func(event string) bool {
		if control.SetWriteDeadline(time.Now().Add(phoneTimeout)) != nil {
			return false
		}
		_, err := io.WriteString(w, event)
		return err == nil && control.Flush() == nil
	}
	beat := func() bool {
		if s.publisher.behind.Load() {
			return send("event: behind\ndata:\n\n")
		}
		return send("event: pulse\ndata:\n\n")
	}
	has, beats, end := r.URL.Query().Get("has"), time.Tick(pulseInterval), time.After(streamLife)
	for alive := beat(); alive; {
		e := s.publisher.now.Load()
		p := e.find(token)
		if p == nil {
			send("event: gone\ndata:\n\n")
			return
		}
		c, err := p.content()
		if err != nil || c.digest != has && !send(c.event) {
			return
		}
		has = c.digest
		select {
		case <-e.superseded:
		case <-beats:
			alive = beat()
		case <-end:
			return
		case <-r.Context().Done():
			return
		}
	}
}
