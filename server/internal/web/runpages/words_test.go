package runpages

import (
	"regexp"
	"strings"
	"testing"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/public/publictest"
)

func TestNoPageShowsAUsualWordInAPackWithItsOwn(t *testing.T) {
	words, nouns := new(wire.Vocabulary), []string{`\{`}
	for _, usual := range words.All() {
		nouns = append(nouns, `\b`+usual.One+`\b`, `\b`+usual.Many+`\b`)
		words.Renamed = append(words.Renamed, wire.Word{ID: usual.ID, One: "<pod>", Many: "<pods>", Article: "a"})
	}
	usual := regexp.MustCompile(`(?i)` + strings.Join(nouns, "|"))
	markup := regexp.MustCompile(`(href|class)="[^"]*"`)
	run := publictest.Hostile("text")
	run.Accompanied, run.Counts = true, false
	pages := serveIn(words, publictest.Link{Run: run}, nil)
	for _, path := range []string{"/daily", "/daily/all-time", "/daily/depth", "/daily/streaks", "/runs/k3x9p2ma", "/runs/k3x9p2ma.txt", "/delvers/text"} {
		for _, cookie := range []string{stranger, player} {
			page := get(pages, path, cookie).Body.String()
			if found := usual.FindString(markup.ReplaceAllString(page, "")); found != "" || !strings.Contains(strings.ToLower(page), "pod") {
				t.Errorf("%s shows %q, or none of the pack's words:\n%s", path, found, page)
			}
			if !strings.HasSuffix(path, ".txt") && strings.Contains(strings.ToLower(page), "<pod") {
				t.Errorf("%s takes a word for markup", path)
			}
		}
	}
}
