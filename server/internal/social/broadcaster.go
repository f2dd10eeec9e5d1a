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
	// broadcastEvery is how often, at most, a player is woken for what everyone hears,
	// and so the longest that a line waits.
	broadcastEvery = 250 * time.Millisecond
	// shards is into how many groups the players are split for that.
	shards = 25
	// maxPerRound bounds the lines of one round. Announcements past half of it are
	// dropped, so that they never crowd out a player's line.
	maxPerRound = 96

	// How many lines all players together may say to everyone.
	linesPerSecond, linesBurst = 10, 40
)

// broadcaster hands what is meant for everyone to this server's presences. To wake
// them all at once would hold up every key press behind a thousand frames. So a
// player who is being sent a view takes the new lines along with it, and for the
// rest the broadcaster makes a round, one shard at a time.
type broadcaster struct {
	// limiter is spent by the lines heard rather than those said here, so that
	// every server holds the same total.
	limiter *rate.Limiter
	cancels []func()

	shards    [shards]bus.Topic[wire.Done] // on a bus of their own, which ends at this server
	listeners atomic.Uint32                // ever
	total     atomic.Int64                 // lines, ever

	mu     sync.Mutex
	recent []wire.Event // the last lines, of at least two rounds; only ever appended to
	fresh  int          // how many of them came in this round
	shard  int          // the next to visit
	left   int          // visits until all have heard everything
}

func newBroadcaster(topics ...bus.Topic[wire.Chat]) *broadcaster {
	b := &broadcaster{limiter: rate.NewLimiter(linesPerSecond, linesBurst)}
	local := bus.NewLocal()
	for i := range b.shards {
		b.shards[i] = bus.NewTopic[wire.Done](local, strconv.Itoa(i))
	}
	for _, topic := range topics {
		b.cancels = append(b.cancels, topic.Subscribe(b.enqueue))
	}
	return b
}

func (b *broadcaster) close() {
	for _, cancel := range b.cancels {
		cancel()
	}
}

func (b *broadcaster) busy() bool { return b.limiter.Tokens() < 1 }

func (b *broadcaster) enqueue(chat wire.Chat) {
	most := maxPerRound / 2
	if chat.Channel == wire.Everyone {
		b.limiter.Reserve()
		most = maxPerRound
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.fresh >= most {
		return
	}
	b.recent = append(b.recent[max(0, len(b.recent)-2*maxPerRound):], chat)
	b.fresh++
	b.total.Add(1)
	if b.left == 0 {
		time.AfterFunc(broadcastEvery/shards, b.wakeNextShard)
	}
	b.left = shards
}

// wakeNextShard has the next shard catch up.
func (b *broadcaster) wakeNextShard() {
	b.mu.Lock()
	shard := b.shards[b.shard]
	b.shard, b.left = (b.shard+1)%shards, b.left-1
	if b.shard == 0 || b.left == 0 {
		b.fresh = 0
	}
	if b.left > 0 {
		time.AfterFunc(broadcastEvery/shards, b.wakeNextShard)
	}
	b.mu.Unlock()
	shard.Publish(wire.Done{})
}

// since returns the lines after the first so many, and the new total.
func (b *broadcaster) since(heard int64) ([]wire.Event, int64) {
	b.mu.Lock()
	defer b.mu.Unlock()
	total := b.total.Load()
	return slices.Clip(b.recent[max(0, len(b.recent)-int(total-heard)):]), total
}

// listener is one presence's place in what the broadcaster has to tell.
type listener struct {
	broadcaster *broadcaster
	deliver     func([]wire.Event) // must not block, nor change what it is given
	cancel      func()

	mu    sync.Mutex // keeps the lines in order
	heard atomic.Int64
}

// listen hands over the lines that come from now on, until it is cancelled.
func (b *broadcaster) listen(deliver func([]wire.Event)) *listener {
	l := &listener{broadcaster: b, deliver: deliver}
	b.mu.Lock() // so that no line comes between
	defer b.mu.Unlock()
	l.heard.Store(b.total.Load())
	l.cancel = b.shards[b.listeners.Add(1)%shards].Subscribe(func(wire.Done) { l.catchUp() })
	return l
}

// catchUp hands over what is new. It costs next to nothing if nothing is.
func (l *listener) catchUp() {
	if l.heard.Load() == l.broadcaster.total.Load() {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if lines, total := l.broadcaster.since(l.heard.Load()); len(lines) > 0 {
		l.heard.Store(total)
		l.deliver(lines)
	}
}
