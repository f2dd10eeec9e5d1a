package runpages

import (
	"bytes"
	"embed"
	"html/template"
	"net/http"
	"net/url"

	"github.com/dustin/go-humanize/english"

	"example.com/undercroft/game/wire"
)

//go:embed templates
var files embed.FS

var (
	boardTemplate   = parse("board.html")
	runTemplate     = parse("run.html")
	runsTemplate    = parse("runs.html")
	problemTemplate = parse("problem.html")
)

// parse reads a page's template, which fills the blocks of the layout.
func parse(name string) *template.Template {
	functions := template.FuncMap{
		"delverPath": func(name string) string { return "/delvers/" + url.PathEscape(name) },
		"boardPath":  boardPathOf,
		"ordinal":    func(index int) int { return index + 1 },
		"plural":     func(n int, noun string) string { return english.Plural(n, noun, "") },
	}
	return template.Must(template.New("layout.html").Funcs(functions).ParseFS(files, "templates/layout.html", "templates/"+name))
}

// preview is what a browser's tab, and a link pasted in a chat, show of a page.
type preview struct{ Title, Description string }

// page is what the layout is given.
type page[Body any] struct {
	preview
	Game  string
	Words *wire.Vocabulary
	Body  Body
}

// render writes a page whole, or not at all.
func render[Body any](s *site, w http.ResponseWriter, status int, t *template.Template, about preview, body Body) {
	var text bytes.Buffer
	if err := t.Execute(&text, page[Body]{about, s.Title(), s.Words(), body}); err != nil {
		s.Log.Error("a page could not be made", "error", err)
		http.Error(w, "Something went wrong on the server.", http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = text.WriteTo(w) // a client that has gone needs no answer
}

// explain writes the page that stands in for one that cannot be had.
func (s *site) explain(w http.ResponseWriter, status int, reason string) {
	title := "Not just now"
	switch status {
	case http.StatusNotFound:
		title = "Nothing down here"
	case http.StatusForbidden:
		title = "By invitation"
	}
	about := preview{title, reason}
	render(s, w, status, problemTemplate, about, about)
}
