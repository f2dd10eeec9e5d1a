package social

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/store"
)

// maxNameShown bounds a name that a player typed, which is longer than any real one.
const maxNameShown = 32

// WorldConn is a character's way to its zone.
type WorldConn interface {
	SetParty(wire.Party)
	Say(wire.Chat)
	Follow(wire.ZoneID)
	Exclude(who wire.CharacterID, in wire.ZoneID, from wire.Party)
	CollectMail(context.Context, wire.ItemID) error
}

// Client is a player's end. Deliver must not block, nor change what it is given.
type Client interface{ Deliver(wire.Update) }

// Presence is one character among the other players, for as long as it is
// played. Deliver may be called at any time; the other methods must take turns.
type Presence struct {
	commons *Commons
	store   *store.Store
	bus     bus.Bus
	self    store.Profile
	line    WorldConn
	client  Client

	privacy  atomic.Pointer[store.Privacy]
	cries    *listener
	roster   roster
	audience audience
	seat     *seat // nil unless it has begun to watch someone

	cancels []func()
	running sync.WaitGroup
}

// Prepare returns a presence that is ready for the first updates from its zone.
// Others can reach it already, so that nobody who is seen in the world is taken
// for absent. The caller must Close it.
func (c *Commons) Prepare(ctx context.Context, self store.Profile, line WorldConn, client Client) (*Presence, error) {
	p := &Presence{commons: c, store: c.cfg.Store, bus: c.cfg.Bus, self: self, line: line, client: client}
	p.roster.stirred = make(chan struct{}, 1)
	p.cancels = append(p.cancels, privacies(p.bus, self.Account).Subscribe(p.adopt))
	privacy, err := p.store.Privacy(ctx, self.Account)
	if err == nil {
		err = p.introduce(ctx)
	}
	if err != nil {
		p.Close()
		return nil, err
	}
	p.privacy.CompareAndSwap(nil, &privacy) // one that came meanwhile is newer
	p.cries = c.crier.listen(func(lines []wire.Event) { p.pass(wire.Update{Events: lines}) })
	p.cancels = append(p.cancels, p.cries.cancel,
		aliases(p.bus, self.Account).Subscribe(p.addAlias),
		notes(p.bus, p.self.ID).Subscribe(p.receive),
		knocks(p.bus, p.self.ID).Serve(func(context.Context, wire.Done) (wire.Done, error) { return wire.Done{}, nil }),
		applications(p.bus, p.self.ID).Serve(p.consider),
	)
	return p, nil
}

// Arrive brings the party, the mail and invitations up to date, once the
// presence's line has entered the world.
func (p *Presence) Arrive(ctx context.Context) {
	life, end := context.WithCancel(context.WithoutCancel(ctx))
	p.cancels = append(p.cancels, end)
	p.muster(ctx)
	p.stirParty()
	p.running.Go(func() { p.keepRoster(life) })
	p.mentionMail(ctx)
	p.repeatInvitations(ctx)
}

// Close ends the presence. The character stays in its party.
func (p *Presence) Close() {
	p.closeAudience() // first, or a watcher who renews meanwhile would take the server for dead
	for _, cancel := range p.cancels {
		cancel()
	}
	p.stopWatching()
	p.running.Wait()
	p.stirParty()
}

// Deliver takes an update from the character's zone to the player, and to those
// who watch them. It never blocks.
func (p *Presence) Deliver(update wire.Update) {
	p.pass(update)
	p.cries.catchUp()
	if update.View != nil && p.audience.show(update.View) {
		p.roster.progressed.Store(true)
		p.roster.stir()
	}
}

// pass gives the player an update, less whatever comes from those they ignore.
func (p *Presence) pass(update wire.Update) {
	if slices.ContainsFunc(update.Events, p.unwanted) {
		update.Events = slices.DeleteFunc(slices.Clone(update.Events), p.unwanted)
	}
	if update.View != nil || len(update.Events) > 0 {
		p.client.Deliver(update)
	}
}

func (p *Presence) send(event wire.Event) { p.pass(wire.Update{Events: []wire.Event{event}}) }

func (p *Presence) receive(n note) {
	if n.Chat != nil && !p.ignores(n.By) {
		p.send(*n.Chat)
	}
	if n.Invitation != nil {
		p.send(*n.Invitation)
	}
	if n.Muster {
		p.roster.stir()
	}
}

// Intrusive reports whether a request puts the player before someone who has not
// asked for it, which is what a mute forbids.
func Intrusive(request wire.Request) bool {
	switch r := request.(type) {
	case wire.Say:
		return true
	case wire.PartyOrder:
		return r.Verb == wire.Invite
	case wire.Watch: // the player is told of each watcher
		return r.Name != ""
	}
	return false
}

func news(format string, args ...any) *wire.Chat {
	return &wire.Chat{Channel: wire.News, Text: fmt.Sprintf(format, args...)}
}

func (p *Presence) spend(on limit) error { return p.commons.allowances.spend(p.self.Account, on) }

// other looks up a name that the player typed, which must not be their own.
func (p *Presence) other(ctx context.Context, name string) (store.Person, error) {
	if name = inert(name, maxNameShown); name == "" {
		return store.Person{}, refuse("Give the name of a player.")
	}
	person, err := p.store.FindCharacter(ctx, name)
	switch {
	case errors.Is(err, store.ErrNotFound):
		return person, refuse("Nobody is called \"%s\". /who lists the players.", name)
	case err == nil && person.ID == p.self.ID:
		return person, refuse("That is you. Give the name of another player.")
	}
	return person, err
}

// present is like other, for someone who must be playing.
func (p *Presence) present(ctx context.Context, name string) (store.Person, error) {
	person, err := p.other(ctx, name)
	if err == nil {
		_, err = knocks(p.bus, person.ID).Call(ctx, wire.Done{})
	}
	return person, absent(person, err)
}

// absent words the error of a call that nobody answered.
func absent(person store.Person, err error) error {
	if errors.Is(err, bus.ErrNobody) {
		return refuse("%s is not online.", person.Name)
	}
	return err
}
