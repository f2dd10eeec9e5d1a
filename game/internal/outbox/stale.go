package outbox

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Whatever changes something that a view shows must call one of these methods.

// ViewChanged marks a player's view as stale. It does nothing for a creature.
func (o *Outbox) ViewChanged(e ecs.Entity) {
	if p := o.Players.Get(e); p != nil {
		o.markStale(p)
	}
}

// Answer marks a player's view as stale by their own doing.
func (o *Outbox) Answer(e ecs.Entity) { o.markStale(o.Players.Get(e)).Urgent = true }

// Involve marks a player's view as stale in a way that concerns them, and not as
// a bystander. It does nothing for a creature.
func (o *Outbox) Involve(e ecs.Entity) {
	if p := o.Players.Get(e); p != nil {
		o.markStale(p).Involved = true
	}
}

func (o *Outbox) markStale(p *state.Player) *Stale {
	if i := p.StaleIndex; i >= len(o.Stale) || o.Stale[i].Who != p.Record.ID {
		p.StaleIndex = len(o.Stale)
		o.Stale = append(o.Stale, Stale{Who: p.Record.ID})
	}
	return &o.Stale[p.StaleIndex]
}

// TileChanged marks the views of all who see a tile.
func (o *Outbox) TileChanged(p wire.Point) {
	for e := range o.Board.Witnesses(p) {
		o.ViewChanged(e)
	}
}

// BodyChanged marks the views of all who see e, and of its party or its master.
func (o *Outbox) BodyChanged(e ecs.Entity) {
	if b := o.Bodies.Get(e); b != nil {
		o.TileChanged(b.At)
		o.Involve(e)
		o.ViewChanged(o.Adventurers.Master(e))
		o.PartyChanged(e)
	}
}

// PartyChanged marks the views of the rest of e's party, who always see e.
func (o *Outbox) PartyChanged(e ecs.Entity) {
	for other := range o.Players.PartyOf(e) {
		o.ViewChanged(other)
	}
}

// AllChanged marks every view.
func (o *Outbox) AllChanged() {
	for _, p := range o.Players.All() {
		o.markStale(p)
	}
}

// StatsChanged marks a player's sheet, all but its quests. It does nothing for a creature.
func (o *Outbox) StatsChanged(e ecs.Entity) {
	if p := o.Players.Get(e); p != nil {
		p.Sheet.HasStats = false
		o.markStale(p)
	}
}

// SheetChanged marks a player's whole sheet.
func (o *Outbox) SheetChanged(e ecs.Entity) {
	o.Players.Get(e).Sheet.HasQuests = false
	o.StatsChanged(e)
}

// Forget takes back that the view of a player who has left is stale.
func (o *Outbox) Forget(id wire.CharacterID) {
	o.Stale = slices.DeleteFunc(o.Stale, func(s Stale) bool { return s.Who == id })
	for i, stale := range o.Stale {
		o.Players.Get(o.Players.ByID[stale.Who]).StaleIndex = i
	}
}
