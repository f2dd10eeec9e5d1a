package kit

import "time"

const (
	// DoublePress is how soon a key or a click must come again to be a slip of
	// the finger. Nobody has by then read what the first one brought.
	DoublePress = 350 * time.Millisecond
	// keyRepeat is longer than the gap between the repeats of a held key.
	keyRepeat = 100 * time.Millisecond
	// firstRepeat is longer than the wait before the first of them.
	firstRepeat = 700 * time.Millisecond
)

// Gesture is a key, or with no key a click on a cell.
type Gesture struct {
	Key  string
	X, Y int
}

// like allows for a pointer that slips into the next column.
func (g Gesture) like(other Gesture) bool {
	return g.Key == other.Key && g.Y == other.Y && max(g.X-other.X, other.X-g.X) <= 1
}

// RepeatGuard makes a choice act once, when the second half of a double press
// would fall on whatever came next. Any other key in between ends its watch.
type RepeatGuard struct {
	last  Gesture
	at    time.Time // of last
	held  bool      // whether last is a key that is held down
	until time.Time // the same gesture before this is a slip
	pause time.Time // any gesture before this belongs to what went before
}

// Observe takes note of a gesture, and reports whether it only repeats a choice.
func (r *RepeatGuard) Observe(g Gesture, now time.Time) bool {
	again := g.like(r.last)
	r.held = again && now.Sub(r.at) < keyRepeat
	r.last, r.at = g, now
	if now.Before(r.pause) {
		r.pause = now.Add(DoublePress)
		return true
	}
	if !again || !now.Before(r.until) {
		r.Disarm()
		return false
	}
	if r.held {
		r.Arm()
	}
	return true
}

// Arm marks the present gesture as a choice.
func (r *RepeatGuard) Arm() { r.until = r.at.Add(DoublePress) }

// AwaitPause takes every gesture for a repeat until the player has paused, as is
// needed when a page comes unasked to someone who is pressing keys.
func (r *RepeatGuard) AwaitPause() { r.pause = r.at.Add(firstRepeat) }

// Disarm lets the present gesture be repeated at any pace.
func (r *RepeatGuard) Disarm() { r.until = time.Time{} }

// AllowTaps lets the present gesture be repeated if it is a key that is tapped,
// but not if it is held or is a click.
func (r *RepeatGuard) AllowTaps() {
	if r.last.Key != "" && !r.held {
		r.Disarm()
	}
}

// KeyHeld reports whether the present gesture is a key that is held down.
func (r *RepeatGuard) KeyHeld() bool { return r.held }

// LastAt is when the latest gesture came.
func (r *RepeatGuard) LastAt() time.Time { return r.at }
