// Package realm is the server's side of runs: who may start which, the daily run and its
// secret, and what anyone may read of them afterwards. Each run is a realm beside the
// campaign. Playing one is the world's work, and its result is written with its zone's
// last save, so this package keeps no state and is the same on every node.
//
// An error that a player should read is a *wire.Refusal.
package realm

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

// KeptFor is how long a run waits for its members to come back.
const KeptFor = 7 * 24 * time.Hour

// Config is what a Service is made of.
type Config struct {
	Store *store.Store
	Pack  func() *game.Pack
	// PublicURL is where browsers reach the server, with no slash at its end. It may be empty.
	PublicURL string
	Now       func() time.Time // nil for the real time
}

// Service answers for runs. It is safe for concurrent use.
type Service struct {
	cfg    Config
	secret atomic.Pointer[string] // from which the days' seeds come; nil until it has been read
}

// New returns a service.
func New(cfg Config) *Service {
	if cfg.Now == nil {
		cfg.Now = time.Now
	}
	return &Service{cfg: cfg}
}

func (s *Service) words() *wire.Vocabulary { return s.cfg.Pack().Words() }

func (s *Service) noDelves() *wire.Refusal {
	return missing(wire.RefusedNotOffered, "%s", s.words().Text("This game has no {delves}."))
}

// Sweep closes the runs that have been left for KeptFor, and returns how many.
func (s *Service) Sweep(ctx context.Context) (closed int, err error) {
	for {
		stale, err := s.cfg.Store.StaleRuns(ctx, s.cfg.Now().Add(-KeptFor))
		if err != nil || len(stale) == 0 {
			return closed, err
		}
		for _, id := range stale {
			if err := s.cfg.Store.CloseRun(ctx, s.cfg.Pack(), id); err != nil {
				return closed, err
			}
			closed++
		}
	}
}

func refuse(code wire.RefusalCode, format string, args ...any) *wire.Refusal {
	return &wire.Refusal{Code: code, Reason: fmt.Sprintf(format, args...)}
}

func missing(code wire.RefusalCode, format string, args ...any) *wire.Refusal {
	return &wire.Refusal{Code: code, Reason: fmt.Sprintf(format, args...), Missing: true}
}
