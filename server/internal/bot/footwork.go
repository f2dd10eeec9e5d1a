package bot

import (
	"math"

	"example.com/undercroft/game/wire"
)

const (
	// longestMove is the most steps that a bot considers taking in a fight.
	longestMove = 3 * wire.SightRadius
	// cornerToll is for ending a dodge out of sight, since the telegraph may go on round the corner.
	cornerToll = 12
	forever    = wire.Tick(math.MaxInt32)
)

// dislike is how much worse a tile is to stand on than the best imaginable, in
// ticks of walking.
type dislike func(wire.Point) int

// footwork chooses where to stand in a fight.
type footwork struct {
	*senses
	threats *threats
	paths   *pathfinder
}

// best is the tile that is least disliked, counting the way there and all that
// would hit the bot on it. From safe ground it keeps to safe ground.
func (f *footwork) best(dislike dislike) wire.Point {
	fleeing := f.threats.unsafe(f.at)
	toll := func(s stop) int {
		if s.steps > longestMove || f.occupant(s.at) != nil || !fleeing && f.threats.unsafe(s.at) {
			return closed
		}
		return f.threats.toll(s.at, s.from, s.until)
	}
	best, least, leaving := f.at, math.MaxInt, 0
	for s := range f.paths.from(f.senses, toll) {
		if s.cost+leaving >= least {
			break
		}
		cost := s.cost + leaving + dislike(s.at) + f.threats.neglect(s.at) + f.threats.toll(s.at, s.from, forever)
		if s.steps == 0 {
			leaving = f.threats.toll(s.at, s.from, s.until) / 2 // too late is still worth a try
		}
		if fleeing && !f.view.Sight.Has(s.at) {
			cost += cornerToll
		}
		if cost < least {
			best, least = s.at, cost
		}
	}
	return best
}

// move steps toward the best tile, or returns nil if the bot is on it or cannot move.
func (f *footwork) move(dislike dislike, doing string) *action {
	if f.held() {
		return nil
	}
	best := f.best(dislike)
	if best == f.at {
		return nil
	}
	return f.step(f.paths.way(best)[0], doing)
}

// outOfReach is the dislike of a tile from which a foe cannot be hit. It outweighs
// any walk that footwork considers.
const outOfReach = 2 * longestMove * int(usualPace)

// closeTo is the dislike of tiles that are not within a range of another. Of those
// the nearer are better, by less than it takes to get there while the way is open.
func closeTo(other wire.Point, reach int) dislike {
	return func(p wire.Point) int {
		if distance := p.Range(other); distance > reach {
			return outOfReach + distance
		}
		return 0
	}
}
