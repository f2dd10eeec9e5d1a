package game

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/rules/loot"
	"example.com/undercroft/game/wire"
)

// An item is an entity with an Item component, and it has exactly one place:
// it is the child of the player who carries it, or it has a lying component, or
// it is the prize of a contest. Moving it never copies it.

// mint makes a new item, as yet nowhere. Ids count on from the zone's luck, so
// no other zone, and no earlier run of this one, gives out the same.
func (z *Zone) mint(kind string) ecs.Entity {
	z.state.Minted++
	e := z.world.Spawn()
	it := z.items.Add(e, Item{ID: wire.ItemID(z.spec.Luck>>2) + wire.ItemID(z.state.Minted), Kind: kind})
	z.enter(0, "minted", kind, int(it.ID))
	return e
}

// destroy ends an item for good.
func (z *Zone) destroy(item ecs.Entity) {
	it := z.items.Get(item)
	z.enter(z.world.Parent(item), "destroyed", it.Kind, int(it.ID))
	z.world.Despawn(item)
}

// enter puts a line in the zone's ledger: the raw events by which every item
// and coin can be accounted for.
func (z *Zone) enter(e ecs.Entity, verb, detail string, amount int) {
	z.report(e, wire.ZoneEvent{Topic: wire.Entities, Verb: verb, Detail: detail, Amount: amount})
}

// purse changes a player's gold.
func (z *Zone) purse(e ecs.Entity, by int, why string) {
	if by != 0 {
		z.players.Get(e).Record.Gold += by
		z.enter(e, "gold", why, by)
		z.gained(e)
	}
}

// kindOfItem is nil for an item that the pack no longer defines. Such an item
// is kept, takes no room, and does nothing.
func (z *Zone) kindOfItem(item ecs.Entity) *loot.Item {
	return z.defs.Items.Get(z.items.Get(item).Kind)
}

// describeItem tells of a kind of item, compared with what a player is wearing.
func (z *Zone) describeItem(e ecs.Entity, kind *loot.Item) wire.Item {
	d := wire.Item{
		Kind: kind.ID, Name: kind.Name, About: kind.About, Glyph: kind.Glyph[0], Count: 1, Rare: kind.Rare,
		Level: kind.Level, Price: kind.Price, Worth: z.defs.Goods.Worth(kind),
		Slot: kind.Slot, Special: kind.Special(), Potion: kind.Potion,
	}
	if kind.Casts != "" {
		d.Casts = new(describeAbility(z.defs, kind.Casts, z.figures.Get(e).Values))
	}
	if kind.Slot == "" {
		return d
	}
	old := new(loot.Item)
	if item := z.wearing(e, kind.Slot); item != 0 {
		old = z.kindOfItem(item)
	}
	for _, stat := range z.defs.Stats.List {
		if amount := kind.Bonuses[stat.ID]; amount != 0 {
			d.Bonuses = append(d.Bonuses, wire.Bonus{Stat: stat.Name, Amount: amount})
		}
		if change := kind.Bonuses[stat.ID] - old.Bonuses[stat.ID]; change != 0 {
			d.Changes = append(d.Changes, wire.Bonus{Stat: stat.Name, Amount: change})
		}
	}
	d.Verdict = kind.Against(old)
	return d
}
