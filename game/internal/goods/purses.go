package goods

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/state"
)

// Purses changes players' gold.
type Purses struct {
	Out     *outbox.Outbox
	Players state.Players
}

// Add gives a player gold, or takes it. Why is a word for the audit.
func (p *Purses) Add(e ecs.Entity, gold int, why string) {
	if gold != 0 {
		p.Players.Record(e).Gold += gold
		p.Out.Audit(e, "gold", why, gold)
		p.Out.Save(e)
	}
}
