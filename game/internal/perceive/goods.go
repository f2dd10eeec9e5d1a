package perceive

import (
	"cmp"
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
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

// Item tells of a kind of item, compared with what a player is wearing.
func (g *Goods) Item(e ecs.Entity, kind *loot.Item) wire.Item {
	d := wire.Item{
		Kind: kind.ID, Name: kind.Name, About: kind.About, Glyph: kind.Glyph[0], Count: 1, Rare: kind.Rare,
		Level: kind.Level, Price: kind.Price, Worth: g.Pack.Goods.Worth(kind),
		Slot: kind.Slot, Special: kind.Special(), Potion: kind.Potion,
	}
	if kind.Casts != "" {
		d.Casts = new(describeAbility(g.Pack, kind.Casts, g.Stats.Get(e).Values))
	}
	if kind.Slot == "" {
		return d
	}
	old := new(loot.Item)
	if item := g.Items.InSlot(e, kind.Slot); item != 0 {
		old = g.Items.Kind(item)
	}
	for _, stat := range g.Pack.Stats.List {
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

// fillSheet fills in a sheet's gold, gear, bag and sales.
func (g *Goods) fillSheet(e ecs.Entity, sheet *wire.Sheet) {
	c, rules := g.Players.Record(e), &g.Pack.Goods
	sheet.Gold, sheet.BagSize = c.Gold, rules.BagSize
	for _, slot := range rules.Slots {
		sheet.Gear = append(sheet.Gear, wire.Gear{Slot: slot})
	}
	for item, kind := range g.Items.Carried(e) {
		stack := slices.IndexFunc(sheet.Bag, func(d wire.Item) bool { return d.Kind == kind.ID && d.Count < kind.Stack })
		if stack >= 0 && !g.Items.Worn(item) {
			sheet.Bag[stack].Count++
			continue
		}
		d := g.Item(e, kind)
		d.ID = g.Items.Get(item).ID
		if slot := slices.Index(rules.Slots, kind.Slot); slot >= 0 && g.Items.Worn(item) {
			sheet.Gear[slot].Item = new(d)
		} else {
			sheet.Bag = append(sheet.Bag, d)
		}
	}
	for _, sale := range c.Sold {
		if kind := g.Pack.Items.Get(sale.Item.Kind); kind != nil {
			offer := g.Item(e, kind)
			offer.ID, offer.Price = sale.Item.ID, sale.Paid
			sheet.Sold = append(sheet.Sold, offer)
		}
	}
}

func (g *Goods) countPotions(e ecs.Entity) (n int) {
	for _, kind := range g.Items.Carried(e) {
		if kind.Potion {
			n++
		}
	}
	return n
}

// loot lists what a player sees on the ground, and may take.
func (g *Goods) loot(e ecs.Entity) (list []wire.Loot) {
	for _, entry := range g.Ground.Near(e, wire.SightRadius) {
		thing := ecs.Entity(entry.ID)
		shown := wire.Loot{At: entry.At, Glyph: '$', Name: g.Ground.Name(thing), Own: g.Lying.Get(thing).Owner != 0}
		if g.Items.Has(thing) {
			kind := g.Items.Kind(thing)
			shown.Glyph, shown.Rare = kind.Glyph[0], kind.Rare
			shown.NoRoom = entry.At.Range(g.Bodies.At(e)) <= 1 && g.Ground.NoRoomFor(e, thing)
		}
		list = append(list, shown)
	}
	return list
}

// stakes lists the items that wait for a player's word.
func (g *Goods) stakes(e ecs.Entity) (stakes []wire.Stake) {
	if g.Contests.Len() == 0 {
		return nil
	}
	for item, c := range g.Contests.All() {
		if !c.Awaits(g.Players.Record(e).ID) {
			continue
		}
		stake := wire.Stake{Item: g.Item(e, g.Items.Kind(item)), Until: c.Until}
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
