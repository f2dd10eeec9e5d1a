package game

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/loot"
	"example.com/undercroft/game/wire"
)

// besideFixture reports whether a player stands beside a fixture that meets a condition.
func (z *Zone) besideFixture(e ecs.Entity, meets func(*content.Fixture) bool) bool {
	for other := range z.fixtures.All() {
		if z.beside(e, other) && meets(z.fixtureOf(other)) {
			return true
		}
	}
	return false
}

func (z *Zone) buy(e ecs.Entity, id string) {
	switch kind := z.defs.Items.Get(id); {
	case !z.besideFixture(e, func(f *content.Fixture) bool { return slices.Contains(f.Sells, id) }):
		z.tell(e, wire.Refused, "Nobody here sells that.")
	case z.players.Get(e).Record.Gold < kind.Price:
		z.tell(e, wire.Refused, "The %s costs %d gold.", kind.Name, kind.Price)
	case !z.hasRoom(e, kind):
		z.tell(e, wire.Refused, "Your bag is too full for the %s.", kind.Name)
	default:
		z.purse(e, -kind.Price, "purchase")
		z.stow(e, z.mint(id))
		z.tell(e, wire.Good, "You buy the %s for %d gold.", kind.Name, kind.Price)
	}
}

func (z *Zone) sell(e, item ecs.Entity) {
	if item == 0 {
		return
	}
	if !z.besideFixture(e, func(f *content.Fixture) bool { return len(f.Sells) > 0 }) {
		z.tell(e, wire.Refused, "There is no merchant beside you.")
		return
	}
	kind := z.kindOfItem(item)
	z.part(e, item)
	z.destroy(item)
	z.purse(e, z.defs.Goods.Worth(kind), "sale")
	z.tell(e, wire.Good, "You sell the %s for %d gold.", kind.Name, z.defs.Goods.Worth(kind))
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

// describeGoods fills in a sheet's gear and bag.
func (z *Zone) describeGoods(e ecs.Entity, sheet *wire.Sheet) {
	sheet.Gold, sheet.BagSize = z.players.Get(e).Record.Gold, z.defs.Goods.BagSize
	for _, slot := range z.defs.Goods.Slots {
		sheet.Gear = append(sheet.Gear, wire.Gear{Slot: slot})
	}
	for item, kind := range z.carried(e) {
		stack := slices.IndexFunc(sheet.Bag, func(d wire.Item) bool { return d.Kind == kind.ID && d.Count < kind.Stack })
		if stack >= 0 && !z.worn(item) {
			sheet.Bag[stack].Count++
			continue
		}
		d := z.describeItem(e, kind)
		d.ID = z.items.Get(item).ID
		if slot := slices.Index(z.defs.Goods.Slots, kind.Slot); slot >= 0 && z.worn(item) {
			sheet.Gear[slot].Item = new(d)
		} else {
			sheet.Bag = append(sheet.Bag, d)
		}
	}
}
