package players

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/goods"
	"example.com/undercroft/game/internal/graves"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/internal/travel"
	"example.com/undercroft/game/wire"
)

// UseChoices knows what Use means where a player stands.
type UseChoices interface {
	UseChoice(e ecs.Entity) wire.UseChoice
}

// Use does with what is on a player's tile or next to it the very thing that
// their view offers.
type Use struct {
	Pack     *content.Pack
	Board    *board.Board
	Out      *outbox.Outbox
	Bodies   state.Bodies
	Fixtures state.Fixtures
	Choices  UseChoices
	Attacks  *Attacks
	Visits   *Visits
	Ground   *goods.Ground
	Exits    *travel.Exits
	Escapes  *travel.Escapes
	Walks    *travel.Walks
	Graves   *graves.Stones
}

// Do carries out the intent to use.
func (u *Use) Do(e ecs.Entity) {
	choice := u.Choices.UseChoice(e)
	if choice.Kind == wire.UseHelpUp {
		u.Attacks.cast(e, noSlot, u.Pack.Abilities.Get(u.Pack.Player.Revive), ecs.Entity(choice.Actor))
		return
	}
	lootNear := len(u.Ground.Near(e, 1)) > 0
	u.Ground.TakeInReach(e) // whatever the choice, so that a full bag is explained
	_, onExit := u.Board.Map.ExitAt(u.Bodies.At(e))
	switch {
	case choice.Kind == wire.UsePickUp:
	case choice.Kind == wire.UseStairsUp, choice.Kind == wire.UseStairsDown && onExit:
		u.Exits.Take(e)
	case choice.Kind == wire.UseStairsDown:
		u.Walks.Start(e, wire.Intent{Kind: wire.Descend, Name: choice.Side})
	case choice.Kind == wire.UseRead:
		u.Graves.Read(e)
	case choice.Actor != 0:
		u.Visits.Visit(e, ecs.Entity(choice.Actor))
	case !lootNear:
		u.useNothing(e)
	}
}

// useNothing lets out a player who is shut in.
func (u *Use) useNothing(e ecs.Entity) {
	escaped := u.Escapes.Try(e)
	if !escaped {
		u.Out.Refuse(e, wire.RefusedNotBeside, "There is nothing here to use.")
	}
}

// Meet has a player attack the creature that they have walked into, or use the fixture.
// A choice cannot be taken back, so no step makes one.
func (u *Use) Meet(e, other ecs.Entity) {
	switch fixture := u.Fixtures.Kind(other); {
	case fixture == nil:
		u.Attacks.start(e, other)
	case fixture.Choice:
		u.Visits.Mechanisms.Present(e, other)
	default:
		u.Visits.Visit(e, other)
	}
}
