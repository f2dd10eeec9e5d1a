package game

import (
	"cmp"
	"maps"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/rules/loot"
	"example.com/undercroft/game/internal/rules/quest"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/wire"
)

const gearInFight = "You cannot change gear in a fight."

// gear yields the kinds of item that e is wearing.
func (z *Zone) gear(e ecs.Entity) func(yield func(*loot.Item) bool) {
	return func(yield func(*loot.Item) bool) {
		for item, kind := range z.carried(e) {
			if z.worn(item) && !yield(kind) {
				return
			}
		}
	}
}

// wearing is the item in one of a player's slots, or zero.
func (z *Zone) wearing(e ecs.Entity, slot string) ecs.Entity {
	for item, kind := range z.carried(e) {
		if kind.Slot == slot && z.worn(item) {
			return item
		}
	}
	return 0
}

func (z *Zone) gearBonuses(e ecs.Entity) (bonuses []stats.Bonus) {
	for kind := range z.gear(e) {
		for stat, amount := range kind.Bonuses { // they are summed, so the order does not matter
			bonuses = append(bonuses, stats.Bonus{Stat: stat, Amount: amount})
		}
	}
	return bonuses
}

// wear puts an item on. What it replaces takes its place in the bag.
func (z *Zone) wear(e, item ecs.Entity) {
	kind := z.kindOfItem(item)
	if old := z.wearing(e, kind.Slot); old != 0 {
		z.items.Get(old).Worn = ""
	}
	z.items.Get(item).Worn = kind.Slot
	z.reckon(e)
	z.gained(e)
	z.tell(e, wire.Good, "You equip the %s.", kind.Name)
	z.deed(e, quest.Use, kind.ID)
}

func (z *Zone) takeOff(e, item ecs.Entity) {
	kind := z.kindOfItem(item)
	if !z.hasRoom(e, kind) {
		z.tell(e, wire.Refused, "There is no room in your bag for the %s.", kind.Name)
		return
	}
	z.items.Get(item).Worn = ""
	z.reckon(e)
	z.gained(e)
	z.tell(e, wire.Plain, "You put the %s away.", kind.Name)
}

// actual is what a player really casts for an ability in their book, since
// gear may swap it for another.
func (z *Zone) actual(e ecs.Entity, id string) *spell.Ability {
	if p := z.players.Get(e); p != nil && p.swaps[id] != "" {
		id = p.swaps[id]
	}
	return z.defs.Abilities.Get(id)
}

// nominal is the reverse of actual: the ability in a player's book that one stands for.
func (z *Zone) nominal(e ecs.Entity, id string) string {
	for _, known := range z.pack.lore.book {
		if z.actual(e, known).ID == id {
			return known
		}
	}
	return id
}

// isAttack reports whether an ability is e's auto-attack.
func (z *Zone) isAttack(e ecs.Entity, ability string) bool {
	return z.players.Has(e) && z.actual(e, z.defs.Player.Attack).ID == ability
}

func (z *Zone) gearSwaps(e ecs.Entity) (swaps map[string]string) {
	for kind := range z.gear(e) {
		for _, swap := range kind.Swaps {
			if swaps == nil {
				swaps = map[string]string{}
			}
			swaps[swap.From] = swap.To
		}
	}
	return swaps
}

// reswap takes note of what a player's gear swaps now. An ability's cooldown
// passes to the one that takes its place, so changing gear readies nothing.
func (z *Zone) reswap(e ecs.Entity) {
	p, swaps := z.players.Get(e), z.gearSwaps(e)
	if maps.Equal(swaps, p.swaps) {
		return
	}
	readyAt := z.cooldowns.Get(e).ReadyAt
	for _, id := range z.pack.lore.book {
		old, next := cmp.Or(p.swaps[id], id), cmp.Or(swaps[id], id)
		if readyAt[old] > max(z.Now(), readyAt[next]) {
			readyAt[next] = readyAt[old]
		}
	}
	p.swaps, p.bookFor = swaps, nil
}

// occasion is the event of something that a player's gear may react to.
type occasion struct {
	Player ecs.Entity
	On     loot.Occasion
	Other  ecs.Entity
	At     wire.Point // where the other stood, in case it has died since
}

func (z *Zone) occasion(e ecs.Entity, on loot.Occasion, other ecs.Entity) {
	if z.players.Has(e) {
		at := cmp.Or(z.bodies.Get(other), z.bodies.Get(e)).At // poison outlives its caster
		z.occasions.Send(occasion{Player: e, On: on, Other: other, At: at})
	}
}

// trigger casts what a player's gear has for an occasion. Each ability then
// rests for a tick at least, so triggers cannot set each other off for ever.
func (z *Zone) trigger(o occasion) {
	for kind := range z.gear(o.Player) {
		for _, t := range kind.Triggers {
			if t.On != o.On || !z.alive(o.Player) || z.Now() < z.cooldowns.Get(o.Player).ReadyAt[t.Ability] || !z.dice.Combat.Percent(t.Chance) {
				continue
			}
			ability, target := z.defs.Abilities.Get(t.Ability), spell.Fighter{ID: wire.EntityID(o.Other), At: o.At}
			if !ability.Hostile() {
				target = z.fighter(o.Player)
			}
			z.cooldowns.Get(o.Player).ReadyAt[t.Ability] = z.Now() + max(1, ability.Cooldown)
			z.refresh(o.Player)
			z.drop(o.Player, ability, target, 1)
		}
	}
}
