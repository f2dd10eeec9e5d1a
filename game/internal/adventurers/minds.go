package adventurers

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/rules/ai"
	"example.com/undercroft/game/internal/state"
)

// Minds takes adventurers' turns.
type Minds struct {
	Board       *board.Board
	Bodies      state.Bodies
	Healths     state.Healths
	Creatures   state.Creatures
	Adventurers state.Adventurers
	Footwork    *Footwork
	Fighter     *Fighter
	Service     *Service
}

// Act takes the turn of a creature that is an adventurer, and reports whether it did. One
// that serves nobody picks its fights, chases and gives up as any creature does, so
// only the fighting is done here.
func (m *Minds) Act(e ecs.Entity) bool {
	if m.Adventurers.Len() == 0 || !m.Adventurers.Has(e) {
		return false
	}
	m.Footwork.look(e)
	if master := m.Adventurers.Master(e); master != 0 {
		m.Service.serve(e, master)
		return true
	}
	mind := &m.Creatures.Get(e).Mind
	foe, anchor := ecs.Entity(mind.Target), mind.Anchor
	if mind.State != ai.Fighting || !m.Healths.Alive(foe) || !m.Board.SeesBody(e, foe) {
		return false
	}
	if at := m.Bodies.At(foe); at.Range(anchor) > ai.Leash || !m.Board.Allowed(e, at) {
		return false
	}
	if m.Fighter.defend() {
		return true
	}
	m.Fighter.attack(foe, 0)
	return !m.Healths.Alive(foe) || m.Fighter.close(foe)
}
