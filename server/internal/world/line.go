package world

import (
	"context"
	"errors"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bus"
)

// followFor is how long a line tries to follow its character into another zone.
const followFor = 30 * time.Second

// Client is the far end of a Line. Its methods are called on a zone's
// goroutine, and must not block.
type Client interface {
	Deliver(wire.Update)
	// End says that the world has no more for this client, and why.
	End(*wire.Farewell)
}

// Line joins one client to its character, in whichever zone that is.
type Line struct {
	world       *World
	id          lineID
	client      Client
	unsubscribe func()
	route       atomic.Pointer[route] // nil outside the world
	party       atomic.Pointer[wire.Party]

	mu        sync.Mutex // makes entering and parting take turns
	character wire.CharacterID
}

// route is where a line's intents go.
type route struct {
	zone   wire.ZoneID
	orders bus.Topic[order]
}

// Dial returns a line, which the caller must Close.
func (w *World) Dial(client Client) *Line {
	l := &Line{world: w, id: lineID(rand.Uint64() | 1), client: client}
	l.unsubscribe = deliveries(w.cfg.Bus, l.id).Subscribe(l.receive)
	return l
}

// Enter starts playing a character, and views follow. If the character is in
// the world already, this line takes over the body and the other is ended.
func (l *Line) Enter(character wire.CharacterID) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.character != 0 {
		return errors.New("the line has a character already")
	}
	err := l.enter(character, 0)
	if err == nil {
		l.character = character
	}
	return err
}

func (l *Line) enter(character wire.CharacterID, which int) error {
	ctx, cancel := context.WithTimeout(context.Background(), storeTimeout)
	defer cancel()
	party := l.party.Load()
	zone, err := l.world.enter(ctx, arrival{l.id, character, party, which})
	if err != nil {
		return err
	}
	if l.point(zone); l.party.Load() != party { // it changed on the way
		l.order(order{Party: l.party.Load()})
	}
	return nil
}

func (l *Line) point(zone wire.ZoneID) {
	if r := l.route.Load(); r == nil || r.zone != zone {
		l.route.Store(&route{zone, orders(l.world.cfg.Bus, zone)})
	}
}

// Zone is where the character is, if the line has one.
func (l *Line) Zone() (wire.ZoneID, bool) {
	if r := l.route.Load(); r != nil {
		return r.zone, true
	}
	return wire.ZoneID{}, false
}

// Send passes an intent to the character's zone. It never blocks.
func (l *Line) Send(intent wire.Intent) { l.order(order{Intent: intent}) }

func (l *Line) order(o order) {
	if r := l.route.Load(); r != nil {
		o.Line = l.id
		r.orders.Publish(o)
	}
}

func (l *Line) receive(d delivery) {
	switch {
	case d.Farewell != nil:
		l.client.End(d.Farewell)
	case d.Moved:
		l.world.detach(func() { l.follow(d.Copy) })
	default:
		if d.View != nil { // the first view can come before enter has returned
			l.point(d.View.Zone)
		}
		l.client.Deliver(d.Update)
	}
}

// follow enters the world again after the character has left a zone for another.
func (l *Line) follow(which int) {
	for deadline := time.Now().Add(followFor); ; time.Sleep(time.Second) {
		l.mu.Lock()
		var err error
		if l.character != 0 {
			err = l.enter(l.character, which)
		}
		l.mu.Unlock()
		switch {
		case err == nil || errors.Is(err, errClosed):
			return
		case errors.Is(err, errFault) || time.Now().After(deadline):
			l.world.cfg.Log.Error("a player could not be moved to another zone", "error", err)
			l.client.End(&wire.Farewell{Reason: "The server could not open that floor. Your character is saved; try again soon."})
			return
		}
		l.client.Deliver(wire.Update{Events: []wire.Event{wire.Line{Tone: wire.System, Text: "Waiting for the server to open the way..."}}})
	}
}

// Part lets go of the character, who leaves at once if the player has quit
// outside a fight, and otherwise lingers. The line may then enter again.
func (l *Line) Part(quit bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if r := l.route.Load(); r != nil {
		ctx, cancel := context.WithTimeout(context.Background(), storeTimeout)
		defer cancel()
		_, _ = partings(l.world.cfg.Bus, r.zone).Call(ctx, parting{l.id, quit}) // a zone that is gone has let go already
	}
	l.route.Store(nil)
	l.party.Store(nil)
	l.character = 0
}

// Close ends the line. Unless it has parted, that counts as a dropped link.
func (l *Line) Close() {
	l.Part(false)
	l.unsubscribe()
}
