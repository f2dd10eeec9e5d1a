package api

import (
	"sync"

	"example.com/undercroft/game/wire"
)

// runTracker gives a way out of an ended run to a client that was written before
// there were runs, and so cannot send "leave_run". It is safe for concurrent use.
type runTracker struct {
	mu             sync.Mutex
	current, ended wire.RunID
}

// note takes in an update on its way to the client.
func (t *runTracker) note(update wire.Update) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if update.View != nil {
		t.current = ""
		if run := update.View.Run; run != nil {
			t.current = run.ID
		}
	}
	for _, event := range update.Events {
		if end, ok := event.(wire.RunEnded); ok {
			t.ended = end.ID
		}
	}
}

// leftBy reports whether an intent asks to go on from a run that has ended.
func (t *runTracker) leftBy(intent wire.Intent) bool {
	switch intent.Kind {
	case wire.Wake, wire.Explore, wire.Ascend, wire.Descend:
		t.mu.Lock()
		defer t.mu.Unlock()
		return t.current != "" && t.current == t.ended
	}
	return false
}
