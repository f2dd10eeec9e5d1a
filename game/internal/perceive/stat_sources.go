package perceive

import (
	"fmt"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/wire"
)

// sources splits each shown stat into what it comes from. The parts add up to its value.
func (s *Sheets) sources(e ecs.Entity, values, bare stats.Values) (list []wire.StatSource) {
	level := fmt.Sprint("level ", values.Level())
	for i, stat := range s.Pack.Stats.List {
		if stat.Hidden {
			continue
		}
		left := values[1+i]
		add := func(from string, amount int) {
			if amount != 0 {
				list = append(list, wire.StatSource{Stat: stat.Name, From: from, Amount: amount})
				left -= amount
			}
		}
		add(level, bare[1+i])
		for name, powers := range s.Powers.Of(e) {
			add(name, powers.Bonuses[stat.ID])
		}
		if scaled := s.Players.Get(e).ScaledTo; scaled > 0 {
			for _, bonus := range s.Powers.Shrinkage(e, scaled) {
				if bonus.Stat == stat.ID {
					add("scaled down", bonus.Amount)
				}
			}
		}
		for _, a := range s.Auras.On(e) {
			if a.Stat == stat.ID {
				add(s.Pack.AbilityName(a.Ability), a.Amount)
			}
		}
		add("other stats", left)
	}
	return list
}
