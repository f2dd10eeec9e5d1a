package session

import (
	"testing"
	"testing/synctest"
	"time"

	"example.com/undercroft/game/wire"
)

func TestFromAKeyToItsViewOnlyTheBusAllocates(t *testing.T) { synctest.Test(t, countAllocationsOfAKey) }

func countAllocationsOfAKey(t *testing.T) {
	h, _ := newTestHub(t)
	s := open(t, h, "ada's", wire.Create{Name: "ada"})
	open(t, h, "bob's", wire.Create{Name: "bob"})
	var (
		view wire.View
		seq  uint32
	)
	key := func() {
		seq++
		s.Send(wire.Intent{Seq: seq, Kind: wire.Move, Dir: wire.North})
		for view.Answered != seq {
			if _, err := s.NextInto(t.Context(), &view); err != nil {
				t.Fatal(err)
			}
		}
	}
	// The count is of the whole process, so the logins' saves must be over. The clock then stands still.
	time.Sleep(time.Second)
	synctest.Wait()
	const keys = intentBurst/4 - 1
	if allocations := min(testing.AllocsPerRun(keys, key), testing.AllocsPerRun(keys, key), testing.AllocsPerRun(keys, key)); allocations > 1 {
		t.Errorf("%v allocations for each key; one is allowed, to put the intent on the bus", allocations)
	}
}
