package goods

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Thefts takes gold from players, and gives it back when a thief dies.
//
// No creature ever holds any. The gold moves between two fields of its owner's
// record, which is saved whole, so no crash can lose it or double it. And since
// the one that took it may be gone with its zone, any thief's death returns it.
type Thefts struct {
	Pack      *content.Pack
	Out       *outbox.Outbox
	Bodies    state.Bodies
	Players   state.Players
	Creatures state.Creatures
	Purses    *Purses
}

// Steal has a creature take up to some gold from a player.
func (t *Thefts) Steal(thief, victim ecs.Entity, gold int) {
	c, p := t.Creatures.Get(thief), t.Players.Get(victim)
	if c == nil || p == nil {
		return
	}
	gold = min(gold, p.Record.Gold)
	if gold == 0 {
		return
	}
	p.Record.Stolen += gold
	t.Purses.Add(victim, -gold, record.Cause{How: record.Theft, What: c.Kind.Name})
	if !slices.Contains(c.Robbed, p.Record.ID) {
		c.Robbed = append(c.Robbed, p.Record.ID)
	}
	t.Out.Tell(victim, wire.Bad, "%s steals {%d gold}! Kill it, or any thief, to get it back.", t.Bodies.Subject(thief), gold)
}

// Repay gives all that was stolen from them to those whom a dead thief robbed, and
// to those who killed it.
func (t *Thefts) Repay(dead ecs.Entity) {
	c := t.Creatures.Get(dead)
	owed := c.Robbed
	if t.Pack.Uses(c.Kind, spell.Steals) {
		owed = slices.Concat(owed, c.Earners)
	}
	for _, e := range t.Players.Among(owed) {
		if owner := t.Players.Record(e); owner.Stolen > 0 {
			gold := owner.Stolen
			owner.Stolen = 0
			t.Purses.Add(e, gold, record.Cause{How: record.Recovered, What: c.Kind.Name})
			t.Out.Tell(e, wire.Good, "You get your {%d gold} back.", gold)
		}
	}
}
