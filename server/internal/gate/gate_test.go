package gate

import (
	"errors"
	"net"
	"net/netip"
	"slices"
	"strconv"
	"testing"
	"testing/synctest"
	"time"
)

func enter(t *testing.T, g *Gate, addr string, want error) *Permit {
	t.Helper()
	pass, err := g.Admit(netip.MustParseAddr(addr))
	if !errors.Is(err, want) {
		t.Fatalf("entering from %s: got %v, want %v", addr, err, want)
	}
	return pass
}

func TestAnAddressIsOneIPv4AddressOrOneIPv6Slash64(t *testing.T) {
	g := New(Limits{PerAddress: 1})
	first := enter(t, g, "192.0.2.1", nil)
	enter(t, g, "::ffff:192.0.2.1", ErrTooManyFromAddress)
	enter(t, g, "192.0.2.2", nil)
	enter(t, g, "2001:db8:0:1::1", nil)
	enter(t, g, "2001:db8:0:1:ffff::2%eth0", ErrTooManyFromAddress)
	enter(t, g, "2001:db8:0:2::1", nil)
	first.Release()
	enter(t, g, "192.0.2.1", nil)
}

func TestAFullGateStillTakesHandshakesAndThoseWhoInsist(t *testing.T) {
	g := New(Limits{Connections: 1})
	first := enter(t, g, "192.0.2.1", nil)
	enter(t, g, "192.0.2.2", ErrFull)
	late, err := g.BeginHandshake(netip.MustParseAddr("192.0.2.2"), nil)
	if err != nil || !errors.Is(late.FinishHandshake(), ErrFull) || first.FinishHandshake() != nil {
		t.Fatalf("began with %v, and then settled with %v", err, late.FinishHandshake())
	}
	late.ForceFinishHandshake()
	first.Release()
	enter(t, g, "192.0.2.3", ErrFull)
	late.Release()
	enter(t, g, "192.0.2.3", nil)
}

func TestAFloodOfHandshakesPushesOutItsOwnOldest(t *testing.T) {
	g := New(Limits{Handshakes: 3})
	var evicted []int
	for i, addr := range []string{"192.0.2.1", "192.0.2.9", "192.0.2.9", "192.0.2.9", "192.0.2.2", "192.0.2.3"} {
		if _, err := g.BeginHandshake(netip.MustParseAddr(addr), func() { evicted = append(evicted, i) }); err != nil {
			t.Fatal(err)
		}
	}
	if want := []int{1, 2, 0}; !slices.Equal(evicted, want) {
		t.Errorf("evicted %v, want %v", evicted, want)
	}
}

func TestAnAddressThatComesAndGoesTooFastMustWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := New(Limits{PerAddress: 2})
		for range 2 * refills {
			enter(t, g, "192.0.2.1", nil).Release()
		}
		enter(t, g, "192.0.2.1", ErrRateLimited)
		enter(t, g, "192.0.2.2", nil)
		<-time.After(time.Second)
		enter(t, g, "192.0.2.1", nil)
	})
}

func TestAQuotaForgetsAddressesThatOweNothing(t *testing.T) {
	q, now := NewQuota(1, time.Second), time.Now()
	for i := range 10_000 {
		q.Spend(netip.AddrFrom4([4]byte{10, 0, byte(i >> 8), byte(i)}), now.Add(time.Duration(i)*time.Second))
	}
	if len(q.left) > 100 {
		t.Errorf("it remembers %d addresses", len(q.left))
	}
}

func TestLeavingTwiceCountsOnceAndLeavesNothing(t *testing.T) {
	g := New(DefaultLimits())
	pass := enter(t, g, "192.0.2.1", nil)
	pass.Release()
	pass.ForceFinishHandshake()
	pass.Release()
	if g.settled != 0 || len(g.handshakes) != 0 || len(g.from) != 0 {
		t.Errorf("left %d connections, %d handshakes and %v", g.settled, len(g.handshakes), g.from)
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
