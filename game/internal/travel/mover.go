package travel

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Casts holds the casts that are under way.
type Casts interface {
	// Abandon ends e's cast, if it has one, at no cost.
	Abandon(e ecs.Entity)
}

// Loot holds what lies on the ground.
type Loot interface {
	TakeUnderfoot(e ecs.Entity)
	HasOwnAt(e ecs.Entity, p wire.Point) bool
}

// Places hears of bodies that come onto the floor or go, as it does of Moves.
type Places interface {
	Arrived(e ecs.Entity, at wire.Point)
	Departed(e ecs.Entity, at wire.Point)
}

// Mover puts bodies on the floor, moves them, and takes them off.
type Mover struct {
	World   *ecs.World
	Clock   state.Clock
	Board   *board.Board
	Out     *outbox.Outbox
	Bodies  state.Bodies
	Stats   *ecs.Store[state.Stats]
	Healths state.Healths
	Moves   *ecs.Events[state.Move]
	Charts  *Charts
	Casts   Casts
	Loot    Loot
	Places  Places
}

// Place stands e on the floor.
func (m *Mover) Place(e ecs.Entity, b state.Body) {
	m.Bodies.Add(e, b)
	m.Places.Arrived(e, b.At)
	m.Out.TileChanged(b.At)
}

// Remove takes e, and all that belongs to it, out of the world. Its wind-ups and
// summons must have been ended.
func (m *Mover) Remove(e ecs.Entity) {
	m.Out.PartyChanged(e)
	b := *m.Bodies.Get(e)
	m.Places.Departed(e, b.At)
	m.World.DespawnTree(e)
	m.Out.TileChanged(b.At)
}

// Jump puts e on another tile at once.
func (m *Mover) Jump(e ecs.Entity, to wire.Point) { m.move(e, to, 0) }

// JumpNear is Jump for a player, to the nearest tile that is free.
func (m *Mover) JumpNear(e ecs.Entity, to wire.Point) {
	free, _ := m.Board.FreeNear(to, wire.Player)
	m.Jump(e, free)
}

func (m *Mover) move(e ecs.Entity, to wire.Point, length wire.Tick) {
	b := m.Bodies.Get(e)
	from, index := b.At, m.Board.IndexOf(b.Kind)
	index.Remove(wire.EntityID(e), from)
	index.Add(wire.EntityID(e), to)
	b.At, b.Step = to, wire.Step{From: from, Start: m.Clock.Now(), Length: length}
	m.Out.TileChanged(from)
	m.Out.TileChanged(to)
	m.Out.Report(e, wire.ZoneEvent{Topic: wire.Movement, Verb: "stepped"})
	m.Moves.Send(state.Move{Body: e, From: from, To: to})
	if b.Kind == wire.Player {
		m.Charts.LookAround(e)
		m.Out.Involve(e)
		m.Out.PartyChanged(e)
		if m.Healths.Alive(e) {
			m.Loot.TakeUnderfoot(e)
		}
	}
}

// canStep reports whether e's last step is over.
func (m *Mover) canStep(e ecs.Entity) bool {
	last := m.Bodies.Get(e).Step
	return m.Clock.Now() >= last.Start+last.Length
}

// Step is the one way in which players and creatures walk. A refused step turns
// the walker, and costs no time.
func (m *Mover) Step(e ecs.Entity, dir wire.Dir, pace wire.Tick) bool {
	condition := m.Stats.Get(e).Condition
	if condition.Stunned() {
		return false
	}
	m.Face(e, dir)
	from := m.Bodies.At(e)
	to := from.Step(dir)
	yielder := m.Board.Yielder(e, to)
	if !m.canStep(e) || condition.Held() || yielder == 0 && !m.Board.Fits(e, to) {
		return false
	}
	m.Casts.Abandon(e)
	m.move(e, to, condition.Pace(pace)*wire.Tick(m.Board.StepCost(e, to)))
	if yielder != 0 {
		m.giveWay(yielder, from)
	}
	return true
}

// giveWay moves a creature that has been pushed past to the tile that was left, or the nearest that suits it.
func (m *Mover) giveWay(e ecs.Entity, left wire.Point) {
	to, found := m.Board.Nearest(left, func(p wire.Point) bool { return m.Board.Fits(e, p) && !m.Board.Harms(e, p) })
	if !found {
		to = left
	}
	m.Jump(e, to)
}

// Face turns e.
func (m *Mover) Face(e ecs.Entity, dir wire.Dir) {
	if b := m.Bodies.Get(e); dir != wire.NoDir && b.Facing != dir {
		b.Facing = dir
		m.Out.BodyChanged(e)
	}
}
