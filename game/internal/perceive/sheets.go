package perceive

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Sheets describes the part of each character that seldom changes.
type Sheets struct {
	Pack    *content.Pack
	Floor   *content.Floor
	Depths  int // of the main way, or of a run
	Players state.Players
	Stats   *ecs.Store[state.Stats]
	Auras   state.Auras
	Powers  state.Powers
	Goods   *Goods
	Builds  *Builds
	Shrines Shrines
	Quests  QuestLog

	Companions *Companions

	books bookCache
}

// Of is a player's sheet and goal. They are made again only when the outbox has
// marked them, and a sheet that has been given out never changes.
func (s *Sheets) Of(e ecs.Entity) (sheet *wire.Sheet, goal string) {
	p := s.Players.Get(e)
	cached := &p.Sheet
	if cached.HasStats && cached.HasQuests {
		return cached.Sheet, cached.Goal
	}
	sheet = s.describe(e, p)
	if cached.HasQuests {
		sheet.Quests = cached.Quests
	} else {
		sheet.Quests, cached.Goal = s.Quests.Describe(&p.Record)
	}
	cached.Sheet, cached.BookFor, cached.HasStats, cached.HasQuests = sheet, s.Stats.Get(e).Values, true, true
	return sheet, cached.Goal
}

// describe makes a sheet with no quests.
func (s *Sheets) describe(e ecs.Entity, p *state.Player) *wire.Sheet {
	c := &p.Record
	sheet := &wire.Sheet{
		HealthName: s.Pack.Vitals.Get(stats.Health).Name, Words: s.Pack.Words,
		Deepest: c.Deepest, Depths: s.Depths, Kills: c.Kills, Deaths: c.Deaths, Won: c.WonIn > 0,
		Floors: knownFloors(s.Pack, c),
	}
	values := s.Stats.Get(e).Values
	bare, own := s.Pack.Table.Compute(values.Level(), nil, nil), p.Unscaled(values)
	for i, stat := range s.Pack.Stats.List {
		if !stat.Hidden {
			sheet.Stats = append(sheet.Stats, wire.Stat{Name: stat.Name, About: stat.About, Value: values[1+i], Bonus: values[1+i] - bare[1+i]})
		}
	}
	sheet.Sources = s.sources(e, values, bare)
	if slices.Equal(p.Sheet.BookFor, values) {
		sheet.Book, sheet.Sequences, sheet.Build = p.Sheet.Book, p.Sheet.Sequences, p.Sheet.Build
	} else {
		sheet.Book, sheet.Build = s.books.of(s.Pack, p, own), s.Builds.of(p, own)
		sheet.Sequences = describeSequences(s.Pack, p.Calling, values, p.Swapped)
	}
	sheet.Hiring = s.Companions.hiring(own)
	slots := p.Build().Slots
	for _, ability := range sheet.Book {
		if slot := slices.Index(slots[:], ability.ID); slot >= 0 && ability.Level <= c.Level {
			sheet.Slots[slot] = ability
		}
	}
	for _, floor := range s.Shrines.Found(e) {
		sheet.Shrines = append(sheet.Shrines, wire.Shrine{Depth: floor.Depth, Floor: floor.Name, Branch: floor.Branch})
	}
	for _, id := range c.Keys[s.Floor.ID] {
		if key := s.Pack.Keys.Get(id); key != nil {
			sheet.Keys = append(sheet.Keys, wire.DoorKey{ID: id, Name: key.Name})
		}
	}
	s.Goods.fillSheet(e, sheet)
	return sheet
}
