package bus

import "math/rand/v2"

// Gossip is a topic on which each member hears all the others, and never itself.
// With it every node keeps its own copy of a count, and waits for none.
type Gossip[M any] struct {
	topic Topic[signed[M]]
	self  uint64
	leave func()
}

type signed[M any] struct {
	From    uint64
	Message M
}

// JoinGossip calls hear, which must not block, until Leave.
func JoinGossip[M any](b Bus, subject string, hear func(M)) *Gossip[M] {
	g := &Gossip[M]{topic: NewTopic[signed[M]](b, subject), self: rand.Uint64()}
	g.leave = g.topic.Subscribe(func(m signed[M]) {
		if m.From != g.self {
			hear(m.Message)
		}
	})
	return g
}

// Tell sends a message to the other members. A nil Gossip has none.
func (g *Gossip[M]) Tell(message M) {
	if g != nil {
		g.topic.Publish(signed[M]{From: g.self, Message: message})
	}
}

// Leave stops listening.
func (g *Gossip[M]) Leave() { g.leave() }
