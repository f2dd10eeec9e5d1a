package bench

import "time"

// answerTimeout is how long a key may wait before it counts as never answered.
const answerTimeout = 2 * time.Second

// keyResult is what came of a turn in a player's schedule.
type keyResult uint8

const (
	answered   keyResult = iota
	unanswered           // a legal step that never showed
	void                 // no legal step: the turn went on something else, or a creature took the tile first
)

// press is one turn in a player's schedule.
type press struct {
	due      time.Time
	latency  time.Duration // from due, not from when the key left, so that a stall cannot hide
	key      byte          // of a step; otherwise 0
	activity activity
	result   keyResult
}

// keyLog follows one player's keys, which are resolved in order.
type keyLog struct {
	waiting, resolved []press
}

// resolve gives the n oldest waiting keys their result.
func (l *keyLog) resolve(n int, result keyResult, now time.Time) {
	for _, p := range l.waiting[:n] {
		p.result, p.latency = result, now.Sub(p.due)
		if p.key == 0 {
			p.result = void
		}
		l.resolved = append(l.resolved, p)
	}
	l.waiting = append(l.waiting[:0], l.waiting[n:]...)
}

// expire gives up on the keys that have waited too long.
func (l *keyLog) expire(now time.Time) {
	for len(l.waiting) > 0 && now.Sub(l.waiting[0].due) > answerTimeout {
		l.resolve(1, unanswered, now)
	}
}

// skip records a turn with no legal step, behind any keys that still wait.
func (l *keyLog) skip(due time.Time, act activity) {
	l.waiting = append(l.waiting, press{due: due, activity: act})
	if len(l.waiting) == 1 {
		l.resolve(1, void, due)
	}
}
