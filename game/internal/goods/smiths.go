package goods

import (
	"slices"
	"strings"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Smiths changes an item's affix for another, for gold. The item stays the same item.
type Smiths struct {
	Pack     *content.Pack
	Dice     *dice.Dice
	Out      *outbox.Outbox
	Players  state.Players
	Fixtures state.Fixtures
	Items    state.Items
	Purses   *Purses
	Bags     *Bags
	Gear     *Gear
	Vitals   Vitals
}

// Reroll replaces one affix of a player's item.
func (s *Smiths) Reroll(e, item ecs.Entity, affix string) {
	it, old := s.Items.Instance(item), s.Pack.Affixes.Get(affix)
	switch price := s.Pack.Goods.RerollPrice(it); {
	case !s.Fixtures.AnyBeside(e, func(f *content.Fixture) bool { return f.Smith }):
		s.Out.Refuse(e, wire.RefusedNotBeside, "There is no {smith} beside you.")
	case !slices.Contains(it.Affixes, old):
		s.Out.Refuse(e, wire.RefusedNoSuchThing, "The %s has no such affix.", it.Name)
	case s.Players.Record(e).Gold < price:
		s.Out.Refuse(e, wire.RefusedLowGold, "Reworking the %s costs {%d gold}.", it.Name, price)
	case s.Items.Worn(item) && s.Gear.refusedInFight(e):
	default:
		fresh := it.Reroll(old, s.Pack.Affixes.List, s.Dice)
		if fresh == nil {
			s.Out.Refuse(e, wire.RefusedUnsuitable, "Nothing else would take on the %s.", it.Name)
			return
		}
		why := record.Cause{How: record.Reroll}
		s.Bags.alter(e, item, replaced(s.Items.Get(item).Item, old.ID, fresh.ID), why)
		s.Purses.Add(e, -price, why)
		s.Vitals.Recompute(e)
		s.Out.Tell(e, wire.Good, "For {%d gold}, the %s is now the %s.", price, it.Name, s.Items.Instance(item).Name)
	}
}

// replaced keeps the affixes that the pack lacks, as everything else does.
func replaced(stored record.Item, old, fresh string) record.Item {
	ids := strings.Fields(stored.Affixes)
	ids[slices.Index(ids, old)] = fresh
	stored.Affixes = strings.Join(ids, " ")
	return stored
}
