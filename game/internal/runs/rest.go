package runs

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/internal/state"
)

// Vitals changes fighters' health.
type Vitals interface {
	Adjust(e ecs.Entity, vital string, by int) int
}

// Rest heals players between fights so fast that waiting gains nothing. It is wounds that last.
type Rest struct {
	Percent int // of maximum health, each second
	Players state.Players
	Healths state.Healths
	Vitals  Vitals
}

// Step runs once a second.
func (s *Rest) Step() {
	for e, p := range s.Players.All() {
		if !p.InCombat && s.Healths.Alive(e) {
			s.Vitals.Adjust(e, stats.Health, (s.Healths.Get(e).Max*s.Percent+99)/100)
		}
	}
}
