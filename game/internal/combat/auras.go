package combat

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Auras puts lasting effects on fighters, and takes them off.
type Auras struct {
	Rules   *spell.Rules
	World   *ecs.World
	Clock   state.Clock
	Out     *outbox.Outbox
	Auras   state.Auras
	Healths state.Healths
	Vitals  *Vitals
}

// Add puts an aura on a fighter, in place of one that it renews. A keyword is
// never cut short by being applied again, and ends those that the pack says it does.
func (s *Auras) Add(e ecs.Entity, a spell.Aura, from state.Source) {
	lasts := a.Duration
	for child, old := range s.Auras.On(e) {
		if a.Renews(old.Aura, old.Source.Entity == from.Entity) {
			left := old.Until - s.Clock.Now()
			if a.Every > 0 && lasts >= a.Every { // keep the beat, so that renewing never puts off a pulse
				lasts -= (lasts - untilPulse(left, a.Every)) % a.Every
			}
			if a.Keyword != "" {
				lasts = max(lasts, left)
			}
			s.World.Despawn(child)
		} else if k := s.Rules.Keywords[a.Keyword]; k != nil && slices.Contains(k.Ends, old.Keyword) {
			s.remove(child)
		}
	}
	s.attach(e, state.Aura{Aura: a, Source: from, Until: s.Clock.Now() + lasts})
	before := s.Healths.Get(e).Max
	s.Vitals.Recompute(e)
	if h := s.Healths.Get(e); h.Max > before {
		h.Value += h.Max - before
	}
	s.Out.Report(e, wire.ZoneEvent{Topic: wire.Entities, Verb: "gained", Other: wire.EntityID(from.Entity), Detail: a.Ability})
}

// untilPulse is the time to the next pulse of an aura with some time left.
func untilPulse(left, every wire.Tick) wire.Tick { return (left-1)%every + 1 }

func (s *Auras) attach(e ecs.Entity, a state.Aura) {
	child := s.World.Spawn()
	s.Auras.Add(child, a)
	state.Adopt(s.World, e, child)
	if left := a.Until - s.Clock.Now(); a.Every > 0 {
		s.Clock.Repeat(child, int64(untilPulse(left, a.Every)), int64(a.Every), state.Alarm{Kind: state.AlarmAura})
	} else {
		s.Clock.After(left, child, state.AlarmAura)
	}
}

// remove ends one aura.
func (s *Auras) remove(child ecs.Entity) {
	bearer := s.World.Parent(child)
	s.Out.Report(bearer, wire.ZoneEvent{Topic: wire.Entities, Verb: "lost", Detail: s.Auras.Get(child).Ability})
	s.World.Despawn(child)
	s.Vitals.Recompute(bearer)
}

// removeIf ends those of a fighter's auras that meet a condition.
func (s *Auras) removeIf(e ecs.Entity, meets func(*state.Aura) bool) {
	for child, a := range s.Auras.On(e) {
		if meets(a) {
			s.remove(child)
		}
	}
}

// Clear ends all of a fighter's auras.
func (s *Auras) Clear(e ecs.Entity) {
	for child := range s.Auras.On(e) {
		s.remove(child)
	}
}

// absorb spends a fighter's shields on some damage, oldest first, and returns
// what is left of it.
func (s *Auras) absorb(e ecs.Entity, amount int) int {
	for child, a := range s.Auras.On(e) {
		if a.Alone().Shield == 0 {
			continue
		}
		taken := min(a.Amount, amount)
		amount -= taken
		a.Amount -= taken
		if a.Amount == 0 {
			s.remove(child)
		}
	}
	s.Vitals.Recompute(e)
	return amount
}

// breakOnHit ends those of a fighter's auras that any hit ends.
func (s *Auras) breakOnHit(e ecs.Entity) {
	s.removeIf(e, (*state.Aura).BreaksOnHit)
}

// Save is a fighter's auras as they are stored.
func (s *Auras) Save(e ecs.Entity) (saved []record.Aura) {
	for _, a := range s.Auras.On(e) {
		if a.Source.Rival != 0 { // no duel outlasts its zone
			continue
		}
		saved = append(saved, record.Aura{
			Ability: a.Ability, Kind: string(a.Kind), Stat: a.Stat, Amount: a.Amount,
			Every: a.Every, Left: a.Until - s.Clock.Now(), Harmful: a.Harmful, Source: a.Source.Name, Keyword: a.Keyword,
		})
	}
	return saved
}

// Load is the reverse of Save. The fighter's stats must then be recomputed.
func (s *Auras) Load(e ecs.Entity, saved []record.Aura) {
	for _, a := range saved {
		var hindrance spell.Hindrance
		if k := s.Rules.Keywords[a.Keyword]; k != nil {
			hindrance = k.Hindrance
		}
		if a.Left > 0 {
			s.attach(e, state.Aura{
				Aura: spell.Aura{
					Ability: a.Ability, Kind: spell.Kind(a.Kind), Stat: a.Stat,
					Amount: a.Amount, Every: a.Every, Harmful: a.Harmful, Keyword: a.Keyword, Hindrance: hindrance,
				},
				Source: state.Source{Name: a.Source}, Until: s.Clock.Now() + a.Left,
			})
		}
	}
}

// Lift ends the auras that a rival has left on a fighter.
func (s *Auras) Lift(e, rival ecs.Entity) {
	s.removeIf(e, func(a *state.Aura) bool { return a.Source.Rival == rival })
}
