package account

import (
	"net/netip"
	"time"

	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/gate"
)

// How many wrong codes may be tried at once, and how often after that.
const (
	addressBurst, addressEvery = 10, 30 * time.Second
	overallBurst, overallEvery = 100, 500 * time.Millisecond
)

// throttle limits wrong guesses. A right code costs nothing, so a crowd that
// returns after a restart is not held up.
type throttle struct {
	overall   *gate.Quota // in which everyone has the zero address
	byAddress *gate.Quota // may be nil
}

func newThrottle(byAddress bool) *throttle {
	t := &throttle{overall: gate.NewQuota(overallBurst, overallEvery)}
	if byAddress {
		t.byAddress = gate.NewQuota(addressBurst, addressEvery)
	}
	return t
}

// ShareLimits has the registries on a bus count wrong codes together, until stop is
// called. Call it before the registry is in use.
func (r *Registry) ShareLimits(b bus.Bus) (stop func()) {
	stopOverall := r.guesses.overall.Share(b, "codes")
	stopByAddress := r.guesses.byAddress.Share(b, "codes-by-address")
	return func() {
		stopOverall()
		stopByAddress()
	}
}

// wait is how long it is until addr may guess, or zero.
func (t *throttle) wait(addr netip.Addr, now time.Time) time.Duration {
	return max(t.overall.Wait(netip.Addr{}, now), t.byAddress.Wait(addr, now))
}

// countFailure counts a wrong guess.
func (t *throttle) countFailure(addr netip.Addr, now time.Time) {
	t.overall.Spend(netip.Addr{}, now)
	t.byAddress.Spend(addr, now)
}
