package session

import (
	"slices"
	"sync"
	"time"

	"example.com/undercroft/game/wire"
)

// A link is measured only while its player acts, so a quiet one carries nothing.
const (
	firstProbesEvery = time.Second // until there are enough samples
	probeEvery       = 8 * time.Second
	keptSamples      = 3
)

// roundTripMeter estimates how long a link takes there and back, as the median of
// its latest samples. One probe is under way at a time, on a goroutine of its own,
// so a client that holds back its answers delays nobody.
type roundTripMeter struct {
	mu      sync.Mutex
	ping    func() error // nil if the door has none
	report  func(wire.Tick)
	probing bool
	due     time.Time
	taken   int
	samples [keptSamples]time.Duration
	last    wire.Tick // as reported
}

// MeasureWith gives the session the means to measure its link, for the grace that a
// zone gives to lag. Ping must wait until the client has answered, or has gone.
func (s *Session) MeasureWith(ping func() error) {
	s.silence.ping.Store(&ping)
	m := &s.roundTrip
	m.mu.Lock()
	defer m.mu.Unlock()
	m.ping, m.report = ping, s.conn.SetRoundTrip
}

// probeIfDue never blocks.
func (m *roundTripMeter) probeIfDue() {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.ping != nil && !m.probing && !time.Now().Before(m.due) {
		m.probing = true
		go m.probe(m.ping)
	}
}

func (m *roundTripMeter) probe(ping func() error) {
	sent := time.Now()
	err := ping()
	took := time.Since(sent)

	m.mu.Lock()
	defer m.mu.Unlock()
	m.probing, m.due = false, time.Now().Add(probeEvery)
	if err != nil {
		return
	}
	m.samples[m.taken%keptSamples] = took
	m.taken++
	if m.taken < keptSamples {
		m.due = time.Now().Add(firstProbesEvery)
	}
	sorted := m.samples
	slices.Sort(sorted[:])
	if estimate := wire.Tick(sorted[keptSamples/2].Round(wire.TickLength) / wire.TickLength); estimate != m.last {
		m.last = estimate
		m.report(estimate)
	}
}

func (m *roundTripMeter) estimate() wire.Tick {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.last
}
