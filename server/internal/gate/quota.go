package gate

import (
	"maps"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"example.com/undercroft/server/internal/bus"
)

// Quota limits how often one IPv4 address or IPv6 /64 may do something. A nil
// Quota limits nothing. It is safe for concurrent use.
//
// Asking and spending are apart, so that a caller can charge for only some
// outcomes. Those who ask at the same moment may overdraw, and then wait longer.
type Quota struct {
	burst  int
	every  time.Duration
	others *bus.Gossip[netip.Addr] // nil unless it is shared

	mu      sync.Mutex
	left    map[netip.Prefix]*rate.Limiter
	sweepAt int // the size at which those that are full again are forgotten
}

// NewQuota allows each address a burst, and then one more every so often.
func NewQuota(burst int, every time.Duration) *Quota {
	return &Quota{burst: burst, every: every, left: map[netip.Prefix]*rate.Limiter{}}
}

// Share makes one quota of this and all that have the same name on a bus, until
// stop is called. Call it before the quota is in use. What is spent while the bus
// is down counts only here.
func (q *Quota) Share(b bus.Bus, name string) (stop func()) {
	if q == nil {
		return func() {}
	}
	q.others = bus.JoinGossip(b, "quota."+name, func(addr netip.Addr) { q.count(addr, time.Now()) })
	return q.others.Leave
}

// Wait is how long it is until addr has something to spend, or zero.
func (q *Quota) Wait(addr netip.Addr, now time.Time) time.Duration {
	if q == nil {
		return 0
	}
	q.mu.Lock()
	defer q.mu.Unlock()
	left := q.left[prefixOf(addr)]
	if left == nil {
		return 0
	}
	return max(0, time.Duration((1-left.TokensAt(now))*float64(q.every)))
}

// Spend counts one against addr.
func (q *Quota) Spend(addr netip.Addr, now time.Time) {
	if q == nil {
		return
	}
	q.count(addr, now)
	q.others.Tell(addr)
}

func (q *Quota) count(addr netip.Addr, now time.Time) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.left) >= q.sweepAt {
		maps.DeleteFunc(q.left, func(_ netip.Prefix, l *rate.Limiter) bool { return l.TokensAt(now) >= float64(q.burst) })
		q.sweepAt = 2*len(q.left) + 64
	}
	from := prefixOf(addr)
	if q.left[from] == nil {
		q.left[from] = rate.NewLimiter(rate.Every(q.every), q.burst)
	}
	q.left[from].ReserveN(now, 1)
}
