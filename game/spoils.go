package game

import (
	"fmt"
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/rules/quest"
	"example.com/undercroft/game/internal/space"
	"example.com/undercroft/game/wire"
)

// lootLasts is how long something lies on the ground.
const lootLasts = 3 * 60 * wire.Second

// maxPile is how many things a player may heap on one tile.
const maxPile = 20

// lying is an item on the ground or, with no Item component, a heap of gold.
type lying struct {
	At    wire.Point
	Gold  int              `json:",omitzero"`
	Owner wire.CharacterID `json:",omitzero"` // who alone may see and take it; zero for anyone
	// Dropped says that a player had it before, so that it counts for no quest.
	Dropped bool `json:",omitzero"`
}

// dropSpoils rolls a dead creature's loot, once for each earner. Gold and quest
// items are always personal; a party's rule shares out the rest.
func (z *Zone) dropSpoils(victim ecs.Entity) {
	at, values, earners := z.bodies.Get(victim).At, z.figures.Get(victim).Values, z.earners(victim)
	for _, e := range earners {
		id, heap := z.players.Get(e).Record.ID, 0
		for _, table := range z.kindOf(victim).Loot {
			gold, kind := z.defs.Loot.Get(table).Roll(values, &z.dice.Loot)
			switch heap += gold; {
			case kind == "":
			case !z.defs.Items.Get(kind).Quest:
				z.share(z.mint(kind), at, e, earners)
			case z.unique(victim):
				z.handOver(e, kind)
			case z.wants(e, quest.Deed{Kind: quest.Collect, What: kind}):
				z.lay(z.mint(kind), lying{At: at, Owner: id})
			}
		}
		if heap > 0 {
			z.lay(z.world.Spawn(), lying{At: at, Gold: heap, Owner: id})
		}
	}
}

// handOver counts a quest item as collected, wanted yet or not. It is for one that
// will not drop again, and so must not be left on the ground.
func (z *Zone) handOver(e ecs.Entity, kind string) {
	found := quest.Deed{Kind: quest.Collect, What: kind, Depth: z.spec.ID.Depth}
	if z.wants(e, found) {
		z.tell(e, wire.Good, "You take the %s.", z.pack.ItemName(kind))
	}
	z.deeds.Send(deed{Player: e, Deed: found, Unique: true})
}

// lay puts something that is nowhere on the ground.
func (z *Zone) lay(thing ecs.Entity, l lying) {
	z.lying.Add(thing, l)
	z.piles.Add(wire.EntityID(thing), l.At)
	z.after(lootLasts, thing, alarmRot)
	z.stir(l.At)
}

// lift takes something off the ground, and leaves it nowhere.
func (z *Zone) lift(thing ecs.Entity) lying {
	l := *z.lying.Get(thing)
	z.lying.Remove(thing)
	z.piles.Remove(wire.EntityID(thing), l.At)
	z.timers.CancelAll(thing)
	z.stir(l.At)
	return l
}

func (z *Zone) rot(thing ecs.Entity) {
	if z.lift(thing); z.items.Has(thing) {
		z.destroy(thing)
	} else {
		z.world.Despawn(thing)
	}
}

// lootNear lists what a player may take within a range, nearest first.
func (z *Zone) lootNear(e ecs.Entity, within int) (found []space.Entry) {
	at, id := z.bodies.Get(e).At, z.players.Get(e).Record.ID
	for entry := range z.piles.Within(at, within) {
		if owner := z.lying.Get(ecs.Entity(entry.ID)).Owner; (owner == 0 || owner == id) && z.sees(at, entry.At) {
			found = append(found, entry)
		}
	}
	space.SortNearest(found, at)
	return found
}

// gather picks up what is a player's own within a range, and reports whether
// they got any. If they mean to, it picks up what is anyone's too.
func (z *Zone) gather(e ecs.Entity, within int, meaning bool) (some bool) {
	for _, entry := range z.lootNear(e, within) {
		if thing := ecs.Entity(entry.ID); meaning || z.lying.Get(thing).Owner != 0 {
			some = z.pickUp(e, thing) || some
		}
	}
	return some
}

// pickUp reports whether the thing left the ground.
func (z *Zone) pickUp(e, thing ecs.Entity) bool {
	if !z.items.Has(thing) {
		gold := z.lift(thing).Gold
		z.world.Despawn(thing)
		z.purse(e, gold, "loot")
		z.tell(e, wire.Good, "You find %d gold.", gold)
		return true
	}
	kind := z.kindOfItem(thing)
	if z.noRoomFor(e, thing) {
		z.tell(e, wire.Refused, "Your bag is too full for the %s.", kind.Name)
		return false
	}
	l := z.lift(thing)
	z.tell(e, wire.Good, "You pick up the %s.", kind.Name)
	if z.grant(z.players.Get(e).Record.ID, thing); !l.Dropped {
		z.deed(e, quest.Collect, kind.ID)
	}
	return true
}

// noRoomFor reports whether a full bag keeps a player from taking an item off the
// ground. Their own goes to the mailbox instead, as long as that can be saved.
func (z *Zone) noRoomFor(e, item ecs.Entity) bool {
	kind := z.kindOfItem(item)
	return !kind.Quest && (z.lying.Get(item).Owner == 0 || z.state.Outage) && !z.hasRoom(e, kind)
}

func (z *Zone) dropItem(e, item ecs.Entity) {
	at := z.bodies.Get(e).At
	if item == 0 {
		return
	}
	if z.worn(item) && z.hunted(e) {
		z.tell(e, wire.Refused, gearInFight)
		return
	}
	if len(z.lootNear(e, 0)) >= maxPile {
		z.tell(e, wire.Refused, "There is no room on the ground here.")
		return
	}
	z.tell(e, wire.Plain, "You drop the %s.", z.kindOfItem(item).Name)
	z.part(e, item)
	z.lay(item, lying{At: at, Dropped: true})
}

func (z *Zone) describeLoot(e ecs.Entity) (list []wire.Loot) {
	for _, entry := range z.lootNear(e, wire.SightRadius) {
		thing := ecs.Entity(entry.ID)
		l := z.lying.Get(thing)
		shown := wire.Loot{At: l.At, Glyph: '$', Own: l.Owner != 0}
		if z.items.Has(thing) {
			kind := z.kindOfItem(thing)
			shown.Glyph, shown.Name, shown.Rare = kind.Glyph[0], kind.Name, kind.Rare
			shown.NoRoom = l.At.Range(z.bodies.Get(e).At) <= 1 && z.noRoomFor(e, thing)
		} else {
			shown.Name = fmt.Sprint(l.Gold, " gold")
		}
		list = append(list, shown)
	}
	return list
}

// ownLootAt reports whether walking onto a known tile would pick something up.
func (z *Zone) ownLootAt(e ecs.Entity, p wire.Point) bool {
	if z.lying.Len() == 0 || z.state.Outage || !z.players.Get(e).Seen.has(z.terrain, p) {
		return false
	}
	return slices.ContainsFunc(slices.Collect(z.piles.Within(p, 0)), func(entry space.Entry) bool {
		return z.lying.Get(ecs.Entity(entry.ID)).Owner == z.players.Get(e).Record.ID
	})
}
