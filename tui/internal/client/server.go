package client

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
)

// RequestTimeout is how long a player waits for a reply before being told.
const RequestTimeout = 10 * time.Second

// Link is what a client may ask of its line to the server.
type Link interface {
	Send(wire.Intent)
	Request(context.Context, wire.Request) (wire.Reply, error)
}

// Server is the client's end of the link. It numbers intents, and brings replies
// back to the program's own goroutine.
type Server struct {
	// End ends the program, for the given reason.
	End context.CancelCauseFunc

	ctx     context.Context // ends with the program
	link    Link
	skills  *Skills         // which each intent adds to
	sent    uint32          // the number of the last intent
	last    wire.IntentKind // and its kind
	latest  *exchange       // the last request
	leaving bool
}

// NewServer takes over a link, for as long as ctx lasts.
func NewServer(ctx context.Context, end context.CancelCauseFunc, link Link, learned *Skills) *Server {
	return &Server{ctx: ctx, End: end, link: link, skills: learned}
}

// LastSent is the number and the kind of the latest intent.
func (s *Server) LastSent() (seq uint32, kind wire.IntentKind) { return s.sent, s.last }

// After calls then on the program's own goroutine after a wait, unless the
// program has ended.
func (s *Server) After(wait time.Duration, then func()) tea.Cmd {
	return s.Later(wait, func() tea.Cmd {
		then()
		return nil
	})
}

// Later is After for what may have more to do.
func (s *Server) Later(wait time.Duration, then Answer) tea.Cmd {
	return func() tea.Msg {
		select {
		case <-s.ctx.Done():
			return nil
		case <-time.After(wait):
			return then
		}
	}
}

// Walking reports whether the player is on the way somewhere, counting what has
// been sent and not yet answered.
func (s *Server) Walking(view *wire.View) bool {
	setOut := s.last == wire.WalkTo || s.last == wire.Ascend || s.last == wire.Descend || s.last == wire.Explore
	if setOut && view.Answered < s.sent {
		return true
	}
	return view.Self.Walking
}

// Send numbers an intent and passes it to the zone.
func (s *Server) Send(intent wire.Intent) {
	s.sent++
	intent.Seq = s.sent
	s.last = intent.Kind
	s.skills.practise(intent.Kind)
	s.link.Send(intent)
}

// Answer is the message that a request comes back as: what to do about the
// reply, on the program's own goroutine.
type Answer func() tea.Cmd

// exchange is one request and its outcome. Commands run in any order, but the server must get
// requests in that of the player's keys, so that what is asked just before leaving is still done.
type exchange struct {
	request wire.Request
	before  *exchange
	unsent  chan struct{} // holds one token, for whoever sends it, and is closed once it has ended

	reply wire.Reply
	err   error
}

// queue returns an exchange that comes after all so far.
func (s *Server) queue(request wire.Request) *exchange {
	s.latest = &exchange{request: request, before: s.latest, unsent: make(chan struct{}, 1)}
	s.latest.unsent <- struct{}{}
	return s.latest
}

// complete returns when an exchange has ended. It sends any before it that are still unsent.
func (s *Server) complete(e *exchange) {
	if _, mine := <-e.unsent; !mine {
		return
	}
	defer close(e.unsent)
	ctx, cancel := context.WithTimeout(s.ctx, RequestTimeout)
	defer cancel()
	if e.before != nil {
		s.complete(e.before)
		e.before = nil
	}
	e.reply, e.err = s.link.Request(ctx, e.request)
}

// Ask makes a request whose reply is an R. Exactly one of the two functions is
// then called, unless the link has ended. A failure of the server reaches the
// player as a refusal.
func Ask[R wire.Reply](s *Server, request wire.Request, replied func(R) tea.Cmd, refused func(*wire.Refusal)) tea.Cmd {
	asked := s.queue(request)
	return func() tea.Msg {
		defer EndOnPanic(s.End)
		s.complete(asked)
		reply, err := asked.reply, asked.err
		if farewell, ok := errors.AsType[*wire.Farewell](err); ok {
			s.End(farewell)
			return nil
		}
		if err != nil {
			refusal, ok := errors.AsType[*wire.Refusal](err)
			if !ok {
				refusal = &wire.Refusal{Code: wire.RefusedUnavailable, Reason: "The server did not answer. Please try again."}
			}
			return Answer(func() tea.Cmd { refused(refusal); return nil })
		}
		wanted, ok := reply.(R)
		if !ok {
			s.End(fmt.Errorf("the reply to %T was %T", request, reply))
			return nil
		}
		return Answer(func() tea.Cmd { return replied(wanted) })
	}
}

// Leave asks to leave the world. Nobody is kept in: a refusal, or asking a
// second time, ends the program without the server's farewell.
func (s *Server) Leave() tea.Cmd {
	hangUp := func(*wire.Refusal) { s.End(&wire.Farewell{Reason: "You left before the server could answer."}) }
	if s.leaving {
		hangUp(nil)
		return nil
	}
	s.leaving = true
	return Ask(s, wire.Leave{}, func(farewell *wire.Farewell) tea.Cmd {
		s.End(farewell)
		return nil
	}, hangUp)
}

// EndOnPanic, when deferred, makes a panic the reason that the program ends.
// Bubble Tea's own recovery would print it and return only that there was one.
func EndOnPanic(end context.CancelCauseFunc) {
	if cause := recover(); cause != nil {
		end(fmt.Errorf("panic: %v\n%s", cause, debug.Stack()))
	}
}
