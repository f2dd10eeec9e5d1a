package web

import (
	"io"
	"log/slog"
	"net"
	"testing"
	"testing/synctest"
	"time"

	"example.com/undercroft/server/internal/gate"
)

// pipes is a listener in memory, so that a test can run on a virtual clock.
type pipes chan net.Conn

func (l pipes) Close() error   { close(l); return nil }
func (l pipes) Addr() net.Addr { return &net.TCPAddr{} }

func (l pipes) Accept() (net.Conn, error) {
	if c, ok := <-l; ok {
		return c, nil
	}
	return nil, net.ErrClosed
}

func TestSocketsThatAskForNothingAreClosedWithin15SecondsOrMakeWay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, start := make(pipes), time.Now()
		door := New(Config{Title: func() string { return "Undercroft" }, Gate: gate.New(gate.Limits{}), Log: slog.New(slog.DiscardHandler)})
		door.fetches = gate.New(gate.Limits{Handshakes: 2})
		go func() { _ = door.Serve(t.Context(), l) }()
		dial := func(words string) net.Conn {
			near, far := net.Pipe()
			l <- far
			_, _ = io.WriteString(near, words)
			return near
		}
		oldest, slow := dial(""), dial("GET / HTTP/1.1\r\nHo")
		if page, _ := io.ReadAll(dial("GET / HTTP/1.0\r\n\r\n")); len(page) < 1000 {
			t.Errorf("a newcomer got %q", page)
		}
		_, _ = io.ReadAll(oldest)
		if time.Since(start) > time.Second {
			t.Errorf("the oldest made way after %v", time.Since(start))
		}
		_, _ = io.ReadAll(slow)
		if time.Since(start) > 15*time.Second {
			t.Errorf("half a request was kept for %v", time.Since(start))
		}
	})
}
