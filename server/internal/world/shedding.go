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
	// waitSteps is about how many steps the average wait is taken over.
	waitSteps = 16
)

// loadShedder sends bystanders fewer views while the server is short of CPU, so
// that what there is goes to answering keys. It judges by how long the zone's
// steps wait to begin, which is also how long a key would.
type loadShedder struct {
	wait time.Duration // a moving average
}

// observe takes how late a step began. One stall counts for little.
func (l *loadShedder) observe(late time.Duration) {
	l.wait += (min(late, 8*toleratedWait) - l.wait) / waitSteps
}

// bystanderInterval is the least time between views that only show what others do.
func (l *loadShedder) bystanderInterval() wire.Tick {
	return min(viewEvery*wire.Tick(1+l.wait/toleratedWait), slowestViews)
}
