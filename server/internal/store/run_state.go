package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

const selectRunState = `SELECT state FROM run_states WHERE run = $1`

// RunState is a run as it was last saved, or ErrNotFound once it has been closed.
func (s *Store) RunState(ctx context.Context, id wire.RunID) (*game.Run, error) {
	run, err := scanRunState(s.readers.QueryRowContext(ctx, selectRunState, id))
	if err != nil {
		return nil, fmt.Errorf("reading run %s: %w", id, err)
	}
	return run, nil
}

func scanRunState(row scanner) (*game.Run, error) {
	run := new(game.Run)
	return run, mapNoRows(row.Scan(jsonColumn[game.Run]{run}))
}

// jsonColumn scans a column of JSON.
type jsonColumn[T any] struct{ into *T }

func (c jsonColumn[T]) Scan(column any) error {
	var text sql.Null[[]byte]
	if err := text.Scan(column); err != nil {
		return err
	}
	return json.Unmarshal(text.V, c.into)
}

// zoneOfRun is the one zone that a run has at present.
func (t *tx) zoneOfRun(id wire.RunID) (wire.ZoneID, error) {
	zone := wire.ZoneID{Realm: string(id), Copy: 1}
	err := t.row(`SELECT depth FROM run_states WHERE run = $1`, id).Scan(&zone.Depth)
	return zone, err
}

func (s *Store) heldRecruit(ctx context.Context, id wire.CharacterID, zone wire.ZoneID) (c game.Character, epoch int64, err error) {
	err = s.readers.QueryRowContext(ctx, `SELECT recruit, epoch FROM characters WHERE id = $5 AND run = zone_realm AND `+inZone, zoneArgs(zone, id)...).
		Scan(jsonColumn[game.Character]{&c}, &epoch)
	return c, epoch, err
}

// savedRun is a run made ready for the writer.
type savedRun struct {
	*game.Run
	state  string
	result *runResult       // nil while it is under way
	win    *wire.RunSummary // of one that is won, and goes on
}

// prepareRun returns nil for no run.
func prepareRun(pack *game.Pack, run *game.Run) (*savedRun, error) {
	if run == nil {
		return nil, nil
	}
	state, err := json.Marshal(run)
	if err != nil {
		return nil, fmt.Errorf("saving run %s: %w", run.ID, err)
	}
	saved := &savedRun{Run: run, state: string(state)}
	if run.Outcome != "" {
		saved.result = resultOf(pack, run)
	} else if run.WonOn > 0 {
		saved.win = new(pack.Report(run.Abandoned()).RunSummary)
	}
	return saved, nil
}

// commitRun is commit for a run's zone. It has no way to write what a character has
// in the campaign: no record, item or letter.
func (t *tx) commitRun(lease Lease, run *savedRun, rows []savedRow) error {
	if run != nil && run.result != nil {
		if err := t.lockCluster(); err != nil { // so that nobody joins it as it ends
			return err
		}
	}
	if _, err := t.checkLease(lease); err != nil {
		return err
	}
	for i := range rows {
		r := &rows[i]
		moved, err := t.exec(`UPDATE characters SET `+intoZone+`, played_at = $7, last_release = coalesce($8, last_release)
			WHERE id = $5 AND epoch = $6`, zoneArgs(r.holder, r.id, r.epoch, t.now, r.release)...)
		if err == nil && !moved {
			err = t.released(r)
		}
		if err != nil {
			return fmt.Errorf("saving character %d: %w", r.id, err)
		}
	}
	if run == nil {
		return nil
	}
	if err := t.saveRun(run, lease.Zone.Depth); err != nil {
		return fmt.Errorf("saving run %s: %w", run.ID, err)
	}
	return nil
}

// saveRun writes a run for the zone at a depth. Once the run has left that floor or
// has ended, the write can only be a repeat, and does nothing.
func (t *tx) saveRun(run *savedRun, from int) error {
	written, err := t.exec(`UPDATE run_states SET depth = $3, saved_at = $4, state = $5 WHERE run = $1 AND depth = $2
		AND EXISTS (SELECT 1 FROM runs WHERE id = $1 AND ended_at IS NULL)`, run.ID, from, run.Depth, t.now, run.state)
	if err != nil || !written {
		return err
	}
	if err := t.correctState(*run.Run); err != nil {
		return err
	}
	for _, member := range run.Members {
		if !member.Gone {
			continue
		}
		if _, err := t.exec(`UPDATE characters SET run = '', recruit = '' WHERE id = $1 AND run = $2`, member.ID, run.ID); err != nil {
			return err
		}
	}
	if err := t.noteGhostFights(run.Run, from); err != nil {
		return err
	}
	switch {
	case run.result != nil:
		return t.recordResult(run.result)
	case run.win != nil:
		return t.recordWin(run.win, run.Members)
	}
	return nil
}

// Vacate lets go of all who are placed in a leased zone that will not be run.
func (s *Store) Vacate(ctx context.Context, lease Lease) error {
	return s.writer.do(ctx, func(tx *tx) error {
		_, err := tx.checkLease(lease)
		if err == nil {
			_, err = tx.exec(`UPDATE characters SET `+noZone+`, epoch = epoch + 1 WHERE `+inZone, zoneArgs(lease.Zone)...)
		}
		return err
	})
}

// CloseRun ends a run as abandoned, unless it has ended, and forgets all but its result.
// Its zone is fenced, and its members are back in the campaign.
func (s *Store) CloseRun(ctx context.Context, pack *game.Pack, id wire.RunID) error {
	err := s.writer.do(ctx, func(tx *tx) error {
		if err := tx.lockCluster(); err != nil {
			return err
		}
		if _, err := tx.exec(`DELETE FROM zones WHERE realm = $1`, id); err != nil {
			return err
		}
		run, err := scanRunState(tx.row(selectRunState, id))
		if err != nil {
			return err
		}
		if run.Outcome == "" {
			if err := tx.recordResult(resultOf(pack, run.Abandoned())); err != nil {
				return err
			}
		}
		_, err = tx.exec(`UPDATE characters SET run = '', recruit = '', `+noZone+`, epoch = epoch + 1
			WHERE run = $1 AND id IN (SELECT member FROM run_members WHERE run = $1)`, id)
		if err == nil {
			_, err = tx.exec(`DELETE FROM run_states WHERE run = $1`, id)
		}
		return err
	})
	if err != nil && !errors.Is(err, ErrNotFound) { // which means that another server has closed it
		return fmt.Errorf("closing run %s: %w", id, err)
	}
	return nil
}

// StaleRuns lists some of the runs that nobody is in, and that have not been saved since a time.
func (s *Store) StaleRuns(ctx context.Context, since time.Time) ([]wire.RunID, error) {
	rows, err := s.readers.QueryContext(ctx, `SELECT run FROM run_states s WHERE saved_at < $1
		AND NOT EXISTS (SELECT 1 FROM characters WHERE zone_realm = s.run AND zone_depth IS NOT NULL)
		ORDER BY saved_at LIMIT $2`, since.UnixMilli(), sweepPage)
	if err != nil {
		return nil, err
	}
	return collect(rows, func(row scanner, id *wire.RunID) error { return row.Scan(id) })
}
