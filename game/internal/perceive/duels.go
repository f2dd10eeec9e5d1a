package perceive

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Duels describes a player's part in those of a floor.
type Duels struct {
	Toll       int
	Players    state.Players
	Duellists  *ecs.Store[state.Duellist]
	Challenges state.Requests[state.Challenge]
}

func (s *Duels) of(e ecs.Entity) *wire.Duels {
	shown := &wire.Duels{Toll: s.Toll}
	if asker := s.Challenges.Asker(e, ""); asker != 0 {
		shown.Challenger = s.Players.Record(asker).Name
	}
	if d := s.Duellists.Get(e); d != nil {
		for _, bout := range d.Bouts {
			shown.Rivals = append(shown.Rivals, wire.Rival{Name: s.Players.Record(bout.Rival).Name, Begins: bout.Begins})
		}
	}
	return shown
}
