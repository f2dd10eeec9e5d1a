// Package stream carries series of views, each from one Sender to one Receiver:
// from a zone to a player's connection, and from there to each watcher.
//
// Within a node a view is lent straight to the receiver. Between nodes it goes as
// its difference from the last, and all that a Batch has for one node crosses the
// bus as one message.
package stream

import (
	"fmt"
	"math/rand/v2"
	"sync"
	"sync/atomic"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bus"
)

// Message is what a stream carries. N is whatever else its ends have to say.
type Message[N comparable] struct {
	View   *wire.View  `json:"-"` // lent; may be nil
	Events wire.Events `json:",omitempty"`
	Note   N           `json:",omitzero"`
	// Lost is set for the receiver if an earlier message did not come. It then gets
	// no views until the sender restarts.
	Lost bool `json:"-"`
}

// Address names a Receiver among those of all nodes. It is never zero.
type Address uint64

// An address is a node in its high bits, and a port in its low ones.
type (
	node uint64 // names a Hub
	port uint32 // names one of its receivers
)

const (
	portBits = 24
	ports    = 1 << portBits
	nodes    = 1 << (64 - portBits)
)

func (n node) address(p port) Address { return Address(n)<<portBits | Address(p) }
func (a Address) node() node          { return node(a >> portBits) }
func (a Address) port() port          { return port(a % ports) }

// Hub is one node's end of any number of streams.
type Hub struct {
	bus          bus.Bus
	node         node
	unsubscribe  func()
	views, bytes atomic.Uint64

	mu        sync.RWMutex
	receivers map[port]recordReceiver
	lastPort  port
}

// recordReceiver is a Receiver with any kind of note.
type recordReceiver interface{ receive(record) }

func batches(b bus.Bus, n node) bus.Topic[bus.Bytes] {
	return bus.NewTopic[bus.Bytes](b, fmt.Sprintf("streams.%x", n))
}

// NewHub returns a hub, which listens until it or the bus is closed.
func NewHub(b bus.Bus) *Hub {
	h := &Hub{bus: b, node: 1 + rand.N[node](nodes-1), receivers: map[port]recordReceiver{}}
	h.unsubscribe = batches(b, h.node).Subscribe(h.dispatch)
	return h
}

// Close stops the messages from other nodes.
func (h *Hub) Close() { h.unsubscribe() }

// Traffic is what a hub has sent to other nodes.
type Traffic struct {
	Views uint64
	Bytes uint64 // of those views, with their events and addresses
}

// Traffic counts from the hub's start.
func (h *Hub) Traffic() Traffic { return Traffic{Views: h.views.Load(), Bytes: h.bytes.Load()} }

func (h *Hub) dispatch(batch bus.Bytes) {
	for len(batch) > 0 {
		r, rest, err := readRecord(batch)
		if err != nil {
			panic(err) // the nodes of a cluster speak one protocol, and the bus logs this
		}
		if to := h.receiver(r.port); to != nil {
			to.receive(r)
		}
		batch = rest
	}
}

func (h *Hub) receiver(p port) recordReceiver {
	h.mu.RLock()
	defer h.mu.RUnlock()
	return h.receivers[p]
}

// add gives a receiver the port that has been free for longest.
func (h *Hub) add(r recordReceiver) port {
	h.mu.Lock()
	defer h.mu.Unlock()
	for {
		h.lastPort = (h.lastPort + 1) % ports
		if h.receivers[h.lastPort] == nil {
			h.receivers[h.lastPort] = r
			return h.lastPort
		}
	}
}

func (h *Hub) remove(p port) {
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.receivers, p)
}
