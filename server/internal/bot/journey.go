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
	won      bool
	furthest wire.FloorAddress // along the way down

	deaths     int // since it last trained, or reached a new floor
	trainFrom  int // the level that it means to rise above
	trainUntil wire.Tick

	questFloor *wire.FloorAddress // to which it is going back, or nil
	questFrom  wire.FloorAddress  // from which it last went back
	waitFrom   wire.Tick
}

// arrive begins on a floor. was is the last view of the one before, if any.
func (b *Bot) arrive(was *wire.View) {
	v := b.view
	b.noteProgress(was)
	b.floor = b.floors[v.Zone.Floor()]
	if b.floor == nil || b.floor.width != v.Chart.Width || b.floor.height != v.Chart.Height {
		b.floor = newFloor(v.Chart)
		b.floors[v.Zone.Floor()], b.deaths = b.floor, 0
	}
	b.floor.exits = v.Exits
	for _, f := range b.floor.fixtures {
		f.approached = false
	}
	clear(b.noticed)
	b.floor.eye, b.floor.fightAt, b.visit, b.fetching, b.waitFrom = wire.Point{}, nil, nil, nil, 0
	b.freeAt = b.clock + menu
}

// noteProgress works out, on arriving, how far the bot has come.
func (b *Bot) noteProgress(was *wire.View) {
	here, deepest := b.view.Zone.Floor(), wire.FloorAddress{Depth: b.me.Sheet.Deepest}
	if was == nil {
		b.furthest = slices.MaxFunc([]wire.FloorAddress{here, deepest}, wire.FloorAddress.Compare)
		return
	}
	switch down, leads := was.Exit(wire.Down); {
	case !leads || down.Home:
		b.won = b.won || b.last.Kind == wire.Descend
	case was.Zone.Floor() == b.furthest && here == down.To:
		b.furthest = here
	}
	if deepest.Depth > was.Self.Sheet.Deepest { // by whatever means
		b.furthest = deepest
	}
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

// destination is the floor on which the bot wants to be.
func (b *Bot) destination() wire.FloorAddress {
	if leader := b.leader(); leader != nil {
		return leader.Floor()
	}
	if b.questFloor != nil {
		return *b.questFloor
	}
	return b.furthest
}

// advance is what a bot does when nothing is pressing: it sees all of the
// furthest floor, and goes down.
func (b *Bot) advance() *action {
	b.planQuestTrip()
	if to := b.destination(); to != b.view.Zone.Floor() {
		return b.travel(to)
	}
	f := b.floor
	if !f.swept {
		if a := b.explore("exploring"); a != nil {
			return a
		}
		f.swept = true
	}
	onStairs := b.view.Chart.At(b.me.At) == wire.StairsDown && b.last.Kind == wire.Descend && !b.me.Walking
	down, leads := b.view.Exit(wire.Down)
	if onStairs && !leads {
		b.won = true // these stairs lead nowhere
	}
	// If it is still on the stairs after taking them, something bars the way.
	if onStairs || b.training() || f.sweeps < questSweeps && slices.ContainsFunc(f.creatures, b.sought) {
		f.sweepAgain(b.clock)
		return &action{wire.Intent{Kind: wire.Halt}, "going round again", menu}
	}
	if !leads || down.Home {
		return b.takeStairs(wire.Down)
	}
	return b.travel(down.To)
}

// planQuestTrip goes back by shrine to a floor where it has business, at most once
// from each floor, and ends the trip on getting there.
func (b *Bot) planQuestTrip() {
	here := b.view.Zone.Floor()
	if b.questFloor != nil && *b.questFloor == here {
		b.questFloor = nil
	}
	shrine := b.floor.fixture(func(f *fixture) bool { return f.shrine })
	if shrine == nil || here == b.questFrom || here != b.furthest || !b.view.Sight.Has(shrine.At) {
		return
	}
	for _, s := range b.me.Sheet.Shrines {
		if f := b.floors[s.Address()]; s.Address() != here && f != nil && f.fixture(b.hasBusiness) != nil {
			b.questFloor, b.questFrom = new(s.Address()), here
			return
		}
	}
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
