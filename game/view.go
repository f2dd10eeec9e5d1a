package game

import (
	"slices"
	"strings"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/spell"
	"example.com/undercroft/game/wire"
)

// View is what a player perceives now, or nil if they are not in the zone.
// It holds nothing that they cannot perceive, and is never changed afterwards.
func (z *Zone) View(id wire.CharacterID) *wire.View {
	e, ok := z.byCharacter[id]
	if !ok {
		return nil
	}
	p, at := z.players.Get(e), z.bodies.Get(e).At
	v := &wire.View{
		Zone: z.spec.ID, Floor: z.floor.Name, Now: z.Now(), Answered: p.Answered, Players: z.players.Len(),
		Chart: p.chart, Sight: *z.eyes.From(at),
	}
	z.describeSelf(&v.Self, e, p)
	z.describe(&v.Self.Actor, e, &v.Sight)

	visible := z.around(at, wire.SightRadius, &v.Sight)
	v.Actors = make([]wire.Actor, len(visible)-1)
	i := 0
	for _, entry := range visible {
		if other := ecs.Entity(entry.ID); other != e {
			z.describe(&v.Actors[i], other, &v.Sight)
			i++
		}
	}
	return v
}

// describe fills in how e looks to someone with the given sight.
func (z *Zone) describe(a *wire.Actor, e ecs.Entity, sight *wire.Sight) {
	b, h, f := z.bodies.Get(e), z.health.Get(e), z.figures.Get(e)
	*a = wire.Actor{
		ID: wire.EntityID(e), Name: b.Name, Glyph: b.Name[0], Kind: b.Kind,
		At: b.At, Facing: b.Facing, Step: b.Step,
		Level: f.Values.Level(), Marks: f.Marks, Health: h.Value, MaxHealth: h.Max, HurtAt: h.HurtAt,
	}
	if !sight.Has(b.Step.From) {
		a.Step.From = b.At // where it came from is not for this viewer to know
	}
	if z.immune.Has(e) {
		a.Marks |= wire.Safe
	}
	if p := z.players.Get(e); p != nil {
		a.Glyph = '@'
		a.Marks |= when(p.InCombat, wire.InCombat) | when(p.Away, wire.Away) | when(h.Value == 0, wire.Dead)
	} else if target := z.creatures.Get(e).Mind.Target; target != 0 {
		a.Marks |= wire.InCombat
		if foe := z.bodies.Get(ecs.Entity(target)); foe != nil && sight.Has(foe.At) {
			a.Fighting = target
		}
	}
}

func when(condition bool, mark wire.Marks) wire.Marks {
	if condition {
		return mark
	}
	return 0
}

func (z *Zone) describeSelf(self *wire.Self, e ecs.Entity, p *player) {
	self.Sheet, self.Goal = p.sheet, z.floor.Goal
	self.Experience, self.NextLevel = p.Record.Experience, z.needed(e)
	self.Target, self.Walking = wire.EntityID(z.selected(e)), z.walks.Has(e)
	for _, pool := range *z.pools.Get(e) {
		self.Vitals = append(self.Vitals, wire.Vital{Name: z.defs.Vitals.Get(pool.ID).Name, Value: pool.Value, Max: pool.Max})
	}
	for _, a := range z.aurasOn(e) {
		self.Auras = append(self.Auras, wire.Aura{Name: z.abilityName(a.Ability), Harmful: a.Harmful, Until: a.Until})
	}
	readyAt := z.cooldowns.Get(e).ReadyAt
	for slot, id := range p.Record.Slots {
		self.ReadyAt[slot] = readyAt[id]
	}
	if f := z.fallen.Get(e); f != nil {
		self.Death = &wire.Death{Killer: f.Killer, Hits: slices.Clone(p.Hits), WakeAt: f.WakeAt}
	}
}

// drawSheet makes a player's sheet afresh. It does nothing for a creature.
func (z *Zone) drawSheet(e ecs.Entity) {
	p := z.players.Get(e)
	if p == nil {
		return
	}
	sheet := new(wire.Sheet)
	values, bare := z.figures.Get(e).Values, z.defs.Table.Compute(p.Record.Level, nil, nil)
	for i, stat := range z.defs.Stats.List {
		if !stat.Hidden {
			sheet.Stats = append(sheet.Stats, wire.Stat{Name: stat.Name, About: stat.About, Value: values[1+i], Bonus: values[1+i] - bare[1+i]})
		}
	}
	for slot, id := range p.Record.Slots {
		if ability := z.defs.Abilities.Get(id); ability != nil {
			sheet.Slots[slot] = describeAbility(ability)
		}
	}
	p.sheet = sheet
	z.refresh(e)
}

func describeAbility(a *spell.Ability) wire.Ability {
	described := wire.Ability{ID: a.ID, Name: a.Name, Short: a.Short, About: a.About, Range: a.Range, Cooldown: a.Cooldown}
	if a.Short == "" {
		word, _, _ := strings.Cut(a.Name, " ")
		letters := []rune(word)
		described.Short = string(letters[:min(len(letters), 7)])
	}
	if a.Aim == spell.AtSelf {
		described.Range = 0
	}
	return described
}
