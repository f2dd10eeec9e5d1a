package bench

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	keyInterval  = time.Second / 5
	loginsAtOnce = 16
)

// clientPool is all the players of one server.
type clientPool struct {
	client     Client
	address    string
	newDriver  func(name string) driver
	teleporter *teleporter // nil if players stay where they arrive
	fail       func(error) // ends the run, and with it the context given to join and play
	players    []*player
	running    sync.WaitGroup
}

// join logs n players in, and reports progress at each quarter.
func (pool *clientPool) join(ctx context.Context, n int, progress func(in int)) error {
	var (
		logins errgroup.Group
		mu     sync.Mutex
	)
	logins.SetLimit(loginsAtOnce)
	for i := 0; i < n && ctx.Err() == nil; i++ {
		logins.Go(func() error {
			name := fmt.Sprintf("walker%d", i+1)
			p, err := connect(ctx, pool.client, pool.address, name, pool.newDriver(name))
			if err == nil && pool.teleporter != nil {
				err = pool.teleporter.place(ctx, i, name)
			}
			if err != nil {
				pool.fail(fmt.Errorf("%s could not log in: %w", name, err))
				return nil
			}
			pool.running.Go(func() {
				<-p.gone
				pool.fail(fmt.Errorf("%s was disconnected", name))
			})
			mu.Lock()
			defer mu.Unlock()
			pool.players = append(pool.players, p)
			if in := len(pool.players); in*4/n > (in-1)*4/n {
				progress(in)
			}
			return nil
		})
	}
	_ = logins.Wait() // failures are the context's cause
	return context.Cause(ctx)
}

// play starts every player's schedule, spread evenly over one interval. A key
// that is late does not move the ones after it.
func (pool *clientPool) play(ctx context.Context) {
	start := time.Now()
	for i, p := range pool.players {
		pool.running.Go(func() {
			due := start.Add(keyInterval * time.Duration(i) / time.Duration(len(pool.players)))
			for ; sleepUntil(ctx, due) == nil; due = due.Add(keyInterval) {
				p.press(due)
			}
		})
	}
}

// awaitRuns returns when every player has started a run.
func (pool *clientPool) awaitRuns(ctx context.Context) error {
	for deadline := time.Now().Add(loginTimeout); pool.depths()[0] > 0; {
		if time.Now().After(deadline) {
			return fmt.Errorf("%d players had not started a run after a minute", pool.depths()[0])
		}
		if err := sleepUntil(ctx, time.Now().Add(keyInterval)); err != nil {
			return err
		}
	}
	return nil
}

// leave disconnects everyone.
func (pool *clientPool) leave() {
	pool.fail(nil)
	pool.running.Wait()
}

// received counts the bytes that have reached all players.
func (pool *clientPool) received() (bytes int64) {
	for _, p := range pool.players {
		bytes += p.conn.received.Load()
	}
	return bytes
}

// pongs counts the answers to all players' pings.
func (pool *clientPool) pongs() (n int64) {
	for _, p := range pool.players {
		n += p.shell.Pongs()
	}
	return n
}

// depths counts the players at each depth.
func (pool *clientPool) depths() map[int]int {
	count := map[int]int{}
	for _, p := range pool.players {
		p.mu.Lock()
		count[p.driver.currentDepth()]++
		p.mu.Unlock()
	}
	return count
}

// awaits reports whether any key due before t has no result yet.
func (pool *clientPool) awaits(t time.Time) bool {
	return slices.ContainsFunc(pool.players, func(p *player) bool {
		p.mu.Lock()
		defer p.mu.Unlock()
		resolved := p.keyLog.resolved
		return len(resolved) == 0 || resolved[len(resolved)-1].due.Before(t)
	})
}

// presses lists every key that has its result.
func (pool *clientPool) presses() (all []press) {
	for _, p := range pool.players {
		p.mu.Lock()
		all = append(all, p.keyLog.resolved...)
		p.mu.Unlock()
	}
	return all
}
