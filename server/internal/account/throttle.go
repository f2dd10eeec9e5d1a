package account

import (
	"maps"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// How many wrong codes may be tried at once, and how often after that.
const (
	addressBurst, addressEvery = 10, 30 * time.Second
	overallBurst, overallEvery = 100, 500 * time.Millisecond
)

// throttle limits wrong guesses. A right code costs nothing, so a crowd that
// returns after a restart is not held up. Guesses made at the same moment may
// overdraw an allowance, and the wait is then that much longer.
type throttle struct {
	byAddress bool

	mu      sync.Mutex
	overall *rate.Limiter
	from    map[netip.Prefix]*rate.Limiter // only those in debt, so the overall limit bounds it
}

func newThrottle(byAddress bool) *throttle {
	return &throttle{
		byAddress: byAddress,
		overall:   rate.NewLimiter(rate.Every(overallEvery), overallBurst),
		from:      map[netip.Prefix]*rate.Limiter{},
	}
}

// wait is how long it is until addr may guess, or zero.
func (t *throttle) wait(addr netip.Addr, now time.Time) time.Duration {
	t.mu.Lock()
	defer t.mu.Unlock()
	owed := func(l *rate.Limiter, every time.Duration) time.Duration {
		if l == nil {
			return 0
		}
		return max(0, time.Duration((1-l.TokensAt(now))*float64(every)))
	}
	return max(owed(t.overall, overallEvery), owed(t.from[origin(addr)], addressEvery))
}

// miss counts a wrong guess.
func (t *throttle) miss(addr netip.Addr, now time.Time) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.overall.ReserveN(now, 1)
	if !t.byAddress {
		return
	}
	maps.DeleteFunc(t.from, func(_ netip.Prefix, l *rate.Limiter) bool { return l.TokensAt(now) >= addressBurst })
	from := origin(addr)
	if t.from[from] == nil {
		t.from[from] = rate.NewLimiter(rate.Every(addressEvery), addressBurst)
	}
	t.from[from].ReserveN(now, 1)
}

// origin is an IPv4 address, or the /64 around an IPv6 one.
func origin(addr netip.Addr) netip.Prefix {
	addr = addr.Unmap()
	return netip.PrefixFrom(addr, min(addr.BitLen(), 64)).Masked()
}
