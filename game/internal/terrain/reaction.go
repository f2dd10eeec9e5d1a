package terrain

import "example.com/undercroft/game/wire"

// Element is something that touches tiles, such as fire. It is only a name: each
// kind of tile says what comes of it.
type Element struct {
	ID string `toml:"-"`
}

// The elements that every game has.
const (
	Blow = "blow" // of walking into a tile, and of an area that does damage
	Step = "step" // of leaving a tile on foot, or fighting on it
)

// Reaction is what one element does to one kind of tile.
type Reaction struct {
	// Becomes is what the tile turns into: for good, or for a Duration. The standard
	// floor stands for what lies beneath, or else for the floor's own ground.
	Becomes  string    `toml:"becomes" ref:"terrain"`
	Duration wire.Tick `toml:"duration" check:"min=500ms,max=10m"`
	// Chance is that of reacting each time a neighbour gives the element off.
	Chance int `toml:"chance" check:"min=1,max=100" default:"100"`
	// Conducts passes the element on at once, to the tiles beside it that do so too.
	Conducts bool   `toml:"conducts"`
	Spills   string `toml:"spills" ref:"terrain"` // is laid on the tile and all round it
	Casts    string `toml:"casts" ref:"ability"`  // from the tile
	Drops    string `toml:"drops" ref:"loot"`     // is rolled for the player who caused it
	Says     string `toml:"says" check:"max=80"`  // to that player
}
