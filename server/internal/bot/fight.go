package bot

import (
	"math"
	"slices"

	"example.com/undercroft/game/wire"
)

// Percentages of health, or of another vital, below which a bot acts.
const (
	potionBelow = 35
	healBelow   = 70
	restBelow   = 75
	restUntil   = 95
)

// longestRest is for packs in which little comes back by itself.
const longestRest = 30 * wire.Second

func isBoss(a *wire.Actor) bool { return a.Lore != nil && a.Lore.Rank == "boss" }

// foe picks a creature, among those noticed and wanted. It clears a boss's
// helpers first, and otherwise keeps to its target or takes the nearest and weakest.
func (b *Bot) foe(wanted func(*wire.Actor) bool) (foe *wire.Actor) {
	least := math.MaxInt
	for i := range b.view.Actors {
		a := &b.view.Actors[i]
		if a.Kind != wire.Creature || a.Marks.Has(wire.Safe) || !b.aware(stimulus{who: a.ID}) || !wanted(a) {
			continue
		}
		cost := 40*b.me.At.Range(a.At) + percent(a)/2
		if a.ID == b.me.Target {
			cost -= 70
		}
		if isBoss(a) {
			cost += 200
		}
		if cost < least {
			foe, least = a, cost
		}
	}
	return foe
}

// fight deals with the creatures that are fighting already.
func (b *Bot) fight() *action {
	foe := b.foe(func(a *wire.Actor) bool { return a.Marks.Has(wire.InCombat) })
	if foe != nil {
		if a := b.attack(foe); a != nil {
			b.floor.fightAt = new(foe.At)
			return a
		}
	}
	if len(b.hazards()) > 0 {
		return b.stay("waiting for the ground to clear")
	}
	// A dodge may have taken it out of sight of its foe.
	if at := b.floor.fightAt; at != nil && b.me.Marks.Has(wire.InCombat) && !b.view.Sight.Has(*at) {
		return b.walk(wire.WalkTo, *at, "going back to the fight")
	}
	b.floor.fightAt = nil
	return nil
}

// hunt starts a fight with what it meets, while it is exploring and getting on
// with that. Followers leave the choice to their leader.
func (b *Bot) hunt() *action {
	if b.leader() != nil || b.scattered() {
		return nil
	}
	exploring := b.view.Zone.Floor() == b.destination() && !b.floor.swept && b.clock < b.floor.advancedAt+maxFightTime
	foe := b.foe(func(a *wire.Actor) bool {
		if isBoss(a) {
			return !b.training() && b.view.Zone.Floor() == b.furthest
		}
		return exploring && (a.Danger != wire.Harmless || b.sought(a.Name))
	})
	if foe == nil {
		return nil
	}
	return b.attack(foe)
}

// attack uses the best ability that reaches a foe, or else closes in.
func (b *Bot) attack(foe *wire.Actor) *action {
	doing, distance := "fighting "+foe.Name, b.me.At.Range(foe.At)
	b.restFrom, b.visit = 0, nil
	if distance <= 1 && b.me.Target == foe.ID {
		if item := b.combatConsumable(foe); item != nil {
			return &action{wire.Intent{Kind: wire.UseItem, Item: item.ID}, doing, menu / 2}
		}
	}
	slot, ok := b.best(func(a *wire.Ability) int {
		switch {
		case boosts(a) && distance <= 1 && percent(foe) > 50:
			return 1
		case harm(a) == 0 || !reaches(a, distance) || a.CastTime > 0 && len(b.hazards()) > 0:
			return 0
		case does(a, "interrupt") && windsUp(foe):
			return 0 // kept for when it is needed
		case does(a, "damage_over_time") && foe.Marks.Has(wire.Afflicted):
			return 1 + amount(a, "damage")
		}
		return 1 + harm(a)
	})
	switch {
	case ok && boosts(&b.me.Sheet.Slots[slot]):
		return b.cast(slot, &b.me.Actor, doing)
	case ok:
		return b.cast(slot, foe, doing)
	case distance > 1:
		return b.approach(foe, doing)
	case b.me.At.Steps(foe.At) == 1 && b.try(attempt{kind: wire.Move, id: int64(foe.ID)}, 5*wire.Second):
		return b.step(foe.At, doing) // starts the auto-attack, which need not be in a slot
	}
	return b.stay(doing)
}

// windsUp reports whether a creature is known to have a cast that can be interrupted.
func windsUp(a *wire.Actor) bool {
	return a.Lore != nil && slices.ContainsFunc(a.Lore.Abilities, func(a wire.Ability) bool { return a.Interruptible })
}

// interrupt breaks off a wind-up that is within reach. A reckless bot pays them no heed.
func (b *Bot) interrupt() *action {
	for i := range b.view.Actors {
		foe := &b.view.Actors[i]
		w := foe.Windup
		if b.cfg.Reckless || foe.Kind != wire.Creature || w == nil || !w.Interruptible || !b.aware(stimulus{name: w.Name, start: w.Start}) {
			continue
		}
		if foe.ID != b.me.Target && (w.Land-b.now <= keyPress || b.hazards().has(b.me.At)) {
			continue // no time to change targets
		}
		slot, ok := b.best(func(a *wire.Ability) int {
			if interrupts(a) && reaches(a, b.me.At.Range(foe.At)) {
				return 1
			}
			return 0
		})
		if ok {
			return b.cast(slot, foe, "interrupting "+foe.Name)
		}
	}
	return nil
}

// awaitCast lets the bot's own cast finish, since a step would end it.
func (b *Bot) awaitCast() *action {
	if b.me.Windup == nil {
		return nil
	}
	return &action{doing: "casting " + b.me.Windup.Name}
}

// heal drinks a potion when death is near, and heals whoever in the party is worst off.
func (b *Bot) heal() *action {
	if percent(&b.me.Actor) < potionBelow && b.me.Marks.Has(wire.InCombat) && b.potions() > 0 &&
		b.try(attempt{kind: wire.Quaff}, 3*wire.Second) {
		return &action{wire.Intent{Kind: wire.Quaff}, "drinking a potion", b.reaction()}
	}
	patient := &b.me.Actor
	for i := range b.view.Party {
		friend := &b.view.Party[i]
		if !friend.Marks.Has(wire.Dead) && b.view.Sight.Has(friend.At) && percent(friend) < min(percent(patient), healBelow-10) {
			patient = friend
		}
	}
	for _, who := range []*wire.Actor{patient, &b.me.Actor} {
		if percent(who) >= healBelow {
			continue
		}
		slot, ok := b.best(func(a *wire.Ability) int {
			if b.me.At.Range(who.At) > a.Range || a.Aim == "self" && who.ID != b.me.ID {
				return 0
			}
			return cure(a)
		})
		if ok {
			return b.cast(slot, who, "healing")
		}
	}
	return nil
}

// rest waits for health and the other vitals to come back.
func (b *Bot) rest() *action {
	lowest := percent(&b.me.Actor)
	for _, v := range b.me.Vitals {
		lowest = min(lowest, 100*v.Value/max(1, v.Max)+25) // these matter less
	}
	switch rested := b.clock - b.restFrom; {
	case lowest >= restUntil:
		b.restFrom = 0
	case lowest < restBelow && (b.restFrom == 0 || rested > 3*longestRest):
		b.restFrom = b.clock
	}
	if b.restFrom != 0 && b.clock < b.restFrom+longestRest {
		return b.stay("resting")
	}
	return nil
}
