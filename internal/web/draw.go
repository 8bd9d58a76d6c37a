package web

import (
	"crypto/sha256"
	_ "embed" // the page is served from the binary
	"encoding/base64"
	"fmt"
	"html/template"
	"strings"
	"sync"

	"s7tui/internal/game"
	"s7tui/internal/svgmap"
	"s7tui/internal/text"
	"s7tui/internal/view"
)

var (
	//go:embed page.html
	pageHTML string
	//go:embed page.css
	pageCSS string
	//go:embed live.js
	liveJS string
	//go:embed map.css
	mapCSS string
	//go:embed map.js
	mapJS string
)

// A browser reads every line break as \n before it checks a hash, and a checkout on Windows may have others.
var lineBreaks = strings.NewReplacer("\r\n", "\n", "\r", "\n")

var style, script = lineBreaks.Replace(pageCSS), lineBreaks.Replace(liveJS)

// A page has these too if its game has a field.
var mapStyle, mapScript = lineBreaks.Replace(svgmap.Style + mapCSS), lineBreaks.Replace(mapJS)

// policy lets the page's own style and script run, and nothing else.
var policy = fmt.Sprintf("default-src 'none'; style-src %s %s; script-src %s %s; connect-src 'self'; img-src data:; "+
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'", hashSource(style), hashSource(mapStyle), hashSource(script), hashSource(mapScript))

func hashSource(inline string) string {
	sum := sha256.Sum256([]byte(inline))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

// templates are parsed late, so that no other subcommand waits for them.
var templates = sync.OnceValue(func() *template.Template { return template.Must(template.New("").Parse(pageHTML)) })

// content is a page, ready to send.
type content struct {
	document string
	event    string // replaces the body of a page that is open
	digest   string // of the body alone, so it tells nothing more
}

// shell is what goes round a page's body.
type shell struct {
	Title, Digest     string
	Body              template.HTML
	Style, MapStyle   template.CSS
	Script, MapScript template.JS
}

// draw makes the page of an army or a command.
func draw(g *game.Game, head view.Node) (*content, error) {
	seat, err := seatOf(g, string(head.Side))
	if err != nil {
		return nil, err
	}
	s := pageDataOf(g.View(seat), head, g.Recent(seat, entriesSearched))
	var raw, document strings.Builder
	if err := templates().ExecuteTemplate(&raw, "body", s); err != nil {
		return nil, err
	}
	body := text.Clean(raw.String()) // one line, as an event needs
	digest := fmt.Sprintf("%.12x", sha256.Sum256([]byte(body)))
	whole := shell{
		Title: text.Clean(s.Whose + " · " + s.Title), Digest: digest, Body: template.HTML(body),
		Style: template.CSS(style), Script: template.JS(script),
	}
	if s.Map != "" {
		whole.MapStyle, whole.MapScript = template.CSS(mapStyle), template.JS(mapScript)
	}
	err = templates().ExecuteTemplate(&document, "document", whole)
	return &content{document.String(), fmt.Sprintf("id: %s\ndata: %s\n\n", digest, body), digest}, err
}
