package social

import (
	"sync"
	"time"

	"golang.org/x/time/rate"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bus"
)

const (
	// cryEvery is how often, at most, players are woken for what everyone hears.
	cryEvery = 250 * time.Millisecond
	// maxCried bounds a batch. Announcements past half of it are dropped, so
	// that they never crowd out a player's line.
	maxCried = 96

	// How many lines all players together may say to everyone.
	linesPerSecond, linesBurst = 10, 40
)

// crier gathers what is meant for everyone, and hands it to this server's
// presences in batches.
type crier struct {
	batches bus.Topic[[]wire.Event] // on a bus of its own, which ends at this server
	// room is spent by the lines heard rather than those said here, so that
	// every server holds the same total.
	room    *rate.Limiter
	cancels []func()

	crying  sync.Mutex // keeps batches in order
	mu      sync.Mutex
	pending []wire.Event
}

func newCrier(topics ...bus.Topic[wire.Chat]) *crier {
	c := &crier{batches: bus.NewTopic[[]wire.Event](bus.NewLocal(), "batches"), room: rate.NewLimiter(linesPerSecond, linesBurst)}
	for _, topic := range topics {
		c.cancels = append(c.cancels, topic.Subscribe(c.hear))
	}
	return c
}

func (c *crier) close() {
	for _, cancel := range c.cancels {
		cancel()
	}
}

func (c *crier) busy() bool { return c.room.Tokens() < 1 }

func (c *crier) hear(chat wire.Chat) {
	most := maxCried / 2
	if chat.Channel == wire.Everyone {
		c.room.Reserve()
		most = maxCried
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.pending) == 0 {
		time.AfterFunc(cryEvery, c.cry)
	}
	if len(c.pending) < most {
		c.pending = append(c.pending, chat)
	}
}

func (c *crier) cry() {
	c.crying.Lock()
	defer c.crying.Unlock()
	c.mu.Lock()
	batch := c.pending
	c.pending = nil
	c.mu.Unlock()
	c.batches.Publish(batch)
}
