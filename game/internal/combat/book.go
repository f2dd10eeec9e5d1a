package combat

import (
	"cmp"
	"maps"
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Book keeps which abilities players have at hand, what their gear swaps them
// for, and when each is ready.
type Book struct {
	Pack      *content.Pack
	Clock     state.Clock
	Out       *outbox.Outbox
	Players   state.Players
	Cooldowns *ecs.Store[state.Cooldowns]
	Powers    state.Powers
}

// Actual is what a fighter with a build really casts for an ability in their book.
func (b *Book) Actual(e ecs.Entity, id string) *spell.Ability {
	return b.Pack.Abilities.Get(b.Powers.Loadout(e).Swapped(id))
}

// nominal is the reverse of Actual: the ability in a player's book that one stands for.
func (b *Book) nominal(e ecs.Entity, id string) string {
	if p := b.Players.Get(e); p != nil {
		for _, known := range p.Book() {
			if p.Swapped(known) == id {
				return known
			}
		}
	}
	return id
}

// IsAttack reports whether an ability is e's auto-attack.
func (b *Book) IsAttack(e ecs.Entity, ability string) bool {
	l := b.Powers.Loadout(e)
	return l != nil && l.Swapped(l.Calling.Attack) == ability
}

// sharesCooldown reports whether an ability waits for, and starts, the shared
// cooldown. Creatures with no build keep a rhythm of their own instead.
func (b *Book) sharesCooldown(e ecs.Entity, ability *spell.Ability) bool {
	return b.Powers.Loadout(e) != nil && !ability.Quick && !b.IsAttack(e, ability.ID)
}

// ReadyAt is when every cooldown that holds an ability back has ended.
func (b *Book) ReadyAt(e ecs.Entity, ability *spell.Ability) wire.Tick {
	if b.sharesCooldown(e, ability) {
		return max(b.ownReadyAt(e, ability), b.Cooldowns.Get(e).SharedAt)
	}
	return b.ownReadyAt(e, ability)
}

func (b *Book) ownReadyAt(e ecs.Entity, ability *spell.Ability) wire.Tick {
	return b.Cooldowns.Get(e).ReadyAt[ability.ID]
}

func (b *Book) startCooldown(e ecs.Entity, ability *spell.Ability, caster stats.Values) {
	c := b.Cooldowns.Get(e)
	c.ReadyAt[ability.ID] = b.Clock.Now() + b.Pack.Combat.Cooldown(ability, caster)
	if b.sharesCooldown(e, ability) {
		c.SharedAt = b.Clock.Now() + b.Pack.Combat.SharedCooldown
	}
}

// shorten takes time off a fighter's cooldown for one ability of their book, or with ""
// for all. Those of potions and triggers run on.
func (b *Book) shorten(e ecs.Entity, only string, by wire.Tick) {
	l := b.Powers.Loadout(e)
	if l == nil {
		return
	}
	readyAt := b.Cooldowns.Get(e).ReadyAt
	for _, id := range l.Book() {
		ability := b.Actual(e, id)
		if left := readyAt[ability.ID] - b.Clock.Now(); left > 0 && (only == "" || only == id) {
			readyAt[ability.ID] = b.Clock.Now() + ability.Refreshed(left, by)
		}
	}
	b.Out.ViewChanged(e)
}

// Swaps is what a fighter's boons and gear swap now.
func (b *Book) Swaps(e ecs.Entity) (swaps map[string]string) {
	for _, powers := range b.Powers.Of(e) {
		for _, swap := range powers.Swaps {
			if swaps == nil {
				swaps = map[string]string{}
			}
			swaps[swap.From] = swap.To
		}
	}
	return swaps
}

// Rederive works out again what a snapshot leaves out of a fighter's book.
func (b *Book) Rederive(e ecs.Entity) {
	l := b.Powers.Loadout(e)
	l.Swaps = b.Swaps(e)
	l.Lent = b.lent(l.Calling, l.Swaps)
}

// UpdateSwaps takes note of a change of gear. An ability's cooldown passes to the
// one that takes its place, so changing gear readies nothing.
func (b *Book) UpdateSwaps(e ecs.Entity) {
	p, swaps := b.Players.Get(e), b.Swaps(e)
	p.Lent = b.lent(p.Calling, swaps)
	if maps.Equal(swaps, p.Swaps) {
		return
	}
	readyAt := b.Cooldowns.Get(e).ReadyAt
	for _, id := range p.Book() {
		old, next := p.Swapped(id), cmp.Or(swaps[id], id)
		if readyAt[old] > max(b.Clock.Now(), readyAt[next]) {
			readyAt[next] = readyAt[old]
		}
	}
	p.Swaps, p.Sheet.BookFor = swaps, nil
}

// lent lists the abilities of other callings that are swapped.
func (b *Book) lent(calling *content.Calling, swaps map[string]string) (ids []string) {
	for id := range swaps {
		if b.Pack.Foreign(calling, id) {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return ids
}

// SetSlot puts an ability at hand.
func (b *Book) SetSlot(e ecs.Entity, slot int, ability string) {
	switch p := b.Players.Get(e); {
	case slot < 0 || slot >= wire.Slots || !p.Knows(ability):
		b.Out.Refuse(e, wire.RefusedNotEarned, "You have not learned that ability.")
	case p.InCombat:
		b.Out.Refuse(e, wire.RefusedInFight, "You cannot change abilities in a fight.")
	default:
		slots := p.Build().Slots
		if old := slices.Index(slots[:], ability); old >= 0 {
			slots[old] = slots[slot]
		}
		slots[slot] = ability
		p.SetSlots(slots)
		b.Out.Save(e)
	}
}
