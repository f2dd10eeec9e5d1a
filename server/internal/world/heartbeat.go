package world

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/beat"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/runclock"
)

// In a cluster, messages can be lost and the far end can die without a word. A
// heartbeat is how a connection and its zone each find that out about the other.

const (
	// heartbeatEvery is how often each node asks each zone about its connections there.
	heartbeatEvery = time.Second
	// callTimeout is how long a zone has to answer before it is taken for gone.
	callTimeout = 2 * time.Second
	// silenceLimit is how long a zone keeps a connection whose node has stopped asking.
	silenceLimit = 15 * time.Second
)

// heartbeat tells a zone that some connections are still there, and how many
// deliveries each has had.
type heartbeat map[connID]uint64

// heartbeatReply answers a heartbeat.
type heartbeatReply struct {
	Lost     []connID // unknown here, or has missed something: it should enter again
	Replaced []connID // by another connection to the same character
}

func heartbeats(b bus.Bus, zone wire.ZoneID) bus.Service[heartbeat, heartbeatReply] {
	return bus.NewService[heartbeat, heartbeatReply](b, fmt.Sprintf("zone.%v.roll", zone))
}

// RunHeartbeats keeps this node's connections in touch with their zones until ctx
// ends. A connection whose zone does not answer for it enters the world again, which
// is the one cure for a dead node, a moved zone and a lost message alike.
func (w *World) RunHeartbeats(ctx context.Context) {
	for range beat.Every(ctx, heartbeatEvery) {
		var calls sync.WaitGroup
		for zone, attached := range w.connsByZone() {
			calls.Go(func() { w.sendHeartbeat(ctx, zone, attached) })
		}
		calls.Wait()
	}
}

func (w *World) connsByZone() map[wire.ZoneID]map[*attachment]*Conn {
	w.mu.Lock()
	defer w.mu.Unlock()
	byZone := map[wire.ZoneID]map[*attachment]*Conn{}
	for c := range w.conns {
		if r := c.route.Load(); r != nil && !r.ended.Load() {
			if byZone[r.zone] == nil {
				byZone[r.zone] = map[*attachment]*Conn{}
			}
			byZone[r.zone][r.attachment] = c
		}
	}
	return byZone
}

func (w *World) sendHeartbeat(watching context.Context, zone wire.ZoneID, attached map[*attachment]*Conn) {
	ctx, cancel := runclock.WithTimeout(watching, callTimeout)
	defer cancel()
	beat := heartbeat{}
	for a := range attached {
		beat[a.id] = a.deliveries.Received()
	}
	reply, err := heartbeats(w.cfg.Bus, zone).Call(ctx, beat)
	for a, c := range attached {
		switch {
		case watching.Err() != nil:
		case slices.Contains(reply.Replaced, a.id):
			c.receive(a, delivery{Note: ending{Farewell: replacedFarewell()}})
		case err != nil || slices.Contains(reply.Lost, a.id):
			c.startReentry(a, 0)
		}
	}
}

func (h *host) answerHeartbeat(ctx context.Context, beat heartbeat) (reply heartbeatReply, err error) {
	err = h.do(ctx, func() {
		for id, heard := range beat {
			p := h.players.byConn[id]
			switch {
			case p == nil && h.players.replaced(id):
				reply.Replaced = append(reply.Replaced, id)
			case p == nil || heard < p.due: // what was sent a whole heartbeat ago should be there by now
				reply.Lost = append(reply.Lost, id)
			default:
				p.due, p.heartbeatAt = p.to.Sent(), runclock.Now()
			}
		}
	})
	return reply, err
}

// dropSilent counts the connections of a node that has died as dropped links.
func (h *host) dropSilent() {
	for _, p := range h.players.inOrder() {
		if p.conn != 0 && runclock.Since(p.heartbeatAt) > silenceLimit {
			h.leave(leaveRequest{Conn: p.conn})
		}
	}
}
