package world

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/beat"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/runclock"
)

// In a cluster, messages can be lost and the far end can die without a word. A
// roll call is how a line and its zone each find that out about the other.

const (
	// rollEvery is how often each node asks each zone about its lines there.
	rollEvery = time.Second
	// callTimeout is how long a zone has to answer before it is taken for gone.
	callTimeout = 2 * time.Second
	// silenceLimit is how long a zone keeps a line whose node has stopped asking.
	silenceLimit = 15 * time.Second
)

// rollCall tells a zone that some lines are still there, and how many
// deliveries each has had.
type rollCall map[lineID]uint64

// absences answers a rollCall.
type absences struct {
	Lost     []lineID // not seated, or has missed something: it should enter again
	Replaced []lineID // by another line to the same character
}

func rollCalls(b bus.Bus, zone wire.ZoneID) bus.Service[rollCall, absences] {
	return bus.NewService[rollCall, absences](b, fmt.Sprintf("zone.%v.roll", zone))
}

// Watch keeps this node's lines in touch with their zones until ctx ends. A line
// whose zone does not answer for it enters the world again, which is the one
// cure for a dead node, a moved zone and a lost message alike.
func (w *World) Watch(ctx context.Context) {
	for range beat.Every(ctx, rollEvery) {
		var calls sync.WaitGroup
		for zone, seated := range w.linesByZone() {
			calls.Go(func() { w.callRoll(ctx, zone, seated) })
		}
		calls.Wait()
	}
}

func (w *World) linesByZone() map[wire.ZoneID]map[*stay]*Line {
	w.mu.Lock()
	defer w.mu.Unlock()
	byZone := map[wire.ZoneID]map[*stay]*Line{}
	for l := range w.lines {
		if r := l.route.Load(); r != nil && !r.over.Load() {
			if byZone[r.zone] == nil {
				byZone[r.zone] = map[*stay]*Line{}
			}
			byZone[r.zone][r.stay] = l
		}
	}
	return byZone
}

func (w *World) callRoll(watching context.Context, zone wire.ZoneID, seated map[*stay]*Line) {
	ctx, cancel := runclock.WithTimeout(watching, callTimeout)
	defer cancel()
	call := rollCall{}
	for s := range seated {
		call[s.id] = s.heard.Load()
	}
	absent, err := rollCalls(w.cfg.Bus, zone).Call(ctx, call)
	for s, l := range seated {
		switch {
		case watching.Err() != nil:
		case slices.Contains(absent.Replaced, s.id):
			l.receive(s, delivery{Farewell: &wire.Farewell{Reason: "Your character is now being played from another connection."}})
		case err != nil || slices.Contains(absent.Lost, s.id):
			l.pursue(s, 0)
		}
	}
}

func (h *host) answerRoll(ctx context.Context, call rollCall) (absent absences, err error) {
	err = h.do(ctx, func() {
		for id, heard := range call {
			s := h.seats.byLine[id]
			switch {
			case s == nil && h.seats.replaced(id):
				absent.Replaced = append(absent.Replaced, id)
			case s == nil || heard < s.due: // what was sent a whole roll call ago should be there by now
				absent.Lost = append(absent.Lost, id)
			default:
				s.due, s.calledAt = s.sent, runclock.Now()
			}
		}
	})
	return absent, err
}

// dropSilent counts the lines of a node that has died as dropped links.
func (h *host) dropSilent() {
	for _, id := range slices.Collect(maps.Keys(h.seats.byLine)) {
		if runclock.Since(h.seats.byLine[id].calledAt) > silenceLimit {
			h.part(parting{Line: id})
		}
	}
}
