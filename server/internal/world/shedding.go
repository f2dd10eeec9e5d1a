package world

import (
	"time"

	"example.com/undercroft/game/wire"
)

const (
	// viewEvery holds a player to ten views a second, besides those that answer them.
	viewEvery = wire.Second / 10
	// slowestViews is as far as shedding goes.
	slowestViews = wire.Second / 2

	// A server whose zones wait longer than this for a core has none to spare.
	toleratedWait = 2 * time.Millisecond
)

// bystanderInterval is the least time between views that only show what others do,
// in a step that began some time late. A step waits for a core as long as a key
// would, so when it is late, those views make way. Shortages such as a garbage
// collection last a few steps, which is why each step is judged alone.
func bystanderInterval(late time.Duration) wire.Tick {
	if late > toleratedWait {
		return slowestViews
	}
	return viewEvery
}
