package state

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

// Terrain is how a zone's tiles differ from its map as that was made. It names a
// tile by its terrain.Map.Index.
type Terrain struct {
	Changes map[int]*TileChange `json:",omitzero"`
	// Active lists the changed tiles that may change again by themselves, and Healing
	// those that a shared floor will put back. Both are queues.
	Active, Healing []int `json:",omitzero"`
	// Sprung says when each trap that has gone off is ready again.
	Sprung map[int]wire.Tick `json:",omitzero"`
}

// TileChange is what has become of one tile.
type TileChange struct {
	Tile  terrain.Tile
	Since wire.Tick
	// By is the player who caused it, if any did.
	By wire.CharacterID `json:",omitzero"`
	// Lasting is what the tile heals to.
	Lasting terrain.Tile
	// Beneath is what comes back when the tile's time is up.
	Beneath terrain.Tile
	Rounds  int  `json:",omitzero"` // that it has left, or zero if it stays
	Drifts  int  `json:",omitzero"` // how many more times it may divide
	Fresh   bool `json:",omitzero"` // it has yet to meet what its neighbours give off
	// These say which of Terrain's queues it is in.
	Active, Healing bool `json:",omitzero"`
}

// Exposure marks a body on terrain that casts at whoever stays in it.
type Exposure struct {
	Tile terrain.Tile // that last did
	Next wire.Tick    // when that kind may do so again
}

// Move is the event of a body having gone from one tile to another, by any means.
type Move struct {
	Body     ecs.Entity
	From, To wire.Point
}

// Break is the event of an element changing a tile that blocked steps.
type Break struct {
	At wire.Point
	By ecs.Entity // the player who caused it, if any did
}
