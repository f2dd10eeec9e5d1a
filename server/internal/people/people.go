// Package people renames and deletes characters, and exports and erases accounts, while
// they may be playing on any node. Players' requests and admins' commands both end here,
// once they have been allowed and confirmed.
//
// The store makes each change in one commit. This package does what must come before and
// after that: in zones, sessions, parties and recordings. An error that a person should
// read is a *wire.Refusal.
package people

import (
	"context"
	"fmt"
	"log/slog"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/account"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/recording"
	"example.com/undercroft/server/internal/runclock"
	"example.com/undercroft/server/internal/social"
	"example.com/undercroft/server/internal/store"
	"example.com/undercroft/server/internal/world"
)

const (
	// changeWithin is how long a change may take. It is less than a client waits for a reply.
	changeWithin = 8 * time.Second
	// editEvery is how often a server looks for names that wait to be replaced in recordings.
	editEvery = time.Minute
)

// Config is what a Service is made of.
type Config struct {
	Store      *store.Store
	Accounts   *account.Registry
	World      *world.World
	Social     *social.Service
	Recordings *recording.Service
	Bus        bus.Bus
	Log        *slog.Logger
}

// Service is safe for concurrent use.
type Service struct {
	cfg      Config
	edits    chan struct{} // rings when recordings have a name to replace
	unfollow func()
}

// New returns a Service, which the caller must Close.
func New(cfg Config) *Service {
	return &Service{cfg: cfg, edits: make(chan struct{}, 1), unfollow: func() {}}
}

// Change is news for the sessions of an account, on every node. One field follows Account.
type Change struct {
	Account store.AccountID
	Renamed wire.CharacterID
	Erased  *wire.Farewell
}

func changes(b bus.Bus) bus.Topic[Change] { return bus.NewTopic[Change](b, "people.changes") }

// Follow has handle, which must not block, hear of each change until Close. It is called once.
func (s *Service) Follow(handle func(Change)) { s.unfollow = changes(s.cfg.Bus).Subscribe(handle) }

// Close stops listening to the bus.
func (s *Service) Close() { s.unfollow() }

// Run replaces names in recordings until ctx ends.
func (s *Service) Run(ctx context.Context) error {
	clock := time.NewTicker(editEvery)
	defer clock.Stop()
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-clock.C:
		case <-s.edits:
		}
		if err := s.cfg.Recordings.MakeEdits(ctx); ctx.Err() == nil {
			s.warn("replace a name in recordings", err)
		}
	}
}

func (s *Service) editSoon() {
	select {
	case s.edits <- struct{}{}:
	default:
	}
}

// detach lets a change be finished even if whoever asked for it has gone.
func detach(ctx context.Context) (context.Context, context.CancelFunc) {
	return runclock.WithTimeout(context.WithoutCancel(ctx), changeWithin)
}

// warn logs the failure of a step that the change stands without.
func (s *Service) warn(doing string, err error) {
	if err != nil {
		s.cfg.Log.Warn("could not "+doing, "error", err)
	}
}

func refuse(code wire.RefusalCode, format string, args ...any) error {
	return &wire.Refusal{Code: code, Reason: fmt.Sprintf(format, args...)}
}
