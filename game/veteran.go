package game

import (
	"slices"

	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/loot"
	"example.com/undercroft/game/wire"
)

// veteranPotions is how many potions a veteran carries.
const veteranPotions = 3

// Veteran returns a new character as it might be on first coming to a floor, which
// the pack must have. It is a level below the creatures there, and has the dearest
// gear and potions that merchants so far have for that level. It has taken up the calling
// of an id, if the pack has that and it is open at that level.
func (p *Pack) Veteran(c Character, address wire.FloorAddress, calling string) Character {
	if address != wire.Entrance() {
		p.advanceTo(&c, p.defs.FloorAt(address))
	}
	if chosen := p.defs.Callings.Get(calling); chosen != nil && chosen.Level <= max(1, c.Level) {
		c.Calling = chosen.Key
	}
	return c
}

// advanceTo puts a new character on a floor, with a veteran's level and goods.
func (p *Pack) advanceTo(c *Character, floor *content.Floor) {
	c.Level, c.Deepest = max(1, p.defs.Danger(floor)-1), 1
	record.SetFloor(c, floor)
	if floor.Branch == "" {
		c.Deepest = floor.Depth
	}
	carry := func(item *loot.Item) {
		c.Items = append(c.Items, Item{ID: wire.ItemID(int(c.ID)<<16 + len(c.Items)), Kind: item.ID, Worn: item.Slot})
	}
	for _, slot := range p.defs.Goods.Slots {
		if item := p.dearestWare(floor, c.Level, func(item *loot.Item) bool { return item.Slot == slot }); item != nil {
			carry(item)
		}
	}
	if potion := p.dearestWare(floor, c.Level, func(item *loot.Item) bool { return item.Potion }); potion != nil {
		for range veteranPotions {
			carry(potion)
		}
	}
}

// dearestWare is the dearest wanted item for a level that is sold no deeper than a floor, or nil.
func (p *Pack) dearestWare(reached *content.Floor, level int, wanted func(*loot.Item) bool) (dearest *loot.Item) {
	for _, item := range p.defs.Items.List {
		sells := func(fixture string) bool { return slices.Contains(p.defs.Fixtures.Get(fixture).Sells, item.ID) }
		sold := slices.ContainsFunc(p.defs.Floors.List, func(f *content.Floor) bool {
			return f.Depth <= reached.Depth && slices.ContainsFunc(f.Fixtures, sells)
		})
		if sold && wanted(item) && item.Level <= level && (dearest == nil || item.Price > dearest.Price) {
			dearest = item
		}
	}
	return dearest
}
