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
	"example.com/undercroft/server/internal/runclock"
)

// followFor is how long a line tries to follow its character into another zone.
const followFor = time.Minute

// Client is the far end of a Line. Its methods are called on a zone's
// goroutine, and must not block.
type Client interface {
	Deliver(wire.Update)
	// End says that the world has no more for this client, and why.
	End(*wire.Farewell)
}

// Line joins one client to its character, in whichever zone that is.
type Line struct {
	world  *World
	client Client
	route  atomic.Pointer[route] // nil outside the world
	party  atomic.Pointer[wire.Party]
	shown  atomic.Pointer[showing] // nil before the first view

	mu         sync.Mutex // makes entering and parting take turns
	character  wire.CharacterID
	stay       *stay
	stopRelays func() // nil without a character
}

// stay is one spell of a line's in one zone. Each has an id of its own, so a
// zone that the line has left, or that has been replaced, can neither reach the
// client nor be reached by it.
type stay struct {
	id          lineID
	unsubscribe func()
	over        atomic.Bool
	heard       atomic.Uint64 // the number of the last delivery
	thrift      thrift        // only the subscription's goroutine touches it
}

// showing is where a line's latest view came from.
type showing struct {
	stay        lineID
	zone        wire.ZoneID
	incarnation uint64
}

// route is where a line's orders go.
type route struct {
	*stay
	zone   wire.ZoneID
	orders bus.Topic[order]
}

// Dial returns a line, which the caller must Close.
func (w *World) Dial(client Client) *Line {
	l := &Line{world: w, client: client}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.lines[l] = struct{}{}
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
	l.character = character
	l.stopRelays = relays(l.world.cfg.Bus, character).Subscribe(l.client.Deliver)
	l.beginStay()
	err := l.enter(0, storeTimeout)
	if err != nil {
		l.letGo()
	}
	return err
}

func (l *Line) beginStay() {
	l.endStay()
	s := &stay{id: lineID(rand.Uint64() | 1)}
	s.unsubscribe = deliveries(l.world.cfg.Bus, s.id).Subscribe(func(d delivery) { l.receive(s, d) })
	l.stay = s
}

func (l *Line) endStay() {
	if l.stay != nil {
		l.stay.over.Store(true)
		l.stay.unsubscribe()
		l.stay = nil
	}
}

// enter seats the present stay, in a given copy of the floor or in any.
func (l *Line) enter(which int, patience time.Duration) error {
	ctx, cancel := runclock.WithTimeout(context.Background(), patience)
	defer cancel()
	party := l.party.Load()
	zone, err := l.world.enter(ctx, arrival{l.stay.id, l.character, party, which})
	if err != nil {
		return err
	}
	if l.point(l.stay, zone); l.party.Load() != party { // it changed on the way
		l.order(order{Party: l.party.Load()})
	}
	return nil
}

func (l *Line) point(s *stay, zone wire.ZoneID) {
	if r := l.route.Load(); r == nil || r.stay != s || r.zone != zone {
		l.route.Store(&route{s, zone, orders(l.world.cfg.Bus, zone)})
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
		o.Line = r.id
		r.orders.Publish(o)
	}
}

func (l *Line) receive(s *stay, d delivery) {
	switch {
	case s.over.Load():
	case d.Farewell != nil:
		s.over.Store(true)
		l.client.End(d.Farewell)
	case d.Moved:
		l.pursue(s, d.Copy)
	case s.heard.Add(1) != d.Number:
		l.pursue(s, 0) // one was lost, and a new stay starts from a whole view
	default:
		if d.View != nil {
			l.point(s, d.View.Zone) // the first view can come before enter has returned
			if l.world.cfg.Cluster != nil {
				s.thrift.restore(d.View)
			}
			l.explainMove(showing{s.id, d.View.Zone, d.View.Incarnation})
		}
		l.client.Deliver(d.Update)
	}
}

// explainMove tells a player who has come back to a zone, and found it made afresh.
// A zone that restarts in the course of a stay gives its own reason.
func (l *Line) explainMove(now showing) {
	was := l.shown.Load()
	if was != nil && *was == now {
		return
	}
	l.shown.Store(new(now))
	if was != nil && was.stay != now.stay && was.zone == now.zone && was.incarnation != now.incarnation {
		l.tell("This floor has moved to another server, and starts afresh.")
	}
}

// pursue ends a stay, once, and sets the line to entering the world again.
func (l *Line) pursue(s *stay, which int) {
	if !s.over.Swap(true) {
		l.world.detach(func() { l.follow(s, which) })
	}
}

// follow keeps trying to seat the line after a stay that is over. Between tries
// the line may part.
func (l *Line) follow(after *stay, which int) {
	const patience = 2 * time.Second
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.stay != after {
		return
	}
	l.beginStay()
	for mine, began, told := l.stay, runclock.Now(), false; l.stay == mine; told = true {
		err := l.enter(which, patience)
		if l.world.cutOff() { // the player may as well wait here, for however long
			began = runclock.Now()
		}
		switch {
		case err == nil && told:
			l.tell("The way is open.")
			return
		case err == nil || errors.Is(err, errClosed):
			return
		case errors.Is(err, errFault) || runclock.Since(began) > followFor:
			l.world.cfg.Log.Error("a player could not be moved to another zone", "error", err)
			l.client.End(&wire.Farewell{Reason: "The server could not open that floor. Your character is saved; try again soon."})
			return
		case !told:
			l.tell("Waiting for the server to open the way...")
		}
		l.mu.Unlock()
		open := l.world.wait(patience / 10)
		if l.mu.Lock(); !open {
			return
		}
	}
}

func (l *Line) tell(text string) {
	l.client.Deliver(wire.Update{Events: []wire.Event{wire.Line{Tone: wire.System, Text: text}}})
}

// Part lets go of the character, who leaves at once if the player has quit
// outside a fight, and otherwise lingers. The line may then enter again.
func (l *Line) Part(quit bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if r := l.route.Load(); r != nil {
		ctx, cancel := runclock.WithTimeout(context.Background(), callTimeout)
		defer cancel()
		_, _ = partings(l.world.cfg.Bus, r.zone).Call(ctx, parting{r.id, quit}) // a zone that is gone has let go already
	}
	l.letGo()
}

func (l *Line) letGo() {
	l.endStay()
	l.route.Store(nil)
	l.party.Store(nil)
	l.shown.Store(nil)
	l.character = 0
	if l.stopRelays != nil {
		l.stopRelays()
		l.stopRelays = nil
	}
}

// Close ends the line. Unless it has parted, that counts as a dropped link.
func (l *Line) Close() {
	l.Part(false)
	l.world.mu.Lock()
	defer l.world.mu.Unlock()
	delete(l.world.lines, l)
}
