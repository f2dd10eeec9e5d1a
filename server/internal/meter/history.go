package meter

import (
	"context"
	"slices"
	"time"

	"example.com/undercroft/server/internal/beat"
)

// SampleEvery is the time that one Sample covers.
const SampleEvery = time.Second

const samplesKept = 180

// Sample is one second in the life of a server. Its times are means, and zero
// if there was nothing to time.
type Sample struct {
	Players, Zones            int
	Step, SaveLag, KeyToFrame time.Duration
	Traffic                   float64 // bytes a second, both ways
	Memory                    uint64
}

// Run takes samples until ctx is cancelled.
func (m *Meter) Run(ctx context.Context, population func() (players, zones int)) {
	last := m.Totals()
	for range beat.Every(ctx, SampleEvery) {
		now := m.Totals()
		s := Sample{
			Step: now.Step.meanSince(last.Step), SaveLag: now.SaveLag.meanSince(last.SaveLag), KeyToFrame: now.KeyToFrame.meanSince(last.KeyToFrame),
			Traffic: float64(now.Sent+now.Received-last.Sent-last.Received) / max(now.Uptime-last.Uptime, time.Millisecond).Seconds(),
			Memory:  now.Memory,
		}
		s.Players, s.Zones = population()
		last = now

		m.mu.Lock()
		m.history = append(m.history[max(0, len(m.history)+1-samplesKept):], s)
		m.mu.Unlock()
	}
}

// History returns the samples of the last few minutes, oldest first.
func (m *Meter) History() []Sample {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.Clone(m.history)
}
