package players

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/goods"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/space"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/internal/travel"
	"example.com/undercroft/game/wire"
)

// Use does the likeliest thing with what is on a player's tile or next to it.
type Use struct {
	Pack     *content.Pack
	Board    *board.Board
	Out      *outbox.Outbox
	Bodies   state.Bodies
	Fallen   *ecs.Store[state.Fallen]
	Fixtures state.Fixtures
	Attacks  *Attacks
	Visits   *Visits
	Ground   *goods.Ground
	Exits    *travel.Exits
	Walks    *travel.Walks
}

// Do carries out the intent to use.
func (u *Use) Do(e ecs.Entity) {
	at := u.Bodies.At(e)
	if friend := u.nearest(at, u.Fallen); friend != 0 && u.Pack.Player.Revive != "" {
		u.Attacks.cast(e, u.Pack.Abilities.Get(u.Pack.Player.Revive), friend)
		return
	}
	near := u.Ground.Near(e, 1)
	takes := slices.ContainsFunc(near, func(entry space.Entry) bool { return !u.Ground.NoRoomFor(e, ecs.Entity(entry.ID)) })
	u.Ground.TakeInReach(e)
	_, onExit := u.Board.Map.ExitAt(at)
	switch fixture := u.nearest(at, u.Fixtures.Store); {
	case takes:
	case onExit:
		u.Exits.Take(e)
	case fixture != 0:
		u.Visits.Visit(e, fixture)
	case at.Range(u.Board.Map.Down) == 1:
		u.Walks.Start(e, wire.Intent{Kind: wire.Descend})
	case len(near) == 0:
		u.Out.Refuse(e, "There is nothing here to use.")
	}
}

// nearest is the first body within reach that has a component, or zero.
func (u *Use) nearest(at wire.Point, with ecs.Component) ecs.Entity {
	for _, entry := range u.Board.Around(at, 1, nil) {
		if other := ecs.Entity(entry.ID); with.Has(other) {
			return other
		}
	}
	return 0
}

// Meet has a player attack the creature that they have walked into, or use the fixture.
func (u *Use) Meet(e, other ecs.Entity) {
	if u.Fixtures.Has(other) {
		u.Visits.Visit(e, other)
	} else {
		u.Attacks.start(e, other)
	}
}
