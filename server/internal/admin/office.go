// Package admin is how a server is run from inside it: who has a role, and the
// one registry of commands that serves the console and scripts alike.
//
// Each server has an Office, and each of its links is a Visitor there. Bans,
// mutes and maintenance are in the store, and offices reach one another only by
// plain messages on the bus, so it does not matter which server an admin is
// connected to. An error that a person should read is a *wire.Refusal.
//
// A new command is an entry in registry.go, and a method on call.
package admin

import (
	"context"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/beat"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/meter"
	"example.com/undercroft/server/internal/store"
	"example.com/undercroft/server/internal/world"
)

// Config is what an Office is made of.
type Config struct {
	Staff *Staff
	Store *store.Store
	World *world.World
	Bus   bus.Bus
	Meter *meter.Meter
	Log   *slog.Logger

	Node  string                         // this server's name, fit for a subject on the bus
	Nodes func(context.Context) []string // every server's, this one's included

	// LoadPack reads the pack afresh. It is nil if the pack is the built-in one.
	LoadPack func() (*game.Pack, error)
	// Stop shuts this server down, and must not block. The cause is the
	// *wire.Farewell for its players.
	Stop func(cause error)
}

// Office carries out admins' commands on one server.
type Office struct {
	cfg       Config
	cancels   []func()
	strangers rate.Sometimes // keeps refusals from flooding the log
	reloading sync.Mutex

	mu        sync.Mutex
	visitors  map[*Visitor]struct{}
	countdown *countdown // nil unless the server is to stop
}

// New returns an office, which the caller must Close.
func New(cfg Config) *Office {
	o := &Office{cfg: cfg, visitors: map[*Visitor]struct{}{}, strangers: rate.Sometimes{First: 20, Interval: 2 * time.Second}}
	o.cancels = []func(){
		decrees(cfg.Bus).Subscribe(o.obey),
		surveys(cfg.Bus, cfg.Node).Serve(o.describe),
		reloads(cfg.Bus, cfg.Node).Serve(o.adopt),
		revocations(cfg.Bus, cfg.Node).Serve(o.evict),
	}
	return o
}

// Close stops listening to the bus, and ends any countdown.
func (o *Office) Close() {
	for _, cancel := range o.cancels {
		cancel()
	}
	o.schedule(closure{Cancel: true})
}

// Run keeps the meter's history, follows the admins file as it changes, and
// makes up for lost decrees, until ctx is cancelled.
func (o *Office) Run(ctx context.Context) error {
	var chores sync.WaitGroup
	defer chores.Wait()
	chores.Go(func() { o.cfg.Meter.Run(ctx, o.population) })
	if o.cfg.Store.Shared() {
		chores.Go(func() { o.patrol(ctx) })
	}
	for range beat.Every(ctx, time.Second) {
		o.readmit(ctx)
	}
	return nil
}

func (o *Office) population() (players, zones int) {
	loaded := o.cfg.World.Zones()
	for _, z := range loaded {
		players += z.Players
	}
	return players, len(loaded)
}

// present lists the visitors, so that they can be dealt with under no lock.
func (o *Office) present() []*Visitor {
	o.mu.Lock()
	defer o.mu.Unlock()
	return slices.Collect(maps.Keys(o.visitors))
}

func refuse(format string, args ...any) error {
	return &wire.Refusal{Reason: inertLines(fmt.Sprintf(format, args...))}
}
