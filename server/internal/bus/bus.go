// Package bus carries messages between the parts of a server, so that a
// session need not know where its zone runs.
//
// A Topic is fire and forget, to any number of subscribers. A Service is a
// question with one answerer. Both are typed; the Bus beneath them only moves
// values, which nobody may change once they are sent. Views, which are only lent,
// go by package stream.
package bus

import (
	"context"
	"encoding/json"
	"errors"
)

// ErrNobody is the error of a call to a service that nobody serves.
var ErrNobody = errors.New("nobody serves that subject")

// Bus moves messages by subject. Use it through Topic and Service.
type Bus interface {
	// Publish hands a message to each subscriber, at most once, and in the
	// order in which one goroutine published.
	Publish(subject string, message any)
	// Wanted is false only if a message on the subject would reach nobody.
	Wanted(subject string) bool
	// Subscribe calls handle for each message until cancel is called. It may
	// run on the publisher's goroutine, so it must not block.
	Subscribe(subject string, handle func(message any)) (cancel func())

	// Call puts a question to the subject's server and waits for the answer.
	Call(ctx context.Context, subject string, question any) (any, error)
	// Serve answers the subject's calls, several at once, until cancel is called.
	Serve(subject string, answer func(context.Context, any) (any, error)) (cancel func())
}

// Topic is a subject whose messages are all of one type.
type Topic[M any] struct {
	bus     Bus
	subject string
}

// NewTopic names a topic. A subject never holds text from a player.
func NewTopic[M any](b Bus, subject string) Topic[M] { return Topic[M]{b, subject} }

// Publish sends a message to whoever is subscribed.
func (t Topic[M]) Publish(message M) { t.bus.Publish(t.subject, message) }

// Wanted lets a publisher skip making a message that would reach nobody.
func (t Topic[M]) Wanted() bool { return t.bus.Wanted(t.subject) }

// Subscribe calls handle, which must not block, until cancel is called.
func (t Topic[M]) Subscribe(handle func(M)) (cancel func()) {
	return t.bus.Subscribe(t.subject, func(message any) {
		m, err := decodeAs[M](message, decode)
		if err != nil {
			panic(err) // the nodes of a cluster speak one protocol
		}
		handle(m)
	})
}

// Service is a subject on which questions of one type get answers of another.
type Service[Q, A any] struct {
	bus     Bus
	subject string
}

// NewService names a service.
func NewService[Q, A any](b Bus, subject string) Service[Q, A] { return Service[Q, A]{b, subject} }

// Call asks and waits.
func (s Service[Q, A]) Call(ctx context.Context, question Q) (A, error) {
	answer, err := s.bus.Call(ctx, s.subject, question)
	if err != nil {
		var none A
		return none, err
	}
	return decodeAs[A](answer, json.Unmarshal)
}

// Serve answers calls until cancel is called.
func (s Service[Q, A]) Serve(answer func(context.Context, Q) (A, error)) (cancel func()) {
	return s.bus.Serve(s.subject, func(ctx context.Context, question any) (any, error) {
		q, err := decodeAs[Q](question, json.Unmarshal)
		if err != nil {
			return nil, err
		}
		return answer(ctx, q)
	})
}
