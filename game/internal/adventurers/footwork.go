package adventurers

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/telegraph"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// reaction is how long an adventurer takes to notice a wind-up.
const reaction = telegraph.Reaction / 2

// Footwork reads the wind-ups round an adventurer, and walks it clear of them.
type Footwork struct {
	Abilities *content.Index[spell.Ability]
	Clock     state.Clock
	Board     *board.Board
	Bodies    state.Bodies
	Creatures state.Creatures
	Windups   state.Windups
	Mover     Mover

	// These are of the adventurer whose turn it is. See look.
	self    ecs.Entity
	hazards []hazard
	duties  []state.Windup // tethers, and areas to stand in
}

// hazard is an attack that is to be kept out of.
type hazard struct {
	telegraph.Hazard
	blockable bool
}

// look begins an adventurer's turn, with the wind-ups that it has had time to notice.
func (f *Footwork) look(e ecs.Entity) {
	f.self, f.hazards, f.duties = e, f.hazards[:0], f.duties[:0]
	for entry := range f.Board.Areas.Within(f.at(), board.AreaReach) {
		w := f.Windups.Get(ecs.Entity(entry.ID))
		switch ability := f.Abilities.Get(w.Ability); {
		case f.Clock.Now() < w.Start+reaction || !ability.Hostile():
		case ability.Tether || ability.Shared:
			f.duties = append(f.duties, *w)
		case f.threatens(w):
			f.hazards = append(f.hazards, hazard{w.Hazard(f.at()), !ability.Unblockable})
		}
	}
}

func (f *Footwork) threatens(w *state.Windup) bool {
	if f.Bodies.Hostile(f.self) {
		return !w.Harms
	}
	return w.Threatens(f.self)
}

func (f *Footwork) at() wire.Point { return f.Bodies.At(f.self) }

// soonest is the first hazard to land on a tile, or nil.
func (f *Footwork) soonest(p wire.Point) (first *hazard) {
	for i := range f.hazards {
		if h := &f.hazards[i]; slices.Contains(h.Tiles, p) && (first == nil || h.Land < first.Land) {
			first = h
		}
	}
	return first
}

func (f *Footwork) safe(p wire.Point) bool { return f.soonest(p) == nil && !f.Board.Harms(f.self, p) }

func (f *Footwork) pace() wire.Tick { return f.Creatures.Kind(f.self).Pace }

// rested reports whether the adventurer's last step is over, and it may look for a way again.
func (f *Footwork) rested() bool {
	last := f.Bodies.Get(f.self).Step
	return f.Clock.Now() >= max(last.Start+last.Length, f.Creatures.Get(f.self).Mind.MoveAt)
}

// pause keeps the adventurer from walking for a time, but for getting out of harm.
func (f *Footwork) pause(time wire.Tick) { f.Creatures.Get(f.self).Mind.MoveAt = f.Clock.Now() + time }

// wayOut is the shortest way to a safe tile.
func (f *Footwork) wayOut() ([]wire.Point, bool) {
	inHarm := f.Board.Harms(f.self, f.at())
	return f.Board.Way(f.self, f.safe, func(p wire.Point) bool {
		return f.Board.Fits(f.self, p) && (inHarm || !f.Board.Harms(f.self, p))
	})
}

func (f *Footwork) step(to wire.Point, pace wire.Tick) { f.Mover.Step(f.self, f.at().Toward(to), pace) }

// walk takes a safe step toward a goal, and reports whether the terrain leaves any way there.
// It waits while only bodies or telegraphs are in that way.
func (f *Footwork) walk(goal func(wire.Point) bool, pace wire.Tick) (possible bool) {
	if !f.rested() || goal(f.at()) {
		return true
	}
	open := func(p wire.Point) bool { return f.Board.Fits(f.self, p) && f.safe(p) }
	direct, possible := f.Board.Way(f.self, goal, func(p wire.Point) bool {
		return f.Board.Allowed(f.self, p) && !f.Board.Harms(f.self, p)
	})
	if !possible {
		f.pause(pace)
		return false
	}
	const detour = 8 // the most steps that going round is worth
	next, length := direct[0], len(direct)
	if round, found := f.Board.Way(f.self, goal, open); found && len(round) <= length+detour {
		next = round[0]
	}
	if open(next) {
		f.step(next, pace)
	} else {
		f.pause(pace)
	}
	return true
}

// appearNear puts the adventurer on the nearest safe tile to a place, if that is not where it is.
func (f *Footwork) appearNear(p wire.Point) {
	to, found := f.Board.Nearest(p, func(q wire.Point) bool { return q == f.at() || f.Board.Fits(f.self, q) && f.safe(q) })
	if found && to != f.at() {
		f.Mover.Jump(f.self, to)
	}
}
