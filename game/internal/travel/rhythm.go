package travel

import (
	"slices"

	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Steps that are asked for early wait their turn. Each tap of a key is a step,
// but a held key asks far more often than anyone walks, and must stop when it
// is let go. A terminal reports no releases, so only rhythm tells the two apart.
const (
	maxLegs       = 2 // runs of one direction that may wait
	maxTapsQueued = 3 // steps that may wait in one run

	// tapGap is as fast as a finger taps. A key that gains on it by more than
	// tapSlack, which allows for lag, is held.
	tapGap   = wire.Second / 10
	tapSlack = wire.Tick(3)

	// A keyboard pauses about this long before it repeats. What follows such a
	// pause gets less slack, so that even slow repeats are soon known.
	minRepeatDelay = wire.Second / 4
	maxRepeatDelay = 3 * wire.Second / 4
	repeatSlack    = wire.Tick(1)
)

// beat is a rhythm after one more request for a step.
func beat(r state.Rhythm, dir wire.Dir, now wire.Tick) state.Rhythm {
	gap := now - r.At
	r.Fresh = dir != r.Dir || gap > maxRepeatDelay
	switch {
	case r.Fresh:
		r.Slack, r.Balked = tapSlack, false
	case gap >= minRepeatDelay:
		r.Slack = repeatSlack
	default:
		r.Slack = min(max(r.Slack+gap-tapGap, -tapSlack), tapSlack)
	}
	r.Dir, r.At = dir, now
	return r
}

// held reports whether the requests come from a key that is held down.
func held(r state.Rhythm) bool { return r.Slack < 0 }

// enqueue returns the steps that wait once another has been asked for. A held
// key has one at most.
func enqueue(queue []wire.Dir, dir wire.Dir, held bool) []wire.Dir {
	run := len(queue) // where the last run of dir starts
	for run > 0 && queue[run-1] == dir {
		run--
	}
	switch waiting := len(queue) - run; {
	case waiting > 0 && held:
		return queue[:run+1]
	case waiting >= maxTapsQueued, waiting == 0 && len(slices.Compact(slices.Clone(queue))) >= maxLegs:
		return queue
	}
	return append(queue, dir)
}
