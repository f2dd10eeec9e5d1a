package bot

import (
	"slices"

	"example.com/undercroft/game/wire"
)

const (
	// After deathsBeforeTraining deaths a bot trains: it fights on its floor until
	// it gains a level, or for longestTraining.
	deathsBeforeTraining = 2
	longestTraining      = 4 * 60 * wire.Second
	// questSweeps is how often it goes round a floor again for a quest.
	questSweeps = 2
)

const changingFloors = "making for another floor"

// journey is a bot's plan for the dungeon as a whole: it sees all of one floor,
// and then takes the way on.
type journey struct {
	*senses
	atlas    *atlas
	walker   *walker
	branches bool

	won     bool
	current wire.FloorAddress // the floor that it is working on

	diedAt     wire.Tick
	deaths     int // since it last trained, or reached a new floor
	trainFrom  int // the level that it means to rise above
	trainUntil wire.Tick

	questFloor *wire.FloorAddress // to which it is going back, or nil
	questFrom  wire.FloorAddress  // from which it last went back
}

// arrive begins on a floor. was is the last view of the one before, if any.
func (j *journey) arrive(was *wire.View) {
	here := j.view.Zone.Floor()
	if was == nil {
		j.current = slices.MaxFunc([]wire.FloorAddress{here, {Depth: j.me.Sheet.Deepest}}, wire.FloorAddress.Compare)
		return
	}
	down, _ := was.Exit(wire.Down)
	tookIt := j.last.Kind == wire.Descend && j.last.Name == "" && was.Zone.Floor() == j.current && here == down.To
	switch {
	case tookIt && down.Home:
		j.won = true
	case tookIt, j.atlas.here.visits == 1 && here.Depth > j.current.Depth, j.atlas.here.visits == 1 && j.last.Kind == wire.Descend:
		j.current, j.deaths = here, 0
	}
}

func (j *journey) observe(was *wire.View) {
	if run := j.view.Run; run != nil { // it has one life, and no floor to go back to
		j.won, j.current = run.Won, j.view.Zone.Floor()
		return
	}
	j.won = j.won || j.me.Sheet.Won
	if j.me.Death == nil || was != nil && was.Self.Death != nil {
		return
	}
	j.diedAt = j.clock
	j.deaths++
	if j.deaths >= deathsBeforeTraining {
		j.deaths, j.trainFrom, j.trainUntil = 0, j.me.Level, j.clock+longestTraining
	}
}

func (j *journey) training() bool {
	return j.clock < j.trainUntil && j.me.Level <= j.trainFrom && j.me.NextLevel != 0
}

// wake comes back from death, once it has read why.
func (j *journey) wake() *action {
	if j.now < j.me.Death.WakeAt || j.clock < j.diedAt+reading {
		return wait("lying dead, killed by " + j.me.Death.Killer)
	}
	return &action{wire.Intent{Kind: wire.Wake}, "waking", menu + j.roundTrip}
}

// destination is the floor on which the bot wants to be.
func (j *journey) destination() wire.FloorAddress {
	if leader := j.leader(); leader != nil {
		return leader.Floor()
	}
	if j.questFloor != nil {
		return *j.questFloor
	}
	return j.current
}

// advance is what a bot does when nothing is pressing.
func (j *journey) advance() *action {
	j.planQuestTrip()
	if to := j.destination(); to != j.view.Zone.Floor() {
		return j.travel(to)
	}
	f := j.atlas.here
	if f.sweptOn != j.view.Chart {
		if a := j.walker.explore(trip{doing: "exploring", avoid: j.bossGround()}); a != nil {
			return a
		}
		f.swept, f.sweptOn = true, j.view.Chart
	}
	down, leads := j.view.Exit(wire.Down)
	onStairs := j.view.Chart.At(j.me.At) == wire.StairsDown && j.last.Kind == wire.Descend && len(j.unanswered) == 0
	j.won = j.won || onStairs && !leads // these stairs lead nowhere
	unfinished := f.sweeps < questSweeps && slices.ContainsFunc(f.creatures, func(kind *wire.Lore) bool { return sought(j.me.Sheet, kind) })
	// If it is still on the stairs after taking them, something bars the way.
	if onStairs {
		f.setbacks++
	}
	if onStairs || j.training() || unfinished {
		return j.sweepAgain()
	}
	for _, exit := range j.view.Exits {
		// Side stairs that a sweep missed may lie beyond harmful ground, or a fire that has died down since.
		if j.branches && exit.Side != "" && (exit.Found || f.sweeps < questSweeps) && j.atlas.floors[exit.To] == nil {
			return j.takeStairs(exit)
		}
	}
	if !leads || down.Home || down.Back {
		return j.takeStairs(wire.Exit{Way: wire.Down})
	}
	return j.travel(down.To)
}

func (j *journey) sweepAgain() *action {
	j.atlas.sweepAgain()
	return &action{wire.Intent{Kind: wire.Halt}, "going round again", menu}
}

// bossGround is the tiles that a bot in training keeps off, or nil.
func (j *journey) bossGround() func(wire.Point) bool {
	boss := j.atlas.here.bossAt
	if boss == nil || !j.training() {
		return nil
	}
	nearest := min(wire.SightRadius+1, j.at.Range(*boss))
	return func(p wire.Point) bool { return p.Range(*boss) < nearest }
}

// planQuestTrip goes back by shrine to a floor where it has business, at most once
// from each floor, and ends the trip on getting there.
func (j *journey) planQuestTrip() {
	here := j.view.Zone.Floor()
	if j.questFloor != nil && *j.questFloor == here {
		j.questFloor = nil
	}
	shrine := j.atlas.here.shrine()
	if shrine == nil || here == j.questFrom || here != j.current || !j.view.Sight.Has(shrine.At) {
		return
	}
	for _, s := range j.me.Sheet.Shrines {
		f := j.atlas.floors[s.Address()]
		if s.Address() != here && f != nil && f.fixture(func(x *fixture) bool { return hasBusiness(j.me.Sheet, x) }) != nil {
			j.questFloor, j.questFrom = new(s.Address()), here
			return
		}
	}
}

// travel heads for another floor: by shrine if that saves stairs, and leads into
// no greater danger.
func (j *journey) travel(to wire.FloorAddress) *action {
	here := j.view.Zone.Floor()
	if back, ok := j.view.Exit(wire.Down); ok && back.Back && back.To == to && back.Found {
		return j.takeStairs(back)
	}
	onFoot := j.atlas.route(here, to)
	shrine := j.atlas.here.shrine()
	if shrine == nil || j.inCombat() { // a shrine serves nobody who is in a fight
		return j.takeStairs(onFoot.first)
	}
	via, fewest := here, onFoot.stairs
	for _, s := range j.me.Sheet.Shrines {
		if stairs := j.atlas.route(s.Address(), to).stairs; stairs < fewest && s.Depth <= to.Depth {
			via, fewest = s.Address(), stairs
		}
	}
	switch {
	case via == here:
		return j.takeStairs(onFoot.first)
	case j.at.Range(shrine.At) > 1:
		return j.goTo(beside(shrine.At))
	}
	return &action{wire.Intent{Kind: wire.Travel, Branch: via.Branch, Depth: via.Depth}, changingFloors, menu + j.roundTrip}
}

// takeStairs leaves the floor by the stairs of an exit's way and side.
func (j *journey) takeStairs(exit wire.Exit) *action {
	take, stairs := wire.Intent{Kind: wire.Descend, Name: exit.Side}, wire.StairsDown
	if exit.Way == wire.Up {
		take.Kind, stairs = wire.Ascend, wire.StairsUp
	}
	there := func(p wire.Point) bool { return j.view.Chart.At(p) == stairs }
	if exit.Side != "" {
		side, _ := j.view.ExitDown(exit.Side)
		there = func(p wire.Point) bool { return side.Found && p == side.At }
	}
	if there(j.at) {
		return &action{take, changingFloors, j.reaction() + j.roundTrip}
	}
	return j.goTo(there)
}

func (j *journey) goTo(there func(wire.Point) bool) *action {
	if a := j.walker.seek(trip{doing: changingFloors, to: there}); a != nil {
		return a
	}
	j.atlas.sweepAgain() // it may have missed a key or a lever
	j.atlas.here.setbacks++
	return &action{doing: "cut off from the stairs", takes: menu}
}
