package game

import (
	"example.com/undercroft/game/internal/perceive"
	"example.com/undercroft/game/internal/state"
)

func (w wiring) perceive(s *systems, st *state.Stores) {
	s.actors = perceive.Actors{
		Pack: w.pack.defs, Lore: w.pack.lore, Board: s.board,
		Bodies: st.Bodies, Stats: st.Stats, Healths: st.Healths, Immune: st.Immune, Windups: st.Windups, Players: st.Players,
		Creatures: st.Creatures, Bosses: st.Bosses, Fixtures: st.Fixtures,
		Quests: &s.questLog, Floor: w.floor, Adventurers: st.Adventurers, Powers: st.Powers,
	}
	s.buildsView = perceive.Builds{Pack: w.pack.defs, Stats: st.Stats, Players: st.Players}
	s.companionsView = perceive.Companions{Pack: w.pack.defs, Stats: st.Stats, Healths: st.Healths, Hires: st.Hires}
	s.goodsView = perceive.Goods{
		Pack:   w.pack.defs,
		Bodies: st.Bodies, Players: st.Players, Stats: st.Stats, Items: st.Items, Lying: st.Lying, Contests: st.Contests,
		Ground: &s.ground,
	}
	s.selfView = perceive.Self{
		Pack: w.pack.defs, Board: s.board,
		Stats: st.Stats, Pools: st.Pools, Cooldowns: st.Cooldowns, Auras: st.Auras, Walks: st.Walks, Fallen: st.Fallen,
		Sheets: &s.sheets, Goods: &s.goodsView, Shrines: &s.shrines, Companions: &s.companionsView,
	}
	s.sheets = perceive.Sheets{
		Pack:    w.pack.defs,
		Players: st.Players, Stats: st.Stats, Auras: st.Auras, Powers: st.Powers,
		Builds: &s.buildsView, Goods: &s.goodsView, Shrines: &s.shrines, Quests: &s.questLog, Floor: w.floor, Depths: w.pack.defs.Depths(),
		Companions: &s.companionsView,
	}
	s.traces = perceive.Traces{Lore: w.pack.lore, Bodies: st.Bodies, Creatures: st.Creatures, Corpses: st.Corpses}
	s.tradesView = perceive.Trades{Players: st.Players, Requests: st.TradeRequests, Traders: st.Traders, Rules: &s.trades, Goods: &s.goodsView}
	s.views = perceive.Views{
		Exits: perceive.ExitsOf(w.pack.defs, w.floor), ID: w.spec.ID, Pack: w.pack.defs, Floor: w.floor, Board: s.board,
		World: st.World, Clock: st.Clock, Bodies: st.Bodies, Players: st.Players, Windups: st.Windups,
		Pings: st.Pings, Talkers: st.Talkers,
		Actors: &s.actors, Traces: &s.traces, Self: &s.selfView, Goods: &s.goodsView, Trades: &s.tradesView, Duels: &s.duelsView,
	}
}
