package bot

import (
	"slices"

	"example.com/undercroft/game/wire"
)

// quickBlock is the longest cooldown of a block that is meant to take the place of dodging.
const quickBlock = 4 * wire.Second

// lasts is how long an ability's effects of some kinds last.
func lasts(a *wire.Ability, kinds ...string) (most wire.Tick) {
	for i := range a.Effects {
		if e := &a.Effects[i]; slices.Contains(kinds, e.Kind) {
			most = max(most, e.Duration)
		}
	}
	return most
}

// parries reports whether an ability is a block that can be had for most attacks.
func parries(a *wire.Ability) bool {
	return helps(a) && a.CastTime == 0 && a.Cooldown <= quickBlock && does(a, "block")
}

// jumps reports whether an ability takes its caster some tiles at once.
func jumps(a *wire.Ability) bool { return a.Aim != "enemy" && amount(a, "teleport") != 0 }

// evades reports whether an ability jumps away from the foe.
func evades(a *wire.Ability) bool { return a.Aim == "ahead" && amount(a, "teleport") < 0 }

// incoming is the attack that is about to hit the bot's tile, if it knows of just one, and its owner's lore tells of it.
func (d *defence) incoming() *wire.Ability {
	var found *wire.Ability
	for i := range d.view.Telegraphs {
		area := &d.view.Telegraphs[i]
		if !area.Hostile || !slices.Contains(area.Tiles, d.at) {
			continue
		}
		owner := d.actor(area.Source)
		if found != nil || owner == nil || owner.Lore == nil {
			return nil
		}
		if at := slices.IndexFunc(owner.Lore.Abilities, func(a wire.Ability) bool { return a.Name == area.Name }); at >= 0 {
			found = &owner.Lore.Abilities[at]
		}
	}
	return found
}

// withstands is for how long an ability is worth standing behind against an attack: a quick
// block, or a shield that would take all of it and that the bot has to vent anyway.
func (d *defence) withstands(a, attack *wire.Ability) wire.Tick {
	switch {
	case parries(a) && !attack.Unblockable:
		return lasts(a, "block")
	case helps(a) && d.vents(a) && !attack.Heavy && d.strengthOf(a, "shield") >= harm(attack):
		return lasts(a, "shield")
	}
	return 0
}

// parry stands its ground on a marked tile, if it has an answer that will be ready in time.
func (d *defence) parry() *action {
	hit, marked := d.threats.strikes[d.at]
	if !marked || d.threats.harmful(d.at) || d.threats.neglect(d.at) > 0 {
		return nil
	}
	if hit.last-d.now < d.coveredUntil-d.clock {
		return d.standFast(forever)
	}
	attack := d.incoming()
	if attack == nil {
		return nil
	}
	for slot := range d.me.Sheet.Slots {
		a := &d.me.Sheet.Slots[slot]
		cover := d.withstands(a, attack)
		from, until := max(hit.last-cover*3/4, d.me.ReadyAt[slot]), hit.first-keyPress
		switch {
		case cover == 0 || d.me.Unaffordable[slot] || max(from, d.soon()) > until:
		case d.soon() >= from && d.arsenal.usable(slot):
			d.coveredUntil = d.clock + d.roundTrip + cover
			return d.arsenal.use(&choice{Ability: a, key: wire.Intent{Kind: wire.Cast, Slot: slot}}, &d.me.Actor, "blocking")
		default:
			return d.standFast(from - d.soon())
		}
	}
	return nil
}

// standFast goes on fighting from where it is, if there is time before its hands are needed.
func (d *defence) standFast(spare wire.Tick) *action {
	const doing = "standing its ground"
	if foe := d.actor(d.target); foe != nil && foe.Kind == wire.Creature && spare > keyPress {
		c := d.arsenal.best(func(a *wire.Ability) int {
			if !attacks(a) || does(a, "teleport") {
				return 0
			}
			return d.fighter.appraiser.worth(a, foe)
		})
		if c != nil {
			return d.arsenal.use(c, foe, doing)
		}
	}
	return &action{doing: doing, takes: 1}
}

// evade jumps clear of a marked tile.
func (d *defence) evade() *action {
	foe := d.actor(d.target)
	if foe == nil || foe.Kind != wire.Creature || !d.threats.marked(d.at) || d.threats.strikes[d.at].toll < hitToll {
		return nil
	}
	c := d.arsenal.best(func(a *wire.Ability) int {
		if to := d.leap(a, foe); !jumps(a) || d.threats.unsafe(to) || d.threats.neglect(to) > 0 {
			return 0
		}
		return 1
	})
	if c == nil {
		return nil
	}
	return d.arsenal.use(c, foe, "jumping clear")
}
