package bot

import (
	"slices"

	"example.com/undercroft/game/wire"
)

// betweenCasts is the rhythm that a player falls into. Views do not show the
// cooldown that abilities share.
const betweenCasts = wire.Second / 2

// arsenal is the abilities that a bot has at hand.
type arsenal struct {
	*senses
	castAt   wire.Tick
	triedAt  [wire.Slots]wire.Tick // when each is worth pressing again
	slotsFor career                // for which they were chosen
	tried    map[string]bool       // the ids of those that it has chosen so far
}

// career is what decides the abilities that a bot has.
type career struct {
	calling string
	level   int
}

// choice is an ability that is ready, and the key that uses it.
type choice struct {
	*wire.Ability
	key   wire.Intent
	score int
}

// usable reports whether the ability in a slot is ready and can be paid for.
func (r *arsenal) usable(slot int) bool {
	a := &r.me.Sheet.Slots[slot]
	if a.ID == "" || r.soon() < r.me.ReadyAt[slot] || r.me.Unaffordable[slot] || r.clock < r.triedAt[slot] || r.occupied() || !a.Quick && !r.handsFree() {
		return false
	}
	for _, cost := range a.Cost {
		paidInHealth := !slices.ContainsFunc(r.me.Vitals, func(v wire.Vital) bool { return v.Name == cost.Vital })
		if paidInHealth && r.me.Health-cost.Amount < r.me.MaxHealth/2 {
			return false
		}
	}
	return true
}

func (r *arsenal) occupied() bool { return r.me.Windup != nil || r.me.Marks.Has(wire.Stunned) }

func (r *arsenal) handsFree() bool { return !r.occupied() && r.clock >= r.castAt+betweenCasts }

// ready is a usable ability of some sort, or nil.
func (r *arsenal) ready(sort func(*wire.Ability) bool) *wire.Ability {
	for slot := range r.me.Sheet.Slots {
		if a := &r.me.Sheet.Slots[slot]; r.usable(slot) && sort(a) {
			return a
		}
	}
	return nil
}

// best is the usable ability that scores highest, or nil if none scores above zero.
func (r *arsenal) best(score func(*wire.Ability) int) *choice {
	var best choice
	for slot := range r.me.Sheet.Slots {
		if !r.usable(slot) {
			continue
		}
		a := &r.me.Sheet.Slots[slot]
		if s := score(a); s > best.score {
			best = choice{a, wire.Intent{Kind: wire.Cast, Slot: slot}, s}
		}
	}
	if best.score == 0 {
		return nil
	}
	return &best
}

// use casts on someone, or first selects them.
func (r *arsenal) use(c *choice, on *wire.Actor, doing string) *action {
	want := on.ID
	if want == r.me.ID {
		want = r.target // help comes to oneself unless a friend is selected
		if selected := r.actor(want); selected != nil && selected.Kind != wire.Creature {
			want = 0
		}
	}
	if r.target != want && c.Aim != "self" {
		return &action{wire.Intent{Kind: wire.Target, Target: want}, doing, keyPress}
	}
	if !c.Quick {
		r.castAt = r.clock
	}
	if c.key.Kind == wire.Cast {
		r.triedAt[c.key.Slot] = r.clock + max(wire.Second, r.roundTrip+keyPress) // if it is refused, the others get a turn
	}
	return &action{c.key, doing, keyPress + min(c.CastTime, r.roundTrip)}
}

// awaitCast lets the bot's own cast finish, since a step would end it.
func (r *arsenal) awaitCast() *action {
	if w := r.me.Windup; w == nil || r.soon() > w.Land {
		return nil
	}
	return wait("casting " + r.me.Windup.Name)
}

// assignSlots puts the best abilities at hand, after each new level or calling.
func (r *arsenal) assignSlots() *action {
	now := career{level: r.me.Level}
	if build := r.me.Sheet.Build; build != nil {
		now.calling = build.Calling.ID
	}
	if r.slotsFor == now || r.inCombat() {
		return nil
	}
	slots, chosen := r.me.Sheet.Slots[:], loadout(r.me.Sheet.Book, r.me.Level, r.tried)
	spare := slices.IndexFunc(slots, func(a wire.Ability) bool { return !slices.Contains(chosen, a.ID) })
	for _, id := range chosen {
		if slices.ContainsFunc(slots, func(a wire.Ability) bool { return a.ID == id }) {
			continue
		}
		set := action{wire.Intent{Kind: wire.SetSlot, Slot: spare, Name: id}, "choosing abilities", reading}
		if a := r.once(attempt{kind: wire.SetSlot, name: id}, 10*wire.Second, set); a != nil {
			return a
		}
	}
	r.slotsFor = now
	for _, id := range chosen {
		r.tried[id] = true
	}
	return nil
}
