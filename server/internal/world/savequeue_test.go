package world

import (
	"testing"

	"example.com/undercroft/game"
	"example.com/undercroft/server/internal/store"
)

func TestEachMovementKeepsItsNumberThroughFailedSaves(t *testing.T) {
	q, next := newSaveQueue(store.Lease{}), 0
	add := func(n int) {
		for range n {
			q.addMovements([]game.Movement{{Gold: next}})
			next++
		}
	}
	send := func(wantBefore, wantLen int) {
		t.Helper()
		moved := q.unsent.forStore(q.lease, nil).Moved
		if int(moved.Before) != wantBefore || len(moved.List) != wantLen || moved.List[0].Gold != wantBefore {
			t.Errorf("%d movements follow %d, and the first is number %d", len(moved.List), moved.Before, moved.List[0].Gold)
		}
		q.sent, q.unsent = q.unsent, newSaveBatch()
	}
	add(2)
	send(0, 2)
	add(3)
	send(2, 3)
	add(1)
	q.requeue()
	send(2, 4)
	q.requeue()
	send(2, 4)
	add(maxMovements - 1)
	q.requeue()
	send(5, maxMovements)
}
