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

// crowd is all the players of one server.
type crowd struct {
	address  string
	newPilot func(name string) pilot
	usher    *usher      // nil if players stay where they arrive
	fail     func(error) // ends the run, and with it the context given to join and play
	players  []*player
	running  sync.WaitGroup
}

// join logs n players in, and reports progress at each quarter.
func (c *crowd) join(ctx context.Context, n int, progress func(in int)) error {
	var (
		logins errgroup.Group
		mu     sync.Mutex
	)
	logins.SetLimit(loginsAtOnce)
	for i := 0; i < n && ctx.Err() == nil; i++ {
		logins.Go(func() error {
			name := fmt.Sprintf("walker%d", i+1)
			p, err := connect(ctx, c.address, name, c.newPilot(name))
			if err == nil && c.usher != nil {
				err = c.usher.seat(ctx, i, name)
			}
			if err != nil {
				c.fail(fmt.Errorf("%s could not log in: %w", name, err))
				return nil
			}
			c.running.Go(func() {
				<-p.gone
				c.fail(fmt.Errorf("%s was disconnected", name))
			})
			mu.Lock()
			defer mu.Unlock()
			c.players = append(c.players, p)
			if in := len(c.players); in*4/n > (in-1)*4/n {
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
func (c *crowd) play(ctx context.Context) {
	start := time.Now()
	for i, p := range c.players {
		c.running.Go(func() {
			due := start.Add(keyInterval * time.Duration(i) / time.Duration(len(c.players)))
			for ; sleepUntil(ctx, due) == nil; due = due.Add(keyInterval) {
				p.press(due)
			}
		})
	}
}

// leave disconnects everyone.
func (c *crowd) leave() {
	c.fail(nil)
	c.running.Wait()
}

// received counts the bytes that have reached all players.
func (c *crowd) received() (bytes int64) {
	for _, p := range c.players {
		bytes += p.conn.received.Load()
	}
	return bytes
}

// depths counts the players at each depth.
func (c *crowd) depths() map[int]int {
	count := map[int]int{}
	for _, p := range c.players {
		p.mu.Lock()
		count[p.pilot.floor()]++
		p.mu.Unlock()
	}
	return count
}

// awaits reports whether any key due before t has yet to meet its fate.
func (c *crowd) awaits(t time.Time) bool {
	return slices.ContainsFunc(c.players, func(p *player) bool {
		p.mu.Lock()
		defer p.mu.Unlock()
		settled := p.ledger.settled
		return len(settled) == 0 || settled[len(settled)-1].due.Before(t)
	})
}

// presses lists every key that has met its fate.
func (c *crowd) presses() (all []press) {
	for _, p := range c.players {
		p.mu.Lock()
		all = append(all, p.ledger.settled...)
		p.mu.Unlock()
	}
	return all
}
