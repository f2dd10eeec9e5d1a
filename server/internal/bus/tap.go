package bus

import (
	"maps"
	"slices"
	"strings"
	"sync"
	"time"
)

// A tap is a busy topic that seldom has a subscriber. NATS does not tell a
// publisher who is listening, so the subscribers of a tap keep saying so.
const (
	tapPrefix = "tap."
	tapEvery  = 2 * time.Second
)

// NewTap names a topic for which Wanted is exact on every bus, give or take a
// few seconds. For other topics it may always be true.
func NewTap[M any](b Bus, subject string) Topic[M] { return NewTopic[M](b, tapPrefix+subject) }

type taps struct {
	mu     sync.RWMutex
	mine   map[string]int       // subscriptions on this node
	wanted map[string]time.Time // by any node, until when
}

func (n *NATS) tapping() Topic[[]string] { return NewTopic[[]string](n, "tapping") }

// Wanted implements Bus.
func (n *NATS) Wanted(subject string) bool {
	if !strings.HasPrefix(subject, tapPrefix) {
		return true
	}
	n.taps.mu.RLock()
	defer n.taps.mu.RUnlock()
	_, wanted := n.taps.wanted[subject]
	return wanted
}

func (n *NATS) tap(subject string) (untap func()) {
	t := &n.taps
	t.mu.Lock()
	defer t.mu.Unlock()
	t.mine[subject]++
	n.tapping().Publish([]string{subject})
	return sync.OnceFunc(func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.mine[subject]--
		if t.mine[subject] == 0 {
			delete(t.mine, subject)
		}
	})
}

func (n *NATS) watchTaps() {
	t := &n.taps
	t.mine, t.wanted = map[string]int{}, map[string]time.Time{}
	n.tapping().Subscribe(func(subjects []string) {
		t.mu.Lock()
		defer t.mu.Unlock()
		for _, subject := range subjects {
			t.wanted[subject] = time.Now().Add(2 * tapEvery)
		}
	})
	n.running.Go(func() {
		clock := time.NewTicker(tapEvery)
		defer clock.Stop()
		for {
			select {
			case <-n.stop:
				return
			case now := <-clock.C:
				t.mu.Lock()
				maps.DeleteFunc(t.wanted, func(_ string, until time.Time) bool { return now.After(until) })
				if len(t.mine) > 0 {
					n.tapping().Publish(slices.Collect(maps.Keys(t.mine)))
				}
				t.mu.Unlock()
			}
		}
	})
}
