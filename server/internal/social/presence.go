package social

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/store"
)

// maxNameShown bounds a name that a player typed, which is longer than any real one.
const maxNameShown = 32

// WorldConn is a character's way to its zone.
type WorldConn interface {
	Zone() (wire.ZoneID, bool)
	SetParty(wire.Party)
	Say(wire.Chat)
	Follow(wire.ZoneID)
	Exclude(who wire.CharacterID, in wire.ZoneID, from wire.Party)
	CollectMail(context.Context, wire.ItemID) error
	SendParcel(ctx context.Context, parcel game.Parcel, note string) error
	AskTrade(with wire.CharacterID, heard bool)
	AskDuel(with wire.CharacterID, heard bool)
	Shun(wire.CharacterID)
}

// Client is a player's end. Deliver must not block, and is only lent the views.
type Client interface {
	Deliver(wire.Update)
	// Newest is a copy of the latest of the player's own views, or nil.
	Newest() *wire.View
}

// Presence is one character among the other players, for as long as it is
// played. Deliver may be called at any time; the other methods must take turns.
type Presence struct {
	service *Service
	store   *store.Store
	bus     bus.Bus
	self    store.Profile
	conn    WorldConn
	client  Client

	privacy    atomic.Pointer[store.Privacy]
	broadcasts *listener
	roster     roster
	watchedBy  watcherList
	spectator  *Spectator

	cancels []func()
	running sync.WaitGroup
}

// Prepare returns a presence that is ready for the first updates from its zone.
// Others can reach it already, so that nobody who is seen in the world is taken
// for absent. The caller must Close it.
func (svc *Service) Prepare(ctx context.Context, self store.Profile, conn WorldConn, client Client) (*Presence, error) {
	p := &Presence{service: svc, store: svc.cfg.Store, bus: svc.cfg.Bus, self: self, conn: conn, client: client}
	p.spectator = svc.NewSpectator(self, client)
	p.watchedBy.outgoing = svc.streams.NewBatch()
	p.roster.stale = make(chan struct{}, 1)
	p.cancels = append(p.cancels, privacies(p.bus, self.Account).Subscribe(p.setPrivacy))
	privacy, err := p.store.Privacy(ctx, self.Account)
	if err == nil {
		err = p.publishAlias(ctx)
	}
	if err != nil {
		p.Close()
		return nil, err
	}
	p.privacy.CompareAndSwap(nil, &privacy) // one that came meanwhile is newer
	p.broadcasts = svc.broadcaster.listen(func(lines []wire.Event) { p.deliverFiltered(wire.Update{Events: lines}) })
	p.cancels = append(p.cancels, p.broadcasts.cancel,
		aliases(p.bus, self.Account).Subscribe(p.addAlias),
		notes(p.bus, p.self.ID).Subscribe(p.receive),
		pings(p.bus, p.self.ID).Serve(func(context.Context, wire.Done) (wire.Done, error) { return wire.Done{}, nil }),
		watchRequests(p.bus, p.self.ID).Serve(p.serveWatch),
	)
	return p, nil
}

// Arrive brings the party, the mail and invitations up to date, once the
// presence's connection has entered the world.
func (p *Presence) Arrive(ctx context.Context) {
	life, end := context.WithCancel(context.WithoutCancel(ctx))
	p.cancels = append(p.cancels, end)
	p.reloadParty(ctx)
	p.notifyPartyChanged()
	p.running.Go(func() { p.syncRoster(life) })
	p.followNotices(life)
	p.mentionMail(ctx)
	p.mentionParcels(ctx)
	p.repeatInvitations(ctx)
}

// Close ends the presence. The character stays in its party.
func (p *Presence) Close() {
	p.closeWatchers() // first, or a watcher who renews meanwhile would take the server for dead
	for _, cancel := range p.cancels {
		cancel()
	}
	p.spectator.Close()
	p.running.Wait()
	p.notifyPartyChanged()
}

// Watch is [Spectator.Watch].
func (p *Presence) Watch(ctx context.Context, name string) error { return p.spectator.Watch(ctx, name) }

// Deliver takes an update from the character's zone to the player, and to those
// who watch them. It never blocks.
func (p *Presence) Deliver(update wire.Update) {
	p.deliverFiltered(update)
	p.broadcasts.catchUp()
	if update.View != nil && p.watchedBy.relay(update.View) {
		p.roster.progressed.Store(true)
		p.roster.markStale()
	}
}

// deliverFiltered gives the player an update, less whatever comes from those they ignore.
func (p *Presence) deliverFiltered(update wire.Update) {
	if slices.ContainsFunc(update.Events, p.unwanted) {
		update.Events = slices.DeleteFunc(slices.Clone(update.Events), p.unwanted)
	}
	if update.View != nil || len(update.Events) > 0 {
		p.service.transcripts.record(p.self.ID, update.Events)
		p.client.Deliver(update)
	}
}

func (p *Presence) send(event wire.Event) {
	p.deliverFiltered(wire.Update{Events: []wire.Event{event}})
}

func (p *Presence) receive(n note) {
	if n.Chat != nil && !p.ignores(n.By) {
		p.send(*n.Chat)
	}
	if n.Invitation != nil {
		p.send(*n.Invitation)
	}
	if n.Muster {
		p.roster.markStale()
	}
}

// Intrusive reports whether a request puts the player before someone who has not
// asked for it, which is what a mute forbids.
func Intrusive(request wire.Request) bool {
	switch r := request.(type) {
	case wire.Say, wire.UseCommand, wire.AskTrade, wire.AskDuel, wire.SendParcel:
		return true
	case wire.PartyOrder:
		return r.Verb == wire.Invite
	case wire.Befriend:
		return r.Name != "" && !r.Stop
	case wire.Watch: // the player is told of each watcher
		return r.Name != ""
	}
	return false
}

func (p *Presence) words() *wire.Vocabulary { return p.service.cfg.Pack().Words() }

func news(format string, args ...any) *wire.Chat {
	return &wire.Chat{Channel: wire.News, Text: fmt.Sprintf(format, args...)}
}

func (p *Presence) spend(on limit) error { return p.service.rateLimits.spend(p.self.Account, on) }

// findOther looks up a name that the player typed, which must not be their own.
func (p *Presence) findOther(ctx context.Context, name string) (store.Person, error) {
	return p.service.findOther(ctx, p.self.ID, name)
}

func (svc *Service) findOther(ctx context.Context, self wire.CharacterID, name string) (store.Person, error) {
	name = sanitize(name, maxNameShown)
	if name == "" {
		return store.Person{}, refuse(wire.RefusedInvalid, "Give the name of a player.")
	}
	person, err := svc.cfg.Store.FindCharacter(ctx, name)
	switch {
	case errors.Is(err, store.ErrNotFound):
		return person, refuse(wire.RefusedNoSuchPlayer, "Nobody is called \"%s\". /who lists the players.", name)
	case err == nil && person.ID == self:
		return person, refuse(wire.RefusedYourself, "That is you. Give the name of another player.")
	}
	return person, err
}

// findOnline is like findOther, for someone who must be playing.
func (p *Presence) findOnline(ctx context.Context, name string) (store.Person, error) {
	person, err := p.findOther(ctx, name)
	if err == nil {
		_, err = pings(p.bus, person.ID).Call(ctx, wire.Done{})
	}
	return person, offlineError(person, err)
}

// offlineError words the error of a call that nobody answered.
func offlineError(person store.Person, err error) error {
	if errors.Is(err, bus.ErrNobody) {
		return refuse(wire.RefusedOffline, "%s is not online.", person.Name)
	}
	return err
}
