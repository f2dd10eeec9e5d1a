package sample

import (
	"context"

	"example.com/undercroft/game/wire"
)

// Link is a server that notes what it is sent, and gives one answer to every request.
type Link struct {
	Intents  []wire.Intent
	Requests []wire.Request
	Reply    wire.Reply
	Err      error
}

// Send notes an intent.
func (l *Link) Send(intent wire.Intent) { l.Intents = append(l.Intents, intent) }

// Request notes a request, and answers it.
func (l *Link) Request(_ context.Context, request wire.Request) (wire.Reply, error) {
	l.Requests = append(l.Requests, request)
	return l.Reply, l.Err
}
