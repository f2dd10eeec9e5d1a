package spell

import (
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

	// Player, if set, answers for it: its kills are theirs, and it spares whomever
	// they may not harm. Culprit is their body as the cast begins, if they are here.
	Player  wire.CharacterID `json:",omitzero"`
	Culprit wire.EntityID    `json:",omitzero"`
	// Keeper, for a creature's trigger, is the creature that has its fight's flags and marks.
	Keeper wire.EntityID `json:",omitzero"`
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

// spares reports whether an ability that the cause casts passes over a fighter.
func (c *Cause) spares(a *Ability, f Fighter, scene Scene) bool {
	if c.SparesDelver(f.ID) && !scene.Stance(Fighter{ID: c.Culprit, Side: Delvers}, f).AllowsHarm() {
		return a.Hostile()
	}
	return f.Side != Delvers && c.SparesIdle && !f.InCombat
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
