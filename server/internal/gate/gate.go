// Package gate is what all of a server's doors share: how they listen, how many
// connections they let in, and how fast those may come and talk.
package gate

import (
	"errors"
	"net/netip"
	"slices"
	"sync"
	"time"
)

// Limits says how many connections may be open at once. Zero means no limit.
type Limits struct {
	Connections int // that have settled
	Handshakes  int // that have not; one more pushes another out
	PerAddress  int // of both kinds, from one IPv4 address or one IPv6 /64
}

// DefaultLimits returns limits that real players do not meet: room for a
// classroom behind one address, and for a crowd returning after a restart.
func DefaultLimits() Limits {
	return Limits{Connections: 8192, Handshakes: 4096, PerAddress: 64}
}

// An address may fill its places this many times over at once, and from then on
// once a second. Each new connection costs a key exchange.
const refills = 16

// The reasons to refuse a connection, worded for the person refused.
var (
	ErrFull               = errors.New("the server is full; please try again later")
	ErrTooManyFromAddress = errors.New("too many connections from your address; close one and try again")
	ErrRateLimited        = errors.New("your address is connecting too often; please try again in a moment")
)

// Gate counts connections against Limits. It is safe for concurrent use.
type Gate struct {
	limits   Limits
	arrivals *Quota

	mu         sync.Mutex
	settled    int
	handshakes []*Permit                       // the oldest first
	from       map[netip.Prefix]*addressCounts // only those with a connection, so strangers cannot grow it
}

// addressCounts is what one address has open.
type addressCounts struct {
	prefix                  netip.Prefix
	connections, handshakes int
}

// New returns a gate that nobody has passed.
func New(limits Limits) *Gate {
	g := &Gate{limits: limits, from: make(map[netip.Prefix]*addressCounts)}
	if limits.PerAddress > 0 {
		g.arrivals = NewQuota(refills*limits.PerAddress, time.Second/time.Duration(limits.PerAddress))
	}
	return g
}

// Limits returns the limits that the gate was made with.
func (g *Gate) Limits() Limits { return g.limits }

// Admit lets in a connection that needs no handshake, or says why not.
func (g *Gate) Admit(addr netip.Addr) (*Permit, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if reached(g.settled, g.limits.Connections) {
		return nil, ErrFull
	}
	p, err := g.countAddress(addr)
	if err == nil {
		p.finishHandshake()
	}
	return p, err
}

// BeginHandshake admits a connection to its handshake. Only its own address can keep it
// out: neither a full server does, since it may be an admin's, nor other
// handshakes, since those cost a stranger nothing to keep open. If it is later
// pushed out itself, evict is called, and should close it.
func (g *Gate) BeginHandshake(addr netip.Addr, evict func()) (*Permit, error) {
	p, loser, err := g.beginHandshake(addr, evict)
	if loser != nil {
		loser.evict()
	}
	return p, err
}

func (g *Gate) beginHandshake(addr netip.Addr, evict func()) (p, loser *Permit, err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	p, err = g.countAddress(addr)
	if err != nil {
		return nil, nil, err
	}
	if reached(len(g.handshakes), g.limits.Handshakes) {
		// The oldest of the address that has most, so that a flood pushes out its
		// own before a person who is typing a passphrase.
		loser = slices.MaxFunc(g.handshakes, func(a, b *Permit) int { return a.origin.handshakes - b.origin.handshakes })
		loser.release()
	}
	p.evict = evict
	p.origin.handshakes++
	g.handshakes = append(g.handshakes, p)
	return p, loser, nil
}

// countAddress counts a connection against its address.
func (g *Gate) countAddress(addr netip.Addr) (*Permit, error) {
	prefix, now := prefixOf(addr), time.Now()
	o := g.from[prefix]
	if o == nil {
		o = &addressCounts{prefix: prefix}
	}
	switch {
	case reached(o.connections, g.limits.PerAddress):
		return nil, ErrTooManyFromAddress
	case g.arrivals.Wait(addr, now) > 0:
		return nil, ErrRateLimited
	}
	g.arrivals.Spend(addr, now)
	o.connections++
	g.from[prefix] = o
	return &Permit{gate: g, origin: o}, nil
}

func reached(count, limit int) bool { return limit > 0 && count >= limit }

// prefixOf returns the addresses that count as one with addr. An IPv6 customer
// is given a whole /64, and can connect from any part of it.
func prefixOf(addr netip.Addr) netip.Prefix {
	addr = addr.Unmap().WithZone("")
	return netip.PrefixFrom(addr, min(addr.BitLen(), 64)).Masked()
}

// Permit is one connection's place in the counts. Its methods may be called more
// than once, and in any order.
type Permit struct {
	gate          *Gate
	origin        *addressCounts
	evict         func()
	settled, left bool // guarded by gate.mu
}

// FinishHandshake ends the handshake, or returns ErrFull and leaves it as it was.
func (p *Permit) FinishHandshake() error {
	p.gate.mu.Lock()
	defer p.gate.mu.Unlock()
	if !p.settled && reached(p.gate.settled, p.gate.limits.Connections) {
		return ErrFull
	}
	p.finishHandshake()
	return nil
}

// ForceFinishHandshake ends the handshake even if the server is full.
func (p *Permit) ForceFinishHandshake() {
	p.gate.mu.Lock()
	defer p.gate.mu.Unlock()
	p.finishHandshake()
}

// Release records that the connection has closed.
func (p *Permit) Release() {
	p.gate.mu.Lock()
	defer p.gate.mu.Unlock()
	p.release()
}

func (p *Permit) finishHandshake() {
	if p.settled || p.left {
		return
	}
	g := p.gate
	if i := slices.Index(g.handshakes, p); i >= 0 {
		g.handshakes = slices.Delete(g.handshakes, i, i+1)
		p.origin.handshakes--
	}
	p.settled = true
	g.settled++
}

func (p *Permit) release() {
	if p.left {
		return
	}
	p.finishHandshake()
	p.left = true
	p.gate.settled--
	p.origin.connections--
	if p.origin.connections == 0 {
		delete(p.gate.from, p.origin.prefix)
	}
}
