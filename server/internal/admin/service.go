// Package admin is how a server is run from inside it: who has a role, and the
// one registry of commands that serves the console and scripts alike.
//
// Each server has a Service, and each of its links is a Session there. Bans,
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
	"example.com/undercroft/server/hook"
	"example.com/undercroft/server/internal/account"
	"example.com/undercroft/server/internal/announcer"
	"example.com/undercroft/server/internal/beat"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/callout"
	"example.com/undercroft/server/internal/meter"
	"example.com/undercroft/server/internal/people"
	"example.com/undercroft/server/internal/store"
	"example.com/undercroft/server/internal/world"
)

// Config is what a Service is made of.
type Config struct {
	Staff *Staff
	Store *store.Store
	World *world.World
	Bus   bus.Bus
	Meter *meter.Meter
	Log   *slog.Logger

	Accounts *account.Registry
	People   *people.Service

	Node  string                         // this server's name, fit for a subject on the bus
	Nodes func(context.Context) []string // every server's, this one's included

	Commands []hook.AdminCommand // that the program has added

	// LoadPack reads the pack afresh. It is nil if the pack is the built-in one.
	LoadPack func() (*game.Pack, error)
	// Stop shuts this server down, and must not block. The cause is the
	// *wire.Farewell for its players.
	Stop func(cause error)
}

// Service carries out admins' commands on one server.
type Service struct {
	cfg        Config
	commands   []command
	callouts   *callout.Runner[*Session]
	cancels    []func()
	refusalLog rate.Sometimes // keeps refusals from flooding the log
	reloading  sync.Mutex
	problems   packProblems

	mu        sync.Mutex
	sessions  map[*Session]struct{}
	countdown *countdown // nil unless the server is to stop
}

// New returns a Service, which the caller must Close.
func New(cfg Config) *Service {
	svc := &Service{cfg: cfg, sessions: map[*Session]struct{}{}, refusalLog: rate.Sometimes{First: 20, Interval: 2 * time.Second}}
	svc.commands, svc.callouts = withAdded(cfg.Commands), callout.NewRunner[*Session](addedWithin, cfg.Log)
	svc.cancels = []func(){
		directives(cfg.Bus).Subscribe(svc.applyDirective),
		statusRequests(cfg.Bus, cfg.Node).Serve(svc.describe),
		reloads(cfg.Bus, cfg.Node).Serve(svc.usePack),
		revocations(cfg.Bus, cfg.Node).Serve(svc.evict),
	}
	return svc
}

// Close stops listening to the bus, and ends any countdown.
func (svc *Service) Close() {
	for _, cancel := range svc.cancels {
		cancel()
	}
	svc.schedule(shutdownOrder{Cancel: true})
}

// Run keeps the meter's history, follows the admins file as it changes, says timed
// announcements and makes up for lost decrees, until ctx is cancelled.
func (svc *Service) Run(ctx context.Context) error {
	var chores sync.WaitGroup
	defer chores.Wait()
	chores.Go(func() { svc.cfg.Meter.Run(ctx, svc.population) })
	chores.Go(func() {
		announcer.Announcer{Store: svc.cfg.Store.Bulletins(), Say: svc.cfg.sayToEveryone, Log: svc.cfg.Log}.Run(ctx)
	})
	if svc.cfg.Store.Shared() {
		chores.Go(func() { svc.pollSanctions(ctx) })
	}
	for range beat.Every(ctx, time.Second) {
		svc.readmit(ctx)
	}
	return nil
}

func (svc *Service) population() (players, zones int) {
	loaded := svc.cfg.World.Zones()
	for _, z := range loaded {
		players += z.Players
	}
	return players, len(loaded)
}

// listSessions lists the sessions, so that they can be dealt with under no lock.
func (svc *Service) listSessions() []*Session {
	svc.mu.Lock()
	defer svc.mu.Unlock()
	return slices.Collect(maps.Keys(svc.sessions))
}

func refuse(code wire.RefusalCode, format string, args ...any) error {
	return &wire.Refusal{Code: code, Reason: sanitizeLines(fmt.Sprintf(format, args...))}
}
