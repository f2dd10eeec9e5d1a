package social

import (
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bus"
)

const (
	// cryEvery is how often, at most, a player is woken for what everyone hears,
	// and so the longest that a line waits.
	cryEvery = 250 * time.Millisecond
	// wards is into how many groups the players are split for that.
	wards = 25
	// maxCried bounds the lines of one round. Announcements past half of it are
	// dropped, so that they never crowd out a player's line.
	maxCried = 96

	// How many lines all players together may say to everyone.
	linesPerSecond, linesBurst = 10, 40
)

// crier hands what is meant for everyone to this server's presences. To wake
// them all at once would hold up every key press behind a thousand frames. So a
// player who is being sent a view takes the new lines along with it, and for the
// rest the crier makes a round, one ward at a time.
type crier struct {
	// room is spent by the lines heard rather than those said here, so that
	// every server holds the same total.
	room    *rate.Limiter
	cancels []func()

	wards     [wards]bus.Topic[wire.Done] // on a bus of their own, which ends at this server
	listeners atomic.Uint32               // ever
	total     atomic.Int64                // lines, ever

	mu     sync.Mutex
	recent []wire.Event // the last lines, of at least two rounds; only ever appended to
	fresh  int          // how many of them came in this round
	ward   int          // the next to visit
	left   int          // visits until all have heard everything
}

func newCrier(topics ...bus.Topic[wire.Chat]) *crier {
	c := &crier{room: rate.NewLimiter(linesPerSecond, linesBurst)}
	streets := bus.NewLocal()
	for i := range c.wards {
		c.wards[i] = bus.NewTopic[wire.Done](streets, strconv.Itoa(i))
	}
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
	if c.fresh >= most {
		return
	}
	c.recent = append(c.recent[max(0, len(c.recent)-2*maxCried):], chat)
	c.fresh++
	c.total.Add(1)
	if c.left == 0 {
		time.AfterFunc(cryEvery/wards, c.visit)
	}
	c.left = wards
}

// visit has the next ward catch up.
func (c *crier) visit() {
	c.mu.Lock()
	ward := c.wards[c.ward]
	c.ward, c.left = (c.ward+1)%wards, c.left-1
	if c.ward == 0 || c.left == 0 {
		c.fresh = 0
	}
	if c.left > 0 {
		time.AfterFunc(cryEvery/wards, c.visit)
	}
	c.mu.Unlock()
	ward.Publish(wire.Done{})
}

// since returns the lines after the first so many, and the new total.
func (c *crier) since(heard int64) ([]wire.Event, int64) {
	c.mu.Lock()
	defer c.mu.Unlock()
	total := c.total.Load()
	return slices.Clip(c.recent[max(0, len(c.recent)-int(total-heard)):]), total
}

// listener is one presence's place in what the crier has to tell.
type listener struct {
	crier  *crier
	hand   func([]wire.Event) // must not block, nor change what it is given
	cancel func()

	mu    sync.Mutex // keeps the lines in order
	heard atomic.Int64
}

// listen hands over the lines that come from now on, until it is cancelled.
func (c *crier) listen(hand func([]wire.Event)) *listener {
	l := &listener{crier: c, hand: hand}
	c.mu.Lock() // so that no line comes between
	defer c.mu.Unlock()
	l.heard.Store(c.total.Load())
	l.cancel = c.wards[c.listeners.Add(1)%wards].Subscribe(func(wire.Done) { l.catchUp() })
	return l
}

// catchUp hands over what is new. It costs next to nothing if nothing is.
func (l *listener) catchUp() {
	if l.heard.Load() == l.crier.total.Load() {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if lines, total := l.crier.since(l.heard.Load()); len(lines) > 0 {
		l.heard.Store(total)
		l.hand(lines)
	}
}
