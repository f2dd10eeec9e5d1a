package web

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"

	"example.com/undercroft/server/internal/gate"
	"example.com/undercroft/server/internal/web/socket"
)

func TestThePolicyNamesTheServersOwnSocketsAndNoTextOfAClients(t *testing.T) {
	proxy := netip.MustParsePrefix("127.0.0.1/32")
	sockets := socket.New(socket.Config{Proxies: gate.Proxies{proxy}, Log: slog.New(slog.DiscardHandler)})
	connectSources := func(host string, header http.Header) string {
		r, w := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", nil), httptest.NewRecorder()
		r.Host, r.Header, r.RemoteAddr = host, header, "127.0.0.1:1"
		withHeaders(http.NotFoundHandler(), sockets).ServeHTTP(w, r)
		_, rest, _ := strings.Cut(w.Header().Get("Content-Security-Policy"), "connect-src ")
		sources, _, _ := strings.Cut(rest, "; base-uri")
		return sources
	}
	if got := connectSources("localhost:4000", http.Header{}); got != "'self' wss://localhost:4000 ws://localhost:4000" {
		t.Errorf("over HTTP: %s", got)
	}
	forwarded := http.Header{"X-Forwarded-Proto": {"https"}, "X-Forwarded-Host": {"game.example"}}
	if got := connectSources("127.0.0.1:4000", forwarded); got != "'self' wss://game.example" {
		t.Errorf("behind a proxy: %s", got)
	}
	for _, host := range []string{"", "*", "*.example", "a:*", "a b", "a;script-src", "a'", "a/b", "a\n", "[::1]:4000", "é.example"} {
		direct, proxied := connectSources(host, http.Header{}), connectSources("", http.Header{"X-Forwarded-Host": {host + " x"}})
		if direct != "'self'" || host != "" && proxied != "'self'" {
			t.Errorf("the host %q gave %s, and behind a proxy %s", host, direct, proxied)
		}
	}
}
