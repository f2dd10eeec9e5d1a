package faults

import (
	"context"
	"errors"
	"slices"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

// leases stands in for PostgreSQL's table of nodes, and knows which node had which zone when.
type leases struct {
	rows    []*nodeRow
	tenures []*tenure
}

type nodeRow struct {
	store.Node
	until time.Time
}

// tenure is the time for which one node has one zone.
type tenure struct {
	store.Lease
	node     *node
	began    time.Time
	released bool
	takenAt  time.Time // when another node claimed the zone, if it was not released

	behind   time.Time // since when it has had something that it does not know to be saved
	failing  bool      // its last commit returned an error
	lastSave struct{ sent, answered time.Time }
}

// unsavedSlack is how long a gain may wait for its commit to be sent.
const unsavedSlack = 100 * time.Millisecond

// forfeits reports whether what a zone showed at some time may have gone with its node: the
// node stopped or lost the zone while a commit that had it was still to be made.
func (l *leases) forfeits(shown time.Time, in func(wire.ZoneID) bool) bool {
	return slices.ContainsFunc(l.tenures, func(t *tenure) bool {
		lost := t.node.stopped || !t.takenAt.IsZero()
		return in(t.Zone) && lost && !t.behind.IsZero() && shown.After(t.behind.Add(-unsavedSlack)) && !l.succeededBefore(t, shown.Add(-longestDelay))
	})
}

func (l *leases) succeededBefore(t *tenure, when time.Time) bool {
	return slices.ContainsFunc(l.tenures, func(next *tenure) bool { return next.Zone == t.Zone && next.Epoch > t.Epoch && next.began.Before(when) })
}

// sending notes that a commit sets out. One that follows another at once has what came meanwhile.
func (t *tenure) sending() (sent time.Time) {
	switch {
	case !t.behind.IsZero():
	case time.Since(t.lastSave.answered) < unsavedSlack:
		t.behind = t.lastSave.sent
	default:
		t.behind = time.Now()
	}
	return time.Now()
}

func (t *tenure) answered(sent time.Time, err error) {
	t.failing = err != nil
	if err == nil {
		t.behind = time.Time{}
		t.lastSave.sent, t.lastSave.answered = sent, time.Now()
	}
}

func (l *leases) of(lease store.Lease) *tenure {
	return l.tenures[slices.IndexFunc(l.tenures, func(t *tenure) bool { return t.Lease == lease })]
}

// holder is the tenure that a zone's row names, or nil.
func (l *leases) holder(zone wire.ZoneID) *tenure {
	for _, t := range slices.Backward(l.tenures) {
		if t.Zone == zone && !t.released {
			return t
		}
		if t.Zone == zone {
			break
		}
	}
	return nil
}

func (l *leases) row(id string) *nodeRow {
	if i := slices.IndexFunc(l.rows, func(r *nodeRow) bool { return r.ID == id }); i >= 0 {
		return l.rows[i]
	}
	return nil
}

func (r *nodeRow) alive() bool { return r != nil && time.Now().Before(r.until) }

// owner is the live node that has a zone, if any.
func (l *leases) owner(zone wire.ZoneID) string {
	if t := l.holder(zone); t != nil && l.row(t.node.id).alive() {
		return t.node.id
	}
	return ""
}

func (l *leases) claimed(n *node, lease store.Lease) {
	if former := l.holder(lease.Zone); former != nil && former.node != n {
		former.takenAt = time.Now()
	}
	l.tenures = append(l.tenures, &tenure{Lease: lease, node: n, began: time.Now()})
}

// nodeTable is one node's way to the table of nodes. It implements cluster.Store.
type nodeTable struct{ *node }

// use works on the table, unless the node is cut off from it.
func (t nodeTable) use(ctx context.Context, what string, work func(*leases) error) error {
	return t.query(ctx, what, func() (err error) {
		t.sim.locked(func() { err = work(&t.sim.leases) })
		return err
	})
}

func (t nodeTable) RegisterNode(ctx context.Context, n store.Node, ttl time.Duration) error {
	return t.use(ctx, "register", func(l *leases) error {
		if slices.ContainsFunc(l.rows, func(r *nodeRow) bool { return r.alive() && r.Pack != n.Pack }) {
			return errors.New("a live node has another pack")
		}
		n.PackSince = time.Now()
		l.rows = append(l.rows, &nodeRow{n, time.Now().Add(ttl)})
		return nil
	})
}

func (t nodeTable) RenewNode(ctx context.Context, n store.Node, ttl time.Duration) error {
	return t.use(ctx, "renew", func(l *leases) error {
		row := l.row(n.ID)
		if row == nil {
			return store.ErrNotFound
		}
		n.PackSince = row.PackSince
		if n.Pack != row.Pack {
			n.PackSince = time.Now()
		}
		*row = nodeRow{n, time.Now().Add(ttl)}
		return nil
	})
}

func (t nodeTable) DeregisterNode(ctx context.Context) error {
	return t.use(ctx, "deregister", func(l *leases) error {
		l.rows = slices.DeleteFunc(l.rows, func(r *nodeRow) bool { return r.ID == t.id })
		return nil
	})
}

func (t nodeTable) Nodes(ctx context.Context) (live []store.Node, err error) {
	err = t.use(ctx, "nodes", func(l *leases) error {
		for _, row := range l.rows {
			if row.alive() {
				live = append(live, row.Node)
				live[len(live)-1].Load = l.zonesOf(row.ID)
			}
		}
		return nil
	})
	return live, err
}

func (l *leases) zonesOf(id string) (count int) {
	for _, t := range l.tenures {
		if t.node.id == id && !t.released && t.takenAt.IsZero() {
			count++
		}
	}
	return count
}

func (t nodeTable) Owner(ctx context.Context, zone wire.ZoneID) (id string, err error) {
	err = t.use(ctx, "owner "+zone.String(), func(l *leases) error {
		id = l.owner(zone)
		return nil
	})
	return id, err
}

// These two tidy rows that no play depends on, in SQL that only PostgreSQL has.

func (nodeTable) DeleteDeadNodes(context.Context) error { return nil }

func (nodeTable) FreeOrphans(context.Context, map[store.Lease][]wire.CharacterID, time.Duration) error {
	return nil
}
