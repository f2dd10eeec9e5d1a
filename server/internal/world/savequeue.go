package world

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

// maxObituaries is how many deaths wait for the store. Past that the oldest go.
const maxObituaries = 50

// maxMovements is how much of the history of goods does. Past that the oldest goes.
const maxMovements = 2000

// saveQueue is a zone's saves on their way to the store. One batch is under way
// at a time, so the store always holds a prefix of the zone's history. What
// comes meanwhile merges into the next, which stays small however long the store
// is down: it has one save for each character, and in an outage the only mail
// is a reward or a prize that did not fit.
type saveQueue struct {
	lease   store.Lease
	unsent  *saveBatch
	sent    *saveBatch // nil if none is under way
	term    int64      // the node's latest in which a save went through
	moved   int64      // how many movements of goods have been queued under the lease
	failing bool
	retryAt time.Time
}

func newSaveQueue(lease store.Lease) saveQueue {
	return saveQueue{lease: lease, unsent: newSaveBatch()}
}

func (q *saveQueue) idle() bool { return q.sent == nil && q.unsent.empty() }

// requeue puts the batch that is under way beneath what has come since.
func (q *saveQueue) requeue() {
	if q.sent != nil {
		q.sent.merge(*q.unsent)
		q.unsent, q.sent = q.sent, nil
	}
}

// addMovements queues what has just happened to goods.
func (q *saveQueue) addMovements(moved []game.Movement) {
	q.unsent.addMovements(store.Movements{Before: q.moved, List: moved})
	q.moved += int64(len(moved))
}

// claims reports whether a letter has been taken, though the store may not know.
func (q *saveQueue) claims(letter wire.ItemID) bool {
	return slices.Contains(q.unsent.claimed, letter) || q.sent != nil && slices.Contains(q.sent.claimed, letter)
}

// saveBatch is a stretch of a zone's history, committed whole or not at all.
type saveBatch struct {
	term    int64 // if not zero, committing it proves the zone to be ours in this term
	began   time.Time
	saves   map[wire.CharacterID]store.Save
	letters []game.Letter
	parcels []store.Posting
	claimed []wire.ItemID
	deaths  []wire.Obituary
	moved   store.Movements
	run     *game.Run
	waiting []chan<- error // to hear how the first try at it goes
}

func newSaveBatch() *saveBatch { return &saveBatch{saves: map[wire.CharacterID]store.Save{}} }

func (b *saveBatch) empty() bool {
	return len(b.saves)+len(b.letters)+len(b.parcels)+len(b.claimed)+len(b.deaths)+len(b.moved.List)+len(b.waiting) == 0 && b.term == 0 && b.run == nil
}

// merge adds what happened next.
func (b *saveBatch) merge(next saveBatch) {
	maps.Copy(b.saves, next.saves)
	b.run = cmp.Or(next.run, b.run)
	b.term = max(b.term, next.term)
	b.letters = append(b.letters, next.letters...)
	b.parcels = append(b.parcels, next.parcels...)
	b.claimed = append(b.claimed, next.claimed...)
	b.waiting = append(b.waiting, next.waiting...)
	b.deaths = append(b.deaths, next.deaths...)
	b.deaths = b.deaths[max(0, len(b.deaths)-maxObituaries):]
	b.addMovements(next.moved)
}

func (b *saveBatch) addMovements(next store.Movements) {
	if len(next.List) == 0 {
		return
	}
	all := append(b.moved.List, next.List...)
	kept := all[max(0, len(all)-maxMovements):]
	b.moved = store.Movements{Before: next.Before + int64(len(next.List)-len(kept)), List: kept}
}

func (b *saveBatch) notifyWaiters(err error) {
	for _, waiter := range b.waiting {
		waiter <- err
	}
	b.waiting = nil
}

func (b *saveBatch) forStore(lease store.Lease, pack *game.Pack) store.Batch {
	batch := store.Batch{Lease: lease, Letters: b.letters, Parcels: b.parcels, Claimed: b.claimed, Deaths: b.deaths, Moved: b.moved, Run: b.run, Pack: pack}
	batch.Saves = slices.Grow(batch.Saves, len(b.saves))
	for _, id := range slices.Sorted(maps.Keys(b.saves)) {
		batch.Saves = append(batch.Saves, b.saves[id])
	}
	return batch
}
