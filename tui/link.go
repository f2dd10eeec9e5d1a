package tui

import (
	"context"

	"example.com/undercroft/game/wire"
)

// Link is the one thing that a client holds: its line to the server, with the
// player's identity already bound to it. Its methods may be called at the same
// time, but Next by one goroutine only.
type Link interface {
	// Send passes an intent to the character's zone. It never blocks, and does
	// nothing while the character is in no zone.
	Send(wire.Intent)

	// Next waits for a new view or new events. Once the server has ended the
	// link, the error is a *wire.Farewell.
	Next(context.Context) (wire.Update, error)

	// Request asks the server something and waits for the reply. An error that
	// the player should read is a *wire.Refusal.
	Request(context.Context, wire.Request) (wire.Reply, error)
}
