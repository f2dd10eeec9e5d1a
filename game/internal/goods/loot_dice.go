package goods

import (
	"fmt"

	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/wire"
)

// LootDice says by which dice loot is rolled.
type LootDice struct {
	Stream *dice.Dice // the zone's
	// Seed, if set, gives each source of loot dice of its own, so that what it
	// holds does not depend on what was found before.
	Seed *uint64
}

// For is the dice for a source of some kind that belongs on a tile.
func (d LootDice) For(kind string, at wire.Point) *dice.Dice {
	if d.Seed == nil {
		return d.Stream
	}
	return dice.New(dice.New(*d.Seed, fmt.Sprint("loot ", at.X, " ", at.Y)).Seed(), kind)
}
