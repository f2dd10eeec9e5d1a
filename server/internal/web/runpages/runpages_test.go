package runpages

import (
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"regexp"
	"strings"
	"testing"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/gate"
	"example.com/undercroft/server/internal/public/publictest"
	"example.com/undercroft/server/internal/web/socket"
)

// serve mounts the pages over a link. A request with a cookie has had today's try.
func serve(link publictest.Link, quota *gate.Quota) http.Handler { return serveIn(nil, link, quota) }

func serveIn(words *wire.Vocabulary, link publictest.Link, quota *gate.Quota) http.Handler {
	mux := http.NewServeMux()
	Mount(mux, Config{
		Identify: func(r *http.Request) socket.Client {
			return socket.Client{Key: r.Header.Get("Cookie"), Addr: netip.MustParseAddrPort(r.RemoteAddr).Addr()}
		},
		Open: func(c socket.Client) Link {
			link := link
			link.Tried = c.Key != ""
			return link
		},
		Words: func() *wire.Vocabulary { return words }, Title: func() string { return link.Run.Callings[0] + "'s game" }, Quota: quota, Log: slog.New(slog.DiscardHandler),
	})
	return mux
}

const stranger, player = "", "undercroft=secret"

func get(pages http.Handler, path, cookie string) *httptest.ResponseRecorder {
	w, r := httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, path, nil)
	r.Header.Set("Cookie", cookie)
	pages.ServeHTTP(w, r)
	return w
}

func TestEachAddressGivesItsPageOrATrueStatusAndIsNeverCached(t *testing.T) {
	pages := serve(publictest.Link{Run: publictest.Death()}, nil)
	for _, c := range []struct {
		path, cookie string
		status       int
		want         string
	}{
		{"/daily", stranger, 200, "Play today's delve"},
		{"/daily/", player, 200, `href="/runs/k3x9p2ma">See your try`},
		{"/daily", stranger, 200, `og:description" content="Calling: Warden. Omen: Thin Air: Potions heal a third less. First: Ada the Warden, killed`},
		{"/daily/Yesterday", stranger, 200, `<a href="/daily/2026-12-31" rel="next">`},
		{"/daily/2026-03-01/parties", stranger, 200, `<a href="/daily/2026-02-28/parties" rel="prev`},
		{"/daily/all-time", stranger, 200, `aria-current="page">All time`},
		{"/daily/streaks", stranger, 200, `<td class="number">4</td>`},
		{"/daily/2026-13-01", stranger, 404, "There is no board"},
		{"/runs/K3X9P2MA", player, 200, `<section id="player" data-run="k3x9p2ma">`},
		{"/runs/k3x9p2ma/", stranger, 200, `og:title" content="Ada the Warden, killed by a goblin archer on floor 4"`},
		{"/runs/k3x9p2ma.txt", player, 200, "-- Route --"},
		{"/runs/k3x9p2ma.cast?name=ada", player, 200, `{"version":2,`},
		{"/runs/k3x9p2ma.cast", stranger, 404, "no such thing"},
		{"/runs/k3x9p2ma.pdf", player, 404, "as .txt or as .cast"},
		{"/runs/aaaaaaaa", player, 404, "no such thing"},
		{"/runs/%00", player, 404, "an id is 8 letters and digits"},
		{"/delvers/ADA", stranger, 200, "The runs of Ada"},
		{"/delvers/bo", stranger, 404, "no such thing"},
		{"/delvers/%ff%00", stranger, 404, "Nobody is called"},
	} {
		w := get(pages, c.path, c.cookie)
		if w.Code != c.status || !strings.Contains(w.Body.String(), c.want) {
			t.Errorf("%s: status %d, want %d and %q in:\n%s", c.path, w.Code, c.status, c.want, w.Body)
		}
		if h := w.Header(); !strings.Contains(h.Get("Cache-Control"), "no-store") || h.Get("Set-Cookie") != "" {
			t.Errorf("%s has the headers %v", c.path, h)
		}
	}
}

func TestTodaysRunIsExplainedButNotSpoiledForAStranger(t *testing.T) {
	page := get(serve(publictest.Link{Run: publictest.Death()}, nil), "/runs/k3x9p2ma", stranger).Body.String()
	if !strings.Contains(page, "until you have had your own try") || regexp.MustCompile(`Foundry|Cinder|<script|\.cast`).MatchString(page) {
		t.Errorf("a stranger gets:\n%s", page)
	}
}

func TestEveryLinkOfAPageLeadsToOne(t *testing.T) {
	pages := serve(publictest.Link{Run: publictest.Death()}, nil)
	link, seen := regexp.MustCompile(`href="(/(?:daily|runs|delvers)(?:/[^"]*)?)"( rel="prev)?`), map[string]bool{}
	for queue := []string{"/daily"}; len(queue) > 0; queue = queue[1:] {
		w := get(pages, queue[0], player)
		if w.Code != http.StatusOK {
			t.Errorf("%s has status %d", queue[0], w.Code)
		}
		for _, m := range link.FindAllStringSubmatch(w.Body.String(), -1) {
			if earlierDay := m[2] != ""; !seen[m[1]] && !earlierDay {
				seen[m[1]], queue = true, append(queue, m[1])
			}
		}
	}
	if !seen["/delvers/Ada"] || !seen["/daily/depth/parties"] || !seen["/runs/k3x9p2ma.cast?name=Ada"] {
		t.Errorf("the links lead only to %v", seen)
	}
}

func TestWhatPlayersAndPacksWriteStaysText(t *testing.T) {
	const markup = `"><img src=x>`
	pages := serve(publictest.Link{Run: publictest.Hostile(markup)}, nil)
	for _, path := range []string{"/daily", "/daily/depth", "/daily/streaks", "/runs/k3x9p2ma", "/delvers/%22%3E%3Cimg%20src=x%3E", "/daily/%3Cimg"} {
		if page := get(pages, path, player).Body.String(); strings.Contains(page, "<img") || !strings.Contains(page, "&lt;img") {
			t.Errorf("%s is:\n%s", path, page)
		}
	}
}

func TestAFailureIsToldOnlyAsFarAsItIsMeantForPlayers(t *testing.T) {
	for _, c := range []struct {
		err    error
		status int
		want   string
	}{
		{&wire.Refusal{Reason: "This game has no delves.", Missing: true}, 404, "This game has no delves."},
		{&wire.Refusal{Reason: "Please try again."}, 503, "Please try again."},
		{errors.New("a secret"), 500, "Something went wrong on the server."},
	} {
		w := get(serve(publictest.Link{Run: publictest.Death(), Err: c.err}, nil), "/daily", stranger)
		if page := w.Body.String(); w.Code != c.status || !strings.Contains(page, c.want) || strings.Contains(page, "secret") {
			t.Errorf("%v gives status %d and:\n%s", c.err, w.Code, page)
		}
	}
}

func TestAnAddressThatAsksTooFastIsToldWhenToComeBack(t *testing.T) {
	pages := serve(publictest.Link{Run: publictest.Death()}, gate.NewQuota(1, time.Hour))
	first, second := get(pages, "/daily", stranger), get(pages, "/runs/k3x9p2ma", stranger)
	if first.Code != http.StatusOK || second.Code != http.StatusTooManyRequests || second.Header().Get("Retry-After") == "" {
		t.Errorf("the statuses are %d and %d, with %v", first.Code, second.Code, second.Header())
	}
}
