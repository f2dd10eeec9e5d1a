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

// NthID is the id of the nth item that is made under some luck.
func NthID(luck uint64, n int) wire.ItemID { return wire.ItemID(luck>>2) + wire.ItemID(n) }

// New makes a plain item of a kind, as yet nowhere.
func (m *Mint) New(kind string) ecs.Entity { return m.Make(record.Item{Kind: kind}) }

// Make gives an item its id and makes it, as yet nowhere.
func (m *Mint) Make(it record.Item) ecs.Entity {
	it.ID = m.nextID()
	m.Out.Audit(0, "minted", it.Kind, int(it.ID))
	return m.admit(it)
}

func (m *Mint) nextID() wire.ItemID {
	m.Zone.Minted++
	return NthID(m.Luck, m.Zone.Minted)
}

// admit brings an item that exists already into the zone, as yet nowhere.
func (m *Mint) admit(it record.Item) ecs.Entity {
	item := m.World.Spawn()
	m.Items.Put(item, it)
	return item
}

// destroy ends an item for good.
func (m *Mint) destroy(item ecs.Entity) {
	it := m.Items.Get(item)
	m.Out.Audit(m.World.Parent(item), "destroyed", it.Kind, int(it.ID))
	m.World.Despawn(item)
}
