package game

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/wire"
)

// aura is a lasting effect. It is an entity of its own, a child of its bearer,
// with one timer: for its next pulse or, if it has no pulses, for its end.
type aura struct {
	spell.Aura
	Source source
	Until  wire.Tick
}

// source is who caused something. It keeps the name, which outlives the entity.
type source struct {
	Entity ecs.Entity
	Name   string // such as "a goblin"
}

func (z *Zone) sourceOf(e ecs.Entity) source { return source{e, z.an(e)} }

// aurasOn yields the auras that e bears, oldest first.
func (z *Zone) aurasOn(e ecs.Entity) func(yield func(ecs.Entity, *aura) bool) {
	return func(yield func(ecs.Entity, *aura) bool) {
		for child := range z.world.Children(e) {
			if a := z.auras.Get(child); a != nil && !yield(child, a) {
				return
			}
		}
	}
}

// enchant puts an aura on a fighter, in place of one that it renews.
func (z *Zone) enchant(e ecs.Entity, a spell.Aura, from source) {
	lasts := a.Duration
	for child, old := range z.aurasOn(e) {
		if a.Renews(old.Aura, old.Source.Entity == from.Entity) {
			if a.Every > 0 { // keep the beat, so that renewing never puts off a pulse
				lasts -= a.Every - untilPulse(old.Until-z.Now(), a.Every)
			}
			z.world.Despawn(child)
		}
	}
	z.attach(e, aura{Aura: a, Source: from, Until: z.Now() + lasts})
	before := z.health.Get(e).Max
	z.reckon(e)
	if h := z.health.Get(e); h.Max > before {
		h.Value += h.Max - before
	}
	z.report(e, wire.ZoneEvent{Topic: wire.Entities, Verb: "gained", Other: wire.EntityID(from.Entity), Detail: a.Ability})
}

// untilPulse is the time to the next pulse of an aura with some time left.
func untilPulse(left, every wire.Tick) wire.Tick { return (left-1)%every + 1 }

func (z *Zone) attach(e ecs.Entity, a aura) {
	child := z.world.Spawn()
	z.auras.Add(child, a)
	z.adopt(e, child)
	if left := a.Until - z.Now(); a.Every > 0 {
		z.timers.Repeat(child, int64(untilPulse(left, a.Every)), int64(a.Every), alarm{Kind: alarmAura})
	} else {
		z.after(left, child, alarmAura)
	}
}

// adopt makes a new entity belong to e.
func (z *Zone) adopt(e, child ecs.Entity) {
	if err := z.world.Link(e, child); err != nil {
		panic(err)
	}
}

// pulse runs an aura's timer.
func (z *Zone) pulse(child ecs.Entity) {
	a, bearer := *z.auras.Get(child), z.world.Parent(child)
	if a.Kind == spell.KindDamageOverTime {
		z.hurt(bearer, hit{From: a.Source, Ability: a.Ability, Amount: a.Amount})
	} else if h := z.health.Get(bearer); a.Kind == spell.KindHealOverTime && h.Value < h.Max {
		z.heal(bearer, a.Amount, a.Ability, a.Source)
	}
	if z.Now() >= a.Until {
		z.dispel(child)
	}
}

// dispel ends one aura.
func (z *Zone) dispel(child ecs.Entity) {
	bearer := z.world.Parent(child)
	z.report(bearer, wire.ZoneEvent{Topic: wire.Entities, Verb: "lost", Detail: z.auras.Get(child).Ability})
	z.world.Despawn(child)
	z.reckon(bearer)
}

// cleanse ends all of a fighter's auras.
func (z *Zone) cleanse(e ecs.Entity) {
	for child := range z.aurasOn(e) {
		z.dispel(child)
	}
}

// absorb spends a fighter's shields on some damage, oldest first, and returns
// what is left of it.
func (z *Zone) absorb(e ecs.Entity, amount int) int {
	for child, a := range z.aurasOn(e) {
		if a.Kind == spell.KindShield {
			taken := min(a.Amount, amount)
			if amount, a.Amount = amount-taken, a.Amount-taken; a.Amount == 0 {
				z.dispel(child)
			}
		}
	}
	z.reckon(e)
	return amount
}

// unseat ends whatever mount a fighter is on.
func (z *Zone) unseat(e ecs.Entity) {
	for child, a := range z.aurasOn(e) {
		if a.Kind == spell.KindMount {
			z.dispel(child)
		}
	}
}

// abilityName is what to call an ability, even one that the pack has lost.
func (z *Zone) abilityName(id string) string {
	if ability := z.defs.Abilities.Get(id); ability != nil {
		return ability.Name
	}
	return id
}

// Aura is a lasting effect in a Character.
type Aura struct {
	Ability string    `json:"ability"`
	Kind    string    `json:"kind"`
	Stat    string    `json:"stat,omitzero"`
	Amount  int       `json:"amount,omitzero"`
	Every   wire.Tick `json:"every,omitzero"`
	Left    wire.Tick `json:"left"`
	Harmful bool      `json:"harmful,omitzero"`
	Source  string    `json:"source,omitzero"` // who cast it, such as "a spider"
}

func (z *Zone) recordAuras(e ecs.Entity) (saved []Aura) {
	for _, a := range z.aurasOn(e) {
		saved = append(saved, Aura{
			Ability: a.Ability, Kind: string(a.Kind), Stat: a.Stat, Amount: a.Amount,
			Every: a.Every, Left: a.Until - z.Now(), Harmful: a.Harmful, Source: a.Source.Name,
		})
	}
	return saved
}

func (z *Zone) unfoldAuras(e ecs.Entity, saved []Aura) {
	for _, a := range saved {
		if a.Left > 0 {
			z.attach(e, aura{
				Aura: spell.Aura{
					Ability: a.Ability, Kind: spell.Kind(a.Kind), Stat: a.Stat,
					Amount: a.Amount, Every: a.Every, Harmful: a.Harmful,
				},
				Source: source{Name: a.Source}, Until: z.Now() + a.Left,
			})
		}
	}
}
