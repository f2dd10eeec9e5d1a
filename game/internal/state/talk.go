package state

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/wire"
)

// Talker is a player's side of a conversation. The speaker keeps nothing of it, so any
// number may talk with one at once.
type Talker struct {
	Dialogue string     // whose choices are on offer; empty after a last word
	Opening  int        // the topic with which it began
	Shown    *wire.Talk // is replaced, and never changed
}

// Talkers is the store of those who are in a conversation.
type Talkers struct {
	*ecs.Store[Talker]
	bodies  Bodies
	healths Healths
}

// Talking is the conversation of a player who lives and stands beside its speaker, or nil.
func (s Talkers) Talking(e ecs.Entity) *Talker {
	t := s.Get(e)
	if t == nil || !s.healths.Alive(e) || !s.bodies.Beside(e, ecs.Entity(t.Shown.Speaker)) {
		return nil
	}
	return t
}
