package stream

import (
	"encoding/json"
	"sync"
	"sync/atomic"

	"example.com/undercroft/server/internal/delta"
)

// Receiver is the end of a stream.
type Receiver[N comparable] struct {
	hub      *Hub
	port     port
	handle   func(Message[N])
	received atomic.Uint64
	broken   atomic.Bool
	closed   atomic.Bool

	mu      sync.Mutex     // held while the decoder's view is lent
	decoder *delta.Decoder // nil until a whole view comes
}

// Listen calls handle for each message that is sent to the receiver's address, until
// it is closed. That may be on the sender's goroutine, so handle must not block.
func Listen[N comparable](h *Hub, handle func(Message[N])) *Receiver[N] {
	r := &Receiver[N]{hub: h, handle: handle}
	r.port = h.add(r)
	return r
}

// Address is what a sender needs.
func (r *Receiver[N]) Address() Address { return r.hub.node.address(r.port) }

// Received is what the sender's Sent was at the last message that came.
func (r *Receiver[N]) Received() uint64 { return r.received.Load() }

// Broken reports whether views are being dropped until the sender restarts.
func (r *Receiver[N]) Broken() bool { return r.broken.Load() }

// Close does not wait for a message that is being handled.
func (r *Receiver[N]) Close() {
	r.closed.Store(true)
	r.hub.remove(r.port)
}

// count notes a message's number, and reports whether it is the one that was due.
func (r *Receiver[N]) count(number uint64) (inTurn bool) { return r.received.Swap(number) == number-1 }

func (r *Receiver[N]) receiveLocal(number uint64, m Message[N]) {
	if !r.closed.Load() {
		m.Lost = !r.count(number)
		r.handle(m)
	}
}

func (r *Receiver[N]) receive(rec record) {
	r.mu.Lock()
	defer r.mu.Unlock()
	m, err := readRest[N](rec.rest)
	inTurn := r.count(rec.number)
	m.Lost = !inTurn || err != nil
	switch {
	case rec.whole:
		r.restart(new(delta.Decoder))
	case m.Lost:
		r.restart(nil)
	}
	if r.decoder != nil && len(rec.view) > 0 {
		m.View, err = r.decoder.Decode(rec.view)
		if err != nil {
			m.Lost = true
			r.restart(nil)
		}
	}
	r.handle(m)
}

func (r *Receiver[N]) restart(decoder *delta.Decoder) {
	r.decoder = decoder
	r.broken.Store(decoder == nil)
}

func readRest[N comparable](data []byte) (Message[N], error) {
	if len(data) == 0 {
		return Message[N]{}, nil
	}
	m := new(Message[N]) // only here, so that a bare view allocates nothing
	err := json.Unmarshal(data, m)
	return *m, err
}
