package store

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"example.com/undercroft/server/internal/beat"
)

const (
	checkEvery = 2 * time.Second
	// restFactor is how many times longer than a reading of the whole file the
	// pause after it is, which bounds its share of one core.
	restFactor = 200
)

var errOtherWorld = errors.New("the database no longer holds the world that this server started on")

// Health finds out whether an open database is still fit to keep its world. It is
// safe for concurrent use.
type Health struct {
	store   *Store
	worldID string

	mu     sync.Mutex
	damage error // what the last reading of the whole file found
}

// Health returns a checker for the world that the store holds now.
func (s *Store) Health(ctx context.Context) (*Health, error) {
	world, err := s.World(ctx)
	if err == nil && s.file != nil {
		err = s.file.checkpoint(ctx)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read the database: %w", err)
	}
	return &Health{store: s, worldID: world.ID}, nil
}

// Check says what is wrong. It is quick, so it knows of damage deep in a file
// only once Watch has found it.
func (h *Health) Check(ctx context.Context) error {
	if err := h.probe(ctx); err != nil {
		return err
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.damage
}

// probe takes its turn as a write, and changes nothing.
func (h *Health) probe(ctx context.Context) error {
	if file := h.store.file; file != nil {
		if err := file.check(); err != nil {
			return err
		}
	}
	return h.store.writer.do(ctx, func(tx *tx) error {
		if _, err := tx.exec(`UPDATE characters SET epoch = epoch WHERE id = 0`); err != nil {
			return err
		}
		var same bool
		err := tx.row(`SELECT EXISTS (SELECT 1 FROM settings WHERE name = $1 AND value = $2)`, WorldIDSetting, h.worldID).Scan(&same)
		if err == nil && !same {
			return errOtherWorld
		}
		return err
	})
}

// Watch checks the database until ctx ends, and logs when it fails or recovers.
func (h *Health) Watch(ctx context.Context, log *slog.Logger) {
	var readAt time.Time
	failing := false
	for now := range beat.Every(ctx, checkEvery) {
		if h.store.file != nil && now.After(readAt) {
			h.checkIntegrity(ctx)
			readAt = time.Now().Add(restFactor * time.Since(now))
		}
		err := h.Check(ctx)
		switch {
		case ctx.Err() != nil:
			return
		case err != nil && !failing:
			log.Error("the database has failed, and this server is not ready", "error", err)
		case err == nil && failing:
			log.Info("the database works again")
		}
		failing = err != nil
	}
}

func (h *Health) checkIntegrity(ctx context.Context) {
	damage := h.store.file.checkIntegrity(ctx, h.worldID)
	h.mu.Lock()
	defer h.mu.Unlock()
	h.damage = damage
}
