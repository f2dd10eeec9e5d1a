package board

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/wire"
)

// Walkable reports whether the terrain lets anyone stand on a tile.
func (b *Board) Walkable(p wire.Point) bool { return b.Map.Walkable(p) }

// Free reports whether a body of some kind could step onto a tile. Players
// share tiles with players; every other pair blocks, and walls block all.
func (b *Board) Free(p wire.Point, kind wire.ActorKind) bool {
	return b.Walkable(p) && b.vacant(p, kind)
}

// vacant is Free, whatever the terrain.
func (b *Board) vacant(p wire.Point, kind wire.ActorKind) bool {
	if b.Others.At(p) != 0 {
		return false
	}
	if kind != wire.Player {
		for entry := range b.Players.Within(p, 0) {
			if !b.fallen.Has(ecs.Entity(entry.ID)) {
				return false
			}
		}
	}
	return true
}

// Allowed reports whether the floor's rules let e go on a tile. Hostile creatures
// keep out of the sanctuary, and the floor's boss keeps to its arena. A lock lets
// through only the players who have its key. Neither stops a relentless creature.
func (b *Board) Allowed(e ecs.Entity, p wire.Point) bool {
	if lock := b.Map.At(p).Lock; lock != "" {
		player := b.players.Get(e)
		return player != nil && player.Record.Keys.Has(b.floor.ID, lock) || b.relentless(e)
	}
	if e == b.zone.Guardian {
		return b.InArena(p)
	}
	return !b.Sheltered(p) || !b.bodies.Hostile(e) || b.relentless(e)
}

// Fits reports whether e could be put on a tile now.
func (b *Board) Fits(e ecs.Entity, p wire.Point) bool {
	return b.Gait(e).Passes(b.Map.At(p)) && b.vacant(p, b.bodies.Get(e).Kind) && b.Allowed(e, p)
}

// Yielder is the creature on a tile that would give way to e, or zero. All on its
// own side but the floor's boss give way to a relentless one, and a companion to any
// foe, so that nobody can shelter behind it.
func (b *Board) Yielder(e ecs.Entity, p wire.Point) ecs.Entity {
	relentless := b.relentless(e)
	if !relentless && b.adventurers.Len() == 0 || !b.Gait(e).Passes(b.Map.At(p)) {
		return 0
	}
	switch other := b.Occupant(p); {
	case relentless && other != e && other != b.zone.Guardian && b.bodies.Hostile(other):
		return other
	case b.HasCompanion(p) && b.bodies.Hostile(e) && b.Allowed(e, p):
		return other
	}
	return 0
}

// HasCompanion reports whether one stands on a tile. It is in no player's way.
func (b *Board) HasCompanion(p wire.Point) bool {
	return b.adventurers.Len() > 0 && b.adventurers.Master(b.Occupant(p)) != 0
}

// Sheltered reports whether a tile is in the floor's sanctuary.
func (b *Board) Sheltered(p wire.Point) bool { return b.floor.Sanctuary && b.Map.Entrance.Has(p) }

// InArena reports whether a tile is in the arena of the floor's boss.
func (b *Board) InArena(p wire.Point) bool { return b.floor.Boss != "" && b.Map.Arena.Has(p) }

// WithinFight reports whether a creature's fight reaches a tile. That of the
// floor's boss ends at its arena's door, for both sides.
func (b *Board) WithinFight(e ecs.Entity, p wire.Point) bool {
	if e != b.zone.Guardian || b.InArena(p) {
		return true
	}
	dirs := wire.Dirs()
	return slices.ContainsFunc(dirs[:], func(dir wire.Dir) bool { return b.InArena(p.Step(dir)) })
}

// OutOfBounds reports whether a foe stands where a creature's fight does not reach.
func (b *Board) OutOfBounds(e, foe ecs.Entity) bool {
	body := b.bodies.Get(foe)
	return body != nil && !b.WithinFight(e, body.At)
}

// Nearest is the tile that meets a condition and is the shortest walk from p, past no lock.
func (b *Board) Nearest(p wire.Point, meets func(wire.Point) bool) (wire.Point, bool) {
	path, ok := b.Paths.Near(p, meets, func(q wire.Point) bool { return b.Map.At(q).Lock == "" })
	if len(path) > 0 {
		return path[len(path)-1], ok
	}
	return p, ok
}

// FreeNear is the nearest tile that is free for a body of some kind and does no
// harm, or else p.
func (b *Board) FreeNear(p wire.Point, kind wire.ActorKind) (wire.Point, bool) {
	return b.Nearest(p, func(q wire.Point) bool { return b.Free(q, kind) && b.Map.At(q).Safe() })
}
