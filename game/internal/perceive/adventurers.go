package perceive

import (
	"cmp"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// describeAdventurer adds a build to what is shown of a creature.
func (s *Actors) describeAdventurer(shown *wire.Actor, e ecs.Entity) {
	a := s.Adventurers.Get(e)
	master := s.Bodies.Get(a.Master)
	if a.Shown == nil || master != nil && master.Name != a.Shown.CompanionOf { // who may have been renamed
		lore, values := *shown.Lore, s.Pack.Table.ComputeScaled(a.Build.Level, s.Powers.AppendBonuses(nil, e), a.Build.Scale)
		lore.Abilities, lore.Calling = nil, a.Calling.Name
		for _, id := range a.Book() {
			if ability := s.Pack.Abilities.Get(a.Swapped(id)); a.KnowsAt(id, a.Build.Level) && ability.ForFights() {
				lore.Abilities = append(lore.Abilities, describeAbility(s.Pack, ability.ID, values))
			}
		}
		if master != nil {
			lore.CompanionOf = master.Name
		}
		a.Shown = &lore
	}
	shown.Lore = a.Shown
}

// Companions describes to players the one that they have, and those that they could hire.
type Companions struct {
	Pack    *content.Pack
	Stats   *ecs.Store[state.Stats]
	Healths state.Healths
	Hires   state.Hires

	choices []wire.Named // that all sheets share
}

func (s *Companions) of(player ecs.Entity) wire.Companion {
	h := s.Hires.Get(player)
	if h == nil || !h.Hired {
		return wire.Companion{}
	}
	calling := s.Pack.Calling(h.Calling)
	c := wire.Companion{Name: s.Pack.Companions.NameFor(s.Pack.Words, calling), Calling: calling.ID, State: h.State}
	c.Raises, c.RaiseAt = s.Pack.Player.Revive != "", h.RaiseAt
	if health := s.Healths.Get(h.Body); health != nil {
		c.Actor, c.Level = wire.EntityID(h.Body), s.Stats.Get(h.Body).Values.Level()
		c.Health, c.MaxHealth = health.Value, health.Max
	} else {
		c.BackAt = h.BackAt
	}
	return c
}

// hiring is the terms for a player with some stats, or nil if there are no companions.
func (s *Companions) hiring(values stats.Values) *wire.Hiring {
	terms := s.Pack.Companions
	if s.choices == nil {
		for _, calling := range s.Pack.CompanionCallings() {
			about := cmp.Or(terms.Callings[calling.ID], s.Pack.Words.Text("It fights as a character of that {calling} does."))
			s.choices = append(s.choices, wire.Named{ID: calling.ID, Name: terms.NameFor(s.Pack.Words, calling), About: about})
		}
	}
	if s.choices == nil {
		return nil
	}
	level, price := s.Pack.HiringTerms(values)
	return &wire.Hiring{
		About: terms.About, Level: level, Locked: values.Level() < level, Price: price,
		Where: s.Pack.HiringPlace(), Warning: s.Pack.HiringWarning(), Choices: s.choices,
	}
}
