package combat

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// publish sends an event about e to those who see e and have a part in it. Bystanders
// hear only of kills, so that a crowd does not multiply the cost of each blow.
func (l *Log) publish(e ecs.Entity, from state.Source, lurer ecs.Entity, event wire.CombatEvent) {
	event.Tick, event.Target, event.At = l.Out.Clock.Now(), wire.EntityID(e), l.Bodies.At(e)
	ours, theirs := l.partyOf(e), l.partyOf(from.Entity)
	for viewer := range l.Board.Witnesses(event.At) {
		p := l.Players.Get(viewer)
		together := p.Party.ID != 0 && (p.Party.ID == ours || p.Party.ID == theirs)
		together = together || viewer == l.Adventurers.Master(e) || viewer == l.Adventurers.Master(from.Entity)
		if viewer != e && viewer != from.Entity && viewer != lurer && p.Target != e && !together && !event.Killed {
			continue
		}
		told, seen := event, l.Board.SeesBody(viewer, from.Striker())
		if seen {
			told.Source = wire.EntityID(from.Entity)
		}
		if seen || viewer == e || from.Cause != nil {
			told.SourceName = from.Name
		}
		l.Out.Notify(viewer, told)
	}
}

// partyOf is the id of a player's party, or zero.
func (l *Log) partyOf(e ecs.Entity) int64 {
	if p := l.Players.Get(e); p != nil {
		return p.Party.ID
	}
	return 0
}
