package players

import (
	"maps"
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/adventurers"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/combat"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/goods"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/internal/travel"
	"example.com/undercroft/game/wire"
)

// Records turns a stored character into a body with its components, and back.
type Records struct {
	Pack      *content.Pack
	Floor     *content.Floor
	ID        wire.ZoneID
	World     *ecs.World
	Clock     state.Clock
	Board     *board.Board
	Bodies    state.Bodies
	Healths   state.Healths
	Pools     *ecs.Store[stats.Pools]
	Cooldowns *ecs.Store[state.Cooldowns]
	Players   state.Players
	Vitals    *combat.Vitals
	Auras     *combat.Auras
	Deaths    *combat.Deaths
	Bags      *goods.Bags
	Mover     *travel.Mover
	Exits     *travel.Exits

	Companions *adventurers.Companions
}

// Save gathers a player's components into a record.
func (r *Records) Save(e ecs.Entity) record.Character {
	p, now := r.Players.Get(e), r.Clock.Now()
	c := record.Clone(&p.Record)
	c.At, c.SafetyIn, c.Played = new(r.Bodies.At(e)), max(0, p.SafetyAt-now), p.Played(now)

	chart := record.Chart{Map: r.Board.Checksum, Seen: slices.Clone(p.Seen)}
	if r.Floor.Private() {
		chart.Copy = r.ID.Copy
	}
	record.Earn(&c, r.Floor, record.FloorProgress{Chart: chart})

	if c.Vitals == nil {
		c.Vitals = map[string]int{}
	}
	c.Vitals[stats.Health] = r.Healths.Get(e).Value
	for _, pool := range *r.Pools.Get(e) {
		c.Vitals[pool.ID] = pool.Value
	}

	if p.ScaledTo > 0 {
		maps.Copy(c.Vitals, r.Vitals.Unscaled(e))
	}
	c.Companion = r.Companions.Save(e)
	c.Cooldowns = map[string]wire.Tick{}
	for ability, readyAt := range r.Cooldowns.Get(e).ReadyAt {
		if readyAt > now {
			c.Cooldowns[ability] = readyAt - now
		}
	}
	c.Auras, c.Items, c.Recap = r.Auras.Save(e), r.Bags.Save(e), r.Deaths.Save(e)
	return c
}

// load is the reverse of Save, but for how the character died.
func (r *Records) load(stored *record.Character) ecs.Entity {
	e, now, c := state.FighterPrefab.Spawn(r.World), r.Clock.Now(), record.Adapt(r.Pack, *stored)
	var seen state.Seen
	if chart := c.ProgressOn(r.ID.Floor()).Chart; chart.Map == r.Board.Checksum {
		seen = slices.Clone(chart.Seen)
	}
	at := r.Exits.PlaceFor(&c)
	c.Realm = r.ID.Realm
	record.SetFloor(&c, r.Floor)
	c.Arrival, c.Side, c.Level = record.FromAbove, "", max(1, c.Level)
	c.Recap = nil // in the zone, the Fallen component holds it

	r.Players.Add(e, state.Player{Record: c, Seen: seen, JoinedAt: now, SafetyAt: now + c.SafetyIn})
	r.Players.Get(e).DeriveBuild(r.Pack)
	r.Players.ByID[c.ID] = e
	r.Mover.Place(e, state.Body{Name: c.Name, Kind: wire.Player, At: at, Facing: wire.South})
	for ability, left := range c.Cooldowns {
		r.Cooldowns.Get(e).ReadyAt[ability] = now + left
	}
	r.Auras.Load(e, c.Auras)
	r.Bags.Load(e, c.Items)
	r.Vitals.Recompute(e)
	r.Vitals.Fill(e, c.Vitals)
	return e
}
