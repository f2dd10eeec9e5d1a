package game

import (
	"example.com/undercroft/game/internal/goods"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/state"
)

func (w wiring) goods(s *systems, st *state.Stores) {
	s.bags = goods.Bags{
		Rules: &w.pack.defs.Goods, Out: &s.out,
		World: st.World, Players: st.Players, Items: st.Items,
		Mint: &s.mint, Vitals: &s.vitals, Quick: &s.quickSlots, Ground: &s.ground,
	}
	s.consumables = goods.Consumables{
		Abilities: &w.pack.defs.Abilities, Board: s.board, Out: &s.out,
		World: st.World, Players: st.Players, Stats: st.Stats, Healths: st.Healths, Items: st.Items, Deeds: st.Deeds,
		Mint: &s.mint, Bags: &s.bags, Caster: &s.caster, Shrines: &s.shrines,
	}
	s.drops = goods.Drops{
		Pack: w.pack.defs, Floor: w.floor, Out: &s.out,
		World: st.World, Dice: w.lootDice(st), Zone: st.Zone, Bodies: st.Bodies, Stats: st.Stats, Players: st.Players,
		Creatures: st.Creatures, Deeds: st.Deeds,
		Mint: &s.mint, Ground: &s.ground, Rolls: &s.rolls, Quests: &s.quests,
	}
	s.gear = goods.Gear{
		Out:     &s.out,
		Players: st.Players, Items: st.Items, Deeds: st.Deeds,
		Consumables: &s.consumables, Vitals: &s.vitals, Threat: &s.threat,
	}
	s.ground = goods.Ground{
		Board: s.board, Out: &s.out,
		World: st.World, Clock: st.Clock, Zone: st.Zone, Bodies: st.Bodies, Players: st.Players, Items: st.Items,
		Lying: st.Lying, Deeds: st.Deeds,
		Mint: &s.mint, Purses: &s.purses, Bags: &s.bags, Gear: &s.gear,
	}
	s.mailboxes = goods.Mailboxes{
		Pack: w.pack.defs, Out: &s.out,
		Zone: st.Zone, Healths: st.Healths, Players: st.Players, Fixtures: st.Fixtures, Items: st.Items,
		Mint: &s.mint, Purses: &s.purses, Bags: &s.bags,
	}
	s.merchants = goods.Merchants{
		Pack: w.pack.defs, Out: &s.out,
		Players: st.Players, Fixtures: st.Fixtures, Items: st.Items,
		Mint: &s.mint, Purses: &s.purses, Bags: &s.bags,
	}
	s.mint = goods.Mint{Luck: w.spec.Luck, Out: &s.out, World: st.World, Zone: st.Zone, Items: st.Items}
	s.purses = goods.Purses{Out: &s.out, Players: st.Players}
	s.smiths = goods.Smiths{
		Pack: w.pack.defs, Out: &s.out,
		Dice: &st.Dice.Loot, Players: st.Players, Fixtures: st.Fixtures, Items: st.Items,
		Purses: &s.purses, Bags: &s.bags, Gear: &s.gear, Vitals: &s.vitals,
	}
	s.quickSlots = goods.QuickSlots{
		Abilities: &w.pack.defs.Abilities, Out: &s.out,
		Players: st.Players, Items: st.Items,
		Consumables: &s.consumables,
	}
	s.thefts = goods.Thefts{
		Pack: w.pack.defs, Out: &s.out,
		Bodies: st.Bodies, Players: st.Players, Creatures: st.Creatures,
		Purses: &s.purses,
	}
	s.trades = goods.Trades{
		Rules: &w.pack.defs.Goods, Board: s.board, Out: &s.out,
		Clock: st.Clock, Zone: st.Zone, Healths: st.Healths, Players: st.Players, Items: st.Items,
		Requests: st.TradeRequests, Traders: st.Traders,
		Bags: &s.bags, Purses: &s.purses,
	}
	s.rolls = goods.Rolls{
		Out:   &s.out,
		Clock: st.Clock, Dice: &st.Dice.Loot, Players: st.Players, Items: st.Items, Contests: st.Contests, Deeds: st.Deeds,
		Bags: &s.bags, Ground: &s.ground,
	}
	s.gifts = goods.Gifts{
		Pack: w.pack.defs, Floor: w.floor, Out: &s.out,
		Dice: w.lootDice(st), Players: st.Players,
		Bags: &s.bags, Purses: &s.purses, Drops: &s.drops, Charts: &s.charts,
	}
	s.tolls = goods.Tolls{
		Pack: w.pack.defs, Out: &s.out,
		Players: st.Players, Items: st.Items,
		Mint: &s.mint, Bags: &s.bags, Purses: &s.purses,
	}
}

// lootDice gives each source of loot on a run's floor dice of its own.
func (w wiring) lootDice(st *state.Stores) goods.LootDice {
	dice := goods.LootDice{Stream: &st.Dice.Loot}
	if w.spec.Run != nil {
		dice.Seed = &record.PresentLeg(w.spec.Run).Seed
	}
	return dice
}
