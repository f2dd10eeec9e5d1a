package stream

import (
	"slices"
	"sync"

	"example.com/undercroft/server/internal/bus"
)

// Batch gathers what some senders have for other nodes, until it is flushed. It is
// safe for concurrent use.
type Batch struct {
	hub *Hub

	mu      sync.Mutex
	queues  map[node]*queue
	waiting []*queue // those that are not empty
	scratch []byte   // in which senders encode
}

// queue is the records for one node.
type queue struct {
	to      bus.Topic[bus.Bytes]
	records []byte
}

// NewBatch returns an empty batch.
func (h *Hub) NewBatch() *Batch { return &Batch{hub: h} }

func (b *Batch) add(n node, r record) {
	q := b.queue(n)
	if len(q.records) == 0 {
		b.waiting = append(b.waiting, q)
	}
	q.records = r.append(q.records)
}

func (b *Batch) queue(n node) *queue {
	if b.queues == nil {
		b.queues = map[node]*queue{}
	}
	if b.queues[n] == nil {
		b.queues[n] = &queue{to: batches(b.hub.bus, n)}
	}
	return b.queues[n]
}

// Flush sends one message to each node for which something waits. It never blocks.
func (b *Batch) Flush() {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, q := range b.waiting {
		message := slices.Clone(q.records)
		q.records = q.records[:0]
		b.hub.bytes.Add(uint64(len(message)))
		q.to.Publish(message)
	}
	b.waiting = b.waiting[:0]
}
