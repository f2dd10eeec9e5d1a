package world

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/runclock"
	"example.com/undercroft/server/internal/stream"
	"example.com/undercroft/server/internal/turns"
)

// reenterFor is how long a connection tries to follow its character into another zone.
const reenterFor = time.Minute

// Client is the far end of a Conn. Its methods are called on a zone's
// goroutine, and must not block.
type Client interface {
	// Deliver is only lent the update's view. To keep it, it must copy it.
	Deliver(wire.Update)
	// End says that the world has no more for this client, and why.
	End(*wire.Farewell)
}

// Conn joins one client to its character, in whichever zone that is.
type Conn struct {
	world    *World
	client   Client
	route    atomic.Pointer[route] // nil outside the world
	party    atomic.Pointer[wire.Party]
	lag      atomic.Pointer[wire.Tick] // nil until there has been any
	silent   atomic.Bool
	lastView atomic.Pointer[viewSource] // nil before the first view

	mu         turns.Lock // makes entering and leaving take turns
	character  wire.CharacterID
	login      int64 // as in enterRequest
	attachment *attachment
	stopRelays func() // nil without a character
}

// attachment is the time that a Conn spends in one zone. Each has an id of its own, so a
// zone that the connection has left, or that has been replaced, can neither reach the
// client nor be reached by it.
type attachment struct {
	id         connID
	deliveries *stream.Receiver[ending]
	ended      atomic.Bool
}

// viewSource is where a connection's latest view came from.
type viewSource struct {
	attachment  connID
	zone        wire.ZoneID
	incarnation uint64
}

// route is where a connection's commands go.
type route struct {
	*attachment
	zone     wire.ZoneID
	commands bus.Topic[*command]
}

// Dial returns a connection, which the caller must Close.
func (w *World) Dial(client Client) *Conn {
	c := &Conn{world: w, client: client, mu: turns.New()}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.conns[c] = struct{}{}
	return c
}

// Enter starts playing a character, and views follow. If the character is in
// the world already, this connection takes over the body and the other is ended.
func (c *Conn) Enter(character wire.CharacterID) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.character != 0 {
		return errors.New("the line has a character already")
	}
	c.character, c.login = character, time.Now().UnixNano()
	c.stopRelays = relays(c.world.cfg.Bus, character).Subscribe(c.client.Deliver)
	c.attach()
	err := c.enter(enterRequest{}, storeTimeout)
	if err != nil {
		c.reset()
	}
	return err
}

func (c *Conn) attach() {
	c.detach()
	a := new(attachment)
	a.deliveries = stream.Listen(c.world.streams, func(d delivery) { c.receive(a, d) })
	a.id = a.deliveries.Address()
	c.attachment = a
}

func (c *Conn) detach() {
	if c.attachment != nil {
		c.attachment.ended.Store(true)
		c.attachment.deliveries.Close()
		c.attachment = nil
	}
}

// enter has the present attachment admitted. It fills in what the request says of the connection.
func (c *Conn) enter(req enterRequest, timeout time.Duration) error {
	ctx, cancel := runclock.WithTimeout(context.Background(), timeout)
	defer cancel()
	party := c.party.Load()
	req.Conn, req.Character, req.Party, req.Login = c.attachment.id, c.character, party, c.login
	zone, err := c.world.enter(ctx, req)
	if err != nil {
		return err
	}
	c.routeTo(c.attachment, zone)
	if c.party.Load() != party { // it changed on the way
		c.send(command{Party: c.party.Load()})
	}
	if lag := c.lag.Load(); lag != nil {
		c.send(command{Lag: lag})
	}
	if c.silent.Load() {
		c.send(command{Silent: new(true)})
	}
	return nil
}

func (c *Conn) routeTo(a *attachment, zone wire.ZoneID) {
	if r := c.route.Load(); r == nil || r.attachment != a || r.zone != zone {
		c.route.Store(&route{a, zone, commands(c.world.cfg.Bus, zone)})
	}
}

// Zone is where the character is, if the connection has one.
func (c *Conn) Zone() (wire.ZoneID, bool) {
	if r := c.route.Load(); r != nil {
		return r.zone, true
	}
	return wire.ZoneID{}, false
}

// Send passes an intent to the character's zone. It never blocks.
func (c *Conn) Send(intent wire.Intent) { c.send(command{Intent: intent}) }

// SetRoundTrip tells this zone, and each later one, how long the client's link takes
// there and back. It never blocks.
func (c *Conn) SetRoundTrip(roundTrip wire.Tick) {
	c.lag.Store(&roundTrip)
	c.send(command{Lag: &roundTrip})
}

func (c *Conn) send(cmd command) {
	if r := c.route.Load(); r != nil {
		cmd.Conn = r.id
		r.commands.Publish(&cmd)
	}
}

func (c *Conn) receive(a *attachment, d delivery) {
	switch {
	case a.ended.Load():
	case d.Note.Farewell != nil:
		a.ended.Store(true)
		c.client.End(d.Note.Farewell)
	case d.Note.Moved:
		c.startReentry(a, d.Note.Copy)
	case d.Lost:
		c.startReentry(a, 0) // a new attachment starts from a whole view
	default:
		if d.View != nil {
			c.routeTo(a, d.View.Zone) // the first view can come before enter has returned
			c.explainMove(viewSource{a.id, d.View.Zone, d.View.Incarnation})
		}
		c.client.Deliver(wire.Update{View: d.View, Events: d.Events})
	}
}

// explainMove tells a player who has come back to a zone, and found it made afresh.
// A zone that restarts in the course of an attachment gives its own reason.
func (c *Conn) explainMove(now viewSource) {
	was := c.lastView.Load()
	if was != nil && *was == now {
		return
	}
	c.lastView.Store(new(now))
	if was != nil && was.attachment != now.attachment && was.zone == now.zone && was.incarnation != now.incarnation {
		c.tell(c.world.words().Text("This {floor} has moved to another server, and starts afresh."))
	}
}

// startReentry ends an attachment, once, and sets the connection to entering the world again.
func (c *Conn) startReentry(a *attachment, which int) {
	if !a.ended.Swap(true) {
		c.world.background(func() { c.reenter(a, which) })
	}
}

// reenter keeps trying to enter the world after an attachment that is over. Between tries
// the connection may leave.
func (c *Conn) reenter(after *attachment, which int) {
	const timeout = 2 * time.Second
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.attachment != after {
		return
	}
	c.attach()
	for mine, began, told := c.attachment, runclock.Now(), false; c.attachment == mine; told = true {
		err := c.enter(enterRequest{Copy: which, Again: true}, timeout)
		if c.world.lacksLease() { // the player may as well wait here, for however long
			began = runclock.Now()
		}
		switch {
		case err == nil && told:
			c.tell("The way is open.")
			return
		case err == nil || errors.Is(err, errClosed):
			return
		case errors.Is(err, errReplaced):
			c.client.End(replacedFarewell())
			return
		case errors.Is(err, errFault) || runclock.Since(began) > reenterFor:
			c.world.cfg.Log.Error("a player could not be moved to another zone", "error", err)
			c.client.End(&wire.Farewell{Reason: c.world.words().Text("The server could not open that {floor}. Your character is saved; try again soon.")})
			return
		case !told:
			c.tell("Waiting for the server to open the way...")
		}
		c.mu.Unlock()
		open := c.world.wait(timeout / 10)
		c.mu.Lock()
		if !open {
			return
		}
	}
}

func replacedFarewell() *wire.Farewell {
	return &wire.Farewell{Reason: "Your character is now being played from another connection."}
}

func (c *Conn) tell(text string) {
	c.client.Deliver(wire.Update{Events: []wire.Event{wire.Line{Tone: wire.System, Text: text}}})
}

// Leave lets go of the character, who leaves at once if the player has quit
// outside a fight, and otherwise lingers. The connection may then enter again.
func (c *Conn) Leave(quit bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if r := c.route.Load(); r != nil {
		ctx, cancel := runclock.WithTimeout(context.Background(), callTimeout)
		defer cancel()
		_, _ = leaveRequests(c.world.cfg.Bus, r.zone).Call(ctx, leaveRequest{r.id, quit}) // a zone that is gone has let go already
	}
	c.reset()
}

func (c *Conn) reset() {
	c.detach()
	c.route.Store(nil)
	c.party.Store(nil)
	c.lastView.Store(nil)
	c.character = 0
	if c.stopRelays != nil {
		c.stopRelays()
		c.stopRelays = nil
	}
}

// Close ends the connection. Unless it has left, that counts as a dropped link.
func (c *Conn) Close() {
	c.Leave(false)
	c.world.mu.Lock()
	defer c.world.mu.Unlock()
	delete(c.world.conns, c)
}
