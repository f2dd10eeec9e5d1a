// Package board answers questions about place in one zone: who stands where, who
// sees whom, who may harm whom, and where one may go. It reads bodies, and changes only its own
// indexes. Bodies and wind-ups enter and leave those with their components; the
// systems that move bodies, and lay things on the ground, keep up the rest.
package board

import (
	"hash/crc32"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/rules/side"
	"example.com/undercroft/game/internal/space"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

// Board is a floor's terrain, and what is where on it.
type Board struct {
	Map      *terrain.Map
	Checksum uint32 // tells this map from others
	Paths    *terrain.Paths

	// Players are indexed apart from all Others: they share tiles with each other,
	// and they are the only ones who have views.
	Players, Others *space.Index
	Piles           *space.Index // what is lying on the ground
	Areas           *space.Index // wind-ups that have one, by its origin

	floor     *content.Floor
	bodies    state.Bodies
	creatures state.Creatures
	players   state.Players
	fallen    *ecs.Store[state.Fallen]
	terrain   *state.Terrain
	zone      *state.Zone
	eyes      *terrain.Eyes
	lines     *terrain.Eyes // of fire
	found     []space.Entry // reused by Around

	adventurers state.Adventurers

	world     *ecs.World
	stats     *ecs.Store[state.Stats]
	stances   *side.Table
	duellists *ecs.Store[state.Duellist]
}

// New returns a board with nothing on it.
func New(m *terrain.Map, floor *content.Floor, st *state.Stores) *Board {
	b := &Board{
		Map: m, Checksum: crc32.ChecksumIEEE([]byte(m.String())), Paths: terrain.NewPaths(m),
		floor: floor, bodies: st.Bodies, creatures: st.Creatures, players: st.Players, fallen: st.Fallen, terrain: st.Terrain, zone: st.Zone,
		eyes: terrain.NewEyes(m), lines: terrain.NewLinesOfFire(m), adventurers: st.Adventurers,
		world: st.World, stats: st.Stats, stances: st.Stances, duellists: st.Duellists,
	}
	b.clear()
	st.Bodies.OnAdd(b.addBody)
	st.Bodies.OnRemove(b.removeBody)
	st.Windups.OnAdd(b.addArea)
	st.Windups.OnRemove(b.removeArea)
	return b
}

func (b *Board) addBody(e ecs.Entity, body state.Body) {
	b.IndexOf(body.Kind).Add(wire.EntityID(e), body.At)
}

func (b *Board) removeBody(e ecs.Entity, body state.Body) {
	b.IndexOf(body.Kind).Remove(wire.EntityID(e), body.At)
}

func (b *Board) addArea(e ecs.Entity, w state.Windup) {
	if len(w.Tiles) > 0 {
		b.Areas.Add(wire.EntityID(e), w.Origin)
	}
}

func (b *Board) removeArea(e ecs.Entity, w state.Windup) {
	if len(w.Tiles) > 0 {
		b.Areas.Remove(wire.EntityID(e), w.Origin)
	}
}

func (b *Board) clear() {
	index := func() *space.Index { return space.New(b.Map.Width, b.Map.Height) }
	b.Players, b.Others, b.Piles, b.Areas = index(), index(), index(), index()
}

// Reindex builds the indexes afresh, after a snapshot has been restored.
func (b *Board) Reindex(windups state.Windups, lying *ecs.Store[state.Lying]) {
	b.clear()
	for e, body := range b.bodies.All() {
		b.addBody(e, *body)
	}
	for e, w := range windups.All() {
		b.addArea(e, *w)
	}
	for e, l := range lying.All() {
		b.Piles.Add(wire.EntityID(e), l.At)
	}
}

// IndexOf is the index for bodies of a kind.
func (b *Board) IndexOf(kind wire.ActorKind) *space.Index {
	if kind == wire.Player {
		return b.Players
	}
	return b.Others
}

// Occupant is the creature or fixture on a tile, or zero.
func (b *Board) Occupant(p wire.Point) ecs.Entity { return ecs.Entity(b.Others.At(p)) }

// Around lists the bodies within a range of p, nearest first. With a sight, it
// lists only those in it. The slice is valid until the next call.
func (b *Board) Around(p wire.Point, within int, sight *wire.Sight) []space.Entry {
	b.found = b.found[:0]
	for _, index := range [...]*space.Index{b.Players, b.Others} {
		for entry := range index.Within(p, within) {
			if sight == nil || sight.Has(entry.At) {
				b.found = append(b.found, entry)
			}
		}
	}
	space.SortNearest(b.found, p)
	return b.found
}
