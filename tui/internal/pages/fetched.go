package pages

import (
	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
)

// fetched is a reply that a page shows, or what to say while there is none.
type fetched[R wire.Reply] struct {
	reply   *R
	waiting string
}

// fetch makes a request, and fills f when the server has answered.
func (f *fetched[R]) fetch(env *Env, request wire.Request) tea.Cmd {
	*f = fetched[R]{waiting: askingServer}
	return client.Ask(env.server, request, func(reply R) tea.Cmd {
		*f = fetched[R]{reply: &reply}
		return nil
	}, func(refusal *wire.Refusal) { f.waiting = refusal.Reason })
}
