package minds

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Corpses keeps the dead that can be raised. One that has been is a summon: it is
// worth nothing, leaves no corpse, and falls with its master.
type Corpses struct {
	World     *ecs.World
	Clock     state.Clock
	Board     *board.Board
	Out       *outbox.Outbox
	Bodies    state.Bodies
	Healths   state.Healths
	Creatures state.Creatures
	Corpses   *ecs.Store[state.Corpse]
	Spawner   *Spawner
}

// Leave lays a dead creature's corpse, if its kind leaves one.
func (s *Corpses) Leave(dead ecs.Entity) {
	kind := s.Creatures.Kind(dead)
	if kind.Corpse == 0 {
		return
	}
	corpse := s.World.Spawn()
	s.Corpses.Add(corpse, state.Corpse{Kind: kind.ID, At: s.Bodies.At(dead)})
	s.Clock.After(kind.Corpse, corpse, state.AlarmDecay)
}

// Remove takes a corpse away.
func (s *Corpses) Remove(corpse ecs.Entity) {
	s.Out.TileChanged(s.Corpses.Get(corpse).At)
	s.World.Despawn(corpse)
}

// raisable is the nearest corpse that a master sees and nobody stands on, or zero.
func (s *Corpses) raisable(master ecs.Entity) (nearest ecs.Entity) {
	if !s.Healths.Alive(master) || !s.Spawner.hasRoomForSummon(master) {
		return 0
	}
	at, least := s.Bodies.At(master), spell.RaiseRange+1
	for e, corpse := range s.Corpses.All() {
		if distance := at.Range(corpse.At); distance < least && s.Board.Sees(at, corpse.At) && s.Board.Free(corpse.At, wire.Creature) {
			nearest, least = e, distance
		}
	}
	return nearest
}

// Raise has the nearest corpse get up and serve a master, with a percentage of its health.
func (s *Corpses) Raise(master ecs.Entity, percent int, lasts wire.Tick) {
	found := s.raisable(master)
	if found == 0 {
		return
	}
	corpse := *s.Corpses.Get(found)
	s.Remove(found)
	e := s.Spawner.enlist(master, corpse.Kind, corpse.At, lasts)
	s.Creatures.Get(e).Raised = true
	health := s.Healths.Get(e)
	health.Value = max(1, health.Max*percent/100)
	s.Out.TellOthers(e, wire.Warning, "%s gets up again.", s.Bodies.Subject(e))
}
