package game

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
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
