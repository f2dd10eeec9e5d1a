package bot

import (
	"cmp"
	"slices"

	"example.com/undercroft/game/wire"
)

// betweenCasts is the rhythm that a player falls into. Views do not show the
// cooldown that abilities share.
const betweenCasts = wire.Second / 2

func does(a *wire.Ability, kinds ...string) bool {
	return slices.ContainsFunc(a.Effects, func(e wire.Effect) bool { return slices.Contains(kinds, e.Kind) })
}

func amount(a *wire.Ability, kinds ...string) (sum int) {
	for _, e := range a.Effects {
		if slices.Contains(kinds, e.Kind) {
			sum += e.Amount
		}
	}
	return sum
}

func harm(a *wire.Ability) int { return amount(a, "damage", "damage_over_time") }

func cure(a *wire.Ability) int {
	if a.Aim != "ally" && a.Aim != "self" {
		return 0
	}
	return amount(a, "heal", "heal_over_time")
}

func interrupts(a *wire.Ability) bool { return a.CastTime == 0 && does(a, "interrupt", "stun") }

// boosts reports whether an ability readies its caster for a fight.
func boosts(a *wire.Ability) bool {
	return (a.Aim == "self" || a.Aim == "ally") && harm(a) == 0 && does(a, "bonus", "shield", "summon")
}

// reaches reports whether an attack would hit something at a distance. How far
// an area stretches is not on the sheet, so the bot counts only on what is next
// to it.
func reaches(a *wire.Ability, distance int) bool {
	if does(a, "teleport") && distance < 2 {
		return false // a charge needs a run-up
	}
	return distance <= max(1, a.Range)
}

// usable reports whether the ability in a slot is ready and can be paid for.
func (b *Bot) usable(slot int) bool {
	a := &b.me.Sheet.Slots[slot]
	if a.ID == "" || b.now <= b.me.ReadyAt[slot] || b.me.Windup != nil || b.me.Marks.Has(wire.Stunned) ||
		b.clock < b.castAt+betweenCasts || b.clock < b.attempts[attempt{kind: wire.Cast, name: a.ID}] {
		return false
	}
	for _, cost := range a.Cost {
		have := b.me.Health - b.me.MaxHealth/2 // what is not among the vitals is health
		if i := slices.IndexFunc(b.me.Vitals, func(v wire.Vital) bool { return v.Name == cost.Vital }); i >= 0 {
			have = b.me.Vitals[i].Value
		}
		if have < cost.Amount {
			return false
		}
	}
	return true
}

// best is the usable slot that scores highest, if any scores above zero.
func (b *Bot) best(score func(*wire.Ability) int) (slot int, ok bool) {
	most := 0
	for i := range b.me.Sheet.Slots {
		if b.usable(i) {
			if s := score(&b.me.Sheet.Slots[i]); s > most {
				slot, most = i, s
			}
		}
	}
	return slot, most > 0
}

// cast uses a slot on someone, or first selects them.
func (b *Bot) cast(slot int, on *wire.Actor, doing string) *action {
	a, want := &b.me.Sheet.Slots[slot], on.ID
	if want == b.me.ID {
		want = b.me.Target // help comes to oneself unless a friend is selected
		if selected := b.actor(want); selected != nil && selected.Kind != wire.Creature {
			want = 0
		}
	}
	if b.me.Target != want && a.Aim != "self" {
		return &action{wire.Intent{Kind: wire.Target, Target: want}, doing, keyPress}
	}
	b.castAt = b.clock
	b.try(attempt{kind: wire.Cast, name: a.ID}, wire.Second) // if it is refused, the others get a turn
	return &action{wire.Intent{Kind: wire.Cast, Slot: slot}, doing, keyPress}
}

// abilityScore is roughly the good that an ability does in a minute. strike is the
// damage of a plain blow, the measure for what has no amount of its own.
func abilityScore(a *wire.Ability, strike int) int {
	good := 10 * (harm(a) + amount(a, "shield") + cure(a)/2)
	switch {
	case a.Area != "":
		good += good / 3
	case does(a, "summon"):
		good += 60 * strike
	case boosts(a):
		good += 15 * strike
	}
	every := max(a.Cooldown, 4*wire.Second) + a.CastTime
	for _, cost := range a.Cost {
		every += wire.Tick(cost.Amount) * wire.Second / 5
	}
	return good * int(60*wire.Second) / int(every)
}

// loadout chooses the abilities to have at hand: the first that was learned, a
// cure, an interrupt, and then those of most merit.
func loadout(book []wire.Ability, level int) []string {
	known := slices.DeleteFunc(slices.Clone(book), func(a wire.Ability) bool { return a.Level > level })
	if len(known) == 0 {
		return nil
	}
	chosen, strike := []string{known[0].ID}, harm(&known[0])
	slices.SortStableFunc(known, func(a, b wire.Ability) int { return cmp.Compare(abilityScore(&b, strike), abilityScore(&a, strike)) })
	take := func(most int, wanted func(*wire.Ability) bool) {
		for i := range known {
			if most > 0 && len(chosen) < wire.Slots && wanted(&known[i]) && !slices.Contains(chosen, known[i].ID) {
				chosen, most = append(chosen, known[i].ID), most-1
			}
		}
	}
	take(1, func(a *wire.Ability) bool { return cure(a) > 0 })
	take(1, func(a *wire.Ability) bool { return does(a, "interrupt") })
	take(wire.Slots, func(*wire.Ability) bool { return true })
	return chosen
}

// assignSlots puts the best abilities at hand, after each new level.
func (b *Bot) assignSlots() *action {
	if b.slotsFor == b.me.Level || b.me.Marks.Has(wire.InCombat) {
		return nil
	}
	slots, chosen := b.me.Sheet.Slots[:], loadout(b.me.Sheet.Book, b.me.Level)
	spare := slices.IndexFunc(slots, func(a wire.Ability) bool { return !slices.Contains(chosen, a.ID) })
	for _, id := range chosen {
		atHand := slices.ContainsFunc(slots, func(a wire.Ability) bool { return a.ID == id })
		if !atHand && b.try(attempt{kind: wire.SetSlot, name: id}, 10*wire.Second) {
			return &action{wire.Intent{Kind: wire.SetSlot, Slot: spare, Name: id}, "choosing abilities", reading}
		}
	}
	b.slotsFor = b.me.Level
	return nil
}
