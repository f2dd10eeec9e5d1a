package gate

import (
	"errors"
	"net"
	"net/netip"
	"strconv"
	"testing"
)

func enter(t *testing.T, g *Gate, addr string, want error) *Pass {
	t.Helper()
	pass, err := g.Enter(netip.MustParseAddr(addr))
	if !errors.Is(err, want) {
		t.Fatalf("entering from %s: got %v, want %v", addr, err, want)
	}
	return pass
}

func TestAnAddressIsOneIPv4AddressOrOneIPv6Slash64(t *testing.T) {
	g := New(Limits{PerAddress: 1})
	first := enter(t, g, "192.0.2.1", nil)
	enter(t, g, "::ffff:192.0.2.1", ErrCrowded)
	enter(t, g, "192.0.2.2", nil)
	enter(t, g, "2001:db8:0:1::1", nil)
	enter(t, g, "2001:db8:0:1:ffff::2%eth0", ErrCrowded)
	enter(t, g, "2001:db8:0:2::1", nil)
	first.Leave()
	enter(t, g, "192.0.2.1", nil)
}

func TestHandshakesAndConnectionsAreCountedApart(t *testing.T) {
	g := New(Limits{Connections: 2, Handshakes: 1})
	first := enter(t, g, "192.0.2.1", nil)
	enter(t, g, "192.0.2.1", ErrBusy)
	first.Settle()
	enter(t, g, "192.0.2.1", nil).Settle()
	enter(t, g, "192.0.2.2", ErrFull)
	first.Leave()
	enter(t, g, "192.0.2.2", nil)
}

func TestLeavingTwiceCountsOnceAndLeavesNothing(t *testing.T) {
	g := New(DefaultLimits())
	pass := enter(t, g, "192.0.2.1", nil)
	pass.Leave()
	pass.Settle()
	pass.Leave()
	if g.connections != 0 || g.handshakes != 0 || len(g.from) != 0 {
		t.Errorf("left %d connections, %d handshakes and %v", g.connections, g.handshakes, g.from)
	}
}

func TestLocalhostIsEveryLoopbackOnOnePort(t *testing.T) {
	listeners, err := Listen(t.Context(), "localhost:0")
	if err != nil {
		t.Fatal(err)
	}
	for _, l := range listeners {
		defer l.Close()
	}
	port := strconv.Itoa(Port(listeners[0]))
	for _, host := range loopbacks(t.Context()) {
		conn, err := net.Dial("tcp", net.JoinHostPort(host, port))
		if err != nil {
			t.Fatal(err)
		}
		conn.Close()
	}

	// With only the last address taken, some clients would reach a stranger.
	for _, l := range listeners[:len(listeners)-1] {
		l.Close()
	}
	if _, err := Listen(t.Context(), "localhost:"+port); err == nil {
		t.Error("listened on a port that is taken on one loopback address")
	}
}
