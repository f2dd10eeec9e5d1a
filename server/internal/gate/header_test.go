package gate

import (
	"errors"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/pires/go-proxyproto"
)

const (
	proxyAddr = "10.0.0.1:500"
	greeting  = "SSH-2.0-test\r\n"
	v1Header  = "PROXY TCP4 192.0.2.7 10.0.0.2 4242 22\r\n"
)

func tcpAddr(text string) *net.TCPAddr { return net.TCPAddrFromAddrPort(netip.MustParseAddrPort(text)) }

func v2Header(t *testing.T, command proxyproto.ProtocolVersionAndCommand, source string) string {
	t.Helper()
	header := proxyproto.HeaderProxyFromAddrs(2, tcpAddr(source), tcpAddr(source))
	header.Command = command
	data, err := header.Format()
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// pipes is a listener in memory, whose callers may have any address.
type pipes struct {
	net.Listener
	calls chan net.Conn
}

type pipeEnd struct {
	net.Conn
	peer net.Addr
}

func (p pipeEnd) RemoteAddr() net.Addr { return p.peer }

func (p pipes) Accept() (net.Conn, error) {
	if c, ok := <-p.calls; ok {
		return c, nil
	}
	return nil, net.ErrClosed
}

func (p pipes) Close() error {
	close(p.calls)
	return nil
}

// call connects from an address, and sends each piece a second after the last.
func (p pipes) call(t *testing.T, from string, pieces ...string) net.Conn {
	near, far := net.Pipe()
	t.Cleanup(func() { near.Close() })
	p.calls <- pipeEnd{far, tcpAddr(from)}
	for i, piece := range pieces {
		time.AfterFunc(time.Duration(i)*time.Second, func() { _, _ = io.WriteString(near, piece) })
	}
	return near
}

// behindProxy returns both sides of a listener that trusts proxyAddr.
func behindProxy(log io.Writer) (pipes, net.Listener) {
	outside := pipes{calls: make(chan net.Conn)}
	return outside, Proxies{netip.MustParsePrefix("10.0.0.0/24")}.Listener(outside, slog.New(slog.NewTextHandler(log, nil)))
}

// greeted accepts a connection, and returns its address and the fate of its greeting.
func greeted(t *testing.T, l net.Listener) (string, error) {
	t.Helper()
	c, err := l.Accept()
	if err != nil {
		t.Fatal(err)
	}
	got := make([]byte, len(greeting))
	_, err = io.ReadFull(c, got)
	if err == nil && string(got) != greeting {
		t.Errorf("read %q, want %q", got, greeting)
	}
	return c.RemoteAddr().String(), err
}

func TestOnlyAProxysPromptHeaderIsBelieved(t *testing.T) {
	const stranger = "198.51.100.9:600"
	v2 := v2Header(t, proxyproto.PROXY, "[2001:db8::7]:4242")
	for name, c := range map[string]struct {
		from    string
		pieces  []string
		addr    string
		refusal error
	}{
		"version 1":             {proxyAddr, []string{v1Header + greeting}, "192.0.2.7:4242", nil},
		"version 2":             {proxyAddr, []string{v2, greeting}, "[2001:db8::7]:4242", nil},
		"version 1 in pieces":   {proxyAddr, []string{v1Header[:9], v1Header[9:], greeting}, "192.0.2.7:4242", nil},
		"version 2 in pieces":   {proxyAddr, []string{v2[:9], v2[9:] + greeting}, "[2001:db8::7]:4242", nil},
		"an unknown client":     {proxyAddr, []string{"PROXY UNKNOWN\r\n" + greeting}, proxyAddr, nil},
		"the proxy's own check": {proxyAddr, []string{v2Header(t, proxyproto.LOCAL, stranger) + greeting}, proxyAddr, nil},
		"no header":             {proxyAddr, []string{greeting}, proxyAddr, nil},
		"no header, and shy":    {proxyAddr, []string{"", "", "", greeting}, proxyAddr, nil},
		"a late header":         {proxyAddr, []string{"", "", "", v1Header + greeting}, proxyAddr, errLate},
		"the client's own":      {proxyAddr, []string{v1Header + v2 + greeting}, "192.0.2.7:4242", errLate},
		"a stranger":            {stranger, []string{greeting}, stranger, nil},
		"a stranger's v1":       {stranger, []string{v1Header + greeting}, stranger, errUntrustedProxy},
		"a stranger's v2":       {stranger, []string{v2 + greeting}, stranger, errUntrustedProxy},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				outside, l := behindProxy(io.Discard)
				defer l.Close()
				outside.call(t, c.from, c.pieces...)
				if addr, err := greeted(t, l); addr != c.addr || !errors.Is(err, c.refusal) {
					t.Errorf("got %s and %v, want %s and %v", addr, err, c.addr, c.refusal)
				}
			})
		})
	}
}

func TestABrokenHeaderIsClosedAndLogged(t *testing.T) {
	for _, header := range []string{"PROXY TCP4 192.0", "PROXY TCP4 nonsense\r\n", "PROXY " + strings.Repeat("x", 200), "\r\n\r\n"} {
		synctest.Test(t, func(t *testing.T) {
			var log strings.Builder
			outside, l := behindProxy(&log)
			defer l.Close()
			began := time.Now()
			_, err := outside.call(t, proxyAddr, header).Read(make([]byte, 1))
			if !errors.Is(err, io.EOF) || time.Since(began) > headerEnds || !strings.Contains(log.String(), "addr=10.0.0.1") {
				t.Errorf("%q: %v after %v, and logged %q", header, err, time.Since(began), &log)
			}
		})
	}
}

func TestSlowHeadersHoldUpNobodyAndAreBounded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		outside, l := behindProxy(io.Discard)
		began, slow := time.Now(), outside.call(t, proxyAddr, "PRO")
		outside.call(t, proxyAddr, v1Header+greeting)
		if addr, err := greeted(t, l); addr != "192.0.2.7:4242" || err != nil {
			t.Errorf("behind a slow header came %s and %v", addr, err)
		}

		synctest.Wait()
		for range maxAwaited - 1 {
			outside.call(t, proxyAddr, "PRO")
		}
		if _, err := outside.call(t, proxyAddr).Read(make([]byte, 1)); !errors.Is(err, io.EOF) {
			t.Errorf("one too many got %v", err)
		}
		outside.call(t, "198.51.100.9:600", greeting)
		if _, err := greeted(t, l); err != nil {
			t.Errorf("a direct player got %v", err)
		}

		l.Close()
		if _, err := slow.Read(make([]byte, 1)); !errors.Is(err, io.EOF) {
			t.Errorf("after Close, a waiting connection got %v", err)
		}
		if _, err := l.Accept(); !errors.Is(err, net.ErrClosed) {
			t.Errorf("after Close, Accept returned %v", err)
		}
		if waited := time.Since(began); waited != 0 {
			t.Errorf("somebody waited for %v", waited)
		}
	})
}
