package game

import (
	"maps"
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/wire"
)

// CharacterVersion is the version of the Character record that this build writes.
const CharacterVersion = 1

// Character is the only form in which a player enters or leaves a zone, and
// the form in which one is stored. It names content by id and holds timers as
// the time remaining, so it opens in any zone and under any pack. What the pack
// does not define is carried along, and does nothing.
type Character struct {
	Version int              `json:"version"`
	ID      wire.CharacterID `json:"id"`
	Name    string           `json:"name"`
	Level   int              `json:"level"`
	// Experience counts toward the next level.
	Experience int       `json:"experience,omitzero"`
	Deaths     int       `json:"deaths,omitzero"`
	Played     wire.Tick `json:"played,omitzero"`
	Kills      int       `json:"kills,omitzero"`

	Depth   int           `json:"depth"`
	At      *wire.Point   `json:"at,omitzero"` // nil to go by Arrival
	Arrival Arrival       `json:"arrival,omitzero"`
	Deepest int           `json:"deepest,omitzero"`
	Shrines []int         `json:"shrines,omitzero"` // the depths of those found, in order
	Charts  map[int]Chart `json:"charts,omitzero"`  // by depth
	Bosses  []string      `json:"bosses,omitzero"`  // those beaten
	Passed  []string      `json:"passed,omitzero"`  // bosses gone past once others had beaten them
	// Floors says which floor each of the depths above stands for; see [Pack.Adapt].
	Floors []Floor `json:"floors,omitzero"`
	// Deeds counts what the character has done that cannot be done again, for
	// quests that start later.
	Deeds map[string]int `json:"deeds,omitzero"`

	// Vitals holds each pool by id; one that is missing is full.
	Vitals    map[string]int       `json:"vitals,omitzero"`
	Slots     [wire.Slots]string   `json:"slots"`
	Cooldowns map[string]wire.Tick `json:"cooldowns,omitzero"`
	Auras     []Aura               `json:"auras,omitzero"`
	Gold      int                  `json:"gold,omitzero"`
	Items     []Item               `json:"items,omitzero"` // worn and in the bag
	Sold      []Sale               `json:"sold,omitzero"`  // the latest first
	Quests    map[string]Quest     `json:"quests,omitzero"`
	Tracked   string               `json:"tracked,omitzero"`
	// WonIn is how long the character had played when it first won.
	WonIn wire.Tick `json:"won_in,omitzero"`
	// SafetyIn is how long it is until arriving on the depths in SafeOn, which have
	// given safety lately, gives it again.
	SafetyIn wire.Tick `json:"safety_in,omitzero"`
	SafeOn   []int     `json:"safe_on,omitzero"`
	// Recap is set while the character lies dead.
	Recap *Recap `json:"recap,omitzero"`
}

// NewCharacter returns a character who has yet to enter the dungeon.
func NewCharacter(id wire.CharacterID, name string) Character {
	return Character{Version: CharacterVersion, ID: id, Name: name, Level: 1, Depth: 1}
}

// AtEntrance is the character as it would be after being carried to where new
// characters start, with nothing hanging over it.
func (c *Character) AtEntrance() Character {
	moved := c.clone()
	moved.Depth, moved.At, moved.Arrival, moved.Auras, moved.SafetyIn = 1, nil, FromAbove, nil, 0
	return moved
}

// clone returns a copy that shares nothing with c that is ever changed in place.
func (c *Character) clone() Character {
	d := *c
	if c.At != nil {
		d.At = new(*c.At)
	}
	d.Vitals, d.Cooldowns, d.Auras = maps.Clone(c.Vitals), maps.Clone(c.Cooldowns), slices.Clone(c.Auras)
	d.Shrines, d.Bosses, d.Charts = slices.Clone(c.Shrines), slices.Clone(c.Bosses), maps.Clone(c.Charts)
	d.Items, d.Quests = slices.Clone(c.Items), maps.Clone(c.Quests)
	d.Sold = slices.Clone(c.Sold)
	d.Floors, d.Deeds = slices.Clone(c.Floors), maps.Clone(c.Deeds)
	d.Passed = slices.Clone(c.Passed)
	return d
}

// Character is the record of a player as they stand, if they are in the zone.
func (z *Zone) Character(id wire.CharacterID) (Character, bool) {
	e, ok := z.byCharacter[id]
	if !ok {
		return Character{}, false
	}
	return z.record(e), true
}

// record gathers a player's components into a Character.
func (z *Zone) record(e ecs.Entity) Character {
	p, now := z.players.Get(e), z.Now()
	c := p.Record.clone()
	c.At, c.SafetyIn = new(z.bodies.Get(e).At), max(0, p.SafetyAt-now)
	c.Played = z.played(e)

	chart := Chart{Map: z.print, Seen: slices.Clone(p.Seen)}
	if z.pack.Private(c.Depth) {
		chart.Copy = z.spec.ID.Copy
	}
	c.setChart(c.Depth, chart)

	if c.Vitals == nil {
		c.Vitals = map[string]int{}
	}
	c.Vitals[stats.Health] = z.health.Get(e).Value
	for _, pool := range *z.pools.Get(e) {
		c.Vitals[pool.ID] = pool.Value
	}

	c.Cooldowns = map[string]wire.Tick{}
	for ability, readyAt := range z.cooldowns.Get(e).ReadyAt {
		if readyAt > now {
			c.Cooldowns[ability] = readyAt - now
		}
	}
	c.Auras, c.Items = z.recordAuras(e), z.recordItems(e)
	c.Recap = z.recordDeath(e)
	return c
}

// unfold is the reverse of record: it makes a player's components.
func (z *Zone) unfold(character *Character) ecs.Entity {
	e, now, c := z.world.Spawn(), z.Now(), z.pack.Adapt(*character)
	var known seen
	if chart := c.Charts[z.spec.ID.Depth]; chart.Map == z.print {
		known = slices.Clone(chart.Seen)
	}
	at := z.placeFor(&c)
	z.pack.setDepth(&c, z.spec.ID.Depth)
	c.Arrival, c.Level = FromAbove, max(1, c.Level)
	c.Recap = nil // in the zone, the fallen component holds it
	z.fillSlots(&c)

	z.players.Add(e, player{Record: c, Seen: known, JoinedAt: now, SafetyAt: now + c.SafetyIn})
	z.embody(e, body{Name: c.Name, Kind: wire.Player, At: at, Facing: wire.South})
	z.arm(e)
	for ability, left := range c.Cooldowns {
		z.cooldowns.Get(e).ReadyAt[ability] = now + left
	}
	z.unfoldAuras(e, c.Auras)
	z.unfoldItems(e, c.Items)
	z.reckon(e)
	z.fill(e, c.Vitals)
	return e
}

// placeFor is where a character should appear. Its own place means nothing on
// another map, as after a change of pack. The dead lie where they fell; the
// living need a free tile, and one that is not under a boss's nose.
func (z *Zone) placeFor(c *Character) wire.Point {
	chart, charted := c.Charts[c.Depth]
	var at wire.Point
	switch {
	case c.At == nil || c.Depth != z.spec.ID.Depth || charted && chart.Map != z.print || !z.terrain.At(*c.At).Walkable():
		at = z.landing(c.Arrival)
	case c.Recap != nil:
		return *c.At
	case z.alive(z.state.Guardian) && z.allowed(z.state.Guardian, *c.At):
		at = z.landing(c.Arrival)
	default:
		at = *c.At
	}
	at, _ = z.freeNear(at, wire.Player)
	return at
}
