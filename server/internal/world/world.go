// Package world runs the zones. Each has one goroutine, its host, which alone
// touches the zone; everything else reaches it over the bus. The World decides
// which copy of a floor a character goes to, and loads and unloads the copies.
package world

import (
	"context"
	"log/slog"
	"sync"

	"github.com/thejerf/suture/v4"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bus"
)

// Config is what a World is made of.
type Config struct {
	Pack *game.Pack
	Seed uint64
	Bus  bus.Bus
	Log  *slog.Logger
}

// World is all the zones that are loaded.
type World struct {
	cfg        Config
	supervisor *suture.Supervisor

	mu        sync.Mutex
	heads     map[wire.ZoneID]int // of each loaded zone, with those on their way in
	residents map[wire.CharacterID]resident
}

type resident struct {
	zone wire.ZoneID
	name string
}

// New returns a world with no zone loaded.
func New(cfg Config) *World {
	return &World{
		cfg: cfg,
		supervisor: suture.New("world", suture.Spec{
			EventHook: func(e suture.Event) { cfg.Log.Error("a zone has failed", "event", e.String()) },
		}),
		heads:     map[wire.ZoneID]int{},
		residents: map[wire.CharacterID]resident{},
	}
}

// Run runs the zones until ctx is cancelled.
func (w *World) Run(ctx context.Context) error {
	if err := w.supervisor.Serve(ctx); ctx.Err() == nil {
		return err
	}
	return nil
}

// Enter puts a character into the world. Its views go to the link's Deliveries.
func (w *World) Enter(ctx context.Context, link LinkID, character game.Character) error {
	zone, err := w.place(character)
	if err != nil {
		return err
	}
	if _, err = arrivals(w.cfg.Bus, zone).Call(ctx, arrival{link, character}); err != nil {
		w.vacate(character.ID)
	}
	return err
}

// Part tells a character's zone that its link has ended, by quitting or not.
func (w *World) Part(ctx context.Context, link LinkID, character wire.CharacterID, quit bool) error {
	w.mu.Lock()
	r, ok := w.residents[character]
	w.mu.Unlock()
	if !ok {
		return nil
	}
	_, err := partings(w.cfg.Bus, r.zone).Call(ctx, parting{link, quit})
	return err
}

// Roll lists the characters in the world, in no order.
func (w *World) Roll() []wire.Listing {
	w.mu.Lock()
	defer w.mu.Unlock()
	roll := make([]wire.Listing, 0, len(w.residents))
	for _, r := range w.residents {
		roll = append(roll, wire.Listing{Name: r.name, Depth: r.zone.Depth, Level: 1})
	}
	return roll
}

// Online is the number of characters in the world.
func (w *World) Online() int {
	w.mu.Lock()
	defer w.mu.Unlock()
	return len(w.residents)
}
