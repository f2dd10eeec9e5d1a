package session

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"example.com/undercroft/game/wire"
)

// measure plays for a minute over a link whose pings take the given times, the last
// of them for ever after. It returns what was reported and how many pings were sent.
func measure(t *testing.T, acting bool, delays ...time.Duration) (reports []wire.Tick, pings int) {
	synctest.Test(t, func(t *testing.T) {
		m := roundTripMeter{report: func(d wire.Tick) { reports = append(reports, d) }}
		m.ping = func() error {
			delay := delays[min(pings, len(delays)-1)]
			pings++
			time.Sleep(delay)
			return nil
		}
		m.probeIfDue()
		for range 600 {
			time.Sleep(100 * time.Millisecond)
			if acting {
				m.probeIfDue()
			}
		}
		time.Sleep(time.Hour)
		m.mu.Lock()
		defer m.mu.Unlock()
	})
	return reports, pings
}

func TestASlowLinkIsReportedOnceAndASpikeNever(t *testing.T) {
	const ms = time.Millisecond
	for _, c := range []struct {
		delays []time.Duration
		want   []wire.Tick
	}{
		{[]time.Duration{2 * ms}, nil},
		{[]time.Duration{300 * ms}, []wire.Tick{6}},
		{[]time.Duration{2 * ms, 2 * ms, 900 * ms, 2 * ms}, nil},
		{[]time.Duration{200 * ms, 200 * ms, 200 * ms, 10 * ms}, []wire.Tick{4, 0}},
	} {
		if got, _ := measure(t, true, c.delays...); !slices.Equal(got, c.want) {
			t.Errorf("pings of %v are reported as %v, want %v", c.delays, got, c.want)
		}
	}
}

func TestOnlyAnActiveLinkIsProbedAndOnePingAtATime(t *testing.T) {
	if _, pings := measure(t, false, time.Millisecond); pings != 1 {
		t.Errorf("a quiet link was pinged %d times after one key", pings)
	}
	if _, pings := measure(t, true, time.Millisecond); pings > 10 {
		t.Errorf("an active link was pinged %d times in a minute", pings)
	}
	if _, pings := measure(t, true, 10*time.Minute); pings != 1 {
		t.Errorf("a client that holds back its answer was pinged %d times", pings)
	}
}
