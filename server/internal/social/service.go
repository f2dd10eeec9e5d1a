// Package social is what players do with each other outside a zone: chat,
// parties, ignoring, watching, reading mail and the leaderboard.
//
// Each server has a Service, and each character that is being played has a
// Presence in it. What must be agreed on is in the store, and presences reach
// one another only by plain messages on the bus, so it does not matter which
// server a player is connected to. An error that a player should read is a
// *wire.Refusal.
package social

import (
	"context"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/hook"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/callout"
	"example.com/undercroft/server/internal/store"
	"example.com/undercroft/server/internal/stream"
)

const (
	// callTimeout bounds work that no client's context does.
	callTimeout = 5 * time.Second

	// The leaderboard is a search of every character, which anyone may ask for.
	boardsKeptFor = time.Second
	leadersShown  = 20
	deathsShown   = 10
)

// Config is what a Service is made of.
type Config struct {
	Pack  func() *game.Pack // the one that is running
	Store *store.Store
	Bus   bus.Bus
	News  bus.Topic[wire.Chat] // the zones' announcements
	// Spoilers returns a function that says why an account may not watch a run, if so.
	Spoilers func(context.Context, store.AccountID) (func(*wire.RunState) string, error)
	Log      *slog.Logger

	Commands []hook.ChatCommand
	Events   func(hook.Event) // never blocks; nil if nobody subscribes
}

// Service is what the presences on one server share.
type Service struct {
	cfg         Config
	broadcaster *broadcaster
	streams     *stream.Hub // carries frames to watchers
	rateLimits  rateLimits
	transcripts transcripts
	callouts    *callout.Runner[store.AccountID]
	faults      rate.Sometimes // keeps a broken store from flooding the log

	mu       sync.Mutex
	boards   wire.Boards
	boardsAt time.Time
}

// New returns a Service, which the caller must Close.
func New(cfg Config) *Service {
	svc := &Service{
		cfg: cfg, broadcaster: newBroadcaster(everyone(cfg.Bus), cfg.News), streams: stream.NewHub(cfg.Bus),
		faults: rate.Sometimes{First: 20, Interval: time.Second}, callouts: callout.NewRunner[store.AccountID](commandWithin, cfg.Log),
	}
	svc.rateLimits.share(cfg.Bus)
	return svc
}

// Close stops listening to the bus.
func (svc *Service) Close() {
	svc.broadcaster.close()
	svc.streams.Close()
	svc.rateLimits.others.Leave()
}

// Top returns the best characters and the latest deaths.
func (svc *Service) Top(ctx context.Context) (wire.Boards, error) {
	svc.mu.Lock()
	defer svc.mu.Unlock()
	if time.Since(svc.boardsAt) < boardsKeptFor {
		return svc.boards, nil
	}
	leaders, err := svc.cfg.Store.Leaders(ctx, leadersShown)
	if err != nil {
		return wire.Boards{}, err
	}
	deaths, err := svc.cfg.Store.Obituaries(ctx, deathsShown)
	if err != nil {
		return wire.Boards{}, err
	}
	svc.boards, svc.boardsAt = wire.Boards{Leaders: leaders, Deaths: deaths}, time.Now()
	return svc.boards, nil
}

// fault logs a failure that no player is waiting to hear of.
func (svc *Service) fault(ctx context.Context, doing string, err error) {
	if err != nil && ctx.Err() == nil {
		svc.faults.Do(func() { svc.cfg.Log.Error("could not "+doing, "error", err) })
	}
}

func refuse(code wire.RefusalCode, format string, args ...any) error {
	return &wire.Refusal{Code: code, Reason: fmt.Sprintf(format, args...)}
}
