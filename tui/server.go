package tui

import (
	"context"
	"errors"
	"fmt"
	"time"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
)

// requestTimeout is how long a player waits for a reply before being told.
const requestTimeout = 10 * time.Second

// server is the model's end of the link.
type server struct {
	ctx     context.Context // ends with the program
	link    Link
	sent    uint32          // the number of the last intent
	last    wire.IntentKind // and its kind
	leaving bool
}

// walking reports whether the player is on the way somewhere, counting what has
// been sent and not yet answered.
func (s *server) walking(view *wire.View) bool {
	setOut := s.last == wire.WalkTo || s.last == wire.Ascend || s.last == wire.Descend || s.last == wire.Explore
	if setOut && view.Answered < s.sent {
		return true
	}
	return view.Self.Walking
}

func (m *model) send(intent wire.Intent) {
	m.server.sent++
	intent.Seq = m.server.sent
	m.server.last = intent.Kind
	m.skills.practise(intent.Kind)
	m.server.link.Send(intent)
}

// answer is the message that a request comes back as: what to do about the
// reply, on the program's own goroutine.
type answer func() tea.Cmd

// ask makes a request whose reply is an R. Exactly one of the two functions is
// then called, unless the link has ended. A failure of the server reaches the
// player as a refusal.
func ask[R wire.Reply](m *model, request wire.Request, replied func(R) tea.Cmd, refused func(*wire.Refusal)) tea.Cmd {
	return func() tea.Msg {
		defer endOnPanic(m.end)
		ctx, cancel := context.WithTimeout(m.server.ctx, requestTimeout)
		defer cancel()

		reply, err := m.server.link.Request(ctx, request)
		if farewell, ok := errors.AsType[*wire.Farewell](err); ok {
			m.end(farewell)
			return nil
		}
		if err != nil {
			refusal, ok := errors.AsType[*wire.Refusal](err)
			if !ok {
				refusal = &wire.Refusal{Reason: "The server did not answer. Please try again."}
			}
			return answer(func() tea.Cmd { refused(refusal); return nil })
		}
		wanted, ok := reply.(R)
		if !ok {
			m.end(fmt.Errorf("the reply to %T was %T", request, reply))
			return nil
		}
		return answer(func() tea.Cmd { return replied(wanted) })
	}
}

// leave asks to leave the world. Nobody is kept in: a refusal, or asking a
// second time, ends the program without the server's farewell.
func leave(m *model) tea.Cmd {
	hangUp := func(*wire.Refusal) { m.end(&wire.Farewell{Reason: "You left before the server could answer."}) }
	if m.server.leaving {
		hangUp(nil)
		return nil
	}
	m.server.leaving = true
	return ask(m, wire.Leave{}, func(farewell *wire.Farewell) tea.Cmd {
		m.end(farewell)
		return nil
	}, hangUp)
}
