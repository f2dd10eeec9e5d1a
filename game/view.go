package game

import (
	"cmp"
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/rules/reward"
	"example.com/undercroft/game/internal/rules/spell"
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
	z.describe(&v.Self.Actor, e, v)

	visible := z.around(at, wire.SightRadius, &v.Sight)
	v.Actors = make([]wire.Actor, len(visible)-1)
	i := 0
	for _, entry := range visible {
		if other := ecs.Entity(entry.ID); other != e {
			z.describe(&v.Actors[i], other, v)
			i++
		}
	}
	z.describeParty(e, v)
	if z.lying.Len() > 0 {
		v.Loot = z.describeLoot(e)
	}
	if z.contests.Len() > 0 {
		v.Stakes = z.describeStakes(e)
	}
	if z.windups.Len() > 0 {
		v.Telegraphs = z.telegraphs(e, &v.Sight)
	}
	return v
}

func (z *Zone) describeParty(e ecs.Entity, v *wire.View) {
	for other := range z.companions(e) {
		var member wire.Actor
		z.describe(&member, other, v)
		member.Marks |= wire.InParty
		v.Party = append(v.Party, member)
		if i := slices.IndexFunc(v.Actors, func(a wire.Actor) bool { return a.ID == member.ID }); i >= 0 {
			v.Actors[i].Marks = member.Marks
		}
	}
}

// describe fills in how e looks in a view.
func (z *Zone) describe(a *wire.Actor, e ecs.Entity, v *wire.View) {
	b := z.bodies.Get(e)
	*a = wire.Actor{ID: wire.EntityID(e), Name: b.Name, Glyph: b.Name[0], Kind: b.Kind, At: b.At, Facing: b.Facing, Step: b.Step}
	if !v.Sight.Has(b.Step.From) {
		a.Step.From = b.At // where it came from is not for this viewer to know
	}
	if b.Kind == wire.Fixture {
		f := z.fixtureOf(e)
		a.Glyph, a.Lore = f.Glyph[0], z.pack.lore.fixtures[f.ID]
		for i := range v.Self.Sheet.Quests {
			a.Marks |= when(z.hasBusiness(f.ID, &v.Self.Sheet.Quests[i]), wire.HasQuest)
		}
		return
	}

	h, f := z.health.Get(e), z.figures.Get(e)
	a.Level, a.Marks, a.Shield = f.Values.Level(), f.Marks|when(z.immune.Has(e), wire.Safe), f.Shield
	a.Health, a.MaxHealth, a.HurtAt = h.Value, h.Max, h.HurtAt
	if ability, child := z.underWay(e); ability != nil {
		w := z.windups.Get(child)
		a.Windup = &wire.Windup{Name: ability.Name, Start: w.Start, Land: w.Land, Interruptible: ability.Interruptible}
	}
	if p := z.players.Get(e); p != nil {
		a.Glyph = '@'
		a.Marks |= when(p.InCombat, wire.InCombat) | when(p.Away, wire.Away) | when(h.Value == 0, wire.Dead)
	} else {
		z.describeCreature(a, e, v)
	}
}

func (z *Zone) describeCreature(a *wire.Actor, e ecs.Entity, v *wire.View) {
	c := z.creatures.Get(e)
	a.Lore = z.pack.lore.creatures[c.kind.ID]
	if a.Kind == wire.Creature {
		a.Danger = reward.Danger(c.kind.Rank, a.Level-v.Self.Level)
	}
	if b := z.bosses.Get(e); b != nil {
		a.Marks |= when(b.Fight.Enraged, wire.Enraged)
	}
	if target := c.Mind.Target; target != 0 {
		a.Marks |= wire.InCombat
		a.Fighting = z.ifSeen(ecs.Entity(target), &v.Sight)
	}
}

// ifSeen is e's id if it stands in a sight, and otherwise zero.
func (z *Zone) ifSeen(e ecs.Entity, sight *wire.Sight) wire.EntityID {
	if b := z.bodies.Get(e); b != nil && sight.Has(b.At) {
		return wire.EntityID(e)
	}
	return 0
}

func when(condition bool, mark wire.Marks) wire.Marks {
	if condition {
		return mark
	}
	return 0
}

// telegraphs lists the parts of areas that lie in a sight.
func (z *Zone) telegraphs(viewer ecs.Entity, sight *wire.Sight) (list []wire.Telegraph) {
	for entry := range z.areas.Within(sight.Origin, 2*wire.SightRadius) {
		child := ecs.Entity(entry.ID)
		w := z.windups.Get(child)
		tiles, hidden := w.Tiles, func(p wire.Point) bool { return !sight.Has(p) }
		if slices.ContainsFunc(tiles, hidden) {
			tiles = slices.DeleteFunc(slices.Clone(tiles), hidden)
		}
		if len(tiles) > 0 {
			shown := z.describeWindup(child, tiles, sight)
			shown.Hostile = w.threatens(viewer)
			list = append(list, shown)
		}
	}
	return list
}

func (z *Zone) describeWindup(child ecs.Entity, tiles []wire.Point, sight *wire.Sight) wire.Telegraph {
	w := z.windups.Get(child)
	return wire.Telegraph{
		Source: z.ifSeen(z.world.Parent(child), sight), Name: z.abilityName(w.Ability),
		Hostile: w.Harms, Tiles: tiles, Start: w.Start, Land: w.Land,
	}
}

func (z *Zone) describeSelf(self *wire.Self, e ecs.Entity, p *player) {
	self.Sheet, self.Goal = p.sheet, p.goal
	self.Experience, self.NextLevel = p.Record.Experience, z.needed(e)
	self.Target, self.Walking = wire.EntityID(z.selected(e)), z.walks.Has(e)
	for _, pool := range *z.pools.Get(e) {
		self.Vitals = append(self.Vitals, wire.Vital{Name: z.defs.Vitals.Get(pool.ID).Name, Value: pool.Value, Max: pool.Max})
	}
	if z.figures.Get(e).Condition != (spell.Condition{}) { // which spares a search of the bag for auras
		self.Auras = z.describeAuras(e)
	}
	readyAt := z.cooldowns.Get(e).ReadyAt
	for slot, id := range p.Record.Slots {
		self.ReadyAt[slot] = readyAt[cmp.Or(p.swaps[id], id)]
	}
	if z.fallen.Has(e) {
		self.Death = z.describeDeath(e)
	}
}

func (z *Zone) describeAuras(e ecs.Entity) (list []wire.Aura) {
	for _, a := range z.aurasOn(e) {
		shown := wire.Aura{Name: z.abilityName(a.Ability), Harmful: a.Harmful, Until: a.Until}
		if !slices.Contains(list, shown) { // one ability may leave several
			list = append(list, shown)
		}
	}
	return list
}
