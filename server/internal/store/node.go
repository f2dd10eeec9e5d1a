package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"time"

	"example.com/undercroft/game/wire"
)

// Node is one of the servers that share a PostgreSQL database. The methods that
// deal with nodes are for a store from OpenPostgres.
type Node struct {
	ID             string // a store writes the name that it was opened with
	Gateway, Zones bool   // whether it takes players, and whether it runs zones
	Pack, Protocol string

	// These are only read back.
	Load      int       // its zones, and the characters in them
	PackSince time.Time // when it took up its Pack
}

const (
	// sinceRenewal has no sign, because the database's clock may step back: a
	// lease that is dated in the future is as stale as one as far in the past.
	sinceRenewal = `abs(` + clock + ` - nodes.renewed_at)`
	// silence is for how long a node has not been heard from. None could renew
	// while PostgreSQL was down, so a restart gives each its time afresh. Otherwise
	// the first to come back would take the others for dead.
	silence = `least(` + sinceRenewal + `, abs(` + clock + ` - (extract(epoch FROM pg_postmaster_start_time()) * 1000)::bigint))`
	alive   = silence + ` < nodes.lasts`
)

// ErrOutdated means that the cluster has gone on to another protocol without this node.
var ErrOutdated = errors.New("the other nodes now speak another protocol")

// upsertNode changes nothing while a node of another protocol is renewing. Its last
// argument is the pack_since of a new row. A change of pack is dated after every
// other, whatever the clock has done.
const upsertNode = `INSERT INTO nodes (id, gateway, runs_zones, pack, protocol, lasts, pack_since, renewed_at)
	SELECT $1, $2, $3, $4, $5, $6, $7, ` + clock + `
	WHERE NOT EXISTS (SELECT 1 FROM nodes WHERE id <> $1 AND protocol <> $5 AND ` + sinceRenewal + ` < lasts)
	ON CONFLICT (id) DO UPDATE SET gateway = $2, runs_zones = $3, pack = $4, protocol = $5, lasts = $6, renewed_at = excluded.renewed_at,
	pack_since = CASE WHEN nodes.pack = $4 THEN nodes.pack_since
		ELSE greatest(excluded.renewed_at, (SELECT max(pack_since) + 1 FROM nodes)) END`

// additionsMark parts a protocol from what a program has added.
const additionsMark = " with "

// WithAdditions is the Protocol of a node whose program adds some things to Undercroft.
func WithAdditions(protocol string, additions []string) string {
	if len(additions) == 0 {
		return protocol
	}
	return protocol + additionsMark + strings.Join(additions, ", ")
}

// incompatibility says how a node differs from a live one. Packs are named as admin
// status names them.
func incompatibility(own, other Node) error {
	const orElse = "or stop every node before starting this one"
	ours, added, _ := strings.Cut(own.Protocol, additionsMark)
	theirs, theyAdded, _ := strings.Cut(other.Protocol, additionsMark)
	if ours == theirs && added != theyAdded {
		return fmt.Errorf("this node's program adds %s, but that of node %s adds %s; run the same program here, %s",
			cmp.Or(added, "nothing"), other.ID, cmp.Or(theyAdded, "nothing"), orElse)
	}
	if ours != theirs {
		return fmt.Errorf("this node speaks protocol %s, but node %s speaks %s; run the same release of Undercroft here, %s",
			ours, other.ID, theirs, orElse)
	}
	return fmt.Errorf("this node has content pack %.8s, but node %s has %.8s; give it the same pack with --content, %s",
		own.Pack, other.ID, other.Pack, orElse)
}

// RegisterNode adds this node to the cluster, for ttl unless it renews. It is refused if
// a live node has another pack or protocol.
func (s *Store) RegisterNode(ctx context.Context, n Node, ttl time.Duration) error {
	return s.writer.do(ctx, func(tx *tx) error {
		if err := tx.lockCluster(); err != nil {
			return err
		}
		var other Node
		err := tx.row(`SELECT id, pack, protocol FROM nodes WHERE id <> $1 AND (pack <> $2 OR protocol <> $3) AND `+alive+`
			ORDER BY protocol = $3, id LIMIT 1`, s.writer.node, n.Pack, n.Protocol).Scan(&other.ID, &other.Pack, &other.Protocol)
		switch {
		case errors.Is(err, sql.ErrNoRows):
			return tx.must(ErrOutdated, upsertNode, s.writer.node, n.Gateway, n.Zones, n.Pack, n.Protocol, ttl.Milliseconds(), tx.now)
		case err != nil:
			return err
		}
		return incompatibility(n, other)
	})
}

// RenewNode keeps this node alive for ttl from now, and says what it now is. It has a
// connection of its own, so that it never waits behind saves. The error is
// ErrOutdated if nodes of another protocol came in while its lease had run out.
func (s *Store) RenewNode(ctx context.Context, n Node, ttl time.Duration) error {
	// A node that was away long enough to be forgotten has the oldest pack, not the newest.
	const packSince = 0
	err := s.writer.renewals.QueryRowContext(ctx, upsertNode+` RETURNING 1`,
		s.writer.node, n.Gateway, n.Zones, n.Pack, n.Protocol, ttl.Milliseconds(), packSince).Scan(new(int))
	if errors.Is(err, sql.ErrNoRows) {
		err = ErrOutdated
	}
	if err != nil {
		return fmt.Errorf("renewing the lease of node %s: %w", s.writer.node, err)
	}
	return nil
}

// DeregisterNode takes this node out of the cluster. Any zones that it still holds are
// free to be claimed.
func (s *Store) DeregisterNode(ctx context.Context) error {
	_, err := s.writer.renewals.ExecContext(ctx, `DELETE FROM nodes WHERE id = $1`, s.writer.node)
	return err
}

// Nodes lists the live nodes, by id.
func (s *Store) Nodes(ctx context.Context) ([]Node, error) {
	rows, err := s.readers.QueryContext(ctx, `SELECT id, gateway, runs_zones, pack, protocol, pack_since,
		(SELECT count(*) FROM zones WHERE node = nodes.id) +
		(SELECT count(*) FROM zones JOIN characters ON `+zoneHolds+` WHERE node = nodes.id)
		FROM nodes WHERE `+alive+` ORDER BY id COLLATE "C"`)
	if err != nil {
		return nil, err
	}
	return collect(rows, func(row scanner, n *Node) error {
		return row.Scan(&n.ID, &n.Gateway, &n.Zones, &n.Pack, &n.Protocol, (*unixMillis)(&n.PackSince), &n.Load)
	})
}

// Owner names the live node that holds a zone. It is empty if there is none.
func (s *Store) Owner(ctx context.Context, zone wire.ZoneID) (node string, err error) {
	err = s.readers.QueryRowContext(ctx, `SELECT node FROM zones JOIN nodes ON nodes.id = node
		WHERE `+isZone+` AND `+alive, zoneArgs(zone)...).Scan(&node)
	if errors.Is(err, sql.ErrNoRows) {
		return "", nil
	}
	return node, err
}

// claimFor takes a zone for a node, unless another that is alive has it.
func (t *tx) claimFor(node string, lease Lease) error {
	return t.must(ErrOwned, `INSERT INTO zones (realm, branch, depth, number, epoch, node) VALUES ($1, $2, $3, $4, $5, $6)
		ON CONFLICT (realm, branch, depth, number) DO UPDATE SET epoch = $5, node = $6, receipt = '', movements = 0
		WHERE zones.node = $6 OR NOT EXISTS (SELECT 1 FROM nodes WHERE id = zones.node AND `+alive+`)`,
		zoneArgs(lease.Zone, lease.Epoch, node)...)
}
