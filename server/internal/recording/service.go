// Package recording keeps what players saw of their runs, and plays it back.
//
// A [Recorder] turns one connection's updates into chunks, each of which starts from
// a whole view. The [Service] compresses and stores them on a goroutine of its own,
// keeps the store within a budget, and reads them back for those who may see them.
// It touches only the store's recordings.
package recording

import (
	"context"
	"errors"
	"log/slog"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

const (
	// Limits on the chunks that wait for the store. One more is lost. They leave room
	// for every player of a full server to go at once.
	maxWaiting, maxWaitingBytes = 4096, 64 << 20
	// maxBatch is how many go in one write.
	maxBatch = 32

	writeWithin = 10 * time.Second
	// drainWithin is how long a server that stops goes on storing them.
	drainWithin = 5 * time.Second
)

// Config is what a Service is made of.
type Config struct {
	Store *store.Store
	// Budget is the most bytes that all recordings may take. With zero none is made, and none deleted.
	Budget int64
	// MaySee returns the id of a run as it is stored, or an error if an account, which
	// may be zero, may not be shown it.
	MaySee func(context.Context, store.AccountID, wire.RunID) (wire.RunID, error)
	Log    *slog.Logger
}

// Service is what the recorders and the viewers on one server share.
type Service struct {
	cfg    Config
	codec  codec
	reads  *rate.Limiter
	faults rate.Sometimes // keeps a broken store from flooding the log

	waiting      chan waitingChunk
	waitingBytes atomic.Int64
	lost         atomic.Int64 // chunks, since that was last logged
}

type waitingChunk struct {
	store.Chunk
	stored chan struct{}
}

// New returns a Service that stores nothing until it is Run.
func New(cfg Config) *Service {
	return &Service{
		cfg: cfg, codec: newCodec(), reads: rate.NewLimiter(readsPerSecond, readBurst), waiting: make(chan waitingChunk, maxWaiting),
		faults: rate.Sometimes{First: 20, Interval: time.Second},
	}
}

func (s *Service) records() bool { return s.cfg.Budget > 0 }

// queue takes over a chunk that is not yet packed, and returns a channel that is closed
// once it has been dealt with. It never blocks: with no room it returns nil.
func (s *Service) queue(c store.Chunk) <-chan struct{} {
	w, size := waitingChunk{c, make(chan struct{})}, int64(cap(c.Data))
	if s.waitingBytes.Add(size) <= maxWaitingBytes {
		select {
		case s.waiting <- w:
			return w.stored
		default:
		}
	}
	s.waitingBytes.Add(-size)
	s.lost.Add(1)
	return nil
}

// Run stores chunks until ctx ends, and then those that still wait. It prunes between writes.
func (s *Service) Run(ctx context.Context) error {
	writing, cancel := context.WithCancel(context.WithoutCancel(ctx))
	defer cancel()
	defer context.AfterFunc(ctx, func() { time.AfterFunc(drainWithin, cancel) })()
	for ctx.Err() == nil || len(s.waiting) > 0 {
		if overBudget := s.prune(ctx); overBudget && len(s.waiting) == 0 {
			continue
		}
		select {
		case first := <-s.waiting:
			s.write(writing, s.gather(first))
		case <-ctx.Done():
		}
	}
	return nil
}

// prune takes some steps towards the budget, and reports whether to take more.
func (s *Service) prune(ctx context.Context) (more bool) {
	if !s.records() {
		return false
	}
	met, err := s.cfg.Store.Recordings().Prune(ctx, s.cfg.Budget)
	if err != nil && ctx.Err() == nil {
		s.faults.Do(func() { s.cfg.Log.Error("could not prune the recordings", "error", err) })
	}
	return !met && err == nil
}

// gather adds the chunks that are already waiting.
func (s *Service) gather(first waitingChunk) []waitingChunk {
	batch := []waitingChunk{first}
	for len(batch) < maxBatch && len(s.waiting) > 0 {
		batch = append(batch, <-s.waiting)
	}
	return batch
}

// write makes one try, since a chunk that was stored twice would be shown twice.
func (s *Service) write(ctx context.Context, batch []waitingChunk) {
	var (
		chunks  []store.Chunk
		failure error
	)
	for _, w := range batch {
		defer close(w.stored)
		data, err := s.codec.pack(w.Data)
		s.waitingBytes.Add(-int64(cap(w.Data)))
		if err != nil {
			failure = err
			continue
		}
		w.Data = data
		chunks = append(chunks, w.Chunk)
	}
	ctx, cancel := context.WithTimeout(ctx, writeWithin)
	defer cancel()
	if err := s.cfg.Store.Recordings().Append(ctx, chunks); err != nil {
		chunks, failure = nil, err
	}
	if s.lost.Add(int64(len(batch)-len(chunks))) > 0 {
		if failure == nil {
			failure = errors.New("the store is too slow")
		}
		s.faults.Do(func() { s.cfg.Log.Error("parts of recordings were lost", "count", s.lost.Swap(0), "error", failure) })
	}
}
