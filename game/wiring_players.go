package game

import (
	"example.com/undercroft/game/internal/players"
	"example.com/undercroft/game/internal/state"
)

func (w wiring) players(s *systems, st *state.Stores) {
	s.admin = players.Admin{
		Pack: w.pack.defs, ID: w.spec.ID, Board: s.board, Out: &s.out,
		Zone: st.Zone, Bodies: st.Bodies, Players: st.Players,
		Purses: &s.purses, Bags: &s.bags, Spawner: &s.spawner, Mover: &s.mover, Exits: &s.exits, Walks: &s.walks,
	}
	s.arrivals = players.Arrivals{
		Floor: w.floor, Out: &s.out,
		Clock: st.Clock, Healths: st.Healths, Players: st.Players,
		Records: &s.records, Vitals: &s.vitals, Safety: &s.safety, Deaths: &s.deaths, Bags: &s.bags, Guardian: &s.guardian,
		Quests: &s.quests, Experience: &s.experience, Charts: &s.charts, Walks: &s.walks, Companions: &s.adventurers.companions,
		Trades: &s.trades, Duels: &s.duels, Ground: &s.contacts,
	}
	s.attacks = players.Attacks{
		Board: s.board, Out: &s.out,
		Clock: st.Clock, Zone: st.Zone, Bodies: st.Bodies, Players: st.Players,
		Book: &s.book, Caster: &s.caster,
	}
	s.departures = players.Departures{
		Floor: w.floor, Pack: w.pack.defs, Out: &s.out,
		Clock: st.Clock, Players: st.Players,
		Records: &s.records, Windups: &s.windups, Rolls: &s.rolls, Guardian: &s.guardian, Spawner: &s.spawner, Mover: &s.mover,
		Walks: &s.walks, Companions: &s.adventurers.companions, Duels: &s.duels,
	}
	s.intents = players.Intents{
		Out:   &s.out,
		World: st.World, Zone: st.Zone, Players: st.Players, Fallen: st.Fallen,
		Attacks: &s.attacks, Use: &s.use, Book: &s.book, Deaths: &s.deaths, Bags: &s.bags, Gear: &s.gear,
		Consumables: &s.consumables, Ground: &s.ground, Merchants: &s.merchants, Rolls: &s.rolls, Guardian: &s.guardian,
		Quests: &s.quests, Steps: &s.steps, Walks: &s.walks, Shrines: &s.shrines, Quick: &s.quickSlots, Pings: &s.pings,
		Callings: &s.callings, Boons: &s.boons, Smiths: &s.smiths, Hiring: &s.adventurers.hiring, Orders: &s.adventurers.orders,
		Trades: &s.trades, Talks: &s.talks, Duels: &s.duels, Challenges: &s.challenges,
	}
	s.links = players.Links{Out: &s.out, Players: st.Players}
	s.pings = players.Pings{Board: s.board, Out: &s.out, Clock: st.Clock, Bodies: st.Bodies, Players: st.Players, Pings: st.Pings, Orders: &s.adventurers.orders}
	s.parties = players.Parties{Out: &s.out, Players: st.Players, Drops: &s.drops, Scaling: &s.scaling}
	s.records = players.Records{
		Floor: w.floor, Pack: w.pack.defs, ID: w.spec.ID, Board: s.board,
		World: st.World, Clock: st.Clock, Bodies: st.Bodies, Healths: st.Healths, Pools: st.Pools, Cooldowns: st.Cooldowns,
		Players: st.Players,
		Vitals:  &s.vitals, Auras: &s.auras, Deaths: &s.deaths, Bags: &s.bags, Mover: &s.mover, Exits: &s.exits,
		Companions: &s.adventurers.companions,
	}
	s.use = players.Use{
		Pack: w.pack.defs, Board: s.board, Out: &s.out,
		Bodies: st.Bodies, Fixtures: st.Fixtures,
		Choices: &s.views, Attacks: &s.attacks, Visits: &s.visits, Ground: &s.ground, Exits: &s.exits, Walks: &s.walks,
		Escapes: &s.escapes,
	}
	s.visits = players.Visits{
		ParcelDays: w.pack.defs.Goods.ParcelDays,
		Out:        &s.out,
		Players:    st.Players, Fixtures: st.Fixtures, Deeds: st.Deeds, Talks: &s.talks,
		Quests: &s.quests, QuestLog: &s.questLog, Guardian: &s.guardian, Goods: &s.goodsView, Builds: &s.buildsView, Mechanisms: &s.mechanisms,
	}
}
