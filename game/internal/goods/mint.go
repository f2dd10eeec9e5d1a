package goods

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Mint makes and destroys items.
type Mint struct {
	// Luck is the zone's. Ids count on from it, so no other zone, and no earlier
	// run of this one, gives out the same.
	Luck  uint64
	World *ecs.World
	Zone  *state.Zone
	Out   *outbox.Outbox
	Items state.Items
}

// New makes an item, as yet nowhere.
func (m *Mint) New(kind string) ecs.Entity {
	m.Zone.Minted++
	id := wire.ItemID(m.Luck>>2) + wire.ItemID(m.Zone.Minted)
	m.Out.Audit(0, "minted", kind, int(id))
	return m.admit(record.Item{ID: id, Kind: kind})
}

// admit brings an item that exists already into the zone, as yet nowhere.
func (m *Mint) admit(it record.Item) ecs.Entity {
	item := m.World.Spawn()
	m.Items.Add(item, it)
	return item
}

// destroy ends an item for good.
func (m *Mint) destroy(item ecs.Entity) {
	it := m.Items.Get(item)
	m.Out.Audit(m.World.Parent(item), "destroyed", it.Kind, int(it.ID))
	m.World.Despawn(item)
}
