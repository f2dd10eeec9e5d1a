// Package builds has the choices that make one character unlike another: its
// calling and its boons, and the level at which it fights. It changes those parts of a record, and has stats worked
// out again.
package builds

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/record"
)

// Vitals works out a fighter's stats.
type Vitals interface {
	Recompute(e ecs.Entity)
}

// Purses changes players' gold.
type Purses interface {
	Add(e ecs.Entity, gold int, why record.Cause)
}

// Casts holds the casts that are under way.
type Casts interface {
	Abandon(e ecs.Entity)
}

// Quests keeps players' quests.
type Quests interface {
	// CatchUp counts what a player need not do, or cannot do again.
	CatchUp(e ecs.Entity)
}
