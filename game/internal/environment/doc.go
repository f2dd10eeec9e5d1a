// Package environment makes a zone's terrain live: elements touch tiles, tiles
// spread, drift and decay, they cast at the bodies on them, and a shared floor
// heals. It changes the map and state.Terrain, and reaches bodies only by casts.
//
// What someone does to a tile shows at once. What tiles do by themselves happens in
// rounds, twice a second, near players, and only to those that have changed: a map
// as it was made is at rest. Whatever a pack says, one input or step does no more
// than a [Budget] allows.
package environment

import "example.com/undercroft/game/wire"

// Round is the time between the changes that terrain makes by itself.
const Round = wire.Second / 2

// Budget counts the work of one input or step. What is over it is not done.
type Budget struct{ changes, casts, searches int }

// The limits of a Budget.
const (
	maxChanges  = 4096
	maxCasts    = 256
	maxSearches = 8 // of the whole map
)

// spend takes one from a count, and reports whether there was one to take.
func spend(used *int, limit int) bool {
	*used++
	return *used <= limit
}
