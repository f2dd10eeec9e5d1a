package socket

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"

	"example.com/undercroft/server/internal/gate"
)

// pipes is a listener in memory, so that a test can run on a virtual clock.
type pipes struct {
	net.Listener
	conns chan net.Conn
}

func (l pipes) Close() error   { close(l.conns); return nil }
func (l pipes) Addr() net.Addr { return &net.TCPAddr{} }

func (l pipes) Accept() (net.Conn, error) {
	if c, ok := <-l.conns; ok {
		return c, nil
	}
	return nil, net.ErrClosed
}

// door echoes, and lets in one client at a time.
type door struct {
	*Acceptor
	t      *testing.T
	client *http.Client
	stop   context.CancelFunc
	ended  chan error // why each handler's read failed

	expelled context.Context
	expel    context.CancelFunc
}

func withDoor(t *testing.T, test func(*testing.T, *door)) {
	synctest.Test(t, func(t *testing.T) {
		ctx, stop := context.WithCancel(t.Context())
		l := pipes{conns: make(chan net.Conn)}
		d := &door{
			Acceptor: New(Config{Gate: gate.New(gate.Limits{PerAddress: 1}), Log: slog.New(slog.DiscardHandler)}),
			t:        t, stop: stop, ended: make(chan error, 8),
			client: &http.Client{Transport: &http.Transport{DialContext: func(context.Context, string, string) (net.Conn, error) {
				near, far := net.Pipe()
				l.conns <- far
				return near, nil
			}}},
		}
		d.expelled, d.expel = context.WithCancel(context.Background())
		srv := &http.Server{Handler: d.Handler(d.echo), BaseContext: func(net.Listener) context.Context { return ctx }}
		go func() { _ = srv.Serve(l) }()
		defer d.Drain()
		defer srv.Close()
		defer stop()
		test(t, d)
	})
}

func (d *door) echo(ctx context.Context, c *Conn) error {
	c.ShortenTimeout(ctx, d.expelled)
	for {
		message, err := c.Read(ctx)
		if err != nil {
			d.ended <- context.Cause(ctx)
			return err
		}
		if string(message) == "panic" {
			panic("asked to")
		}
		_, _ = c.Write(message) // the next read fails too
	}
}

func (d *door) dial(origin string) (*websocket.Conn, *http.Response, error) {
	return websocket.Dial(d.t.Context(), "ws://game.test/", &websocket.DialOptions{HTTPClient: d.client, HTTPHeader: http.Header{"Origin": {origin}}})
}

func (d *door) join() *websocket.Conn {
	d.t.Helper()
	synctest.Wait()
	c, _, err := d.dial("http://game.test")
	if err != nil {
		d.t.Fatal(err)
	}
	d.t.Cleanup(func() { _ = c.CloseNow() })
	return c
}

func (d *door) wantEcho(c *websocket.Conn, text string) {
	d.t.Helper()
	_ = c.Write(d.t.Context(), websocket.MessageText, []byte(text)) // the read fails too
	if _, got, err := c.Read(d.t.Context()); string(got) != text {
		d.t.Fatalf("got %.20q, %v; want an echo", got, err)
	}
}

func (d *door) wantClose(c *websocket.Conn, status websocket.StatusCode, reason string) {
	d.t.Helper()
	_, _, err := c.Read(d.t.Context())
	if got, _ := errors.AsType[websocket.CloseError](err); got.Code != status || !strings.Contains(got.Reason, reason) {
		d.t.Errorf("got %v; want %v, saying %q", err, status, reason)
	}
}

func TestAnotherSitesPageIsRefused(t *testing.T) {
	withDoor(t, func(t *testing.T, d *door) {
		for _, origin := range []string{"http://other.test", "http://game.test:81", "http://game.test.other.test", "null"} {
			if _, response, err := d.dial(origin); err == nil || response.StatusCode != http.StatusForbidden {
				t.Errorf("from %s: got %v", origin, err)
			}
		}
		c, _, err := d.dial("")
		if err != nil {
			t.Fatalf("a program, which has no origin: %v", err)
		}
		_ = c.CloseNow()
	})
}

func TestTheGateRefusesWithAReasonUntilThereIsRoom(t *testing.T) {
	withDoor(t, func(_ *testing.T, d *door) {
		first := d.join()
		d.wantClose(d.join(), websocket.StatusTryAgainLater, "too many connections")
		d.wantEcho(first, "unharmed")
		_ = first.CloseNow()
		d.wantEcho(d.join(), "let in")
	})
}

func TestABadMessageOrAPanicEndsOneConnectionWithAReason(t *testing.T) {
	withDoor(t, func(t *testing.T, d *door) {
		for _, bad := range []struct {
			kind   websocket.MessageType
			text   string
			status websocket.StatusCode
			reason string
		}{
			{websocket.MessageText, strings.Repeat("x", MaxMessage+1), websocket.StatusMessageTooBig, "4096 bytes"},
			{websocket.MessageBinary, "x", websocket.StatusUnsupportedData, "text messages"},
			{websocket.MessageText, "panic", websocket.StatusInternalError, "connect again"},
		} {
			c := d.join()
			d.wantEcho(c, strings.Repeat("x", MaxMessage))
			_ = c.Write(t.Context(), bad.kind, []byte(bad.text)) // the read fails too
			d.wantClose(c, bad.status, bad.reason)
		}
	})
}

func TestAFloodIsSlowedAndNotLost(t *testing.T) {
	withDoor(t, func(t *testing.T, d *door) {
		c, start := d.join(), time.Now()
		for range messageBurst + 3*messagesPerSecond {
			d.wantEcho(c, "x")
		}
		if took := time.Since(start).Round(time.Second); took != 3*time.Second {
			t.Errorf("took %v", took)
		}
	})
}

func TestOnlyAClientThatIgnoresPingsOrMessagesIsDropped(t *testing.T) {
	withDoor(t, func(t *testing.T, d *door) {
		idle := d.join()
		idle.CloseRead(t.Context()) // which answers pings
		select {
		case err := <-d.ended:
			t.Fatalf("an idle client was dropped: %v", err)
		case <-time.After(time.Hour):
		}
		_ = idle.CloseNow()
		if err := <-d.ended; !errors.Is(err, ErrGone) {
			t.Errorf("a client that hung up ended with %v", err)
		}

		for _, unread := range []bool{false, true} {
			c, start := d.join(), time.Now()
			if unread {
				_ = c.Write(t.Context(), websocket.MessageText, []byte("x"))
			}
			err := <-d.ended
			if took := time.Since(start); took > answerWithin || unread && (took != readWithin || !errors.Is(err, errStalled)) {
				t.Errorf("with a message unread %v: dropped after %v: %v", unread, took, err)
			}
		}
	})
}

func TestAnExpelledClientGoesWithinASecondOfStalling(t *testing.T) {
	withDoor(t, func(t *testing.T, d *door) {
		c := d.join()
		d.expel()
		<-time.After(5 * time.Second) // the server's own delay is not held against it
		d.wantEcho(c, "last words")

		start := time.Now()
		_ = c.Write(t.Context(), websocket.MessageText, []byte("unread"))
		if err := <-d.ended; !errors.Is(err, errStalled) || time.Since(start) >= time.Second {
			t.Errorf("dropped after %v: %v", time.Since(start), err)
		}
	})
}

func TestShutdownSaysSoAndDoesNotWaitForTheDeaf(t *testing.T) {
	withDoor(t, func(_ *testing.T, d *door) {
		c := d.join()
		d.stop()
		d.wantClose(c, websocket.StatusGoingAway, "shutting down")
	})
	withDoor(t, func(t *testing.T, d *door) {
		_ = d.join().Write(t.Context(), websocket.MessageText, []byte("never read back"))
		synctest.Wait()
		start := time.Now()
		d.stop()
		d.Drain()
		if time.Since(start) > shutdownGrace+closeWithin {
			t.Errorf("took %v", time.Since(start))
		}
	})
}

func TestOnlyTrustedProxiesAreBelieved(t *testing.T) {
	a := New(Config{Proxies: gate.Proxies{netip.MustParsePrefix("10.0.0.0/8")}})
	for _, c := range []struct {
		peer, forwarded, want string
		secure                bool
	}{
		{"192.0.2.1", "198.51.100.7", "192.0.2.1", false},
		{"10.0.0.1", "198.51.100.7", "198.51.100.7", true},
		{"10.0.0.1", "203.0.113.9, 198.51.100.7:80, 10.0.0.2", "198.51.100.7", true},
		{"10.0.0.1", "203.0.113.9, nonsense", "10.0.0.1", true},
	} {
		r := httptest.NewRequest(http.MethodGet, "/", nil)
		r.RemoteAddr = c.peer + ":1234"
		r.Header = http.Header{"X-Forwarded-For": {c.forwarded}, "X-Forwarded-Proto": {"https"}}
		if got := a.Identify(r); got.Addr.String() != c.want || got.Secure != c.secure {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
}
