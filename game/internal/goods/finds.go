package goods

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/quest"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Find rolls a table for one player, at the floor's level, and lays what it gives on a tile.
// From names what held it.
func (d *Drops) Find(e ecs.Entity, table string, at wire.Point, from string) {
	gold, drop := d.Pack.RollLoot(table, d.Floor, d.Pack.StatsOn(d.Floor), d.Dice.For(table, at))
	id := d.Players.Record(e).ID
	if gold > 0 {
		d.Ground.Lay(d.World.Spawn(), state.Lying{At: at, Gold: gold, Owner: id})
	}
	if kind := d.Pack.Items.Get(drop.Item); kind != nil && (!kind.Quest || d.Quests.Wants(e, quest.Deed{Kind: quest.Collect, What: kind.ID})) {
		d.Ground.Lay(d.Mint.Make(record.Dropped(drop)), state.Lying{At: at, Owner: id, From: record.Cause{How: record.Loot, What: from}})
	}
}
