package web

import (
	"fmt"
	"io"
	"slices"
	"testing"
	"time"

	"s7tui/internal/view"
)

// BenchmarkOpenPages times the referee's entries, made at uneven moments, and
// how long each takes to reach a phone. A stalled page never reads a byte.
func BenchmarkOpenPages(b *testing.B) {
	for _, load := range []struct {
		follows        string
		start          func(t testing.TB, scenario, rules string) *club
		pages, stalled int
	}{{"file", newClub, 0, 0}, {"file", newClub, 100, 0}, {"file", newClub, 100, 30}, {"owner", newOwnedClub, 100, 0}} {
		b.Run(fmt.Sprintf("%s/pages=%d/stalled=%d", load.follows, load.pages, load.stalled), func(b *testing.B) {
			c := load.start(b, "albuera", "")
			links := c.Links()
			var watched phone
			for i := range load.pages {
				switch p := c.open(links[i%len(links)].URL + "/live"); {
				case i == 0:
					watched = p
					watched.next()
				case i > load.stalled:
					go func() { _, _ = io.Copy(io.Discard, p.stream) }()
				}
			}
			if load.pages == 0 {
				check(c.Close())
			}
			var commits, arrivals []time.Duration
			for i := 0; b.Loop(); i++ {
				time.Sleep(time.Duration(i%10+1) * pollInterval / 10)
				start := time.Now()
				c.submit([]string{"disorder 101", "undo"}[i%2])
				commits = append(commits, time.Since(start))
				if load.pages > 0 && watched.next() == "" {
					b.Fatal("the stream ended")
				}
				arrivals = append(arrivals, time.Since(start))
			}
			report := func(what string, times []time.Duration) {
				slices.Sort(times)
				b.ReportMetric(times[len(times)/2].Seconds()*1000, what+"-median-ms")
				b.ReportMetric(times[len(times)*95/100].Seconds()*1000, what+"-p95-ms")
			}
			b.ReportMetric(0, "ns/op")
			report("commit", commits)
			if load.pages > 0 {
				report("arrival", arrivals)
				b.ReportMetric(float64(c.streams.Load()), "streams-left")
			}
		})
	}
}

// BenchmarkDraw is the largest bundled page.
func BenchmarkDraw(b *testing.B) {
	c := newClub(b, "albuera", "")
	for b.Loop() {
		must(draw(c.game, view.Node{Side: c.Links()[0].Side}))
	}
}
