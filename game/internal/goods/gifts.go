package goods

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Charts keeps what each player knows of the floor.
type Charts interface {
	// Unlock shows a player the doors that their keys open as open.
	Unlock(e ecs.Entity)
}

// Gifts hands players what chests and effects give. Nothing touches the ground, so
// a gift is saved together with whatever earned it.
type Gifts struct {
	Pack    *content.Pack
	Floor   *content.Floor
	Dice    LootDice
	Out     *outbox.Outbox
	Players state.Players
	Bags    *Bags
	Purses  *Purses
	Drops   *Drops
	Charts  Charts
}

// Give hands a player each part of a gift. Loot is rolled at the floor's level.
func (g *Gifts) Give(e ecs.Entity, gift spell.Gift) { g.GiveFrom(e, wire.Point{}, gift.From, gift) }

// GiveFrom is Give for what was kept on some tile, in something of some name.
func (g *Gifts) GiveFrom(e ecs.Entity, at wire.Point, from string, gift spell.Gift) {
	if gift.Loot != "" {
		gold, drop := g.Pack.RollLoot(gift.Loot, g.Floor, g.Pack.StatsOn(g.Floor), g.Dice.For(gift.Loot, at))
		gift.Gold += gold
		g.GiveItem(e, from, record.Dropped(drop))
	}
	g.GiveItem(e, from, record.Item{Kind: gift.Item})
	if gift.Gold > 0 {
		g.Out.Tell(e, wire.Good, "You receive {%d gold}.", gift.Gold)
		g.Purses.Add(e, gift.Gold, record.Cause{How: record.Gift, What: from})
	}
	if gift.Key != "" && !g.Players.Record(e).Keys.Has(g.Floor.ID, gift.Key) {
		record.Mark(&g.Players.Record(e).Keys, g.Floor.ID, gift.Key)
		g.Out.Tell(e, wire.Good, "You take the %s. Its locks on this {floor} are open to you.", g.Pack.Keys.Get(gift.Key).Name)
		g.Out.Save(e)
		g.Charts.Unlock(e)
	}
}

// GiveItem makes an item for a player. One of no kind is none.
func (g *Gifts) GiveItem(e ecs.Entity, from string, item record.Item) {
	switch {
	case item.Kind == "":
	case g.Pack.Items.Get(item.Kind).Quest:
		g.Drops.handOver(e, item.Kind, true)
	default:
		g.Bags.give(e, item, record.Cause{How: record.Gift, What: from})
	}
}
