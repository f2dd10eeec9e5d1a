package faults

import (
	"context"
	"errors"
	"fmt"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

var (
	errCutOff   = errors.New("the database cannot be reached")
	errInjected = errors.New("an injected failure")
)

// query takes some work to the database and its outcome back, unless the node is cut off on either way.
func (n *node) query(ctx context.Context, what string, work func() error) error {
	s := n.sim
	s.pause(n.id + " asks " + what)
	if err := ctx.Err(); err != nil {
		return err
	}
	if !s.holds(n.onStore) {
		return errCutOff
	}
	err := work()
	s.pause(n.id + " hears " + what)
	if !s.holds(n.onStore) {
		return errCutOff
	}
	return err
}

// fallibleQuery is a query that may be made to fail, before it has taken effect or after. The
// work is given no deadline, since the real store finishes whatever it has begun.
func (n *node) fallibleQuery(ctx context.Context, what string, work func(context.Context) error) error {
	s := n.sim
	err := n.query(ctx, what, func() error {
		var before, after bool
		s.locked(func() { before, after = s.queryFault(what) })
		if before {
			return errInjected
		}
		err := work(context.Background())
		if after {
			return errInjected
		}
		return err
	})
	s.trace.note("%s %s: %v", n.id, what, err)
	return err
}

// nodeStore is one node's way to the real store. It implements world.Store.
type nodeStore struct {
	*store.Store
	node *node
}

func (d nodeStore) ClaimZone(ctx context.Context, zone wire.ZoneID) (lease store.Lease, err error) {
	s := d.node.sim
	err = d.node.fallibleQuery(ctx, "claims "+zone.String(), func(ctx context.Context) (err error) {
		s.mu.Lock()
		defer s.mu.Unlock()
		if owner := s.leases.owner(zone); owner != "" && owner != d.node.id {
			return store.ErrOwned
		}
		lease, err = d.Store.ClaimZone(ctx, zone)
		if err == nil {
			s.leases.claimed(d.node, lease)
		}
		return err
	})
	return lease, err
}

func (d nodeStore) ReleaseZone(ctx context.Context, lease store.Lease) error {
	s := d.node.sim
	return d.node.fallibleQuery(ctx, "releases "+lease.Zone.String(), func(ctx context.Context) error {
		s.locked(func() { s.leases.of(lease).released = true })
		return d.Store.ReleaseZone(ctx, lease)
	})
}

func (d nodeStore) Place(ctx context.Context, id wire.CharacterID, choose func(store.Occupancy) wire.ZoneID) (zone wire.ZoneID, err error) {
	err = d.node.fallibleQuery(ctx, fmt.Sprint("places bot", id), func(ctx context.Context) (err error) {
		zone, err = d.Store.Place(ctx, id, choose)
		return err
	})
	return zone, err
}

func (d nodeStore) Held(ctx context.Context, id wire.CharacterID, zone wire.ZoneID) (c game.Character, epoch int64, err error) {
	err = d.node.fallibleQuery(ctx, fmt.Sprintf("loads bot%d in %v", id, zone), func(ctx context.Context) (err error) {
		c, epoch, err = d.Store.Held(ctx, id, zone)
		return err
	})
	return c, epoch, err
}

func (d nodeStore) Letters(ctx context.Context, id wire.CharacterID) (letters []game.Letter, err error) {
	err = d.node.fallibleQuery(ctx, fmt.Sprint("reads the mail of bot", id), func(ctx context.Context) (err error) {
		letters, err = d.Store.Letters(ctx, id)
		return err
	})
	return letters, err
}

func (d nodeStore) RunState(ctx context.Context, id wire.RunID) (run *game.Run, err error) {
	err = d.node.fallibleQuery(ctx, "reads run "+string(id), func(ctx context.Context) (err error) {
		run, err = d.Store.RunState(ctx, id)
		return err
	})
	return run, err
}

func (d nodeStore) CloseRun(ctx context.Context, pack *game.Pack, id wire.RunID) error {
	return d.node.fallibleQuery(ctx, "closes run "+string(id), func(ctx context.Context) error {
		defer d.node.sim.auditRun(id)
		return d.Store.CloseRun(ctx, pack, id)
	})
}

func (d nodeStore) Vacate(ctx context.Context, lease store.Lease) error {
	return d.node.fallibleQuery(ctx, "vacates "+lease.Zone.String(), func(ctx context.Context) error { return d.Store.Vacate(ctx, lease) })
}

func (d nodeStore) Commit(ctx context.Context, batch store.Batch) error {
	s := d.node.sim
	c := &commit{node: d.node, batch: batch, amid: activitiesOf(batch)}
	var held *tenure
	var sent time.Time
	s.locked(func() {
		held = s.leases.of(batch.Lease)
		sent = held.sending()
	})
	what := "commits " + describe(batch)
	err := d.node.query(ctx, what, c.attempt)
	s.locked(func() { held.answered(sent, err) })
	s.trace.note("%s %s %v: %v", d.node.id, what, c.amid, err)
	return err
}

func describe(batch store.Batch) string {
	text := fmt.Sprint(batch.Lease.Zone)
	for _, save := range batch.Saves {
		text += fmt.Sprintf(" %s@%d", save.Character.Name, save.Epoch)
		if save.Release {
			text += "(leaves)"
		}
	}
	return text
}

// commit is a batch that has reached the database.
type commit struct {
	node  *node
	batch store.Batch
	amid  []activity
}

// land writes the batch.
func (c *commit) land() error {
	s := c.node.sim
	if s.sole() && s.holds(func() bool { return c.node.stopped }) { // its writer has died with it
		return errCutOff
	}
	err := c.node.db.Commit(context.Background(), c.batch)
	if err == nil {
		s.locked(func() { s.tally.saved(c.batch) })
	}
	if errors.Is(err, store.ErrFenced) {
		s.locked(func() { s.tally.fenced++ })
	}
	if run := c.batch.Run; run != nil {
		s.auditRun(run.ID)
	}
	return err
}
