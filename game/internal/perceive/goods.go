package perceive

import (
	"cmp"
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/loot"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Goods describes items, as they are for the player who looks at them.
type Goods struct {
	Pack     *content.Pack
	Bodies   state.Bodies
	Players  state.Players
	Stats    *ecs.Store[state.Stats]
	Items    state.Items
	Lying    *ecs.Store[state.Lying]
	Contests *ecs.Store[state.Contest]
	Ground   Ground
}

// Ware tells of a kind of item as a merchant sells it.
func (g *Goods) Ware(e ecs.Entity, kind string) wire.Item { return g.item(e, g.Pack.PlainItem(kind)) }

// Describe tells of an item that is not yet made. The pack must have its kind.
func (g *Goods) Describe(e ecs.Entity, item record.Item) wire.Item {
	return g.item(e, record.Instance(g.Pack, item))
}

// item tells of an item, compared with what a player is wearing.
func (g *Goods) item(e ecs.Entity, it *loot.Instance) wire.Item {
	d := wire.Item{
		Kind: it.ID, Name: it.Name, About: it.Explain(g.Stats.Get(e).Values, g.Pack.Abilities.Get, g.Pack.Stats.List),
		Rarity: it.Rarity(), Glyph: it.Glyph[0], Count: 1, Rare: it.Rare,
		Level: it.Level, Price: it.Price, Worth: g.Pack.Goods.Worth(it.Price),
		Slot: it.Slot, Special: it.Special(), Potion: it.Potion,
		Locked: it.Level > g.Players.Record(e).Level,
	}
	if it.Casts != "" {
		d.Casts = new(describeAbility(g.Pack, it.Casts, g.Stats.Get(e).Values))
	}
	if it.Slot == "" {
		return d
	}
	for _, affix := range it.Affixes {
		d.Affixes, d.AffixNames = append(d.Affixes, affix.ID), append(d.AffixNames, affix.Name)
		d.RerollPrice = g.Pack.Goods.RerollPrice(it)
	}
	old := new(loot.Instance)
	if item := g.Items.InSlot(e, it.Slot); item != 0 {
		old = g.Items.Instance(item)
	}
	for _, stat := range g.Pack.Stats.List {
		if amount := it.Bonuses[stat.ID]; amount != 0 {
			d.Bonuses = append(d.Bonuses, wire.Bonus{Stat: stat.Name, Amount: amount})
		}
		if change := it.Bonuses[stat.ID] - old.Bonuses[stat.ID]; change != 0 {
			d.Changes = append(d.Changes, wire.Bonus{Stat: stat.Name, Amount: change})
		}
	}
	d.Verdict = it.Against(old)
	return d
}

// fillSheet fills in a sheet's gold, gear, bag and sales.
func (g *Goods) fillSheet(e ecs.Entity, sheet *wire.Sheet) {
	c, rules := g.Players.Record(e), &g.Pack.Goods
	sheet.Gold, sheet.Stolen, sheet.BagSize = c.Gold, c.Stolen, rules.BagSize
	sheet.Trades = rules.Trade
	for _, slot := range rules.Slots {
		sheet.Gear = append(sheet.Gear, wire.Gear{Slot: slot})
	}
	for item, it := range g.Items.Carried(e) {
		stack := slices.IndexFunc(sheet.Bag, func(d wire.Item) bool { return d.Kind == it.ID && d.Count < it.Stack })
		if stack >= 0 && !g.Items.Worn(item) {
			sheet.Bag[stack].Count++
			continue
		}
		d := g.item(e, it)
		d.ID, d.Needless = g.Items.Get(item).ID, g.Items.Needless(e, item)
		if slot := slices.Index(rules.Slots, it.Slot); slot >= 0 && g.Items.Worn(item) {
			sheet.Gear[slot].Item = new(d)
		} else {
			sheet.Bag = append(sheet.Bag, d)
		}
	}
	sheet.Quick = quickSlots(c.Quick, sheet.Bag)
	for _, sale := range c.Sold {
		if it := record.Instance(g.Pack, sale.Item); it != nil {
			offer := g.item(e, it)
			offer.ID, offer.Price = sale.Item.ID, sale.Paid
			sheet.Sold = append(sheet.Sold, offer)
		}
	}
}

func (g *Goods) countPotions(e ecs.Entity) (n int) {
	for _, it := range g.Items.Carried(e) {
		if it.Potion {
			n++
		}
	}
	return n
}

// appendLoot lists what a player sees on the ground, and may take.
func (g *Goods) appendLoot(list []wire.Loot, e ecs.Entity) []wire.Loot {
	for _, entry := range g.Ground.Near(e, wire.SightRadius) {
		thing := ecs.Entity(entry.ID)
		shown := wire.Loot{At: entry.At, Glyph: '$', Name: g.Ground.Name(thing), Own: g.Lying.Get(thing).Owner != 0}
		if g.Items.Has(thing) {
			it := g.Items.Instance(thing)
			shown.Glyph, shown.Rare = it.Glyph[0], it.Rare
			shown.NoRoom = entry.At.Range(g.Bodies.At(e)) <= 1 && g.Ground.NoRoomFor(e, thing)
		}
		list = append(list, shown)
	}
	return list
}

// appendStakes lists the items that wait for a player's word.
func (g *Goods) appendStakes(stakes []wire.Stake, e ecs.Entity) []wire.Stake {
	if g.Contests.Len() == 0 {
		return stakes
	}
	for item, c := range g.Contests.All() {
		if !c.Awaits(g.Players.Record(e).ID) {
			continue
		}
		stake := wire.Stake{Item: g.item(e, g.Items.Instance(item)), Until: c.Until}
		stake.Item.ID = g.Items.Get(item).ID
		if c.Master != 0 {
			for _, entrant := range c.Entrants {
				stake.Among = append(stake.Among, entrant.Name)
			}
		}
		stakes = append(stakes, stake)
	}
	slices.SortFunc(stakes, func(a, b wire.Stake) int { return cmp.Compare(a.Item.ID, b.Item.ID) })
	return stakes
}
