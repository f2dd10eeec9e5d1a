package spell

import (
	"slices"

	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/wire"
)

// Cause stands in for the caster of a cast that has none, such as a trap's or a
// trigger's. Such a cast is never critical. What it would do to its caster, it does
// to its culprit, if there is one.
type Cause struct {
	Name   string // in logs and deaths: "fire", "a spike trap"
	At     wire.Point
	Facing wire.Dir     `json:",omitzero"`
	Stats  stats.Values // for its formulas; if nil, those of the floor's level
	// Side, if set, makes its areas tell friend from foe. Otherwise they take in all.
	Side    Side `json:",omitzero"`
	Terrain bool `json:",omitzero"` // it is a tile

	// Player, if set, answers for it: its kills are theirs, and it spares the rest of
	// their side. Culprit is their body as the cast begins, if they are here.
	Player  wire.CharacterID `json:",omitzero"`
	Culprit wire.EntityID    `json:",omitzero"`
	// SparesIdle has it pass over the dungeon's creatures that are in no fight.
	SparesIdle bool `json:",omitzero"`
}

// Fighter is the cause as the rules of casting see a caster.
func (c *Cause) Fighter() Fighter {
	return Fighter{Side: c.Side, At: c.At, Facing: c.Facing, Stats: c.Stats, Health: 1, MaxHealth: 1}
}

// SparesDelver reports whether the cause passes over a player or an ally. A nil one does not.
func (c *Cause) SparesDelver(id wire.EntityID) bool {
	return c != nil && c.Player != 0 && id != c.Culprit
}

// struck is whoever a cast of the cause finds: those on its tiles, or else its target.
func (c *Cause) struck(a *Ability, cast *Cast, scene Scene) (found []Fighter) {
	for _, p := range cast.Tiles {
		found = append(found, scene.Near(p, 0)...)
	}
	if target, ok := scene.Fighter(cast.Target); ok && len(cast.Tiles) == 0 && a.Area == nil {
		found = append(found, target)
	}
	return slices.DeleteFunc(found, func(f Fighter) bool {
		switch {
		case c.Side != 0 && a.Area != nil && (f.Side == c.Side) != a.Friendly:
			return true
		case f.Side == Delvers:
			return a.Hostile() && c.SparesDelver(f.ID)
		}
		return c.SparesIdle && !f.InCombat
	})
}

// self is whom a cast's effects on its caster work on: nobody, or one.
func (cast *Cast) self(caster Fighter, scene Scene) []Fighter {
	if cast.Cause == nil {
		return []Fighter{caster}
	}
	if culprit, ok := scene.Fighter(cast.Cause.Culprit); ok {
		return []Fighter{culprit}
	}
	return nil
}
