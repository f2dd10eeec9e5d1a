package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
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

// forgetAfter is how long a dead node's row is kept.
const forgetAfter = 10 * time.Minute

const (
	// heardFrom is when a node's lease began. No node could renew while PostgreSQL
	// was down, so a restart gives each its time afresh. Otherwise the first to
	// come back would take the others for dead.
	heardFrom = `greatest(nodes.renewed_at, (extract(epoch FROM pg_postmaster_start_time()) * 1000)::bigint)`
	alive     = heardFrom + ` + nodes.lasts > ` + clock

	upsertNode = `INSERT INTO nodes (id, gateway, runs_zones, pack, protocol, lasts, pack_since, renewed_at)
		VALUES ($1, $2, $3, $4, $5, $6, ` + clock + `, ` + clock + `)
		ON CONFLICT (id) DO UPDATE SET gateway = $2, runs_zones = $3, pack = $4, protocol = $5, lasts = $6, renewed_at = excluded.renewed_at,
		pack_since = CASE WHEN nodes.pack = $4 THEN nodes.pack_since ELSE excluded.pack_since END`
)

// Enlist adds this node to the cluster, for ttl unless it renews. It is refused if
// a live node has another pack or protocol.
func (s *Store) Enlist(ctx context.Context, n Node, ttl time.Duration) error {
	return s.writer.do(ctx, func(tx *tx) error {
		if err := tx.takeTurn(); err != nil {
			return err
		}
		var other Node
		err := tx.row(`SELECT id, pack, protocol FROM nodes WHERE id <> $1 AND (pack <> $2 OR protocol <> $3) AND `+alive+`
			ORDER BY protocol = $3, id LIMIT 1`, s.writer.node, n.Pack, n.Protocol).Scan(&other.ID, &other.Pack, &other.Protocol)
		switch {
		case errors.Is(err, sql.ErrNoRows):
			_, err = tx.exec(upsertNode, s.writer.node, n.Gateway, n.Zones, n.Pack, n.Protocol, ttl.Milliseconds())
			return err
		case err != nil:
			return err
		case other.Protocol != n.Protocol:
			return fmt.Errorf("this node speaks protocol %s, but node %s speaks %s; run the same release of Undercroft here, or stop every node before starting this one",
				n.Protocol, other.ID, other.Protocol)
		}
		return fmt.Errorf("this node has content pack %s, but node %s has %s; give it the same pack with --content, or stop every node before starting this one",
			n.Pack, other.ID, other.Pack)
	})
}

// Renew keeps this node alive for ttl from now, and says what it now is. It has a
// connection of its own, so that it never waits behind saves.
func (s *Store) Renew(ctx context.Context, n Node, ttl time.Duration) error {
	if _, err := s.writer.renewals.ExecContext(ctx, upsertNode, s.writer.node, n.Gateway, n.Zones, n.Pack, n.Protocol, ttl.Milliseconds()); err != nil {
		return fmt.Errorf("renewing the lease of node %s: %w", s.writer.node, err)
	}
	return nil
}

// Resign takes this node out of the cluster. Any zones that it still holds are
// free to be claimed.
func (s *Store) Resign(ctx context.Context) error {
	_, err := s.writer.renewals.ExecContext(ctx, `DELETE FROM nodes WHERE id = $1`, s.writer.node)
	return err
}

// Nodes lists the live nodes, by id.
func (s *Store) Nodes(ctx context.Context) ([]Node, error) {
	rows, err := s.readers.QueryContext(ctx, `SELECT id, gateway, runs_zones, pack, protocol, pack_since,
		(SELECT count(*) FROM zones WHERE node = nodes.id) +
		(SELECT count(*) FROM zones JOIN characters ON zone_depth = zones.depth AND zone_number = zones.number WHERE node = nodes.id)
		FROM nodes WHERE `+alive+` ORDER BY id COLLATE "C"`)
	if err != nil {
		return nil, err
	}
	return collect(rows, func(row scanner, n *Node) error {
		return row.Scan(&n.ID, &n.Gateway, &n.Zones, &n.Pack, &n.Protocol, (*moment)(&n.PackSince), &n.Load)
	})
}

// Owner names the live node that holds a zone. It is empty if there is none.
func (s *Store) Owner(ctx context.Context, zone wire.ZoneID) (node string, err error) {
	err = s.readers.QueryRowContext(ctx, `SELECT node FROM zones JOIN nodes ON nodes.id = node
		WHERE depth = $1 AND number = $2 AND `+alive, zone.Depth, zone.Copy).Scan(&node)
	if errors.Is(err, sql.ErrNoRows) {
		return "", nil
	}
	return node, err
}

// claimFor takes a zone for a node, unless another that is alive has it.
func (t *tx) claimFor(node string, lease Lease) error {
	return t.must(ErrOwned, `INSERT INTO zones (depth, number, epoch, node) VALUES ($1, $2, $3, $4)
		ON CONFLICT (depth, number) DO UPDATE SET epoch = $3, node = $4, receipt = ''
		WHERE zones.node = $4 OR NOT EXISTS (SELECT 1 FROM nodes WHERE id = zones.node AND `+alive+`)`,
		lease.Zone.Depth, lease.Zone.Copy, lease.Epoch, node)
}

// FreeStrays lets go of characters that are placed in a zone but that nobody is
// playing, and raises their epochs. A stray has not been placed or saved for
// after, and its zone either has no live owner, or is held by one of the given
// leases and does not list it. It also forgets nodes that are long dead.
func (s *Store) FreeStrays(ctx context.Context, held map[Lease][]wire.CharacterID, after time.Duration) error {
	// No two leases have the same epoch, so it alone names one.
	var epochs, listedUnder, listed []int64
	for lease, ids := range held {
		epochs = append(epochs, lease.Epoch)
		for _, id := range ids {
			listedUnder, listed = append(listedUnder, lease.Epoch), append(listed, int64(id))
		}
	}
	err := s.writer.do(ctx, func(tx *tx) error {
		if err := tx.takeTurn(); err != nil { // or a zone might be claimed meanwhile
			return err
		}
		// A row that is locked is being written, and can wait for the next sweep.
		_, err := tx.exec(`UPDATE characters SET zone_depth = NULL, zone_number = NULL, epoch = epoch + 1 WHERE id IN (
			SELECT c.id FROM characters c
			LEFT JOIN zones ON zones.depth = c.zone_depth AND zones.number = c.zone_number
			LEFT JOIN nodes ON nodes.id = zones.node AND `+alive+`
			LEFT JOIN unnest($3::bigint[], $4::bigint[]) AS listed (epoch, id) ON listed.epoch = zones.epoch AND listed.id = c.id
			WHERE c.zone_depth IS NOT NULL AND c.played_at <= $1 AND listed.id IS NULL AND (nodes.id IS NULL OR zones.epoch = ANY ($2))
			FOR NO KEY UPDATE OF c SKIP LOCKED)`, tx.now-after.Milliseconds(), epochs, listedUnder, listed)
		if err == nil {
			_, err = tx.exec(`DELETE FROM nodes WHERE `+heardFrom+` + lasts < $1`, tx.now-forgetAfter.Milliseconds())
		}
		if err == nil {
			_, err = tx.exec(`DELETE FROM zones WHERE node NOT IN (SELECT id FROM nodes)`)
		}
		return err
	})
	if err != nil {
		return fmt.Errorf("freeing stray characters: %w", err)
	}
	return nil
}

// Remember stores a value under a name, unless one is there already, and returns
// the one that is kept. So all nodes agree on it, whichever starts first.
func (s *Store) Remember(ctx context.Context, name, value string) (kept string, err error) {
	err = s.writer.do(ctx, func(tx *tx) error {
		return tx.row(`INSERT INTO settings (name, value) VALUES ($1, $2)
			ON CONFLICT (name) DO UPDATE SET value = settings.value RETURNING value`, name, value).Scan(&kept)
	})
	if err != nil {
		return "", fmt.Errorf("storing the %s: %w", name, err)
	}
	return kept, nil
}
