package goods

import (
	"cmp"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/quest"
	"example.com/undercroft/game/internal/space"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

const (
	// lootLasts is how long something lies on the ground.
	lootLasts = 3 * 60 * wire.Second
	// maxPile is how many things a player may heap on one tile.
	maxPile = 20
)

// Ground keeps the items and gold that lie on the floor.
type Ground struct {
	World   *ecs.World
	Clock   state.Clock
	Zone    *state.Zone
	Board   *board.Board
	Out     *outbox.Outbox
	Bodies  state.Bodies
	Players state.Players
	Items   state.Items
	Lying   *ecs.Store[state.Lying]
	Deeds   state.Deeds
	Mint    *Mint
	Purses  *Purses
	Bags    *Bags
	Gear    *Gear

	found []space.Entry // reused by Near
}

// Lay puts something that is nowhere on the ground, where it can be had without harm.
func (g *Ground) Lay(thing ecs.Entity, l state.Lying) {
	l.At = g.Board.Firm(l.At)
	g.Place(thing, l)
	g.Clock.After(lootLasts, thing, state.AlarmRot)
}

// Place is Lay for what belongs to the map, and so never rots.
func (g *Ground) Place(thing ecs.Entity, l state.Lying) {
	g.Lying.Add(thing, l)
	g.Board.Piles.Add(wire.EntityID(thing), l.At)
	g.Out.TileChanged(l.At)
}

// lift takes something off the ground, and leaves it nowhere.
func (g *Ground) lift(thing ecs.Entity) state.Lying {
	l := *g.Lying.Get(thing)
	g.Lying.Remove(thing)
	g.Board.Piles.Remove(wire.EntityID(thing), l.At)
	g.Clock.CancelAll(thing)
	g.Out.TileChanged(l.At)
	return l
}

// Rot destroys something that has lain too long.
func (g *Ground) Rot(thing ecs.Entity) {
	g.lift(thing)
	if g.Items.Has(thing) {
		g.Mint.destroy(thing)
	} else {
		g.World.Despawn(thing)
	}
}

// Near lists what a player may take within a range, nearest first. The slice is
// valid until the next call.
func (g *Ground) Near(e ecs.Entity, within int) []space.Entry {
	if g.Lying.Len() == 0 {
		return nil
	}
	at, id, found := g.Bodies.At(e), g.Players.Record(e).ID, g.found[:0]
	for entry := range g.Board.Piles.Within(at, within) {
		if owner := g.Lying.Get(ecs.Entity(entry.ID)).Owner; (owner == 0 || owner == id) && g.Board.Sees(at, entry.At) {
			found = append(found, entry)
		}
	}
	space.SortNearest(found, at)
	g.found = found
	return found
}

// Name is what to call something on the ground, such as "short sword" or "12 gold".
func (g *Ground) Name(thing ecs.Entity) string {
	if g.Items.Has(thing) {
		return g.Items.Instance(thing).Name
	}
	l := g.Lying.Get(thing)
	if l.GoldName == "" {
		l.GoldName = g.Out.Words.Textf("{%d gold}", l.Gold)
	}
	return l.GoldName
}

// HasOwnAt reports whether walking onto a tile would pick something up for a player.
func (g *Ground) HasOwnAt(e ecs.Entity, p wire.Point) bool {
	if g.Zone.Outage {
		return false
	}
	for entry := range g.Board.Piles.Within(p, 0) {
		if thing := ecs.Entity(entry.ID); g.Lying.Get(thing).Owner == g.Players.Record(e).ID && !g.NoRoomFor(e, thing) {
			return true
		}
	}
	return false
}

// NoRoomFor reports whether a full bag keeps a player from taking something off the
// ground. Their own goes to the mailbox instead, as long as there is one and that can be saved.
func (g *Ground) NoRoomFor(e, thing ecs.Entity) bool {
	if !g.Items.Has(thing) {
		return false
	}
	it := g.Items.Instance(thing)
	return !it.Quest && (g.Lying.Get(thing).Owner == 0 || g.Zone.Outage || g.Bags.Rules.NoMail) && !g.Items.HasRoom(e, it)
}

// TakeUnderfoot picks up what is a player's own on their tile.
func (g *Ground) TakeUnderfoot(e ecs.Entity) {
	for _, entry := range g.Near(e, 0) {
		if thing := ecs.Entity(entry.ID); g.Lying.Get(thing).Owner != 0 {
			g.pickUp(e, thing)
		}
	}
}

// TakeInReach picks up all that a player may take on their tile and next to it.
func (g *Ground) TakeInReach(e ecs.Entity) {
	for _, entry := range g.Near(e, 1) {
		g.pickUp(e, ecs.Entity(entry.ID))
	}
}

func (g *Ground) pickUp(e, thing ecs.Entity) {
	if !g.Items.Has(thing) {
		gold := g.lift(thing).Gold
		g.World.Despawn(thing)
		g.Purses.Add(e, gold, record.Cause{How: record.Loot})
		g.Out.Tell(e, wire.Good, "You find {%d gold}.", gold)
		return
	}
	it := g.Items.Instance(thing)
	if g.NoRoomFor(e, thing) {
		g.Out.Refuse(e, wire.RefusedBagFull, "Your {bag} is too full for the %s.", it.Name)
		return
	}
	l := g.lift(thing)
	g.Out.Tell(e, wire.Good, "You pick up the %s.", it.Name)
	g.Bags.deliver(g.Players.Record(e).ID, thing, cmp.Or(l.From, record.Cause{How: record.Loot}))
	if !l.Dropped {
		g.Deeds.Raise(e, quest.Collect, it.ID)
	}
}

// Drop leaves one of a player's items on the ground, for anyone.
func (g *Ground) Drop(e, item ecs.Entity) {
	switch {
	case g.Items.Worn(item) && g.Gear.refusedInFight(e):
	case len(g.Near(e, 0)) >= maxPile:
		g.Out.Refuse(e, wire.RefusedNoRoom, "There is no room on the ground here.")
	default:
		g.Out.Tell(e, wire.Plain, "You drop the %s.", g.Items.Instance(item).Name)
		g.Bags.take(e, item, record.Cause{How: record.Drop})
		from := record.Cause{How: record.PickUp, Other: g.Players.Record(e).ID}
		g.Lay(item, state.Lying{At: g.Bodies.At(e), Dropped: true, From: from})
	}
}
