package world

import (
	"maps"
	"slices"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

// maxObituaries is how many deaths wait for the store. Past that the oldest go.
const maxObituaries = 50

// stream is a zone's saves on their way to the store. One chapter is under way
// at a time, so the store always holds a prefix of the zone's history. What
// comes meanwhile merges into the next, which stays small however long the store
// is down: it has one save for each character, and in an outage the only mail
// is a reward or a prize that did not fit.
type stream struct {
	lease   store.Lease
	unsent  *chapter
	sent    *chapter // nil if none is under way
	term    int64    // the node's latest in which a save went through
	failing bool
	retryAt time.Time
}

func newStream(lease store.Lease) stream { return stream{lease: lease, unsent: newChapter()} }

func (st *stream) idle() bool { return st.sent == nil && st.unsent.empty() }

// takeBack puts the chapter that is under way beneath what has come since.
func (st *stream) takeBack() {
	if st.sent != nil {
		st.sent.extend(*st.unsent)
		st.unsent, st.sent = st.sent, nil
	}
}

// claims reports whether a letter has been taken, though the store may not know.
func (st *stream) claims(letter wire.ItemID) bool {
	return slices.Contains(st.unsent.claimed, letter) || st.sent != nil && slices.Contains(st.sent.claimed, letter)
}

// chapter is a stretch of a zone's history, committed whole or not at all.
type chapter struct {
	term    int64 // if not zero, committing it proves the zone to be ours in this term
	began   time.Time
	saves   map[wire.CharacterID]store.Save
	letters []game.Letter
	claimed []wire.ItemID
	deaths  []wire.Obituary
	waiting []chan<- error // to hear how the first try at it goes
}

func newChapter() *chapter { return &chapter{saves: map[wire.CharacterID]store.Save{}} }

func (c *chapter) empty() bool {
	return len(c.saves)+len(c.letters)+len(c.claimed)+len(c.deaths)+len(c.waiting) == 0 && c.term == 0
}

// extend adds what happened next.
func (c *chapter) extend(next chapter) {
	maps.Copy(c.saves, next.saves)
	c.term = max(c.term, next.term)
	c.letters = append(c.letters, next.letters...)
	c.claimed = append(c.claimed, next.claimed...)
	c.waiting = append(c.waiting, next.waiting...)
	c.deaths = append(c.deaths, next.deaths...)
	c.deaths = c.deaths[max(0, len(c.deaths)-maxObituaries):]
}

func (c *chapter) answer(err error) {
	for _, waiter := range c.waiting {
		waiter <- err
	}
	c.waiting = nil
}

func (c *chapter) batch(lease store.Lease) store.Batch {
	batch := store.Batch{Lease: lease, Letters: c.letters, Claimed: c.claimed, Deaths: c.deaths}
	for _, id := range slices.Sorted(maps.Keys(c.saves)) {
		batch.Saves = append(batch.Saves, c.saves[id])
	}
	return batch
}
