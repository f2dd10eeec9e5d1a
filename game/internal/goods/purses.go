package goods

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/state"
)

// Purses changes players' gold.
type Purses struct {
	Out     *outbox.Outbox
	Players state.Players
}

// Add gives a player gold, or takes it.
func (p *Purses) Add(e ecs.Entity, gold int, why record.Cause) {
	if gold == 0 {
		return
	}
	c, change := p.Players.Record(e), record.Got
	if gold < 0 {
		change = record.Lost
	}
	c.Gold += gold
	p.Out.Audit(e, "gold", string(why.How), gold)
	p.Out.Moved(record.Movement{Who: c.ID, Change: change, Gold: gold, Cause: why})
	p.Out.Save(e)
}
