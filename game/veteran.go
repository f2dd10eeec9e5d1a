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

// FindFloor returns the address of the floor that has an id, or whose address is
// spelled so, as in "4" or "crypt-4".
func (p *Pack) FindFloor(name string) (address wire.FloorAddress, ok bool) {
	for _, floor := range p.defs.Floors.List {
		if floor.ID == name || floor.Address().String() == name {
			return floor.Address(), true
		}
	}
	return wire.FloorAddress{}, false
}

// Callings lists the ids of the pack's callings.
func (p *Pack) Callings() (ids []string) {
	for _, calling := range p.defs.Callings.List {
		ids = append(ids, calling.ID)
	}
	return ids
}

// CompanionCallings lists the ids of the callings that a companion can be of.
func (p *Pack) CompanionCallings() (ids []string) {
	for _, calling := range p.defs.CompanionCallings() {
		if calling.ID != "" {
			ids = append(ids, calling.ID)
		}
	}
	return ids
}

// WithCalling returns a character that has taken up a calling, if the pack has it and it is open at their level.
func (p *Pack) WithCalling(c Character, id string) Character {
	if calling := p.defs.Callings.Get(id); calling != nil && calling.Level <= max(1, c.Level) {
		c.Calling = calling.Key
	}
	return c
}

// Veteran returns a new character as it might be on first coming to a floor, which
// the pack must have. It is a level below the creatures there, and has the dearest
// gear and potions that merchants so far have for that level.
func (p *Pack) Veteran(c Character, address wire.FloorAddress) Character {
	floor := p.defs.FloorAt(address)
	if address == wire.Entrance() {
		return c
	}
	c.Level, c.Deepest = max(1, p.defs.Danger(floor)-1), 1
	record.SetFloor(&c, floor)
	if address.Branch == "" {
		c.Deepest = address.Depth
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
	return c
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
