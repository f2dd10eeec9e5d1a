package game

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/loot"
	"example.com/undercroft/game/internal/quest"
	"example.com/undercroft/game/internal/spell"
	"example.com/undercroft/game/internal/stats"
	"example.com/undercroft/game/wire"
)

// An item is an entity with an Item component, and it has exactly one place:
// it is the child of the player who carries it, or it has a lying component, or
// it is the prize of a contest. Moving it never copies it.

// mint makes a new item, as yet nowhere. Ids count on from the zone's luck, so
// no other zone, and no earlier run of this one, gives out the same.
func (z *Zone) mint(kind string) ecs.Entity {
	z.state.Minted++
	e := z.world.Spawn()
	it := z.items.Add(e, Item{ID: wire.ItemID(z.spec.Luck>>2) + wire.ItemID(z.state.Minted), Kind: kind})
	z.enter(0, "minted", kind, int(it.ID))
	return e
}

// destroy ends an item for good.
func (z *Zone) destroy(item ecs.Entity) {
	it := z.items.Get(item)
	z.enter(z.world.Parent(item), "destroyed", it.Kind, int(it.ID))
	z.world.Despawn(item)
}

// enter puts a line in the zone's ledger: the raw events by which every item
// and coin can be accounted for.
func (z *Zone) enter(e ecs.Entity, verb, detail string, amount int) {
	z.report(e, wire.ZoneEvent{Topic: wire.Entities, Verb: verb, Detail: detail, Amount: amount})
}

// purse changes a player's gold.
func (z *Zone) purse(e ecs.Entity, by int, why string) {
	if by != 0 {
		z.players.Get(e).Record.Gold += by
		z.enter(e, "gold", why, by)
		z.gained(e)
	}
}

// kindOfItem is nil for an item that the pack no longer defines. Such an item
// is kept, takes no room, and does nothing.
func (z *Zone) kindOfItem(item ecs.Entity) *loot.Item {
	return z.defs.Items.Get(z.items.Get(item).Kind)
}

// worn reports whether an item is being worn, in a slot that the pack still gives it.
func (z *Zone) worn(item ecs.Entity) bool {
	slot, kind := z.items.Get(item).Worn, z.kindOfItem(item)
	return slot != "" && kind != nil && kind.Slot == slot
}

// carried yields the items that e has and the pack defines, in the order they came.
func (z *Zone) carried(e ecs.Entity) func(yield func(ecs.Entity, *loot.Item) bool) {
	return func(yield func(ecs.Entity, *loot.Item) bool) {
		for child := range z.world.Children(e) {
			if z.items.Has(child) && z.kindOfItem(child) != nil && !yield(child, z.kindOfItem(child)) {
				return
			}
		}
	}
}

// findItem is one of a player's items, or zero.
func (z *Zone) findItem(e ecs.Entity, id wire.ItemID) ecs.Entity {
	for item := range z.carried(e) {
		if z.items.Get(item).ID == id {
			return item
		}
	}
	z.tell(e, wire.Refused, "You no longer have that.")
	return 0
}

// hasRoom reports whether one more item would fit in a player's bag.
func (z *Zone) hasRoom(e ecs.Entity, kind *loot.Item) bool {
	if kind == nil {
		return true
	}
	bag := []*loot.Item{kind}
	for item, held := range z.carried(e) {
		if !z.worn(item) {
			bag = append(bag, held)
		}
	}
	return z.defs.Goods.Fits(bag)
}

// stow puts an item that is nowhere into a player's bag.
func (z *Zone) stow(e, item ecs.Entity) {
	z.items.Get(item).Worn = ""
	z.adopt(e, item)
	z.gained(e)
}

// grant gives a character an item that is nowhere: in the bag if they are here
// and it fits, and otherwise by mail. It posts even while nothing can be saved:
// the letter waits with the rest of the save, where on the ground a reward that
// is paid only once would rot.
func (z *Zone) grant(to wire.CharacterID, item ecs.Entity) {
	e, here := z.byCharacter[to]
	kind := z.kindOfItem(item)
	switch {
	case here && kind.Quest:
		z.destroy(item)
	case here && z.hasRoom(e, kind):
		z.stow(e, item)
	case here:
		z.tell(e, wire.Warning, "Your bag is full, so the %s goes to your mailbox.", kind.Name)
		z.post(to, item, "Your bag was full.")
	default:
		z.post(to, item, "You won this while you were away.")
	}
}

// useItem wears an item, takes it off or consumes it.
func (z *Zone) useItem(e, item ecs.Entity) {
	if item == 0 {
		return
	}
	switch kind := z.kindOfItem(item); {
	case z.worn(item):
		z.takeOff(e, item)
	case kind.Level > z.players.Get(e).Record.Level:
		z.tell(e, wire.Refused, "The %s needs level %d.", kind.Name, kind.Level)
	case kind.Slot != "":
		z.wear(e, item)
	case kind.Casts != "":
		z.consume(e, item)
	default:
		z.tell(e, wire.Refused, "The %s is only good for selling.", kind.Name)
	}
}

// consume casts a consumable's ability. The item is spent when the cast lands,
// so one that is refused or cut short is kept.
func (z *Zone) consume(e, item ecs.Entity) {
	ability := z.defs.Abilities.Get(z.kindOfItem(item).Casts)
	try := z.attempt(e, ability, z.selected(e))
	try.ReadyAt = z.cooldowns.Get(e).ReadyAt[ability.ID] // a potion never waits for the shared cooldown
	cast, err := spell.Begin(z.Now(), try, scene{z})
	switch {
	case err != nil:
		z.tell(e, wire.Refused, "The %s %v.", z.kindOfItem(item).Name, err)
	case z.stranded(e, ability):
	case ability.CastTime == 0:
		z.spend(e, item)
		z.begin(e, ability, cast)
	default:
		z.begin(e, ability, cast)
		z.windups.Get(z.casting.Get(e).Windup).Spends = item
	}
}

// stranded reports whether an ability is a taxi that could not leave now, and
// tells the player why.
func (z *Zone) stranded(e ecs.Entity, ability *spell.Ability) bool {
	if !ability.Does(spell.KindTaxi) {
		return false
	}
	switch depth := z.nearestShrine(e); {
	case depth == 0:
		z.tell(e, wire.Refused, noShrine)
	case depth != z.spec.ID.Depth && z.state.Outage:
		z.tell(e, wire.Refused, shut)
	default:
		return false
	}
	return true
}

func (z *Zone) spend(e, item ecs.Entity) {
	z.deed(e, quest.Use, z.items.Get(item).Kind)
	z.destroy(item)
	z.gained(e)
}

// quaff drinks the smallest potion that would close the wound, or else the largest.
func (z *Zone) quaff(e ecs.Entity) {
	h, values := z.health.Get(e), z.figures.Get(e).Values
	best, bestHeals, wound := ecs.Entity(0), 0, h.Max-h.Value
	for item, kind := range z.carried(e) {
		if kind.Potion && kind.Casts != "" && kind.Level <= values.Level() {
			heals := healing(z.defs.Abilities.Get(kind.Casts), values)
			if best == 0 || bestHeals < wound && heals > bestHeals || heals >= wound && heals < bestHeals {
				best, bestHeals = item, heals
			}
		}
	}
	switch {
	case best == 0:
		z.tell(e, wire.Refused, "You have no potion.")
	case wound == 0:
		z.tell(e, wire.Refused, "You are unhurt, and keep the potion.")
	default:
		z.consume(e, best)
	}
}

func healing(a *spell.Ability, caster stats.Values) (total int) {
	for i := range a.Effects {
		if effect := &a.Effects[i]; effect.Kind == spell.KindHeal || effect.Kind == spell.KindHealOverTime {
			total += effect.Typical(caster)
		}
	}
	return total
}

func (z *Zone) countPotions(e ecs.Entity) (n int) {
	for _, kind := range z.carried(e) {
		if kind.Potion {
			n++
		}
	}
	return n
}

// part takes an item from its carrier, and leaves it nowhere.
func (z *Zone) part(e, item ecs.Entity) {
	wasWorn := z.worn(item)
	z.items.Get(item).Worn = ""
	z.world.Unlink(e, item)
	if z.gained(e); wasWorn {
		z.reckon(e)
	}
}

func (z *Zone) recordItems(e ecs.Entity) (items []Item) {
	for child := range z.world.Query(z.items).In(ecs.ChildrenOf(e)).All() {
		items = append(items, *z.items.Get(child))
	}
	return items
}

func (z *Zone) unfoldItems(e ecs.Entity, items []Item) {
	var taken []string
	for _, it := range items {
		child := z.world.Spawn()
		z.items.Add(child, it)
		z.adopt(e, child)
		if z.worn(child) && slices.Contains(taken, it.Worn) { // an earlier pack had hidden one of the two
			z.items.Get(child).Worn = ""
		} else if z.worn(child) {
			taken = append(taken, it.Worn)
		}
	}
}

// outfit gives a new character the pack's starting items.
func (z *Zone) outfit(e ecs.Entity) {
	for _, id := range z.defs.Goods.Start {
		item := z.mint(id)
		z.stow(e, item)
		if slot := z.kindOfItem(item).Slot; slot != "" && z.wearing(e, slot) == 0 {
			z.items.Get(item).Worn = slot
		}
	}
	z.reckon(e)
	z.fill(e, nil)
}
