// Package gate is what all of a server's doors share: how they listen, and how
// many connections they let in. It counts connections and never touches one.
package gate

import (
	"errors"
	"net/netip"
	"sync"
)

// Limits says how many connections may be open at once. Zero means no limit.
type Limits struct {
	Connections int // in all
	Handshakes  int // of those, the ones that have not logged in yet
	PerAddress  int // from one IPv4 address or one IPv6 /64
}

// DefaultLimits returns limits that real players do not meet: room for a
// classroom behind one address, and for a crowd returning after a restart.
func DefaultLimits() Limits {
	return Limits{Connections: 4096, Handshakes: 1024, PerAddress: 64}
}

// The reasons to refuse a connection, worded for the person refused.
var (
	ErrFull    = errors.New("the server is full; please try again later")
	ErrBusy    = errors.New("too many people are logging in; please try again in a moment")
	ErrCrowded = errors.New("too many connections from your address; close one and try again")
)

// Gate counts connections against Limits. It is safe for concurrent use.
type Gate struct {
	limits Limits

	mu          sync.Mutex
	connections int
	handshakes  int
	from        map[netip.Prefix]int // holds no zeros, so strangers cannot grow it
}

// New returns a gate that nobody has passed.
func New(limits Limits) *Gate {
	return &Gate{limits: limits, from: make(map[netip.Prefix]int)}
}

// Limits returns the limits that the gate was made with.
func (g *Gate) Limits() Limits { return g.limits }

// Enter admits a connection from addr, or says why not. The connection counts
// as a handshake until its pass is settled, and as open until it leaves.
func (g *Gate) Enter(addr netip.Addr) (*Pass, error) {
	origin := originOf(addr)
	g.mu.Lock()
	defer g.mu.Unlock()
	switch {
	case reached(g.from[origin], g.limits.PerAddress):
		return nil, ErrCrowded
	case reached(g.connections, g.limits.Connections):
		return nil, ErrFull
	case reached(g.handshakes, g.limits.Handshakes):
		return nil, ErrBusy
	}
	g.connections++
	g.handshakes++
	g.from[origin]++
	return &Pass{gate: g, origin: origin}, nil
}

func reached(count, limit int) bool { return limit > 0 && count >= limit }

// originOf returns the addresses that count as one with addr. An IPv6 customer
// is given a whole /64, and can connect from any part of it.
func originOf(addr netip.Addr) netip.Prefix {
	addr = addr.Unmap().WithZone("")
	return netip.PrefixFrom(addr, min(addr.BitLen(), 64)).Masked()
}

// Pass is one connection's place in the counts. Its methods may be called more
// than once, and in any order.
type Pass struct {
	gate          *Gate
	origin        netip.Prefix
	settled, left bool // guarded by gate.mu
}

// Settle records that the handshake is over.
func (p *Pass) Settle() {
	p.gate.mu.Lock()
	defer p.gate.mu.Unlock()
	if !p.settled {
		p.settled = true
		p.gate.handshakes--
	}
}

// Leave records that the connection has closed.
func (p *Pass) Leave() {
	p.Settle()
	g := p.gate
	g.mu.Lock()
	defer g.mu.Unlock()
	if p.left {
		return
	}
	p.left = true
	g.connections--
	if g.from[p.origin]--; g.from[p.origin] == 0 {
		delete(g.from, p.origin)
	}
}
