package bench

import "time"

// patience is how long a key may wait before it counts as never answered.
const patience = 2 * time.Second

// fate is what came of a turn in a player's schedule.
type fate uint8

const (
	answered   fate = iota
	unanswered      // a legal step that never showed
	void            // no legal step: the turn went on something else, or a creature took the tile first
)

// press is one turn in a player's schedule.
type press struct {
	due     time.Time
	latency time.Duration // from due, not from when the key left, so that a stall cannot hide
	key     byte          // of a step; otherwise 0
	deed    deed
	fate    fate
}

// ledger follows one player's keys, which are settled in order.
type ledger struct {
	waiting, settled []press
}

// settle gives the n oldest waiting keys their fate.
func (l *ledger) settle(n int, f fate, now time.Time) {
	for _, p := range l.waiting[:n] {
		p.fate, p.latency = f, now.Sub(p.due)
		if p.key == 0 {
			p.fate = void
		}
		l.settled = append(l.settled, p)
	}
	l.waiting = append(l.waiting[:0], l.waiting[n:]...)
}

// expire gives up on the keys that have waited too long.
func (l *ledger) expire(now time.Time) {
	for len(l.waiting) > 0 && now.Sub(l.waiting[0].due) > patience {
		l.settle(1, unanswered, now)
	}
}

// pass records a turn with no legal step, behind any keys that still wait.
func (l *ledger) pass(due time.Time, d deed) {
	l.waiting = append(l.waiting, press{due: due, deed: d})
	if len(l.waiting) == 1 {
		l.settle(1, void, due)
	}
}
