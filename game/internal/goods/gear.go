package goods

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/rules/quest"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Threat knows who is in a fight.
type Threat interface {
	Hunted(e ecs.Entity) bool
}

// Gear puts equipment on and takes it off.
type Gear struct {
	Out         *outbox.Outbox
	Players     state.Players
	Items       state.Items
	Deeds       state.Deeds
	Consumables *Consumables
	Vitals      Vitals
	Threat      Threat
}

// Use wears an item, takes it off or consumes it.
func (g *Gear) Use(e, item ecs.Entity) {
	switch it := g.Items.Instance(item); {
	case it.Slot != "" && g.refusedInFight(e):
	case g.Items.Worn(item):
		g.takeOff(e, item)
	case it.Level > g.Players.Record(e).Level:
		g.Out.Refuse(e, wire.RefusedLowLevel, "The %s needs level %d.", it.Name, it.Level)
	case it.Slot != "":
		g.wear(e, item)
	case it.Casts != "":
		g.Consumables.consume(e, item)
	default:
		g.Out.Refuse(e, wire.RefusedUnsuitable, "The %s is only good for selling.", it.Name)
	}
}

// refusedInFight reports whether a fight keeps a player from changing gear, and
// tells them if so.
func (g *Gear) refusedInFight(e ecs.Entity) bool {
	hunted := g.Threat.Hunted(e)
	if hunted {
		g.Out.Refuse(e, wire.RefusedInFight, "You cannot change gear in a fight.")
	}
	return hunted
}

// wear puts an item on. What it replaces takes its place in the bag.
func (g *Gear) wear(e, item ecs.Entity) {
	it := g.Items.Instance(item)
	if old := g.Items.InSlot(e, it.Slot); old != 0 {
		g.Items.Get(old).Worn = ""
	}
	g.Items.Get(item).Worn = it.Slot
	g.Vitals.Recompute(e)
	g.Out.Save(e)
	g.Out.Tell(e, wire.Good, "You equip the %s.", it.Name)
	g.Deeds.Raise(e, quest.Use, it.ID)
}

func (g *Gear) takeOff(e, item ecs.Entity) {
	it := g.Items.Instance(item)
	if !g.Items.HasRoom(e, it) {
		g.Out.Refuse(e, wire.RefusedBagFull, "There is no room in your {bag} for the %s.", it.Name)
		return
	}
	g.Items.Get(item).Worn = ""
	g.Vitals.Recompute(e)
	g.Out.Save(e)
	g.Out.Tell(e, wire.Plain, "You put the %s away.", it.Name)
}
