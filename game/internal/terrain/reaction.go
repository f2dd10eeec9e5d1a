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
	Becomes  string    `toml:"becomes" ref:"terrain" doc:"What the tile turns into. floor stands for what lies beneath."`
	Duration wire.Tick `toml:"duration" check:"min=500ms,max=10m" doc:"After which it turns back."`
	Chance   int       `toml:"chance" check:"min=1,max=100" default:"100" doc:"Of reacting, each time a neighbour gives the element."`
	Conducts bool      `toml:"conducts" doc:"It passes the element on at once to neighbours that conduct it too."`
	Spills   string    `toml:"spills" ref:"terrain" doc:"Laid on the eight tiles round it."`
	Casts    string    `toml:"casts" ref:"ability" doc:"From the tile: over its area, or at whoever stands there."`
	Drops    string    `toml:"drops" ref:"loot" doc:"Rolled for the player who caused it."`
	Says     string    `toml:"says" check:"max=80" doc:"Logged for the player who caused it."`
}
