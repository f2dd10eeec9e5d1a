package perceive

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Challenges knows who has asked whom to a duel.
type Challenges interface {
	// Challenger is who waits for a player's answer, or zero. A name narrows it to one.
	Challenger(e ecs.Entity, name string) ecs.Entity
}

// Duels describes a player's part in those of a floor.
type Duels struct {
	Toll       int
	Players    state.Players
	Duellists  *ecs.Store[state.Duellist]
	Challenges Challenges
}

func (s *Duels) of(e ecs.Entity) *wire.Duels {
	shown := &wire.Duels{Toll: s.Toll}
	if asker := s.Challenges.Challenger(e, ""); asker != 0 {
		shown.Challenger = s.Players.Record(asker).Name
	}
	if d := s.Duellists.Get(e); d != nil {
		for _, bout := range d.Bouts {
			shown.Rivals = append(shown.Rivals, wire.Rival{Name: s.Players.Record(bout.Rival).Name, Begins: bout.Begins})
		}
	}
	return shown
}
