package bot

import (
	"slices"

	"example.com/undercroft/game/wire"
)

const (
	// maxFightTime is how long a bot picks fights in one place. The dead come back,
	// so there might be no end to them.
	maxFightTime = 30 * wire.Second
	// After deathsBeforeTraining deaths a bot trains: it fights on the deepest floor until
	// it gains a level, or for longestTraining.
	deathsBeforeTraining = 2
	longestTraining      = 4 * 60 * wire.Second
	// questSweeps is how often it goes round a floor again for a quest.
	questSweeps = 2
)

// journey is a bot's plan for the dungeon as a whole.
type journey struct {
	won bool

	deaths     int // since it last trained, or reached a new depth
	trainFrom  int // the level that it means to rise above
	trainUntil wire.Tick

	questDepth     int // the depth to which it is going back, or zero
	questDepthFrom int // the depth from which it last went back
	waitFrom       wire.Tick
}

// arrive begins on a floor. was is the last view of the one before, if any.
func (b *Bot) arrive(was *wire.View) {
	v := b.view
	if was != nil && was.Zone.Depth == v.Self.Sheet.Depths && b.last.Kind == wire.Descend {
		b.won = true
	}
	b.floor = b.floors[v.Zone.Depth]
	if b.floor == nil || b.floor.width != v.Chart.Width || b.floor.height != v.Chart.Height {
		b.floor = newFloor(v.Chart)
		b.floors[v.Zone.Depth], b.deaths = b.floor, 0
	}
	for _, f := range b.floor.fixtures {
		f.approached = false
	}
	clear(b.noticed)
	b.floor.eye, b.floor.fightAt, b.visit, b.fetching, b.waitFrom = wire.Point{}, nil, nil, nil, 0
	b.freeAt = b.clock + menu
}

func (b *Bot) countDeath() {
	b.diedAt, b.fetching, b.floor.fightAt = b.clock, nil, nil
	b.deaths++
	if b.deaths >= deathsBeforeTraining {
		b.deaths, b.trainFrom, b.trainUntil = 0, b.me.Level, b.clock+longestTraining
	}
}

func (b *Bot) training() bool {
	return b.clock < b.trainUntil && b.me.Level <= b.trainFrom && b.me.NextLevel != 0
}

// respawn comes back from death, once it has read why, and nobody is left to revive it.
func (b *Bot) respawn() *action {
	if b.now < b.me.Death.WakeAt || b.clock < b.diedAt+reading || b.mayBeRevived() {
		return &action{doing: "lying dead, killed by " + b.me.Death.Killer}
	}
	return &action{wire.Intent{Kind: wire.Wake}, "waking", menu}
}

// destination is the depth at which the bot wants to be.
func (b *Bot) destination() int {
	if leader := b.leader(); leader != nil {
		return leader.Depth
	}
	if b.questDepth != 0 {
		return b.questDepth
	}
	return max(b.me.Sheet.Deepest, b.view.Zone.Depth)
}

// advance is what a bot does when nothing is pressing: it sees all of the
// deepest floor, and goes down.
func (b *Bot) advance() *action {
	b.planQuestTrip()
	if depth := b.destination(); depth != b.view.Zone.Depth {
		return b.travel(depth)
	}
	f := b.floor
	if !f.swept {
		if a := b.explore("exploring"); a != nil {
			return a
		}
		f.swept = true
	}
	onStairs := b.view.Chart.At(b.me.At) == wire.StairsDown && b.last.Kind == wire.Descend && !b.me.Walking
	if onStairs && b.me.Sheet.Depths == 1 {
		b.won = true // these stairs lead nowhere
	}
	// If it is still on the stairs after taking them, something bars the way.
	if onStairs || b.training() || f.sweeps < questSweeps && slices.ContainsFunc(f.creatures, b.sought) {
		f.sweepAgain(b.clock)
		return &action{wire.Intent{Kind: wire.Halt}, "going round again", menu}
	}
	return b.travel(b.view.Zone.Depth + 1)
}

// planQuestTrip goes back by shrine to a floor where it has business, at most once
// from each depth, and ends the trip on getting there.
func (b *Bot) planQuestTrip() {
	here := b.view.Zone.Depth
	if here == b.questDepth {
		b.questDepth = 0
	}
	shrine := b.floor.fixture(func(f *fixture) bool { return f.shrine })
	if shrine == nil || here <= b.questDepthFrom || here != b.me.Sheet.Deepest || !b.view.Sight.Has(shrine.At) {
		return
	}
	for _, s := range b.me.Sheet.Shrines {
		if f := b.floors[s.Depth]; s.Depth != here && f != nil && f.fixture(b.hasBusiness) != nil {
			b.questDepth, b.questDepthFrom = s.Depth, here
			return
		}
	}
}

// travel heads for another depth: by shrine if that saves stairs.
func (b *Bot) travel(depth int) *action {
	const doing = "making for another floor"
	away := func(from int) int { return max(depth-from, from-depth) }
	here := b.view.Zone.Depth
	via := here
	for _, s := range b.me.Sheet.Shrines {
		if away(s.Depth) < away(via) && s.Depth <= depth {
			via = s.Depth
		}
	}
	if shrine := b.floor.fixture(func(f *fixture) bool { return f.shrine }); shrine != nil && via != here {
		if b.me.At.Range(shrine.At) > 1 {
			return b.walk(wire.WalkTo, shrine.At, doing)
		}
		return &action{wire.Intent{Kind: wire.Travel, Depth: via}, doing, menu}
	}
	kind, stairs := wire.Descend, wire.StairsDown
	if depth < here {
		kind, stairs = wire.Ascend, wire.StairsUp
	}
	if b.me.Walking && b.last.Kind == kind || b.knowsWay(func(p wire.Point) bool { return b.view.Chart.At(p) == stairs }) {
		return b.walk(kind, wire.Point{}, doing)
	}
	if a := b.explore("looking for the stairs"); a != nil {
		return a
	}
	return b.stay("cut off from the stairs")
}

// knowsWay reports whether the chart has a way to a wanted tile.
func (b *Bot) knowsWay(wanted func(wire.Point) bool) bool {
	for p := range b.paths.from(b.view.Chart, b.me.At, b.floor.open) {
		if wanted(p) {
			return true
		}
	}
	return false
}
