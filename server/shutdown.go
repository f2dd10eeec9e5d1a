package server

import (
	"context"
	"errors"
	"slices"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/session"
	"example.com/undercroft/server/internal/store"
)

// How a server stops. Neither of the first two waits lasts longer than the players stay.
const (
	warnFor      = 2 * time.Second
	disconnectIn = 3 * time.Second // for each player to be shown a code
	peersWithin  = time.Second     // for the store to say which nodes go on

	warning        = "The server is stopping in a moment. Your character will be saved."
	farewellAlone  = "The server is shutting down. If it is a restart, reconnect in a few seconds."
	farewellOthers = "This server is shutting down, but the game goes on. Reconnect now."
)

// disconnectAll warns the players, ends their sessions, and returns what they were told.
// The cause is why the server stops.
func (s *server) disconnectAll(ctx context.Context, hub *session.Hub, cause error) *wire.Farewell {
	warned, cancel := context.WithTimeout(ctx, warnFor)
	defer cancel()
	hub.Warn(warned, warning)

	farewell := s.farewell(ctx, cause)
	dismissed, cancel := context.WithTimeout(ctx, disconnectIn)
	defer cancel()
	hub.EndAll(dismissed, farewell.Reason)
	return farewell
}

// farewell says when to reconnect. An admin who stops every node gives the words.
func (s *server) farewell(ctx context.Context, cause error) *wire.Farewell {
	if decreed, ok := errors.AsType[*wire.Farewell](cause); ok {
		return decreed
	}
	if s.othersServe(ctx) {
		return &wire.Farewell{Reason: farewellOthers, Passing: true}
	}
	return &wire.Farewell{Reason: farewellAlone, Passing: true}
}

// othersServe reports whether the game can be played without this node.
func (s *server) othersServe(ctx context.Context) bool {
	if s.back.node == nil {
		return false
	}
	ctx, cancel := context.WithTimeout(ctx, peersWithin)
	defer cancel()
	nodes, err := s.back.store.Nodes(ctx)
	others := slices.DeleteFunc(nodes, func(n store.Node) bool { return n.ID == s.back.name })
	return err == nil &&
		slices.ContainsFunc(others, func(n store.Node) bool { return n.Gateway }) &&
		slices.ContainsFunc(others, func(n store.Node) bool { return n.Zones })
}
