package stream

import (
	"encoding/json"

	"example.com/undercroft/server/internal/delta"
)

// Sender is the start of a stream. It is for one goroutine at a time, and needs no closing.
type Sender[N comparable] struct {
	batch   *Batch
	to      Address
	sent    uint64
	local   *Receiver[N]   // if that is on this node
	encoder *delta.Encoder // nil if the next view goes whole
}

// NewSender starts a stream to a receiver.
func NewSender[N comparable](batch *Batch, to Address) *Sender[N] {
	s := &Sender[N]{batch: batch, to: to}
	if to.node() == batch.hub.node {
		s.local, _ = batch.hub.receiver(to.port()).(*Receiver[N])
	}
	return s
}

// Send never blocks, and only borrows the view. A message for another node
// leaves when the batch is flushed.
func (s *Sender[N]) Send(m Message[N]) {
	s.sent++
	switch {
	case s.local != nil:
		s.local.receiveLocal(s.sent, m)
	case s.to.node() != s.batch.hub.node: // or else the receiver has closed
		s.batch.mu.Lock()
		defer s.batch.mu.Unlock()
		s.batch.add(s.to.node(), s.encode(m))
	}
}

func (s *Sender[N]) encode(m Message[N]) record {
	r := record{port: s.to.port(), number: s.sent}
	if m.View != nil {
		if s.encoder == nil {
			s.encoder, r.whole = new(delta.Encoder), true
		}
		s.batch.scratch = s.encoder.Append(s.batch.scratch[:0], m.View)
		s.batch.hub.views.Add(1)
		r.view = s.batch.scratch
	}
	var none N
	if len(m.Events) > 0 || m.Note != none {
		rest, err := json.Marshal(m)
		if err != nil {
			panic(err) // events and notes are plain data
		}
		r.rest = rest
	}
	return r
}

// To is the receiver's address.
func (s *Sender[N]) To() Address { return s.to }

// Restart has the next view go whole, which mends a stream that has lost a message.
func (s *Sender[N]) Restart() { s.encoder = nil }

// Sent counts the messages.
func (s *Sender[N]) Sent() uint64 { return s.sent }
