// Package api is the public JSON protocol, version 1, which docs/protocol.md
// describes. It translates messages to and from an ordinary session, and holds
// no game rule.
//
// Its types are its own, so that package wire can change while the protocol does
// not. Messages, keys and words may be added here, but never removed or given
// another meaning.
package api

import (
	"context"
	"net/http"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/public"
	"example.com/undercroft/server/internal/web/socket"
)

// Link is a session.
type Link interface {
	Send(wire.Intent)
	Next(context.Context) (wire.Update, error)
	Request(context.Context, wire.Request) (wire.Reply, error)
	// Expelled is done once an admin has ended the link.
	Expelled() context.Context
	// MeasureWith takes a ping, which returns once the client has answered it.
	MeasureWith(ping func() error)
	Close()
}

// Mount serves /api/v1. Open starts a session as the given client.
func Mount(mux *http.ServeMux, sockets *socket.Acceptor, open func(socket.Client) Link) {
	mux.Handle("GET /api/v1/play", sockets.Handler(func(ctx context.Context, c *socket.Conn) error {
		return play(ctx, c, c.Client, func(who socket.Client) Link {
			link := open(who)
			link.MeasureWith(c.Ping)
			c.ShortenTimeout(ctx, link.Expelled())
			return link
		})
	}))
	mux.HandleFunc("GET /api/v1/schema.json", serveSchema)
	mux.Handle("GET /api/v1/who", publicList(open, wire.Who{}, public.Who))
	mux.Handle("GET /api/v1/top", publicList(open, wire.Top{}, public.Top))
	mux.Handle("GET /api/v1/daily", publicList(open, wire.AskBoard{}, public.BoardOf))
}
